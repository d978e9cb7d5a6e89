//! The bar above the board in a compact window, with the two sheets that it opens: the menus and the cards.

use eframe::egui::{Align2, Key, Ui, Vec2, vec2};
use qiyuan_play::{Explain, Menu, tr};

use super::actions::{menu_item, table};
use crate::look::{FINGER, Palette, icons};
use crate::scene::Scene;
use crate::view::{AnyView, Options, Part};
use crate::widgets::{self, MenuItem};

const LEAST_FOR_CARDS: f32 = 380.0;

#[derive(Default)]
pub struct TopBar {
    menu: Option<Menu>,
    /// Names the menus' scroll areas, so that each opening starts at the top.
    opened_in_pass: u64,
    pub shows_cards: bool,
}

impl TopBar {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, view: &mut dyn AnyView, options: &mut Options) {
        let (bar, name, title) = (ui.max_rect(), tr!(scene.language, "ui-menu"), view.own_cards_title(scene));
        let corner = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(FINGER), bar);
        if widgets::icon_button(ui, corner, icons::menu, &name).clicked()
            || ui.input(|input| input.key_pressed(Key::F10))
        {
            (self.menu, self.opened_in_pass) = (Some(Menu::Game), ui.ctx().cumulative_pass_nr());
        }
        self.shows_cards |=
            widgets::link(ui, bar.shrink2(vec2(12.0, 0.0)), &title, Palette::of(ui).accent).clicked();
        if let Some(menu) = self.menu
            && widgets::sheet_of_cards(ui, scene.language, &name, |ui| self.menus(ui, scene, view, menu))
        {
            self.menu = None;
        }
        if self.shows_cards
            && widgets::sheet_of_cards(ui, scene.language, &title, |ui| {
                widgets::tall(ui, "cards", LEAST_FOR_CARDS, |ui| view.draw(Part::Cards(options), ui, scene))
            })
        {
            (self.shows_cards, options.is_open) = (false, false);
        }
    }

    fn menus(&mut self, ui: &mut Ui, scene: &Scene, view: &dyn AnyView, menu: Menu) {
        self.menu = widgets::tabs(ui, menu, &Menu::ALL.map(|each| (each, each.explain(scene.language))))
            .or(self.menu);
        widgets::scrolling(ui, &format!("{menu:?} {}", self.opened_in_pass), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, action) in
                table(scene, view).into_iter().filter(|action| action.menu == menu).enumerate()
            {
                let item = MenuItem { key: String::new(), ..menu_item(&action, scene.language) };
                if item.show(ui, index == 0).clicked() {
                    self.menu = None;
                    scene.send(action.effect);
                }
            }
        });
    }
}
