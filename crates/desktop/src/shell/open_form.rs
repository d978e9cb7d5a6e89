//! The form that an action has opened: in place of the cards if it is about the game and they are in sight,
//! and else as a sheet.

use eframe::egui::{Key, Ui};
use qiyuan_app::Session;
use qiyuan_play::{Draft, FrontEnd, tr};

use crate::forms::FormView;
use crate::request::Request;
use crate::scene::Scene;
use crate::widgets;

pub struct OpenForm {
    draft: Draft,
    view: FormView,
}

impl OpenForm {
    /// Asking for the form that is open closes it.
    pub fn toggled(open: Option<OpenForm>, draft: Draft, session: &Session) -> Option<OpenForm> {
        let title = |draft| session.form(draft, FrontEnd::Window).map(|form| form.title);
        open.as_ref()
            .is_none_or(|open| title(&open.draft) != title(&draft))
            .then(|| OpenForm { draft, view: FormView::default() })
    }

    pub fn is_card(&self, scene: &Scene) -> bool {
        !scene.is_compact && self.draft.is_about_game(scene.ui())
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let Some(mut form) = self.view.lay_out(scene, &self.draft) else {
            return scene.send(Request::CloseForm);
        };
        let (title, submit, mut is_done) = (form.title.clone(), form.submit.take(), false);
        if self.is_card(scene) {
            widgets::filling_card(ui, |ui| {
                is_done = widgets::caption_with_link(ui, &title, &tr!(scene.language, "ui-options-done"));
                self.view.show(ui, scene, form);
                submit.into_iter().for_each(|submit| _ = scene.button(ui, submit, widgets::button));
            });
        } else {
            let is_dismissed = widgets::sheet(ui, scene.language, &title, 420.0, |ui| {
                self.view.show(ui, scene, form);
                let Some(submit) = submit else { return };
                let is_entered = ui.memory(|memory| memory.focused().is_none())
                    && ui.input(|input| input.key_pressed(Key::Enter));
                let is_clicked = ui
                    .add_enabled_ui(submit.enabled, |ui| widgets::primary_button(ui, &submit.label))
                    .inner
                    .clicked();
                if is_clicked || (is_entered && submit.enabled) {
                    // In this order, because the effect may open another form.
                    scene.send(Request::CloseForm);
                    scene.send(submit.effect);
                }
            });
            is_done |= is_dismissed;
        }
        if is_done {
            scene.send(Request::CloseForm);
        }
    }
}
