//! The library's list of games.

use eframe::egui::{Align2, Role, Sense, Ui};
use qiyuan_game_gomoku::library::{
    Added, COLUMNS, GameList, LibraryCommand, LibraryState, cells, column_title,
};
use qiyuan_library::Query;
use qiyuan_play::{Explain, tr};

use crate::look::{Palette, regular};
use crate::scene::Scene;
use crate::screens::parts::{header, nothing_here};
use crate::widgets::{self, RowClick, Table, Text, announce, control_strip, part, strip};

const BACK_WIDTH: f32 = 130.0;
const PROBLEMS_HEIGHT: f32 = 72.0;
/// The players, the result and the tags.
const HEADLINE: [usize; 4] = [0, 1, 2, COLUMNS.len()];

pub fn page(ui: &mut Ui, scene: &Scene, library: &LibraryState) {
    let (language, list) = (scene.language, &library.list);
    let corner = header(ui, &tr!(language, "library-title"), BACK_WIDTH);
    if widgets::link(ui, corner, &tr!(language, "library-back"), Palette::of(ui).accent).clicked() {
        scene.send(LibraryCommand::Close);
    }
    ui.spacing_mut().item_spacing.y = 8.0;
    let first = control_strip(ui, widgets::BUTTON_HEIGHT);
    let (search, buttons) = match first.width() < 700.0 {
        true => (first, control_strip(ui, widgets::BUTTON_HEIGHT)),
        false => (first.with_max_x(first.left() + 240.0), first.with_min_x(first.left() + 252.0)),
    };
    let mut player = list.query().player.clone();
    if widgets::text_field(&mut part(ui, search), &tr!(language, "window-filter"), &mut player).changed() {
        scene.send(LibraryCommand::Search(Query { player, ..list.query().clone() }));
    }
    scene.button_row(&mut part(ui, buttons), &library.main_actions(language), widgets::button);
    if let Some(added) = library.added() {
        widgets::card(ui, |ui| adding(ui, scene, added, library.is_adding()));
    }
    widgets::filling_card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let actions = library.selection_actions(language);
        let first = control_strip(ui, if scene.is_compact { 0.0 } else { widgets::SMALL_BUTTON_HEIGHT });
        let (heading, buttons) = match first.width() < 700.0 {
            true => (strip(ui, 18.0, Sense::hover()).0, first),
            false => first.split_left_right_at_x(first.right() - 120.0 * actions.len() as f32),
        };
        let searching = if list.is_searching() { " …" } else { "" };
        Text::new(&(list.heading(language) + searching), regular(14.0), Palette::of(ui).quiet).show(
            ui,
            heading,
            Align2::LEFT_CENTER,
        );
        scene.button_row(&mut part(ui, buttons), &actions, widgets::small_button);
        games(ui, scene, list);
    });
}

fn adding(ui: &mut Ui, scene: &Scene, added: &Added, goes_on: bool) {
    let (palette, language) = (Palette::of(ui), scene.language);
    let end = if goes_on { tr!(language, "library-stop") } else { tr!(language, "window-close") };
    if widgets::caption_with_link(ui, &added.explain(language), &end) {
        scene.send(LibraryCommand::EndAdding);
    }
    if goes_on {
        let (bar, response) = strip(ui, 6.0, Sense::hover());
        ui.painter().rect_filled(bar, 3, palette.border);
        ui.painter().rect_filled(
            bar.with_max_x(bar.left() + bar.width() * added.progress),
            3,
            palette.accent,
        );
        return announce(
            ui,
            &response,
            Role::ProgressIndicator,
            &format!("{:.0}%", 100.0 * added.progress),
            None,
        );
    }
    let (room, _) = strip(ui, PROBLEMS_HEIGHT, Sense::hover());
    widgets::scrolling(&mut part(ui, room), "problems", |ui| {
        added.problems.iter().for_each(|problem| widgets::caption(ui, &problem.explain(language)))
    });
}

fn games(ui: &mut Ui, scene: &Scene, list: &GameList) {
    let (language, query) = (scene.language, list.query());
    match (list.row_count(), list.all_games()) {
        (0, _) if list.is_searching() => return,
        (0, 0) => return widgets::paragraph(ui, &tr!(language, "library-empty")),
        (0, _) => return nothing_here(ui, &tr!(language, "library-none-found")),
        _ => {}
    }
    let titles = COLUMNS.map(|column| column_title(column, language));
    let titles: Vec<_> = titles.into_iter().chain([tr!(language, "library-column-tags")]).collect();
    let row = |index| list.row(index).map(|row| cells(row, language)).unwrap_or_default();
    let (select, is_selected) = (tr!(language, "library-select"), |index| list.is_selected(index));
    let table = Table {
        opens: true,
        boxes: Some((&select, &is_selected)),
        sortable: COLUMNS.len(),
        sorted: COLUMNS
            .iter()
            .position(|&column| column == query.order)
            .map(|column| (column, query.is_descending)),
        ..Table::new(&titles, &HEADLINE, list.row_count(), &row)
    };
    let (clicked, first) = table.show_and_locate(ui, &format!("{query:?}"));
    if first != list.first_in_sight() {
        scene.send(LibraryCommand::See(first));
    }
    match clicked {
        Some(RowClick::Open(index)) => scene.send(LibraryCommand::OpenGame(index)),
        Some(RowClick::Tick(index)) => scene.send(LibraryCommand::Select(index)),
        Some(RowClick::Sort(column)) => scene.send(LibraryCommand::Search(list.sorted_by(COLUMNS[column]))),
        _ => {}
    }
}
