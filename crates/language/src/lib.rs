//! Everything that Qiyuan says, in English and Simplified Chinese.
//!
//! Messages are Fluent files under `locales/`, one for each topic. The libraries know no language: they
//! return typed errors, and [`Explain`] puts those into words.
//!
//! ```
//! use qiyuan_language::{Language, tr};
//!
//! assert_eq!(tr!(Language::English, "illegal-taken", point = "h8"), "h8 is already taken");
//! ```

mod explain;
mod message;

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

pub use explain::{Explain, Reasons};
pub use fluent_bundle::FluentArgs as Arguments;
pub use message::{Argument, Message};

/// The message with this key, as a `String`. Arguments are numbers or strings.
#[macro_export]
macro_rules! tr {
    ($language:expr, $key:literal $(,)?) => {
        $language.text($key, None)
    };
    ($language:expr, $key:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::Arguments::new();
        $(arguments.set(stringify!($name), $value);)+
        $language.text($key, Some(&arguments))
    }};
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::Chinese];

    /// The first of the system's preferred languages that Qiyuan speaks, or English.
    pub fn system() -> Language {
        sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or_default()
    }

    /// Reads a tag such as `en`, `zh-CN` or `zh_CN.UTF-8`. The plain `C` locale is English.
    pub fn from_tag(tag: &str) -> Option<Language> {
        match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" | "c" | "posix" => Some(Language::English),
            "zh" => Some(Language::Chinese),
            _ => None,
        }
    }

    pub const fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Chinese => "zh-CN",
        }
    }

    /// The country whose older text encodings a reader of this language is likely to meet.
    pub const fn country(self) -> Option<&'static str> {
        match self {
            Language::English => None,
            Language::Chinese => Some("cn"),
        }
    }

    /// The language's name for itself, which a reader finds in any menu.
    pub const fn own_name(self) -> &'static str {
        match self {
            Language::English => "English",
            Language::Chinese => "简体中文",
        }
    }

    /// What [`tr!`] calls. A missing message shows as its key, and fails the tests.
    pub fn text(self, key: &str, arguments: Option<&Arguments<'_>>) -> String {
        let text = self.find(key, arguments);
        debug_assert!(text.is_some(), "no message {key} in {}", self.tag());
        text.unwrap_or_else(|| key.to_owned())
    }

    /// The message `key`, or with `key.attribute` one of its attributes, if there is one.
    pub fn find(self, key: &str, arguments: Option<&Arguments<'_>>) -> Option<String> {
        let bundle = self.bundle();
        let pattern = match key.split_once('.') {
            Some((key, attribute)) => bundle.get_message(key)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(key)?.value()?,
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    }

    /// The Fluent source of every message.
    pub const fn source(self) -> &'static str {
        match self {
            Language::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            Language::Chinese => include_str!(concat!(env!("OUT_DIR"), "/zh-CN.ftl")),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [OnceLock::new(), OnceLock::new()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.tag().parse().expect("a valid tag")]);
            // Direction marks show as boxes in terminals, and neither language needs them.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source().to_owned()).unwrap_or_else(|(part, _)| part);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }
}
