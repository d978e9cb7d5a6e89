//! A file of many games, as a list to pick from.

use eframe::egui::{FocusDirection, Key, Ui};
use qiyuan_app::Collection;
use qiyuan_play::{Command, tr};

use super::parts::{header, nothing_here};
use crate::scene::Scene;
use crate::widgets::{self, RowClick, Table};

pub fn collection(ui: &mut Ui, scene: &Scene) {
    let (Some(collection), language) = (scene.session.collection(), scene.language) else { return };
    let corner = header(ui, &collection.heading(language), if scene.is_compact { 0.0 } else { 240.0 });
    let corner = if scene.is_compact { widgets::control_strip(ui, 0.0) } else { corner };
    if ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(Key::ArrowDown)) {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
    let mut filter = collection.filter().to_owned();
    let field =
        widgets::text_field(&mut widgets::part(ui, corner), &tr!(language, "window-filter"), &mut filter);
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) && !scene.is_covered() && !scene.is_compact {
        field.request_focus();
    }
    if field.changed() {
        scene.send(Command::FilterCollection(filter));
    }
    let rows = collection.row_count();
    if entered && rows > 0 {
        scene.send(Command::OpenFromCollection(0));
    }
    widgets::filling_card(ui, |ui| {
        if rows == 0 {
            return nothing_here(ui, &tr!(language, "window-filter-none"));
        }
        let (titles, cells) = (Collection::columns(language), |row| collection.cells(row, language).to_vec());
        let table = Table { opens: true, ..Table::new(&titles, &[1, 2], rows, &cells) };
        if let Some(RowClick::Open(row)) = table.show(ui, collection.filter()) {
            scene.send(Command::OpenFromCollection(row));
        }
    });
}
