//! The banners over the board: the game's result, and whatever the session has to tell.

use eframe::egui::{Align, Align2, Area, Id, Layout, Order, Rect};
use qiyuan_play::{Command, Screen};

use crate::scene::Scene;
use crate::widgets::{Banner, Tone};

#[derive(Default)]
pub struct Banners {
    /// The result that is on screen, or was until it was dismissed.
    result: Option<Banner>,
    result_dismissed: bool,
}

impl Banners {
    pub fn show(&mut self, scene: &Scene, over: Rect, from_top: bool) {
        let game = scene.session.controls().filter(|_| scene.session.screen() == Screen::Game);
        let result = game.and_then(|game| game.result(scene.ui())).map(|result| {
            Banner::new(
                if result.is_success { Tone::Good } else { Tone::Plain },
                result.headline,
                result.detail,
            )
        });
        if result != self.result {
            *self = Banners { result, result_dismissed: false };
        }
        let result = self.result.clone().filter(|_| !self.result_dismissed);
        let told = scene.session.banners().into_iter().map(|banner| {
            let tone = if banner.tone == qiyuan_play::Tone::Info { Tone::Plain } else { Tone::Bad };
            Banner::new(tone, String::new(), banner.text)
        });
        let results = usize::from(result.is_some());
        let (pivot, onwards) =
            if from_top { (Align2::CENTER_TOP, 1.0) } else { (Align2::CENTER_BOTTOM, -1.0) };
        let mut place = pivot.pos_in_rect(&over);
        for (index, banner) in result.into_iter().chain(told).enumerate() {
            // Each text has an area of its own, which takes its size and fades in.
            let area = Area::new(Id::unique(("banner", &banner.title, &banner.detail))).order(Order::Middle);
            let area = area.accessible_name(banner.title.clone() + &banner.detail);
            let shown = area.pivot(pivot).fixed_pos(place).show(scene.context, |ui| {
                let width = (over.width() - 24.0).min(640.0);
                ui.with_layout(Layout::top_down(Align::Min), |ui| banner.show(ui, scene.language, width))
                    .inner
            });
            place.y += onwards * (shown.response.rect.height() + 6.0);
            match shown.inner {
                true if index < results => self.result_dismissed = true,
                true => scene.send(Command::Dismiss),
                false => {}
            }
        }
    }

    /// Closes them all. Returns whether there were any.
    pub fn dismiss(&mut self, scene: &Scene) -> bool {
        let any = !scene.session.banners().is_empty() || (self.result.is_some() && !self.result_dismissed);
        self.result_dismissed = true;
        scene.send(Command::Dismiss);
        any
    }
}
