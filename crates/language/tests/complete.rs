use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};
use qiyuan_language::Language;

/// Each key, with its attributes and the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let resource = fluent_syntax::parser::parse(language.source()).map_err(|(_, errors)| errors).unwrap();
    let mut found = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = &entry else { continue };
        let key = message.id.name.to_owned();
        let mut parts: BTreeSet<String> =
            message.attributes.iter().map(|a| format!(".{}", a.id.name)).collect();
        let text = fluent_syntax::serializer::serialize(&Resource { body: vec![entry] });
        for variable in text.split('$').skip(1) {
            parts.insert(variable.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '_').collect());
        }
        assert!(found.insert(key.clone(), parts).is_none(), "{key} is defined twice in {}", language.tag());
    }
    found
}

fn rust_sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| match path.extension() {
            _ if path.is_dir() && !path.ends_with("tests") => rust_sources(&path),
            Some(extension) if extension == "rs" => vec![fs::read_to_string(path).unwrap()],
            _ => Vec::new(),
        })
        .collect()
}

#[test]
fn both_languages_have_the_same_messages() {
    let (english, chinese) = (messages(Language::English), messages(Language::Chinese));
    for key in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(key), chinese.get(key), "{key} differs between English and Chinese");
    }
}

#[test]
fn every_message_that_the_code_asks_for_exists() {
    let known = messages(Language::English);
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let sources =
        ["src", "crates", "games", "web/src"].map(|folder| rust_sources(&root.join(folder))).concat();
    let mut asked = 0;
    for source in &sources {
        for (at, _) in source.match_indices("tr!(").chain(source.match_indices("message!(")) {
            if !source[..at].ends_with(char::is_alphanumeric) {
                // The macros call each other with no key of their own.
                let Some(key) = source[at..].split('"').nth(1).and_then(|key| key.split('.').next()) else {
                    continue;
                };
                assert!(known.contains_key(key), "no message {key}");
                asked += 1;
            }
        }
    }
    assert!(asked > 10);
}

#[test]
fn tags_are_read_as_systems_write_them() {
    assert_eq!(Language::from_tag("zh_CN.UTF-8"), Some(Language::Chinese));
    assert_eq!(Language::from_tag("zh-Hans-SG"), Some(Language::Chinese));
    assert_eq!(Language::from_tag("en-GB"), Some(Language::English));
    assert_eq!(Language::from_tag("fr"), None);
}
