//! Swap openings, clocks and other engines: their options, and the card in which a game asks something.

use eframe::egui::{Align, Id, Key, Modifiers, Sense, Ui, vec2};
use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::gomoku::{Command, Gomoku, Opening, Setup, opponent_names};

use crate::look::Palette;
use crate::scene::{Request, Scene};
use crate::shell::{Choice, Entry, Menu};
use crate::widgets::{self, field, select};

const ANSWER_KEYS: [Key; 3] = [Key::Num1, Key::Num2, Key::Num3];

pub fn actions(game: &Gomoku, language: Language) -> Vec<Entry> {
    let answers = game.prompt(language).into_iter().flat_map(|prompt| prompt.answers).zip(ANSWER_KEYS);
    let answer = |((label, command), key): ((String, Command), Key)| {
        Menu::Game.entry(label, Request::command(command)).key(key)
    };
    let add = Menu::Game.entry(tr!(language, "tournament-add-engine"), add_engine(language));
    [add.shortcut(Modifiers::SHIFT, Key::E)].into_iter().chain(answers.map(answer)).collect()
}

fn add_engine(language: Language) -> Request {
    let then = |path| Request::command(Command::AddEngine(path));
    Request::Choose(Choice::file(tr!(language, "tournament-add-engine-title"), then))
}

/// Nothing in an ordinary game. Two answers share a row, so that the card leaves room for the moves.
pub fn prompt(ui: &mut Ui, scene: &Scene, game: &Gomoku) {
    let Some(prompt) = game.prompt(scene.language) else { return };
    let a_row = if matches!(prompt.answers.first(), Some((_, Command::Choose(_)))) { 2 } else { 1 };
    widgets::card(ui, |ui| {
        widgets::paragraph(ui, &prompt.text);
        for answers in prompt.answers.chunks(a_row) {
            widgets::row(ui, answers.len(), |ui, index| {
                let (label, command) = &answers[index];
                if widgets::button(ui, label).clicked() {
                    scene.send(command.clone());
                }
            });
        }
    });
}

/// One link, until it is clicked or one of the options is in use.
pub fn form(ui: &mut Ui, scene: &Scene, mut setup: Setup, is_open: &mut bool) -> Setup {
    let language = scene.language;
    let just_opened = Id::unique("tournament options just opened");
    *is_open |= setup.is_tournament();
    if !*is_open {
        let (rect, _) = widgets::strip(ui, 18.0, Sense::hover());
        let label = tr!(language, "tournament-options");
        *is_open = widgets::link(ui, rect.expand2(vec2(-7.0, 2.0)), &label, Palette::of(ui).quiet).clicked();
        if *is_open {
            ui.data_mut(|data| data.insert_temp(just_opened, ()));
            widgets::focus_select(ui, &tr!(language, "tournament-opening"));
        }
        return setup;
    }
    widgets::divider(ui);
    let openings = Opening::ALL.map(|opening| (opening, opening.explain(language)));
    pick(ui, &tr!(language, "tournament-opening"), &mut setup.opening, &openings);
    let (minutes, increments) = (setup.minute_choices(language), setup.increment_choices(language));
    pick(ui, &tr!(language, "tournament-clock"), &mut setup.minutes, &minutes);
    if setup.uses_increment() {
        pick(ui, &tr!(language, "tournament-increment"), &mut setup.increment, &increments);
    }
    if setup.has_opponent() {
        opponent(ui, scene, &mut setup);
    }
    if let Some(description) = setup.opening.description(language) {
        widgets::caption(ui, &description);
    }
    // In a small window they would open out of sight.
    if ui.data_mut(|data| data.remove_temp::<()>(just_opened)).is_some() {
        ui.scroll_to_cursor(Some(Align::BOTTOM));
    }
    setup
}

fn opponent(ui: &mut Ui, scene: &Scene, setup: &mut Setup) {
    let language = scene.language;
    let mut choices = opponent_names(scene.session.settings(), language);
    let (add, remove) = (choices.len(), choices.len() + 1);
    let removal = choices
        .get(setup.engine)
        .filter(|_| setup.uses_engine())
        .map(|(_, name)| (remove, tr!(language, "tournament-remove-named", name = name.as_str())));
    choices.push((add, tr!(language, "tournament-add-engine")));
    choices.extend(removal);
    // A number that was set by hand may name no engine.
    let current = if setup.engine < add { setup.engine } else { 0 };
    let name = tr!(language, "tournament-engine");
    match field(ui, &name, |ui| select(ui, &name, current, &choices)) {
        Some(picked) if picked == add => scene.request(add_engine(language)),
        Some(picked) if picked == remove => scene.send(Command::RemoveEngine(current)),
        Some(picked) => setup.engine = picked,
        None => {}
    }
    if setup.uses_engine() {
        let times = setup.engine_second_choices(language);
        pick(ui, &tr!(language, "tournament-engine-time"), &mut setup.engine_seconds, &times);
    }
}

fn pick<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, choices: &[(T, String)]) {
    *value = field(ui, name, |ui| select(ui, name, *value, choices)).unwrap_or(*value);
}
