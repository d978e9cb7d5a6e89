//! What a part of the window can see while it is drawn, and what it can ask for.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Event, Id, PointerButton, Popup, Pos2, Response, Ui, ViewportCommand};
use qiyuan_language::Language;
use qiyuan_session::{Action, Command, Screen, Session, Settings};
use qiyuan_sound::Sound;

use crate::games::Views;
use crate::shell::{self, Choice, Sheet};
use crate::widgets;

const DOUBLE_CLICK: Duration = Duration::from_millis(500);

type SessionChange = Box<dyn FnOnce(&mut Session, Instant)>;

/// A change that waits until the drawing is done, so that one frame shows one state.
pub enum Request {
    Session(SessionChange),
    /// Changes what only a view knows, such as which of its cards is open.
    Views(fn(&mut Views)),
    /// Asks the player for a file or a folder.
    Choose(Choice),
    /// Puts the position on the clipboard.
    Copy,
    Sheet(Sheet),
    Viewport(ViewportCommand),
    Zoom(f32),
    Sound(Sound),
}

impl Request {
    pub fn command(command: impl Into<Command>) -> Request {
        let command = command.into();
        Request::Session(Box::new(move |session, now| session.apply(command, now)))
    }

    pub fn settings(change: impl FnOnce(&mut Settings) + 'static) -> Request {
        Request::Session(Box::new(move |session, _| session.change_settings(change)))
    }

    /// `None` follows the system.
    pub fn language(language: Option<Language>) -> Request {
        Request::Session(Box::new(move |session, _| session.set_language(language)))
    }
}

pub struct Scene<'a> {
    pub session: &'a Session,
    pub language: Language,
    pub now: Instant,
    pub context: &'a Context,
    pub has_chinese_font: bool,
    /// The click that closes a menu must not also make a move.
    menu_is_open: bool,
    requests: RefCell<Vec<Request>>,
}

impl<'a> Scene<'a> {
    pub fn new(
        context: &'a Context,
        session: &'a Session,
        now: Instant,
        has_chinese_font: bool,
    ) -> Scene<'a> {
        let (language, menu_is_open) = (session.language(), Popup::is_any_open(context));
        Scene {
            session,
            language,
            now,
            context,
            has_chinese_font,
            menu_is_open,
            requests: RefCell::default(),
        }
    }

    pub fn request(&self, request: Request) {
        self.requests.borrow_mut().push(request);
    }

    pub fn send(&self, command: impl Into<Command>) {
        self.request(Request::command(command));
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings) + 'static) {
        self.request(Request::settings(change));
    }

    pub fn into_requests(self) -> Vec<Request> {
        self.requests.into_inner()
    }

    /// Whether a menu or a sheet lies over the screen.
    pub fn is_covered(&self) -> bool {
        self.menu_is_open || self.context.memory(|memory| memory.top_modal_layer().is_some())
    }

    /// Where the main button went down on `board` since the last frame. However fast the clicks, none is lost.
    pub fn presses(&self, board: &Response) -> Vec<Pos2> {
        let uncovered = |at: Pos2| self.context.layer_id_at(at).is_none_or(|layer| layer == board.layer_id);
        let elsewhere =
            self.context.data(|data| data.get_temp::<(Instant, Pos2)>(Id::unique("press elsewhere")));
        let is_second_half = |at: Pos2| {
            elsewhere.is_some_and(|(time, first)| self.now < time + DOUBLE_CLICK && first.distance(at) < 6.0)
        };
        let mut places = self.all_presses();
        places.retain(|&at| {
            !self.menu_is_open && board.rect.contains(at) && uncovered(at) && !is_second_half(at)
        });
        places
    }

    /// A double click on a row or a menu must not go on to make a move on the board that appears under it.
    pub fn note_press_elsewhere(&self) {
        if let Some(at) = self.all_presses().pop()
            && (self.is_covered() || self.session.screen() != Screen::Game)
        {
            self.context.data_mut(|data| data.insert_temp(Id::unique("press elsewhere"), (self.now, at)));
        }
    }

    fn all_presses(&self) -> Vec<Pos2> {
        let place = |event: &Event| match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => Some(pos),
            _ => None,
        };
        self.context.input(|input| input.events.iter().filter_map(place).collect())
    }

    /// How far a motion has come, from 0 to 1. It keeps the frames coming until then, unless motion is off.
    pub fn progress(&self, began: Instant, length: Duration) -> f32 {
        let progress = self.now.saturating_duration_since(began).div_duration_f32(length);
        if progress >= 1.0 || !self.session.settings().motion {
            return 1.0;
        }
        self.context.request_repaint();
        progress
    }

    /// The button for an action that all games share, enabled when it would do something.
    pub fn action_button(&self, ui: &mut Ui, action: Action) {
        let label = shell::action_label(action, self);
        if ui.add_enabled_ui(self.session.can(action), |ui| widgets::button(ui, &label)).inner.clicked() {
            self.send(action);
        }
    }

    /// The name of a language, in letters that this system can draw.
    pub fn language_name(&self, language: Language) -> &'static str {
        if language == Language::Chinese && !self.has_chinese_font { "Chinese" } else { language.own_name() }
    }
}
