//! The form for printing a maze or a book. A window shows it beside the preview, and a terminal by itself.

use qiyuan_drawing::Paper;
use qiyuan_maze::USUAL_THICKNESS;
use qiyuan_play::*;

use crate::book::{MOST_ON_A_PAGE, Pages};
use crate::command::MazeCommand;
use crate::game::MazeGame;
use crate::print::{FileKind, MOST_MAZES, Print};
use crate::setup::{Setup, size_text};

const GROWTHS: [u32; 6] = [100, 125, 150, 200, 300, 500];
const THICKNESSES: [u32; 3] = [2, USUAL_THICKNESS, 8];

pub fn draft(print: Print) -> Draft {
    Draft::new(move |game, ui| form(&print, game, ui))
}

fn form(print: &Print, game: &MazeGame, ui: UiContext) -> Form {
    let (language, in_window, pages) = (ui.language, ui.front_end == FrontEnd::Window, &print.pages);
    let edit = move |print: Print| {
        if in_window { MazeCommand::Preview(print).into() } else { Effect::Edit(draft(print)) }
    };
    let edit_pages = |pages| edit(Print { pages, ..print.clone() });
    let (is_book, is_pdf, recipe) = (print.is_book, print.kind() == FileKind::Pdf, game.map.source().recipe);
    let (counted, titled) = (print.clone(), print.clone());
    let set_count = move |count: Option<u64>| match usize::try_from(count.unwrap_or(0)) {
        // A terminal's field is empty on the way to another number.
        Ok(count @ ..=MOST_MAZES) if count > 0 || !in_window => edit(Print { count, ..counted.clone() }),
        _ => Command::Tell(Tone::Error, message!("book-most", most = MOST_MAZES)).into(),
    };
    let set_title = move |title: &str| {
        edit(Print { pages: Pages { title: title.to_owned(), ..titled.pages.clone() }, ..titled.clone() })
    };
    let either = |is_second, keys: [&str; 2]| language.text(keys[usize::from(is_second)], None);
    let answers =
        if is_pdf { tr!(language, "maze-print-answers") } else { tr!(language, "maze-print-solution") };
    let fields = vec![
        Field::choice(
            tr!(language, "maze-print-title"),
            [false, true],
            is_book,
            |is_book| either(is_book, ["book-what.one", "book-what.book"]),
            |is_book| edit(Print { is_book, page: 0, ..print.clone() }),
        )
        .style(ChoiceStyle::Row),
        Field::choice(
            tr!(language, "maze-print-format"),
            FileKind::ALL,
            print.kind,
            |kind| kind.extension().to_uppercase(),
            |kind| edit(Print { kind, ..print.clone() }),
        )
        .style(ChoiceStyle::Row)
        .applies(!is_book),
        Field::number(
            tr!(language, "maze-print-count"),
            Some(print.count as u64).filter(|&count| count > 0),
            String::new(),
            set_count,
        )
        .applies(is_book),
        Field::choice(
            tr!(language, "book-up-to"),
            GROWTHS,
            print.growth,
            |growth| {
                size_text(recipe.shape, Print { growth, ..Print::default() }.last_size(recipe.size), language)
            },
            |growth| edit(Print { growth, ..print.clone() }),
        )
        .note(tr!(language, "book-from", size = size_text(recipe.shape, recipe.size, language)))
        .applies(is_book),
        Field::choice(
            tr!(language, "worksheet-per-page"),
            1..=MOST_ON_A_PAGE,
            pages.per_page,
            |count| count.to_string(),
            |per_page| edit_pages(Pages { per_page, ..pages.clone() }),
        )
        .applies(is_book),
        Field::text(
            tr!(language, "worksheet-field-title"),
            &pages.title,
            tr!(language, "worksheet-field-title"),
            set_title,
        )
        .applies(is_pdf),
        Field::switch(
            tr!(language, "book-name-line"),
            pages.has_name_line,
            edit_pages(Pages { has_name_line: !pages.has_name_line, ..pages.clone() }),
        )
        .applies(is_pdf),
        Field::switch(
            answers,
            pages.has_answers,
            edit_pages(Pages { has_answers: !pages.has_answers, ..pages.clone() }),
        ),
        Field::switch(
            tr!(language, "book-sideways"),
            pages.is_sideways,
            edit_pages(Pages { is_sideways: !pages.is_sideways, ..pages.clone() }),
        )
        .applies(is_pdf),
        Field::choice(
            tr!(language, "maze-print-paper"),
            Paper::ALL.iter().copied(),
            ui.settings.get::<Setup>().paper,
            |paper| language.text(&format!("maze-print-paper.{}", paper.name()), None),
            |paper| Command::section(move |setup: &mut Setup| setup.paper = paper),
        )
        .style(ChoiceStyle::Row)
        .applies(is_pdf),
        Field::choice(
            tr!(language, "book-walls"),
            THICKNESSES,
            pages.thickness,
            |thickness| tr!(language, "book-thickness", thickness = thickness),
            |thickness| edit_pages(Pages { thickness, ..pages.clone() }),
        )
        .applies(!game.map.maze.is_level() || is_book),
    ];
    let title = if in_window { String::new() } else { tr!(language, "maze-print-title") };
    Form { submit: Some(save_action(print, game, language).key(KeyCode::Enter)), ..Form::new(title, fields) }
}

pub fn save_action(print: &Print, game: &MazeGame, language: Language) -> Action {
    let (is_printing, extension, chosen) =
        (game.printing.is_running(), print.kind().extension(), print.clone());
    let label = if is_printing { tr!(language, "maze-printing") } else { tr!(language, "maze-print-save") };
    let wanted =
        FileWanted::NewFile(format!("{}.{extension}", if print.is_book { "mazes" } else { "maze" }).into());
    let request =
        FileRequest::new(label.clone(), wanted, move |file| MazeCommand::Print(chosen.clone(), file));
    Action::new(label, request.filter(extension.to_uppercase(), &[extension]))
        .enabled(!is_printing && print.count > 0)
}
