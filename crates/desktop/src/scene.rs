//! What a part of the window can see while it is drawn, and what it can ask for.

use std::cell::RefCell;
use std::time::Duration;

use eframe::egui::{Align2, Context, Event, Id, PointerButton, Popup, Pos2, Response, Ui};
use qiyuan_app::Session;
use qiyuan_play::{Action, Effect, FrontEnd, Instant, Language, Screen, UiContext};

use crate::look;
use crate::request::Request;
use crate::widgets;

pub const DOUBLE_CLICK: Duration = Duration::from_millis(500);

pub struct Scene<'a> {
    pub session: &'a Session,
    pub language: Language,
    pub now: Instant,
    pub context: &'a Context,
    /// Whether the window is laid out for a phone.
    pub is_compact: bool,
    has_chinese_font: bool,
    /// The click that closes a menu must not also make a move.
    menu_is_open: bool,
    requests: RefCell<Vec<Request>>,
}

impl<'a> Scene<'a> {
    pub fn new(context: &'a Context, session: &'a Session, has_chinese_font: bool) -> Scene<'a> {
        let (language, menu_is_open) = (session.language(), Popup::is_any_open(context));
        Scene {
            session,
            language,
            now: session.now(),
            context,
            is_compact: look::is_compact(context),
            has_chinese_font,
            menu_is_open,
            requests: RefCell::default(),
        }
    }

    pub fn ui(&self) -> UiContext<'a> {
        self.session.ui(FrontEnd::Window)
    }

    /// Takes a command, an [`Effect`] or a [`Request`].
    pub fn send(&self, request: impl Into<Request>) {
        self.requests.borrow_mut().push(request.into());
    }

    /// The same for something whose result is seen on the board, which the sheet of cards would hide.
    pub fn pick(&self, request: impl Into<Request>) {
        self.send(Request::CloseCards);
        self.send(request);
    }

    /// Returns whether it was clicked. `style` is one of the buttons in [`widgets`].
    pub fn button(
        &self,
        ui: &mut Ui,
        action: Action<Effect>,
        style: impl Fn(&mut Ui, &str) -> Response,
    ) -> bool {
        let is_clicked = ui.add_enabled_ui(action.enabled, |ui| style(ui, &action.label)).inner.clicked();
        if is_clicked {
            self.pick(action.effect);
        }
        is_clicked
    }

    pub fn button_row(&self, ui: &mut Ui, actions: &[Action], style: fn(&mut Ui, &str) -> Response) {
        widgets::row(ui, actions.len(), |ui, index| _ = self.button(ui, actions[index].clone(), style));
    }

    /// Says what is on the board, where no card does.
    pub fn top_line(&self, ui: &mut Ui, text: &str) {
        if self.is_compact {
            widgets::Text::new(text, look::regular(14.0), look::Palette::of(ui).quiet).show(
                ui,
                ui.max_rect(),
                Align2::CENTER_CENTER,
            );
        }
    }

    /// A label in letters that this system can draw: without a Chinese font, that language gets its English name.
    pub fn readable(&self, label: String) -> String {
        if label == Language::Chinese.own_name() && !self.has_chinese_font {
            "Chinese".to_owned()
        } else {
            label
        }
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

    /// Whether what the pointer does in this frame is done with a finger.
    pub fn is_finger(&self) -> bool {
        self.context.input(|input| {
            input.any_touches() || input.events.iter().any(|event| matches!(event, Event::Touch { .. }))
        })
    }

    /// A double click on a row or a menu must not go on to make a move on the board that appears under it.
    pub fn note_press_elsewhere(&self, shows_page: bool) {
        if let Some(at) = self.all_presses().pop()
            && (self.is_covered() || shows_page || self.session.screen() != Screen::Game)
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
}
