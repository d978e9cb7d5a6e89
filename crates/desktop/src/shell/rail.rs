//! The strip that switches between the games, the records and the settings: on the left, or along the bottom.

use eframe::egui::{Align2, Color32, Rect, Role, Sense, Ui, Vec2, pos2, vec2};
use qiyuan_play::{Command, Explain, Screen, tr};

use crate::look::icons::{self, Icon};
use crate::look::{Palette, regular};
use crate::scene::Scene;
use crate::view::AnyView;
use crate::widgets::{Text, announce, reacting};

const SIDE: f32 = 68.0;

struct Item {
    icon: Icon,
    name: String,
    is_chosen: bool,
    command: Command,
}

pub fn rail(ui: &mut Ui, scene: &Scene, views: &[Box<dyn AnyView>]) {
    let (rail, session, language) = (ui.max_rect(), scene.session, scene.language);
    ui.painter().rect_filled(rail, 0.0, Palette::of(ui).rail);
    let games = session.games().zip(views).map(|(kind, view)| Item {
        icon: view.icon(),
        name: kind.explain(language),
        is_chosen: session.screen() == Screen::Game && session.active() == kind,
        command: Command::Switch(kind.name),
    });
    let screen = |screen, icon: Icon, name| Item {
        icon,
        name,
        is_chosen: session.screen() == screen,
        command: Command::Show(screen),
    };
    let items: Vec<Item> = games
        .chain(
            session
                .collection()
                .map(|_| screen(Screen::Collection, icons::list, tr!(language, "ui-collection"))),
        )
        .chain([
            screen(Screen::Records, icons::bars, tr!(language, "ui-records")),
            screen(Screen::Settings, icons::sliders, tr!(language, "ui-settings")),
        ])
        .collect();
    let (count, mut top) = (items.len(), rail.top() + 16.0);
    for (index, item) in items.into_iter().enumerate() {
        let rect = if scene.is_compact {
            let width = rail.width() / count as f32;
            Rect::from_min_size(rail.min + vec2(width * index as f32, 0.0), vec2(width, rail.height()))
                .shrink2(vec2(0.0, 2.0))
        } else {
            let is_game = index < views.len();
            // The screens keep to the bottom.
            let at = if is_game {
                top
            } else {
                top.max(rail.bottom() - (count - index) as f32 * (SIDE + 3.0) - 14.0)
            };
            top = at + SIDE + if is_game { 9.0 } else { 3.0 };
            Rect::from_min_size(pos2(rail.center().x - SIDE / 2.0, at), Vec2::splat(SIDE))
        };
        item.show(ui, scene, rect);
    }
}

impl Item {
    fn show(self, ui: &mut Ui, scene: &Scene, rect: Rect) {
        let (palette, response) = (Palette::of(ui), ui.allocate_rect(rect, Sense::click()));
        let (fill, ink) = match self.is_chosen {
            true => (palette.card, palette.accent),
            false => (reacting(ui, &response, Color32::TRANSPARENT), palette.quiet),
        };
        let (icon_centre, icon_size, name_top, name_size) =
            if scene.is_compact { (16.0, 19.0, 27.0, 11.0) } else { (25.0, 26.0, 38.0, 13.0) };
        ui.painter().rect_filled(rect, 12, fill);
        icons::paint(ui.painter(), self.icon, rect.center_top() + vec2(0.0, icon_centre), icon_size, ink);
        Text::new(&self.name, regular(name_size), ink).paint(
            ui,
            rect.with_min_y(rect.top() + name_top).shrink(2.0),
            Align2::CENTER_CENTER,
        );
        announce(ui, &response, Role::Tab, &self.name, Some(self.is_chosen));
        if response.clicked() {
            scene.send(self.command);
        }
    }
}
