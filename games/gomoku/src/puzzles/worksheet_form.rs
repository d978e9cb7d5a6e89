//! The form for printing the puzzles that are on screen.

use std::collections::BTreeSet;

use qiyuan_drawing::Paper;
use qiyuan_gomoku::Rule;
use qiyuan_play::*;

use super::solving::Puzzles;
use super::worksheet::Worksheet;
use crate::command::StudyCommand;
use crate::gomoku::Gomoku;

const COUNTS: [usize; 7] = [6, 12, 24, 36, 48, 72, 120];

pub fn draft(sheet: Worksheet) -> Draft {
    Draft::for_screen(move |gomoku: &Gomoku, ui| Some(form(&sheet, gomoku.puzzles()?, ui.language)))
}

fn form(sheet: &Worksheet, puzzles: &Puzzles, language: Language) -> Form {
    let grades: BTreeSet<u32> = puzzles.all().map(|puzzle| puzzle.moves).collect();
    let (&easiest, &hardest) = grades.first().zip(grades.last()).unwrap_or((&1, &1));
    let (from, to) = (easiest.max(*sheet.grades.start()), hardest.min(*sheet.grades.end()));
    let rules = Rule::ALL
        .iter()
        .copied()
        .filter(|&rule| puzzles.all().any(|puzzle| puzzle.position.variant().rule() == rule));
    let admitted = puzzles.all().filter(|puzzle| sheet.admits(puzzle)).count();
    let (edit, untitled) = (|sheet| Effect::Edit(draft(sheet)), sheet.clone());
    let grade_name = |moves: u32| tr!(language, "coach-grade-moves", moves = moves);
    let fields = vec![
        Field::text(
            tr!(language, "worksheet-field-title"),
            &sheet.title,
            tr!(language, "worksheet-title"),
            move |title| edit(Worksheet { title: title.to_owned(), ..untitled.clone() }),
        ),
        Field::choice(
            tr!(language, "library-column-rule"),
            [None].into_iter().chain(rules.map(Some)),
            sheet.rule,
            |rule| rule.map_or_else(|| tr!(language, "library-any"), |rule| rule.explain(language)),
            |rule| edit(Worksheet { rule, ..sheet.clone() }),
        ),
        Field::choice(tr!(language, "library-from"), grades.iter().copied(), from, grade_name, |from| {
            edit(Worksheet { grades: from..=to.max(from), ..sheet.clone() })
        }),
        Field::choice(tr!(language, "library-to"), grades.iter().copied(), to, grade_name, |to| {
            edit(Worksheet { grades: from.min(to)..=to, ..sheet.clone() })
        }),
        Field::choice(
            tr!(language, "worksheet-count"),
            COUNTS,
            sheet.count,
            |count| count.to_string(),
            |count| edit(Worksheet { count, ..sheet.clone() }),
        )
        .note((admitted < sheet.count).then(|| tr!(language, "worksheet-too-few", count = admitted))),
        Field::choice(
            tr!(language, "worksheet-per-page"),
            [6, 12],
            sheet.per_page,
            |count| count.to_string(),
            |per_page| edit(Worksheet { per_page, ..sheet.clone() }),
        )
        .style(ChoiceStyle::Row),
        Field::choice(
            tr!(language, "maze-print-paper"),
            Paper::ALL.iter().map(|paper| paper.name()),
            &sheet.paper,
            |name| language.text(&format!("maze-print-paper.{name}"), None),
            |name| edit(Worksheet { paper: name.to_owned(), ..sheet.clone() }),
        )
        .style(ChoiceStyle::Row),
    ];
    let is_printing = puzzles.is_printing();
    let label = if is_printing { tr!(language, "maze-printing") } else { tr!(language, "maze-print-save") };
    let (chosen, wanted) = (sheet.clone(), FileWanted::NewFile("puzzles.pdf".into()));
    let request =
        FileRequest::new(label.clone(), wanted, move |file| StudyCommand::PrintPuzzles(chosen.clone(), file));
    let submit = Action::new(label, request.filter("PDF".into(), &["pdf"]))
        .key(KeyCode::Enter)
        .enabled(admitted > 0 && !is_printing);
    Form { submit: Some(submit), ..Form::new(tr!(language, "worksheet-form-title"), fields) }
}
