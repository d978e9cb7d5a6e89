//! One frame: take the input, bring the session up to date, draw it, and do what the drawing asked for.

use std::time::{Duration, Instant};

use eframe::egui::{Context, Id, Rect, Sense, ThemePreference, Ui, UiBuilder, ViewportCommand};
use qiyuan_language::{Language, tr};
use qiyuan_session::{Cue, Message, Screen, Session, Theme, Tone};
use qiyuan_sound::{Sound, Speaker};

use crate::games::Views;
use crate::look::fonts::Fonts;
use crate::look::{self, Palette};
use crate::scene::{Request, Scene};
use crate::screens::{self, RecordsScreen};
use crate::shell::{self, Banners, Chooser, Input, Layout, Sheet};

pub struct Window {
    views: Views,
    records: RecordsScreen,
    banners: Banners,
    chooser: Chooser,
    sheet: Option<Sheet>,
    speaker: Speaker,
    has_chinese_font: bool,
    title: String,
}

impl Window {
    pub fn new(context: &Context, session: &mut Session, fonts: Fonts, speaker: Speaker) -> Window {
        let has_chinese_font = fonts.has_chinese();
        fonts.install(context);
        look::install_styles(context);
        // The action table has these keys, so that the menu shows them.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let waker = context.clone();
        session.set_waker(move || waker.request_repaint());
        let window = Window {
            views: Views::default(),
            records: RecordsScreen::default(),
            banners: Banners::default(),
            chooser: Chooser::default(),
            sheet: None,
            speaker,
            has_chinese_font,
            title: String::new(),
        };
        window.follow_settings(context, session);
        window
    }

    /// Keeps file dialogs in front of the window, where a click could else hide them.
    pub fn own_dialogs(&mut self, creation: &eframe::CreationContext) {
        self.chooser.blank_dialog = rfd::FileDialog::new().set_parent(creation);
    }

    /// Tests must open no real dialog.
    #[cfg(test)]
    pub fn type_paths(&mut self) {
        self.chooser.types_paths = true;
    }

    /// All that goes on whether or not the window is drawn.
    pub fn keep_up(&mut self, context: &Context, session: &mut Session, now: Instant) {
        session.poll(now);
        for cue in session.take_cues() {
            self.speaker.play(sound_of(cue), session.settings().volume);
        }
        if let Some(wake) = session.next_wake() {
            // egui wakes a frame early, and would then spin until the time has come.
            let frame = Duration::from_secs_f32(context.input(|input| input.predicted_dt));
            context.request_repaint_after(wake.saturating_duration_since(now) + frame);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, now: Instant) {
        let context = &ui.ctx().clone();
        // Each key sees what the one before it did, however many come in one frame.
        for input in Input::all(context) {
            let scene = Scene::new(context, session, now, self.has_chinese_font);
            input.deliver(&scene, &mut self.views, &mut self.banners);
            self.fulfil(scene.into_requests(), context, session, now);
        }
        self.keep_up(context, session, now);

        let scene = Scene::new(context, session, now, self.has_chinese_font);
        scene.note_press_elsewhere();
        self.draw(ui, &scene);
        let requests = scene.into_requests();
        if !requests.is_empty() {
            context.request_repaint();
        }
        self.fulfil(requests, context, session, now);
    }

    fn draw(&mut self, ui: &mut Ui, scene: &Scene) {
        let layout = Layout::of(ui.max_rect(), ui.pixels_per_point());
        ui.painter().rect_filled(ui.max_rect(), 0.0, Palette::of(ui).background);
        let mut part = |name: &str, rect: Rect| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        let mut view = self.views.get(scene.session.active());
        shell::menu_bar(&mut part("menus", layout.menus), scene, view.as_deref());

        let mut result = None;
        match (scene.session.screen(), &mut view) {
            (Screen::Game, Some(view)) => {
                let mut ui = part("board", layout.board);
                let board = ui.interact(layout.board, board_id(), Sense::click_and_drag());
                view.board(&mut ui, scene, &board);
                let game = scene.session.active().name();
                view.cards(&mut part(game, layout.cards), scene);
                view.buttons(&mut part("buttons", layout.buttons), scene);
                result = view.result(scene);
            }
            (Screen::Settings, _) => screens::settings(&mut part("settings", layout.page), scene),
            (Screen::Records, _) => self.records.show(&mut part("records", layout.page), scene),
            (Screen::Collection, _) => screens::collection(&mut part("collection", layout.page), scene),
            (Screen::Game, None) => {}
        }
        if scene.session.screen() != Screen::Records {
            self.records = RecordsScreen::default();
        }
        let over = layout.banners(scene.session.screen());
        self.banners.show(scene, over, result);
        self.sheet.take_if(|sheet| sheet.show(&part("sheet", layout.page), scene, view.as_deref()));
        self.chooser.show(&part("chooser", layout.page), scene);
        shell::files::take_drops(&part("drops", layout.page), scene, &mut self.chooser);
        shell::rail(&mut part("rail", layout.rail), scene, &mut self.views);
    }

    fn fulfil(&mut self, requests: Vec<Request>, context: &Context, session: &mut Session, now: Instant) {
        for request in requests {
            match request {
                Request::Session(change) => change(session, now),
                Request::Views(change) => change(&mut self.views),
                Request::Choose(choice) => self.chooser.begin(choice, context),
                Request::Copy => copy(context, session),
                Request::Sheet(sheet) => self.sheet = Some(sheet),
                Request::Viewport(command) => context.send_viewport_cmd(command),
                Request::Zoom(factor) => context.set_zoom_factor(factor),
                Request::Sound(sound) => self.speaker.play(sound, session.settings().volume),
            }
        }
        self.follow_settings(context, session);
        self.keep_up(context, session, now);
        let title = session.title();
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn follow_settings(&self, context: &Context, session: &mut Session) {
        if session.language() == Language::Chinese && !self.has_chinese_font {
            session.override_language(Language::English);
            session.tell(Tone::Warning, Message::new(|language| tr!(language, "window-no-chinese-font")));
        }
        let settings = session.settings();
        context.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        look::set_motion(context, settings.motion);
    }
}

pub fn board_id() -> Id {
    Id::unique("board")
}

fn copy(context: &Context, session: &mut Session) {
    if let Some(text) = session.copy() {
        context.copy_text(text);
        session.tell(Tone::Info, Message::new(|language| tr!(language, "window-copied")));
    }
}

fn sound_of(cue: Cue) -> Sound {
    match cue {
        Cue::Stone => Sound::Stone,
        Cue::Slide => Sound::Slide,
        Cue::Bump => Sound::Bump,
        Cue::Win => Sound::Win,
    }
}
