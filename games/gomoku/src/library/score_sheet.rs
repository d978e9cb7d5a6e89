//! The form for typing in a game, and for changing the names, date, event and result of the one on the board.

use qiyuan_gomoku::format::parse_moves;
use qiyuan_gomoku::{Game, Info, Rule, Variant};
use qiyuan_library::{Column, Period, Winner};
use qiyuan_play::*;

use super::command::LibraryCommand;
use super::forms::{is_bad_date, or_none};
use super::text::{column_title, winner_text};
use crate::command::StudyCommand;
use crate::setup::Setup;

/// As they are typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub black: String,
    pub white: String,
    pub event: String,
    pub date: String,
    pub winner: Option<Winner>,
}

impl Details {
    fn of(info: &Info) -> Details {
        let Info { black, white, event, date, result, .. } = info.clone();
        Details { black, white, event, date, winner: result.map(|result| result.winner.into()) }
    }

    pub(crate) fn write_to(&self, info: &mut Info) {
        let [black, white, event, date] =
            [&self.black, &self.white, &self.event, &self.date].map(|text| printable(text.trim()));
        (info.black, info.white, info.event) = (black, white, event);
        info.date = Period::parse(&date).map_or(date, |period| period.to_string());
        // A result that stays keeps its reason.
        if Details::of(info).winner != self.winner {
            info.result = self.winner.map(Into::into);
        }
    }
}

#[derive(Clone, Default)]
struct Sheet {
    details: Details,
    /// A record's own date may be in any words.
    recorded_date: String,
    /// `None` for the game on the board.
    moves: Option<String>,
    /// `None` is the rule that was played last.
    rule: Option<Rule>,
}

pub fn new_draft() -> Draft {
    Sheet { moves: Some(String::new()), ..Sheet::default() }.draft()
}

pub fn details_draft(info: &Info) -> Draft {
    Sheet { details: Details::of(info), recorded_date: info.date.clone(), ..Sheet::default() }.draft()
}

impl Sheet {
    fn draft(self) -> Draft {
        Draft::for_any_game(move |ui| self.form(ui))
    }

    fn with(&self, change: impl FnOnce(&mut Sheet)) -> Effect {
        let mut changed = self.clone();
        change(&mut changed);
        Effect::Edit(changed.draft())
    }

    fn text_field(&self, label: String, example: &str, part: fn(&mut Sheet) -> &mut String) -> Field {
        let sheet = self.clone();
        let set = move |text: &str| sheet.with(|new| text.clone_into(part(new)));
        Field::text(
            label.clone(),
            part(&mut self.clone()),
            if example.is_empty() { label } else { example.to_owned() },
            set,
        )
    }

    /// The game that has been typed, or what is wrong with it.
    fn game(&self, moves: &str, rule: Rule, language: Language) -> Result<Game, String> {
        let variant =
            Variant::new(rule, Variant::DEFAULT_SIZE.into()).map_err(|error| error.explain(language))?;
        let mut game = parse_moves(moves, variant).map_err(|error| error.explain(language))?;
        let on_board = game.position_at(game.end()).outcome().map(|outcome| Winner::from(outcome.winner()));
        if let Some(shown) = on_board.filter(|&shown| self.details.winner.is_some_and(|typed| typed != shown))
        {
            return Err(tr!(language, "library-other-result", result = winner_text(shown, language)));
        }
        self.details.write_to(game.info_mut());
        Ok(game)
    }

    fn form(&self, UiContext { language, settings, .. }: UiContext) -> Form {
        let (title, rule) =
            (|column| column_title(column, language), self.rule.unwrap_or(settings.get::<Setup>().rule));
        let has_bad_date = self.details.date != self.recorded_date && is_bad_date(&self.details.date);
        let mut fields = vec![
            self.text_field(title(Column::Black), "", |sheet| &mut sheet.details.black),
            self.text_field(title(Column::White), "", |sheet| &mut sheet.details.white),
            self.text_field(title(Column::Event), "", |sheet| &mut sheet.details.event),
            self.text_field(title(Column::Date), "2024-04-25", |sheet| &mut sheet.details.date)
                .note(has_bad_date.then(|| tr!(language, "library-bad-date"))),
            Field::choice(
                title(Column::Result),
                or_none(Winner::ALL),
                self.details.winner,
                |winner| {
                    winner.map_or_else(
                        || tr!(language, "library-no-result"),
                        |winner| winner_text(winner, language),
                    )
                },
                |winner| self.with(|new| new.details.winner = winner),
            ),
        ];
        let Some(moves) = &self.moves else {
            let submit =
                Action::new(tr!(language, "ui-options-done"), StudyCommand::SetDetails(self.details.clone()));
            let submit = Some(submit.key(KeyCode::Enter).enabled(!has_bad_date));
            return Form { submit, ..Form::new(tr!(language, "library-details-title"), fields) };
        };
        let game = self.game(moves, rule, language);
        let note = match &game {
            Ok(game) if game.move_count() == 0 => tr!(language, "library-about-moves"),
            Ok(game) => tr!(language, "info-length", moves = game.move_count()),
            Err(cause) => cause.clone(),
        };
        fields.extend([
            Field::choice(
                title(Column::Rule),
                Rule::ALL.iter().copied(),
                rule,
                |rule| rule.explain(language),
                |rule| self.with(|new| new.rule = Some(rule)),
            ),
            self.text_field(title(Column::Length), "h8 i9 i7", |sheet| sheet.moves.get_or_insert_default())
                .note(note),
        ]);
        let is_ready = game.is_ok() && !has_bad_date;
        let command = game.map_or(LibraryCommand::Open, |game| LibraryCommand::NewGame(game.into()));
        let submit =
            Action::new(tr!(language, "library-keep"), command).key(KeyCode::Enter).enabled(is_ready);
        Form { submit: Some(submit), ..Form::new(tr!(language, "library-score-sheet-title"), fields) }
    }
}
