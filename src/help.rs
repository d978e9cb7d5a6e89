//! Gives every command and argument its help text, in the reader's language.

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, Parser};
use qiyuan_language::{Language, tr};

use crate::console::Console;
use crate::mistyped::{self, Mistyped};

/// Parses the command line, or prints help or a usage error and exits.
pub fn parse<T: Parser>() -> T {
    let language = language();
    let mut command = command::<T>(language);
    if let Some(mistyped) = mistyped::find(&command, &words()) {
        exit_mistyped(mistyped, language);
    }
    let matches = command.try_get_matches_from_mut(std::env::args_os());
    let matches = matches.unwrap_or_else(|error| crate::usage::exit(&error, language));
    if let Some((argument, subcommand)) = misplaced(&command, &matches) {
        let text = tr!(language, "cli-misplaced", argument = argument, command = subcommand);
        command.error(ErrorKind::ArgumentConflict, text).exit();
    }
    T::from_arg_matches(&matches).unwrap_or_else(|error| error.format(&mut command).exit())
}

fn words() -> Vec<String> {
    std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect()
}

fn exit_mistyped(Mistyped { word, guesses, choices, may_be_file }: Mistyped, language: Language) -> ! {
    let console = Console::new(Some(language), None);
    let (cause, status) = if may_be_file {
        (tr!(language, "usage-no-command-or-file", word = word), 1)
    } else {
        (tr!(language, "usage-no-command", word = word), 2)
    };
    console.note(&tr!(language, "cli-error", cause = cause));
    let either = |first, second| tr!(language, "usage-either", first = first, second = second);
    console.note(&match guesses.into_iter().reduce(either) {
        Some(guess) => tr!(language, "usage-guess", guess = guess),
        None => tr!(language, "usage-commands", commands = choices.join(", ")),
    });
    console.note(&tr!(language, "usage-see-help"));
    std::process::exit(status)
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
    let words = words();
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
    // In the order of their declarations, and those that all commands share last.
    let mut places = 0..;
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
            let place = places.next().map(|place| place + if argument.is_global_set() { 500 } else { 0 });
            let argument = argument.help_heading(heading).display_order(place);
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
