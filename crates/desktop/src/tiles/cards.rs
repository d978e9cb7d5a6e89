//! The column beside the board: the figures, the picture or the choices, and the size.

use eframe::egui::{Key, Role, Sense, StrokeKind, Ui};
use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::Action;
use qiyuan_session::tiles::{Command, PICTURE_EXTENSIONS, Phase, QUICK_SIDES, Switch, Tiles, size_text};
use qiyuan_tiles::Size;

use super::{Geometry, TilesView, paint, shuffle};
use crate::look::Palette;
use crate::scene::{Request, Scene};
use crate::shell::{Choice, action_label};
use crate::widgets::{self, BUTTON_HEIGHT};

/// What the size's card takes, with the gap above it.
const SIZE_CARD_HEIGHT: f32 = 106.0;
const PREVIEWS_A_ROW: usize = 3;

/// What the middle card shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Card {
    #[default]
    Thumbnail,
    Pictures,
    Options,
}

impl Card {
    pub fn toggle(&mut self, card: Card) {
        *self = if *self == card { Card::Thumbnail } else { card };
    }
}

pub fn choose_photo(language: Language) -> Request {
    let open = |path| Request::command(qiyuan_session::Command::Open(path));
    let choice = Choice::file(tr!(language, "sliding-pictures"), open);
    Request::Choose(choice.filter(tr!(language, "sliding-pictures"), &PICTURE_EXTENSIONS))
}

pub fn order_button(
    ui: &mut Ui,
    scene: &Scene,
    label: &str,
    enabled: bool,
    command: impl Into<qiyuan_session::Command>,
) {
    if ui.add_enabled_ui(enabled, |ui| widgets::button(ui, label)).inner.clicked() {
        scene.send(command);
    }
}

impl TilesView {
    pub(super) fn show_cards(&mut self, ui: &mut Ui, scene: &Scene, game: &Tiles) {
        widgets::stat_card(ui, &game.figures(scene.session.settings().tiles, scene.language, scene.now));
        let room = ui.available_rect_before_wrap();
        let (middle, lowest) = room.split_top_bottom_at_y(room.bottom() - SIZE_CARD_HEIGHT);
        let card = self.card;
        widgets::filling_card(
            &mut widgets::part(ui, if card == Card::Thumbnail { middle } else { room }),
            |ui| match card {
                Card::Thumbnail => self.thumbnail(ui, scene, game),
                Card::Pictures => self.pictures(ui, scene, game),
                Card::Options => self.options(ui, scene, game),
            },
        );
        if card == Card::Thumbnail {
            let lowest = lowest.with_min_y(lowest.top() + 14.0);
            widgets::filling_card(&mut widgets::part(ui, lowest), |ui| self.sizes(ui, scene, game));
        }
    }

    fn thumbnail(&mut self, ui: &mut Ui, scene: &Scene, game: &Tiles) {
        let (language, size) = (scene.language, game.board().size());
        let name = game.face().explain(language);
        if widgets::caption_with_link(ui, &name, &tr!(language, "sliding-choose-picture")) {
            self.card = Card::Pictures;
        }
        let height = ui.available_height() - BUTTON_HEIGHT - ui.spacing().item_spacing.y;
        let (rect, response) = widgets::strip(ui, height.max(0.0), Sense::CLICK);
        widgets::announce(ui, &response, Role::Image, &name, None);
        if response.clicked() {
            self.card = Card::Pictures;
        }
        let texture = game.picture().map(|picture| self.textures.of(scene.context, picture, size));
        paint::thumbnail(ui.painter(), Geometry::filling(rect, size), texture);
        let pause = match game.phase() {
            Phase::Paused => tr!(language, "window-resume"),
            _ => action_label(Action::Pause, scene),
        };
        widgets::row(ui, 2, |ui, index| match index {
            0 => order_button(ui, scene, &pause, scene.session.can(Action::Pause), Action::Pause),
            _ => order_button(
                ui,
                scene,
                &tr!(language, "sliding-restart"),
                game.can_restart(),
                Command::Restart,
            ),
        });
    }

    fn sizes(&mut self, ui: &mut Ui, scene: &Scene, game: &Tiles) {
        let language = scene.language;
        let wants_options =
            widgets::caption_with_link(ui, &game.status(language), &tr!(language, "sliding-options"));
        let quick = QUICK_SIDES.iter().filter_map(|&side| Size::new(side, side).ok());
        let mut choices: Vec<_> = quick.map(|size| (Some(size), size_text(size))).collect();
        choices.push((None, tr!(language, "sliding-more")));
        // Any other size marks none of them, so that "More" can still be clicked.
        let picked = widgets::segmented(ui, Some(game.board().size()), &choices);
        if wants_options || picked == Some(None) {
            self.card = Card::Options;
        } else if let Some(size) = picked {
            scene.send(shuffle(size));
        }
    }

    /// The heading of a card of choices, with the way back.
    fn heading(&mut self, ui: &mut Ui, language: Language, title: &str) {
        if widgets::caption_with_link(ui, title, &tr!(language, "sliding-done")) {
            self.card = Card::Thumbnail;
        }
    }

    fn pictures(&mut self, ui: &mut Ui, scene: &Scene, game: &Tiles) {
        let (language, square) = (scene.language, Size::new(3, 3).unwrap_or_default());
        self.heading(ui, language, &tr!(language, "sliding-pictures"));
        widgets::scrolling(ui, "pictures", |ui| {
            for faces in game.faces().chunks(PREVIEWS_A_ROW) {
                widgets::row(ui, PREVIEWS_A_ROW, |ui, index| {
                    let Some(&face) = faces.get(index) else { return };
                    let (rect, response) = widgets::strip(ui, ui.available_width(), Sense::click());
                    let (name, is_chosen) = (face.explain(language), face == game.face());
                    let texture =
                        game.preview(face).map(|picture| self.textures.of(scene.context, picture, square));
                    let inside = rect.shrink(if is_chosen { 5.0 } else { 0.0 });
                    paint::thumbnail(ui.painter(), Geometry::filling(inside, square), texture);
                    if is_chosen {
                        ui.painter().rect_stroke(
                            rect,
                            10.0,
                            (2.5, Palette::of(ui).accent),
                            StrokeKind::Inside,
                        );
                    }
                    widgets::announce(ui, &response, Role::RadioButton, &name, Some(is_chosen));
                    if response.on_hover_text(name).clicked() {
                        scene.send(Command::Show(face));
                    }
                });
            }
            if widgets::button(ui, &tr!(language, "sliding-own-picture")).clicked() {
                scene.request(choose_photo(language));
            }
            widgets::caption(ui, &tr!(language, "sliding-drop-picture"));
            switch(ui, scene, Switch::Numbers);
        });
    }

    fn options(&mut self, ui: &mut Ui, scene: &Scene, game: &Tiles) {
        let (language, size) = (scene.language, game.board().size());
        self.heading(ui, language, &game.status(language));
        widgets::scrolling(ui, "options", |ui| {
            let mut sides = [size.width(), size.height()];
            for (side, name) in
                sides.iter_mut().zip([tr!(language, "sliding-columns"), tr!(language, "sliding-rows")])
            {
                let (range, shown) = (Size::MIN_SIDE as u32..=Size::MAX_SIDE as u32, side.to_string());
                let stepped = widgets::field(ui, &name, |ui| {
                    widgets::stepper(ui, language, &name, &shown, *side as u32, range)
                });
                *side = stepped.map_or(*side, |side| side as usize);
            }
            if sides != [size.width(), size.height()] {
                scene.send(shuffle(Size::new(sides[0], sides[1]).ok()));
            }
            self.seed_field(ui, scene, game);
            Switch::ALL.into_iter().for_each(|each| switch(ui, scene, each));
            if scene.session.settings().tiles.hover {
                widgets::caption(ui, &tr!(language, "sliding-hover-how"));
            }
        });
    }

    /// Shows the board's seed, and shuffles with another when it is typed and entered.
    fn seed_field(&mut self, ui: &mut Ui, scene: &Scene, game: &Tiles) {
        let name = tr!(scene.language, "sliding-seed");
        let field = widgets::field(ui, &name, |ui| widgets::text_field(ui, &name, &mut self.seed));
        self.seed.retain(|character| character.is_ascii_digit());
        while self.seed.parse::<u64>().is_err() && self.seed.pop().is_some() {}
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            scene.send(Command::Shuffle { size: None, seed: self.seed.parse().ok() });
        } else if !field.has_focus() {
            self.seed = game.seed().map(|seed| seed.to_string()).unwrap_or_default();
        }
    }
}

fn switch(ui: &mut Ui, scene: &Scene, switch: Switch) {
    if widgets::switch(ui, &switch.explain(scene.language), scene.session.settings().tiles.is_on(switch)) {
        scene.send(Command::Flip(switch));
    }
}
