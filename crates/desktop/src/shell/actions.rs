//! The actions that only a window has, added to those that both front ends share.

use eframe::egui::{self, ViewportCommand};
use qiyuan_play::KeyCode::Function;
use qiyuan_play::{Action, Command, Explain, FrontEnd, Key, Language, Menu, Screen, Theme, tr};

use crate::look::LEAST_WIDE_WINDOW;
use crate::request::Request;
use crate::scene::Scene;
use crate::view::AnyView;
use crate::widgets::MenuItem;

const ZOOMS: [f32; 9] = [0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0, 2.5, 3.0];

/// Every action, in the order of the menus.
pub fn table(scene: &Scene, view: &dyn AnyView) -> Vec<Action<Request>> {
    let (session, language) = (scene.session, scene.language);
    let mut actions: Vec<Action<Request>> = Vec::new();
    for action in qiyuan_app::actions(session, FrontEnd::Window) {
        let is_open = action.keys.contains(&Key::ctrl('o'));
        actions.push(Action { label: scene.readable(action.label.clone()), ..action.convert() });
        if is_open && !session.host().is_browser {
            let by_path = Request::TypePath(qiyuan_app::open_request(session));
            actions.push(
                Action::new(tr!(language, "window-open-path"), by_path).key(Key::ctrl(Key::shift('o'))),
            );
        }
    }
    let paste = Action::new(tr!(language, "window-paste"), Request::Viewport(ViewportCommand::RequestPaste));
    actions.push(paste.menu(Menu::Edit).key(Key::ctrl('v')));
    let playing = session.screen() == Screen::Game;
    actions.extend(
        view.own_actions(scene).into_iter().map(|own| Action { enabled: own.enabled && playing, ..own }),
    );
    actions.extend(appearance(scene).into_iter().map(|action| action.menu(Menu::View)));
    actions.push(
        Action::new(tr!(language, "window-about"), Request::ShowAbout)
            .menu(Menu::Help)
            .key(Key::shift(Function(1))),
    );
    actions
}

/// The key that menus show.
pub fn key_text(action: &Action<Request>, language: Language) -> String {
    action.keys.first().map(|key| key.explain(language)).unwrap_or_default()
}

pub fn menu_item(action: &Action<Request>, language: Language) -> MenuItem {
    let &Action { enabled, checked, starts_group, .. } = action;
    MenuItem { label: action.label.clone(), key: key_text(action, language), enabled, checked, starts_group }
}

fn appearance(scene: &Scene) -> Vec<Action<Request>> {
    let (context, language) = (scene.context, scene.language);
    let dark = context.theme() == egui::Theme::Dark;
    let other_theme =
        Command::settings(move |settings| settings.theme = if dark { Theme::Light } else { Theme::Dark });
    let zoom = |label, factor: Option<f32>| {
        Action::new(label, Request::Zoom(factor.unwrap_or(1.0))).enabled(factor.is_some())
    };
    let factor = context.zoom_factor();
    // Zooming in stops before the cards would no longer fit.
    let most = factor * (context.content_rect().size() / LEAST_WIDE_WINDOW).min_elem();
    let full = context.input(|input| input.viewport().fullscreen) == Some(true);
    let theme = Action::new(tr!(language, "window-dark"), other_theme).checked(dark).group();
    if scene.session.host().is_browser {
        // It has its own zoom and its own full screen.
        return vec![theme];
    }
    vec![
        theme.key(Key::ctrl('d')),
        zoom(tr!(language, "window-zoom-in"), ZOOMS.into_iter().find(|&zoom| zoom > factor && zoom <= most))
            .key(Key::ctrl('+'))
            .key(Key::ctrl('=')),
        zoom(tr!(language, "window-zoom-out"), ZOOMS.into_iter().rfind(|&zoom| zoom < factor))
            .key(Key::ctrl('-')),
        zoom(tr!(language, "window-zoom-reset"), (factor != 1.0).then_some(1.0)).key(Key::ctrl('0')),
        Action::new(
            tr!(language, "window-full-screen"),
            Request::Viewport(ViewportCommand::Fullscreen(!full)),
        )
        .key(Function(11))
        .checked(full),
    ]
}
