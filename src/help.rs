//! Gives every command and argument its help text, in the reader's language.

use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, Parser};
use qiyuan_language::{Language, tr};

/// Parses the command line, or prints help or a usage error and exits.
pub fn parse<T: Parser>() -> T {
    let language = language();
    let mut command = command::<T>(language);
    if let Some(error) = mistyped_subcommand(&command) {
        crate::usage::exit(&error, language);
    }
    let matches = command.try_get_matches_from_mut(std::env::args_os());
    let matches = matches.unwrap_or_else(|error| crate::usage::exit(&error, language));
    if let Some((argument, subcommand)) = misplaced(&command, &matches) {
        let text = tr!(language, "cli-misplaced", argument = argument, command = subcommand);
        command.error(ErrorKind::ArgumentConflict, text).exit();
    }
    T::from_arg_matches(&matches).unwrap_or_else(|error| error.format(&mut command).exit())
}

/// A first word that is close to a subcommand, and would else be taken for a file that is not there.
fn mistyped_subcommand(command: &Command) -> Option<clap::Error> {
    let mut words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let word = words.find(|word| !word.starts_with('-') && Language::from_tag(word).is_none())?;
    if !word.chars().all(|letter| letter.is_ascii_alphabetic()) || Path::new(&word).exists() {
        return None;
    }
    let names = command.get_subcommands().map(|subcommand| Command::new(subcommand.get_name().to_owned()));
    let bare = Command::new("qiyuan").no_binary_name(true).disable_help_subcommand(true).subcommands(names);
    let is_help = word == "help";
    let error = bare.try_get_matches_from([word]).err()?;
    (is_help || error.get(ContextKind::SuggestedSubcommand).is_some()).then_some(error)
}

/// An argument for playing that stands before a subcommand, which would ignore it.
fn misplaced<'a>(command: &Command, matches: &'a ArgMatches) -> Option<(String, &'a str)> {
    let (name, inner) = matches.subcommand()?;
    let is_given =
        |argument: &&Arg| matches.value_source(argument.get_id().as_str()) == Some(ValueSource::CommandLine);
    let mut own = command
        .get_arguments()
        .filter(|argument| !argument.is_global_set() && argument.get_id() != "version");
    match own.find(is_given) {
        Some(argument) => Some((argument.to_string(), name)),
        None => misplaced(command.find_subcommand(name)?, inner),
    }
}

/// The language of help and of usage errors.
pub fn language() -> Language {
    requested_language().unwrap_or_else(Language::system)
}

/// `--lang` has to be known before parsing, because parsing prints the help.
fn requested_language() -> Option<Language> {
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    words.iter().enumerate().rev().find_map(|(index, word)| match word.strip_prefix("--lang")? {
        "" => Language::from_tag(words.get(index + 1)?),
        joined => Language::from_tag(joined.strip_prefix('=')?),
    })
}

/// The command line of `T`, with its help in `language`.
pub fn command<T: Parser>(language: Language) -> Command {
    // clap's own two flags cannot be given another text.
    let command = T::command()
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .arg(Arg::new("help").short('h').long("help").global(true).action(ArgAction::Help))
        .arg(Arg::new("version").short('V').long("version").action(ArgAction::Version));
    describe(command, "help", language)
}

fn describe(command: Command, key: &str, language: Language) -> Command {
    let usage = tr!(language, "cli-usage");
    command
        .about(language.text(key, None))
        .long_about(None)
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(tr!(language, "cli-commands"))
        .mut_args(|argument| {
            let heading = if argument.is_positional() {
                tr!(language, "cli-arguments")
            } else {
                tr!(language, "cli-options")
            };
            let text = argument_help(key, argument.get_id().as_str(), language);
            let argument = argument.help_heading(heading);
            if !argument.get_action().takes_values() {
                return argument.help(text);
            }
            let text = text + &values_help(&argument, language);
            argument.help(text).hide_possible_values(true).hide_default_value(true)
        })
        .mut_subcommands(|subcommand| {
            let key = format!("{key}-{}", subcommand.get_name());
            describe(subcommand, &key, language)
        })
}

/// What clap would add in English: the values, and the default.
fn values_help(argument: &Arg, language: Language) -> String {
    let mut text = String::new();
    let values: Vec<String> =
        argument.get_possible_values().iter().map(|value| value.get_name().into()).collect();
    if !argument.is_hide_possible_values_set() && !values.is_empty() {
        text += &tr!(language, "cli-values", values = values.join(", "));
    }
    if let Some(value) =
        argument.get_default_values().first().filter(|_| !argument.is_hide_default_value_set())
    {
        text += &tr!(language, "cli-default", value = value.to_string_lossy());
    }
    text
}

fn argument_help(command_key: &str, argument: &str, language: Language) -> String {
    let attribute = argument.replace('_', "-");
    std::iter::successors(Some(command_key), |key| Some(key.rsplit_once('-')?.0))
        .find_map(|key| language.find(&format!("{key}.{attribute}"), None))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_argument_has_help_in_both_languages() {
        for language in Language::ALL {
            let root = command::<crate::Arguments>(language);
            root.clone().debug_assert();
            let mut pending = vec![&root];
            while let Some(command) = pending.pop() {
                for argument in command.get_arguments() {
                    let help = argument.get_help().unwrap().to_string();
                    assert!(!help.is_empty(), "{} {} has no help", command.get_name(), argument.get_id());
                }
                pending.extend(command.get_subcommands());
            }
        }
    }
}
