//! One frame: take the input, bring the session up to date, draw it, and do what the drawing asked for.

use std::any::Any;
use std::time::Duration;

use eframe::egui::{Context, Rect, Sense, ThemePreference, Ui, UiBuilder, ViewportCommand};
use qiyuan_app::Session;
use qiyuan_play::{Command, Cue, Effect, HelpPage, Language, Screen, Theme, Tone, message};

use crate::look::fonts::Fonts;
use crate::look::{self, Palette};
use crate::platform::Platform;
use crate::request::Request;
use crate::scene::Scene;
use crate::screens::{self, RecordsScreen};
use crate::shell::{self, AfterEscape, Banners, Buttons, Input, Layout, OpenForm, Sheet, TopBar};
use crate::view::{AnyView, Options, Part};
use crate::widgets;

/// With less height than this, the cards and the lists scroll as a whole.
const LEAST_FOR_CARDS: f32 = 420.0;
const LEAST_FOR_LISTS: f32 = 480.0;

pub struct Window {
    /// These two are in the order of the session's games.
    views: Vec<Box<dyn AnyView>>,
    options: Vec<Options>,
    buttons: Buttons,
    form: Option<OpenForm>,
    records: RecordsScreen,
    banners: Banners,
    top_bar: TopBar,
    sheet: Option<Sheet>,
    platform: Box<dyn Platform>,
    has_chinese_font: bool,
    title: String,
    volume: u8,
}

impl Window {
    pub fn new(
        context: &Context,
        session: &mut Session,
        views: Vec<Box<dyn AnyView>>,
        fonts: Fonts,
        platform: Box<dyn Platform>,
    ) -> Window {
        let has_chinese_font = fonts.has_chinese();
        fonts.install(context);
        look::install_styles(context);
        context.add_plugin(AfterEscape::default());
        // The action table has these keys, so that the menu shows them.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let waker = context.clone();
        session.set_waker(move || waker.request_repaint());
        let window = Window {
            options: views.iter().map(|_| Options::default()).collect(),
            views,
            buttons: Buttons::default(),
            form: None,
            volume: session.settings().volume,
            records: RecordsScreen::default(),
            banners: Banners::default(),
            top_bar: TopBar::default(),
            sheet: None,
            platform,
            has_chinese_font,
            title: String::new(),
        };
        window.follow_settings(context, session);
        window
    }

    /// All that goes on whether or not the window is drawn.
    pub fn keep_up(&mut self, context: &Context, session: &mut Session) {
        session.poll();
        for cue in session.take_cues() {
            self.platform.play(cue, session.settings().volume);
        }
        if let Some(wake) = session.next_wake() {
            // egui wakes a frame early, and would then spin until the time has come.
            let frame = Duration::from_secs_f32(context.input(|input| input.predicted_dt));
            context.request_repaint_after(wake.saturating_duration_since(session.now()) + frame);
        }
    }

    /// To be called after [`Window::keep_up`].
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let context = &ui.ctx().clone();
        look::fit_to_window(context, self.platform.has_touch_screen());
        // Each key sees what the one before it did, however many come in one frame.
        for input in Input::all(context) {
            let (scene, active) = (Scene::new(context, session, self.has_chinese_font), self.active(session));
            let has_form = self.form.is_some() || self.options[active].is_open;
            input.deliver(&scene, &mut *self.views[active], &mut self.banners, has_form);
            self.fulfil(scene.into_requests(), context, session);
        }
        let scene = Scene::new(context, session, self.has_chinese_font);
        scene.note_press_elsewhere(self.views[self.active(session)].shows_page(&scene));
        self.draw(ui, &scene);
        let requests = scene.into_requests();
        if !requests.is_empty() {
            context.request_repaint();
        }
        self.fulfil(requests, context, session);
    }

    fn active(&self, session: &Session) -> usize {
        self.views.iter().position(|view| view.name() == session.active().name).expect("each game has a view")
    }

    fn draw(&mut self, ui: &mut Ui, scene: &Scene) {
        let (screen, active) = (scene.session.screen(), self.active(scene.session));
        let has_board = screen == Screen::Game && !self.views[active].shows_page(scene);
        let layout = Layout::of(ui, has_board);
        ui.painter().rect_filled(ui.max_rect(), 0.0, Palette::of(ui).background);
        if !scene.is_compact {
            shell::menu_bar(&mut part(ui, "menus", layout.menus), scene, &*self.views[active]);
        }
        let form_is_card = self.form.as_ref().is_some_and(|form| form.is_card(scene));
        match screen {
            Screen::Game if has_board => self.draw_game(ui, scene, &layout, form_is_card),
            Screen::Game => {
                widgets::tall(&mut part(ui, "own page", layout.page), "page", LEAST_FOR_LISTS, |ui| {
                    self.views[active].draw(Part::Page, ui, scene)
                })
            }
            Screen::Settings => screens::settings(&mut part(ui, "settings", layout.page), scene),
            Screen::Records => {
                widgets::tall(&mut part(ui, "records", layout.page), "page", LEAST_FOR_LISTS, |ui| {
                    self.records.show(ui, scene)
                })
            }
            Screen::Collection => screens::collection(&mut part(ui, "collection", layout.page), scene),
        }
        if screen != Screen::Records {
            self.records = RecordsScreen::default();
        }
        if !has_board || !scene.is_compact {
            self.top_bar = TopBar::default();
        }
        if let Some(form) = self.form.as_mut().filter(|_| has_board || !form_is_card) {
            form.show(&mut part(ui, "form", layout.cards), scene);
        }
        self.banners.show(scene, layout.banners, has_board);
        self.sheet.take_if(|sheet| sheet.show(&part(ui, "sheet", layout.page), scene, &*self.views[active]));
        self.platform.show(&part(ui, "platform", layout.page), scene);
        shell::drop_target(&part(ui, "drops", layout.page), scene);
        shell::rail(&mut part(ui, "rail", layout.rail), scene, &self.views);
    }

    fn draw_game(&mut self, ui: &mut Ui, scene: &Scene, layout: &Layout, form_is_card: bool) {
        let active = self.active(scene.session);
        let (view, options) = (&mut *self.views[active], &mut self.options[active]);
        let mut board = part(ui, "board", layout.board);
        let response = board.interact(layout.board, shell::board_id(), Sense::click_and_drag());
        view.draw(Part::Board(&response), &mut board, scene);
        view.draw(Part::TopLine, &mut part(ui, "top line", layout.top_line), scene);
        let mut cards = part(ui, view.name(), layout.cards);
        if scene.is_compact {
            view.draw(Part::Summary, &mut cards, scene);
            self.top_bar.show(&mut part(ui, "top bar", layout.menus), scene, view, options);
        } else {
            if form_is_card {
                cards.set_invisible();
            }
            widgets::tall(&mut cards, "cards", LEAST_FOR_CARDS, |ui| {
                view.draw(Part::Cards(options), ui, scene)
            });
        }
        options.is_open &=
            !self.buttons.show(&mut part(ui, "buttons", layout.buttons), scene, view.own_button_icons(scene));
    }

    fn fulfil(&mut self, requests: Vec<Request>, context: &Context, session: &mut Session) {
        for request in requests {
            let active = self.active(session);
            match request {
                Request::Effect(effect) => self.perform(effect, context, session),
                Request::View(change) => change(&mut *self.views[active] as &mut dyn Any),
                Request::TypePath(request) => self.platform.type_path(request, &*session.host().files),
                Request::CloseForm => (self.form, self.options[active].is_open) = (None, false),
                Request::CloseCards => self.top_bar.shows_cards = false,
                Request::ShowAbout => self.sheet = Some(Sheet::About),
                Request::Viewport(command) => self.platform.control(command, context),
                Request::Zoom(factor) => context.set_zoom_factor(factor),
            }
        }
        if std::mem::replace(&mut self.volume, session.settings().volume) != self.volume {
            self.platform.play(Cue::Stone, self.volume);
        }
        self.follow_settings(context, session);
        self.keep_up(context, session);
        let title = session.title();
        if title != self.title {
            self.platform.control(ViewportCommand::Title(title.clone()), context);
            self.title = title;
        }
    }

    fn perform(&mut self, effect: Effect, context: &Context, session: &mut Session) {
        let active = self.active(session);
        match effect {
            Effect::Send(command) => {
                session.apply(command);
                // The options would hide the moves of a game that is being opened.
                self.options[active].is_open &= !session.is_busy();
            }
            Effect::ChooseFile(request) => {
                self.platform.choose_file(request, context, &*session.host().files)
            }
            Effect::CopyPosition => {
                if let Some(text) = session.copy() {
                    context.copy_text(text);
                    session.apply(Command::Tell(Tone::Info, message!("window-copied")));
                }
            }
            Effect::CopyText(text) => context.copy_text(text),
            Effect::Share(link) => {
                self.platform.share(link, context).into_iter().for_each(|news| session.apply(news))
            }
            Effect::ShowOptions => {
                self.options[active].is_open ^= true;
                self.top_bar.shows_cards |= self.options[active].is_open;
            }
            Effect::ShowForm(draft) | Effect::Edit(draft) => {
                self.form = OpenForm::toggled(self.form.take(), draft, session)
            }
            Effect::ShowHelp(HelpPage::HowToPlay) => self.sheet = Some(Sheet::HowToPlay),
            Effect::ShowHelp(HelpPage::Keys) => self.sheet = Some(Sheet::Keys),
            Effect::Quit => self.platform.control(ViewportCommand::Close, context),
        }
    }

    fn follow_settings(&self, context: &Context, session: &mut Session) {
        if session.language() == Language::Chinese && !self.has_chinese_font {
            session.override_language(Language::English);
            session.apply(Command::Tell(Tone::Warning, message!("window-no-chinese-font")));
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

fn part(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect))
}
