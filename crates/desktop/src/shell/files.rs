//! Files and the clipboard: their part of the action table, and files dropped on the window.

use eframe::egui::{Align2, CursorIcon, Id, Key, LayerId, Modifiers, Order, StrokeKind, Ui, ViewportCommand};
use qiyuan_language::{Language, tr};
use qiyuan_session::{Command, Records, Screen, Session};

use super::{Choice, Chooser, Entry, Menu};
use crate::look::{Palette, bold};
use crate::scene::{Request, Scene};

const RECENT_KEYS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];

pub fn entries(scene: &Scene) -> Vec<Entry> {
    let (session, language) = (scene.session, scene.language);
    let playing = session.screen() == Screen::Game;
    let mut entries = vec![
        Menu::Game.entry(tr!(language, "window-open"), Request::Choose(open(language))).ctrl(Key::O).group(),
        Menu::Game
            .entry(tr!(language, "window-open-path"), Request::Choose(open(language).typed()))
            .ctrl_shift(Key::O),
        Menu::Game.entry(tr!(language, "window-save"), save(scene)).ctrl(Key::S).enabled(playing),
        Menu::Game.entry(tr!(language, "window-save-as"), save_as(scene)).ctrl_shift(Key::S).enabled(playing),
        Menu::Game.entry(tr!(language, "window-export-records"), export_records(language)).ctrl(Key::E),
        Menu::Edit.entry(tr!(language, "window-copy"), Request::Copy).ctrl(Key::C).enabled(playing).group(),
        Menu::Edit
            .entry(tr!(language, "window-paste"), Request::Viewport(ViewportCommand::RequestPaste))
            .ctrl(Key::V),
    ];
    for (index, (path, key)) in session.recent_files().iter().zip(RECENT_KEYS).enumerate() {
        let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
        let entry = Menu::Game
            .entry(name, Request::command(Command::Open(path.clone())))
            .shortcut(Modifiers::ALT, key);
        entries.push(Entry { starts_group: index == 0, ..entry });
    }
    entries
}

fn open(language: Language) -> Choice {
    Choice::file(tr!(language, "window-open"), |path| Request::command(Command::Open(path)))
        .filter(tr!(language, "window-files-games"), &Session::open_extensions())
        .filter(tr!(language, "window-files-all"), &["*"])
}

pub fn save(scene: &Scene) -> Request {
    if scene.session.save_target().is_some() { Request::command(Command::Save) } else { save_as(scene) }
}

fn save_as(scene: &Scene) -> Request {
    let (title, suggested) = (tr!(scene.language, "window-save-as"), scene.session.suggested_path());
    let choice = Choice::new_file(title, suggested, |path| Request::command(Command::SaveAs(path)));
    let extensions = scene.session.save_extensions();
    Request::Choose(
        extensions.iter().fold(choice, |choice, &ending| choice.filter(ending.to_uppercase(), &[ending])),
    )
}

pub fn export_records(language: Language) -> Request {
    let export = |path| Request::command(Command::ExportRecords(path));
    let choice = Choice::new_file(tr!(language, "window-export-records"), Records::CSV_NAME, export);
    Request::Choose(choice.filter("CSV".to_owned(), &["csv"]))
}

/// Opens what is dropped on the window, and says so while a file hovers.
pub fn take_drops(ui: &Ui, scene: &Scene, chooser: &mut Chooser) {
    let area = ui.max_rect().expand(7.0);
    let (hovering, dropped) = ui.input(|input| {
        (
            !input.raw.hovered_files.is_empty(),
            input.raw.dropped_files.first().map(|file| file.path().to_owned()),
        )
    });
    if let Some(path) = dropped {
        chooser.close();
        scene.send(Command::Open(path));
    }
    if hovering {
        let (palette, painter) =
            (Palette::of(ui), ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop"))));
        painter.rect(
            area,
            14,
            palette.background.gamma_multiply(0.88),
            (2.0, palette.accent),
            StrokeKind::Inside,
        );
        painter.text(
            area.center(),
            Align2::CENTER_CENTER,
            tr!(scene.language, "window-drop"),
            bold(22.0),
            palette.accent,
        );
    }
    if scene.session.is_busy() {
        ui.ctx().set_cursor_icon(CursorIcon::Progress);
    }
}
