//! The form for a match. In a window its choices apply at once until the player has moved, and to the next game
//! after that.

use std::collections::BTreeSet;

use qiyuan_gomoku::opening::Opening;
use qiyuan_gomoku::{Color, Rule};
use qiyuan_play::*;

use crate::command::{GomokuCommand, StudyCommand};
use crate::engines::Engines;
use crate::gomoku::{Gomoku, OnScreen};
use crate::learning::Learning;
use crate::setup::{LEVELS, Mode, Setup, engine_time_text};

const MINUTES: [u16; 11] = [0, 1, 3, 5, 10, 15, 20, 30, 60, 90, 120];
const INCREMENTS: [u16; 8] = [0, 1, 2, 3, 5, 10, 15, 30];
const ENGINE_SECONDS: [u16; 7] = [1, 2, 5, 10, 30, 60, 180];

pub fn match_draft(setup: Setup) -> Draft {
    Draft::new(move |gomoku, ui| form(gomoku, setup, ui))
}

fn edit(setup: Setup) -> Effect {
    Effect::Edit(match_draft(setup))
}

fn form(gomoku: &Gomoku, setup: Setup, ui: UiContext) -> Form {
    let language = ui.language;
    let is_untouched = gomoku.as_match().is_some_and(|game| game.timeline.is_untouched());
    let title = match ui.front_end {
        FrontEnd::Terminal => CommonAction::NewGame.explain(language),
        FrontEnd::Window if is_untouched => tr!(language, "ui-options"),
        FrontEnd::Window => tr!(language, "ui-options-next"),
    };
    let can_play_on = match gomoku.on_screen() {
        OnScreen::Match(game) => game.can_play_on(setup),
        _ => gomoku.allows(&StudyCommand::PlayOn),
    };
    let play_on = Action::new(tr!(language, "ui-play-on"), GomokuCommand::PlayOn(setup));
    let remove =
        Action::new(tr!(language, "tournament-remove-engine"), GomokuCommand::RemoveEngine(setup.engine));
    let on_edit = if is_untouched {
        GomokuCommand::New(setup).into()
    } else {
        Command::section(move |last| *last = setup)
    };
    let fields = usual_fields(setup, language)
        .into_iter()
        .chain([coach_field(setup, ui)])
        .chain(tournament_fields(setup, ui).map(Field::advanced));
    Form {
        more: (!setup.is_tournament())
            .then(|| (tr!(language, "tournament-options"), tr!(language, "tournament-more"))),
        on_edit: Some(on_edit.into()),
        submit: Some(new_game_action(GomokuCommand::New(setup), language)),
        buttons: vec![play_on.key('p').enabled(can_play_on)],
        advanced_buttons: vec![
            add_engine(language)
                .key('a')
                .enabled(setup.has_opponent() && !setup.uses_engine() && !ui.in_browser),
            remove.key(KeyCode::Delete).enabled(setup.uses_engine()),
        ],
        ..Form::new(title, fields.collect())
    }
}

fn usual_fields(setup: Setup, language: Language) -> [Field; 5] {
    let side = |color: Color| match (setup.opening.has_swap(), color) {
        (false, _) => color.explain(language),
        (_, Color::Black) => tr!(language, "tournament-side-first"),
        (_, Color::White) => tr!(language, "tournament-side-second"),
    };
    [
        Field::choice(
            tr!(language, "ui-mode"),
            Mode::ALL,
            setup.mode,
            |mode| mode.explain(language),
            |mode| edit(Setup { mode, ..setup }),
        )
        .style(ChoiceStyle::WideList),
        Field::choice(
            tr!(language, "ui-level"),
            LEVELS
                .map(|level| Setup { level, adapts: false, ..setup })
                .chain(setup.has_opponent().then_some(Setup { adapts: true, ..setup })),
            Setup { adapts: setup.is_adaptive(), ..setup },
            |setup| setup.opponent_text(language),
            edit,
        )
        .style(ChoiceStyle::WideList)
        .applies(setup.uses_level()),
        Field::choice(tr!(language, "ui-color"), Color::ALL, setup.color, side, |color| {
            edit(Setup { color, ..setup })
        })
        .style(ChoiceStyle::Row)
        .applies(setup.has_opponent()),
        rule_field(setup.rule, language, |rule| edit(setup.with_rule(rule))),
        Field::choice(
            tr!(language, "ui-size"),
            setup.sizes(),
            setup.variant().size(),
            |size| format!("{size}×{size}"),
            |size| edit(Setup { size, ..setup }),
        )
        .enabled(setup.sizes().count() > 1)
        .note(rule_text(setup.rule, language)),
    ]
}

fn coach_field(setup: Setup, UiContext { language, settings, .. }: UiContext) -> Field {
    let Action { label, checked, effect, .. } = coach_action(settings, language);
    Field::switch(label, checked == Some(true), effect).applies(setup.mode != Mode::Watch)
}

pub fn coach_action(settings: &Settings, language: Language) -> Action {
    let flip = Command::section(|learning: &mut Learning| learning.coach ^= true);
    Action::new(tr!(language, "learn-coach"), flip).checked(settings.get::<Learning>().coach)
}

fn tournament_fields(
    setup: Setup,
    UiContext { language, settings, in_browser, .. }: UiContext,
) -> [Field; 7] {
    // A value that was set by hand is offered too.
    let offered = |usual: &[u16], current| usual.iter().copied().chain([current]).collect::<BTreeSet<_>>();
    let engines: Engines = settings.get();
    [
        Field::choice(
            tr!(language, "tournament-opening"),
            Opening::ALL
                .iter()
                .map(|&usual| if usual.family() == setup.opening.family() { setup.opening } else { usual }),
            setup.opening,
            |opening| opening.explain(language),
            |opening| edit(setup.with_opening(opening)),
        )
        .note(opening_text(setup.opening, language)),
        Field::choice(
            tr!(language, "tournament-offers"),
            1..=Opening::MOST_OFFERS,
            setup.opening.number().unwrap_or(1),
            |number| number.to_string(),
            |number| edit(setup.with_opening(setup.opening.with_number(number))),
        )
        .style(ChoiceStyle::Stepper)
        .applies(setup.opening.number().is_some()),
        Field::switch(
            tr!(language, "tournament-strict"),
            setup.strict,
            edit(Setup { strict: !setup.strict, ..setup }),
        )
        .note(setup.strict.then(|| tr!(language, "tournament-about-strict")))
        .applies(setup.rule == Rule::Renju),
        Field::choice(
            tr!(language, "tournament-clock"),
            offered(&MINUTES, setup.minutes),
            setup.minutes,
            |minutes| tr!(language, "tournament-minutes", minutes = minutes),
            |minutes| edit(Setup { minutes, ..setup }),
        ),
        Field::choice(
            tr!(language, "tournament-increment"),
            offered(&INCREMENTS, setup.increment),
            setup.increment,
            |seconds| tr!(language, "tournament-seconds-added", seconds = seconds),
            |increment| edit(Setup { increment, ..setup }),
        )
        .applies(setup.minutes > 0),
        Field::choice(
            tr!(language, "tournament-engine"),
            0..=engines.0.len(),
            setup.engine,
            |number| engines.name(number, language),
            |engine| edit(Setup { engine, ..setup }),
        )
        .applies(setup.has_opponent() && !in_browser),
        Field::choice(
            tr!(language, "tournament-engine-time"),
            offered(&ENGINE_SECONDS, setup.engine_seconds),
            setup.engine_seconds,
            |seconds| engine_time_text(seconds, language),
            |engine_seconds| edit(Setup { engine_seconds, ..setup }),
        )
        .applies(setup.uses_engine() && !in_browser),
    ]
}

/// The rule in a sentence or two. A free opening needs none.
fn opening_text(opening: Opening, language: Language) -> Option<String> {
    let (family, number) = (opening.family(), opening.number().unwrap_or_default());
    (opening != Opening::Free)
        .then(|| tr!(language, "tournament-about-opening", family = family, number = number))
}

/// The form for the rule of the analysis board.
pub fn rule_draft(rule: Rule) -> Draft {
    Draft::for_any_game(move |UiContext { language, .. }| {
        let field =
            rule_field(rule, language, |rule| Effect::Edit(rule_draft(rule))).note(rule_text(rule, language));
        let submit =
            Action::new(tr!(language, "ui-options-done"), StudyCommand::SetRule(rule)).key(KeyCode::Enter);
        Form { submit: Some(submit), ..Form::new(field.label.clone(), vec![field]) }
    })
}

fn rule_field(rule: Rule, language: Language, pick: impl Fn(Rule) -> Effect) -> Field {
    Field::choice(
        tr!(language, "ui-rule"),
        Rule::ALL.iter().copied(),
        rule,
        |rule| rule.explain(language),
        pick,
    )
}

fn rule_text(rule: Rule, language: Language) -> String {
    match rule {
        Rule::Standard => tr!(language, "ui-rule-standard"),
        Rule::Renju => tr!(language, "ui-rule-renju"),
        Rule::Caro => tr!(language, "ui-rule-caro"),
        _ => tr!(language, "ui-rule-freestyle"),
    }
}

pub fn add_engine(language: Language) -> Action {
    let request = FileRequest::new(
        tr!(language, "tournament-add-engine-title"),
        FileWanted::File,
        GomokuCommand::AddEngine,
    );
    Action::new(
        tr!(language, "tournament-add-engine"),
        FileRequest { advice: Some(tr!(language, "tournament-add-engine-advice")), ..request },
    )
}
