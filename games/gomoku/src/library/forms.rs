//! The forms for the list's filters and for a tag.

use std::rc::Rc;

use qiyuan_gomoku::Rule;
use qiyuan_gomoku::opening::NamedOpening;
use qiyuan_library::{Column, Period, Query, Winner};
use qiyuan_play::*;

use super::command::LibraryCommand;
use super::list::GameList;
use super::text::{COLUMNS, column_title, winner_text};

#[derive(Clone)]
struct Filters {
    query: Query,
    /// As they are typed.
    dates: [String; 2],
    tags: Rc<[String]>,
}

pub fn filter_draft(list: &GameList) -> Draft {
    let query = list.query().clone();
    let dates = [query.from, query.to].map(|date| date.map(|date| date.to_string()).unwrap_or_default());
    Filters { query, dates, tags: list.tags().into() }.draft()
}

impl Filters {
    fn draft(self) -> Draft {
        Draft::for_any_game(move |ui| self.form(ui.language))
    }

    fn with(&self, change: impl FnOnce(&mut Filters)) -> Effect {
        let mut changed = self.clone();
        change(&mut changed);
        Effect::Edit(changed.draft())
    }

    fn date_field(&self, index: usize, label: String, language: Language) -> Field {
        let (filters, text) = (self.clone(), &self.dates[index]);
        Field::text(label, text, "2024-04".to_owned(), move |text| {
            filters.with(|new| new.dates[index] = text.to_owned())
        })
        .note(is_bad_date(text).then(|| tr!(language, "library-bad-date")))
    }

    fn form(&self, language: Language) -> Form {
        let (query, filters, title) = (&self.query, self.clone(), |column| column_title(column, language));
        let or_any = |name: Option<String>| name.unwrap_or_else(|| tr!(language, "library-any"));
        let fields = vec![
            Field::text(title(Column::Event), &query.event, or_any(None), move |text| {
                filters.with(|new| new.query.event = text.to_owned())
            }),
            self.date_field(0, tr!(language, "library-from"), language),
            self.date_field(1, tr!(language, "library-to"), language),
            Field::choice(
                title(Column::Result),
                or_none(Winner::ALL),
                query.winner,
                |winner| or_any(winner.map(|winner| winner_text(winner, language))),
                |winner| self.with(|new| new.query.winner = winner),
            ),
            Field::choice(
                title(Column::Rule),
                or_none(Rule::ALL.iter().copied()),
                query.rule,
                |rule| or_any(rule.map(|rule| rule.explain(language))),
                |rule| self.with(|new| new.query.rule = rule),
            ),
            Field::choice(
                title(Column::Opening),
                or_none(NamedOpening::ALL.iter().copied()),
                query.opening.as_deref().and_then(NamedOpening::from_code),
                |opening| or_any(opening.map(|opening| opening.explain(language))),
                |opening| {
                    self.with(|new| new.query.opening = opening.map(|opening| opening.code().to_owned()))
                },
            ),
            Field::choice(
                tr!(language, "library-column-tags"),
                or_none(self.tags.iter().chain(query.tag.iter().filter(|tag| !self.tags.contains(tag)))),
                query.tag.as_ref(),
                |tag| or_any(tag.map(|tag| printable(tag))),
                |tag| self.with(|new| new.query.tag = tag.cloned()),
            ),
            Field::choice(
                tr!(language, "library-sort"),
                COLUMNS.into_iter().chain([Column::Added]),
                query.order,
                title,
                |order| self.with(|new| new.query.order = order),
            ),
            Field::switch(
                tr!(language, "library-descending"),
                query.is_descending,
                self.with(|new| new.query.is_descending ^= true),
            ),
        ];
        let [from, to] = self.dates.each_ref().map(|text| Period::parse(text));
        let submit = Action::new(
            tr!(language, "ui-options-done"),
            LibraryCommand::Search(Query { from, to, ..query.clone() }),
        );
        let submit = submit.key(KeyCode::Enter).enabled(!self.dates.iter().any(|text| is_bad_date(text)));
        Form { submit: Some(submit), ..Form::new(tr!(language, "library-filter-title"), fields) }
    }
}

pub fn or_none<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(values.into_iter().map(Some))
}

pub fn is_bad_date(text: &str) -> bool {
    !text.trim().is_empty() && Period::parse(text).is_none()
}

pub fn tag_draft(tag: String) -> Draft {
    Draft::for_any_game(move |UiContext { language, .. }| {
        let name = tr!(language, "library-tag-name");
        let field =
            Field::text(name.clone(), &tag, name.clone(), |text| Effect::Edit(tag_draft(text.to_owned())));
        let action = |label, is_on| {
            Action::new(label, LibraryCommand::Tag(tag.clone(), is_on)).enabled(!tag.trim().is_empty())
        };
        Form {
            submit: Some(action(tr!(language, "library-tag-add"), true).key(KeyCode::Enter)),
            buttons: vec![action(tr!(language, "library-tag-remove"), false)],
            ..Form::new(name, vec![field])
        }
    })
}
