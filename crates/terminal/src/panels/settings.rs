//! The settings that matter in a terminal. Each change applies at once.

use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::{Command, Screen, Session, Settings, Theme};

use super::{Edit, Field, Form, step};
use crate::input::Key;
use crate::shortcuts::Shortcut;

const VOLUME_STEP: i8 = 10;

#[derive(Clone, Copy)]
enum Setting {
    Language,
    Theme,
    Symbols,
    Sound,
    Volume,
    Name,
}

const SETTINGS: [Setting; 6] =
    [Setting::Language, Setting::Theme, Setting::Symbols, Setting::Sound, Setting::Volume, Setting::Name];

pub struct SettingsForm;

impl Form for SettingsForm {
    fn title(&self, language: Language) -> String {
        tr!(language, "terminal-settings")
    }

    fn fields(&self, session: &Session) -> Vec<Field> {
        SETTINGS.iter().map(|&setting| field(setting, session.settings(), session.language())).collect()
    }

    fn edit(&mut self, field: usize, edit: Edit, session: &mut Session) {
        session.change_settings(|settings| match (SETTINGS[field], edit) {
            (Setting::Language, Edit::Step(by)) => {
                let choices: Vec<_> = [None].into_iter().chain(Language::ALL.map(Some)).collect();
                settings.language = step(&choices, settings.language, by);
            }
            (Setting::Theme, Edit::Step(by)) => settings.theme = step(&Theme::ALL, settings.theme, by),
            (Setting::Symbols, Edit::Step(_)) => settings.ascii = !settings.ascii,
            (Setting::Sound, Edit::Step(_)) => settings.sound = !settings.sound,
            (Setting::Volume, Edit::Step(by)) => {
                settings.volume = settings.volume.saturating_add_signed(by as i8 * VOLUME_STEP);
            }
            (Setting::Name, Edit::Type(character)) => settings.name.push(character),
            (Setting::Name, Edit::Erase) => drop(settings.name.pop()),
            _ => {}
        });
    }

    fn buttons(&self, session: &Session) -> Vec<Shortcut> {
        vec![Shortcut::new(
            &[Key::Enter],
            tr!(session.language(), "terminal-done"),
            Command::Show(Screen::Game),
        )]
    }
}

fn field(setting: Setting, settings: &Settings, language: Language) -> Field {
    match setting {
        Setting::Language => {
            let chosen = settings.language.map(|language| language.own_name().to_owned());
            Field::new(tr!(language, "terminal-language"), chosen.unwrap_or(Theme::System.explain(language)))
        }
        Setting::Theme => Field::new(tr!(language, "terminal-theme"), settings.theme.explain(language)),
        Setting::Symbols => {
            let value =
                if settings.ascii { tr!(language, "terminal-ascii") } else { "● ○ ┼".to_owned() };
            Field::new(tr!(language, "terminal-symbols"), value)
        }
        Setting::Sound => {
            let value =
                if settings.sound { tr!(language, "terminal-on") } else { tr!(language, "terminal-off") };
            Field::new(tr!(language, "terminal-sound"), value)
        }
        Setting::Volume => Field::new(tr!(language, "terminal-volume"), format!("{}%", settings.volume))
            .enabled(settings.sound),
        Setting::Name if settings.name.is_empty() => {
            Field::new(tr!(language, "terminal-name"), tr!(language, "terminal-type-a-name"))
        }
        Setting::Name => Field::new(tr!(language, "terminal-name"), settings.name.clone()),
    }
}
