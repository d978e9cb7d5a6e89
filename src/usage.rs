//! Wrong usage, said in the reader's language, and the parsers of flags that several commands share.

use std::error::Error as _;
use std::ffi::OsStr;
use std::num::{IntErrorKind, ParseIntError};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, Error};
use qiyuan_gomoku::Rule;
use qiyuan_language::{Language, tr};
use qiyuan_text::Encoding;

/// Prints the error, or the help or version that clap also calls one, and ends the program.
pub fn exit(error: &Error, language: Language) -> ! {
    let Some(cause) = cause(error, language) else { error.exit() };
    let console = crate::console::Console::new(Some(language), None);
    console.note(&tr!(language, "cli-error", cause = cause));
    let guesses = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    if let Some(guess) = guesses.into_iter().find_map(|kind| error.get(kind)) {
        console.note(&tr!(language, "usage-guess", guess = guess.to_string()));
    }
    console.note(&tr!(language, "usage-see-help"));
    std::process::exit(error.exit_code())
}

fn cause(error: &Error, language: Language) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let bad_value = |why| tr!(language, "usage-bad-value", argument = &argument, value = &value, why = why);
    Some(match error.kind() {
        ErrorKind::MissingRequiredArgument => tr!(language, "usage-missing", argument = &argument),
        ErrorKind::UnknownArgument => tr!(language, "usage-unknown", argument = &argument),
        ErrorKind::InvalidSubcommand => {
            tr!(language, "usage-unknown", argument = part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::InvalidValue if value.is_empty() => tr!(language, "usage-no-value", argument = &argument),
        ErrorKind::InvalidValue => {
            bad_value(tr!(language, "usage-one-of", values = part(ContextKind::ValidValue)))
        }
        ErrorKind::ValueValidation => bad_value(why_invalid(error, language)),
        ErrorKind::ArgumentConflict if !argument.is_empty() => match part(ContextKind::PriorArg) {
            other if other == argument => tr!(language, "usage-twice", argument = &argument),
            other => tr!(language, "usage-conflict", argument = &argument, other = other),
        },
        _ => return None,
    })
}

fn why_invalid(error: &Error, language: Language) -> String {
    let Some(source) = error.source() else { return String::new() };
    match source.downcast_ref::<ParseIntError>().map(ParseIntError::kind) {
        Some(IntErrorKind::Zero) => return tr!(language, "usage-at-least", least = "1"),
        Some(IntErrorKind::PosOverflow) => return tr!(language, "usage-too-large"),
        Some(_) => return tr!(language, "usage-whole-number"),
        None => {}
    }
    // clap has only a text for a number that is out of range: "9 is not in 1..=8".
    let text = source.to_string();
    match text.split_once(" is not in ").and_then(|(_, range)| range.split_once("..")) {
        Some((least, most)) => {
            tr!(language, "usage-range", least = least, most = most.trim_start_matches('='))
        }
        None => text,
    }
}

/// Takes whatever `parse` does, and offers `names` in errors and to the shell's completion.
#[derive(Clone)]
struct Choice<T> {
    names: Vec<&'static str>,
    parse: fn(&str) -> Option<T>,
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Choice<T> {
    type Value = T;

    fn parse_ref(&self, command: &Command, argument: Option<&Arg>, value: &OsStr) -> Result<T, Error> {
        let parse = self.parse;
        let why = tr!(crate::help::language(), "usage-one-of", values = self.names.join(", "));
        (move |text: &str| parse(text).ok_or_else(|| why.clone())).parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().map(PossibleValue::new)))
    }
}

pub fn rule() -> impl TypedValueParser<Value = Rule> {
    Choice { names: Rule::ALL.iter().copied().map(Rule::name).collect(), parse: |text| text.parse().ok() }
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    Choice { names: Language::ALL.map(Language::tag).into(), parse: Language::from_tag }
}

pub fn encoding(label: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| such_as("utf-8, gb18030, big5, latin1"))
}

/// For a flag's own parser: what to write instead.
pub fn such_as(example: &str) -> String {
    tr!(crate::help::language(), "usage-such-as", example = example)
}

/// Accepts the names of `values`, and lists them in the help.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named =
        move |text: String| values.iter().copied().find(|&value| name(value) == text).ok_or("unknown");
    PossibleValuesParser::new(values.iter().copied().map(name)).try_map(named)
}
