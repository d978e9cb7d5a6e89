//! Sends each key or click to the open dialog, the screen or the game, and draws them in that order.

use std::collections::HashMap;
use std::time::Instant;

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use qiyuan_language::tr;
use qiyuan_session::{Command, Direction, GameKind, Message, Screen, Session, Tone};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};

use crate::bars;
use crate::canvas::{Canvas, Targets, centred, split_top};
use crate::input::{Intent, Key};
use crate::palette::Palette;
use crate::panels::{self, FormPanel, HowToPlay, Menu, Panel, PathPrompt, Purpose};
use crate::shortcuts::{self, Shortcut};
use crate::view::{self, View};
use crate::widths::Widths;

const LEAST_WIDTH: u16 = 30;
const LEAST_HEIGHT: u16 = 10;

/// A game has this many rows of its own before banners get any, so that they do not cover a small screen.
const ROWS_BEFORE_BANNERS: u16 = 17;

pub struct App {
    widths: Widths,
    views: HashMap<GameKind, Box<dyn View>>,
    /// What shows in the game's place, and the screen that it is for.
    screen: Option<(Screen, Box<dyn Panel>)>,
    /// Over everything, and takes all input.
    dialog: Option<Box<dyn Panel>>,
    targets: Targets,
    copied: Option<String>,
    quit: bool,
}

impl App {
    pub fn new(widths: Widths) -> App {
        let views = GameKind::ALL.iter().filter_map(|&kind| Some((kind, view::for_game(kind)?))).collect();
        App {
            widths,
            views,
            screen: None,
            dialog: None,
            targets: Targets::default(),
            copied: None,
            quit: false,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    #[cfg(test)]
    pub fn asks_for_a_path(&self) -> bool {
        self.dialog.as_deref().is_some_and(|dialog| (dialog as &dyn std::any::Any).is::<PathPrompt>())
    }

    /// Text that is to go on the clipboard.
    pub fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    pub fn draw(&mut self, frame: &mut Frame, session: &Session) {
        self.follow_screen(session);
        let (area, settings) = (frame.area(), session.settings());
        let widths = Widths { ascii: self.widths.ascii || settings.ascii, ..self.widths };
        let mut canvas =
            Canvas::new(frame.buffer_mut(), widths, Palette::new(settings.theme), session.language());
        canvas.fill(area, canvas.palette.text);
        if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
            let text = tr!(canvas.language, "terminal-too-small", width = LEAST_WIDTH, height = LEAST_HEIGHT);
            canvas.paragraph(area, &text, canvas.palette.text);
        } else {
            self.draw_screen(&mut canvas, area, session);
        }
        let Canvas { targets, caret, .. } = canvas;
        self.targets = targets;
        if let Some(caret) = caret {
            frame.set_cursor_position(caret);
        }
    }

    fn draw_screen(&mut self, canvas: &mut Canvas, area: Rect, session: &Session) {
        let (tabs, rest) = split_top(area, 1);
        let (middle, keys) = split_top(rest, rest.height - 1);
        let banners = bars::banner_lines(canvas, area.width, session);
        let (above_banners, _) = split_top(middle, middle.height.saturating_sub(banners.len() as u16));
        bars::tabs(canvas, tabs, session);
        match (&mut self.screen, self.views.get_mut(&session.active())) {
            (Some((_, panel)), _) => panel.draw(canvas, above_banners, session),
            // A banner that comes and goes must not move the board under the pointer, unless it would hide it.
            (None, Some(view)) if banners.len() > 1 && above_banners.height >= ROWS_BEFORE_BANNERS => {
                view.draw(canvas, above_banners, session);
            }
            (None, Some(view)) => view.draw(canvas, split_top(middle, middle.height - 1).0, session),
            (None, None) => {
                let text = tr!(canvas.language, "terminal-window-only");
                canvas.centre(centred(middle, middle.width, 1), &text, canvas.palette.quiet);
            }
        }
        bars::banners(canvas, middle, &banners);
        if let Some(dialog) = &mut self.dialog {
            (canvas.targets, canvas.caret) = (Targets::default(), None);
            dialog.draw(canvas, middle, session);
        }
        bars::keys(canvas, keys, &self.shortcuts(session));
    }

    pub fn handle(&mut self, event: Event, session: &mut Session, now: Instant) {
        self.follow_screen(session);
        let mut next = match event {
            Event::Key(key) => Key::from_event(key).map(Intent::Press),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => self.paste(text, session),
            _ => None,
        };
        while let Some(intent) = next {
            next = self.perform(intent, session, now);
        }
    }

    fn mouse(&self, event: MouseEvent) -> Option<Intent> {
        let targets = match event.kind {
            MouseEventKind::Down(MouseButton::Left) => &self.targets.clicks,
            MouseEventKind::Moved | MouseEventKind::Drag(MouseButton::Left) => &self.targets.hovers,
            MouseEventKind::ScrollUp => return Some(Intent::Press(Key::Wheel(Direction::Up))),
            MouseEventKind::ScrollDown => return Some(Intent::Press(Key::Wheel(Direction::Down))),
            _ => return None,
        };
        let under = targets.iter().rfind(|(area, _)| area.contains(Position::new(event.column, event.row)));
        under.map(|(_, intent)| intent.clone())
    }

    fn paste(&mut self, text: String, session: &mut Session) -> Option<Intent> {
        match self.panel() {
            Some(panel) => panel.paste(&text, session),
            None => Some(Command::Paste(text).into()),
        }
    }

    /// Does what is asked, which may be to ask for something else.
    fn perform(&mut self, intent: Intent, session: &mut Session, now: Instant) -> Option<Intent> {
        match intent {
            Intent::Session(command) => session.apply(command, now),
            Intent::Press(key) => return self.press(key, session),
            Intent::Row(index, key) => {
                self.panel()?.select(index);
                return key.map(Intent::Press);
            }
            Intent::Page(index) => self.panel()?.turn_to(index),
            Intent::NewGameForm => {
                let form = self.views.get(&session.active())?.new_game_form(session);
                self.dialog = Some(Box::new(FormPanel::new(form)));
            }
            Intent::Menu => self.dialog = Some(Box::new(Menu::new(self.shortcuts(session)))),
            Intent::HowToPlay => self.dialog = Some(Box::new(HowToPlay)),
            Intent::Save if session.save_target().is_some() => session.apply(Command::Save, now),
            Intent::Save | Intent::SaveAs => self.ask_for_path(Purpose::Save, session),
            Intent::Open => self.ask_for_path(Purpose::Open, session),
            Intent::ExportRecords => self.ask_for_path(Purpose::Export, session),
            Intent::AddEngine => self.ask_for_path(Purpose::Engine, session),
            Intent::Copy => {
                self.copied = Some(session.copy()?);
                session.tell(Tone::Info, Message::new(|language| tr!(language, "terminal-copied")));
            }
            Intent::SwitchLanguage => session.set_language(Some(shortcuts::other(session.language()))),
            Intent::Close => {}
            Intent::Quit => self.quit = true,
        }
        None
    }

    fn press(&mut self, key: Key, session: &mut Session) -> Option<Intent> {
        if key == Key::Ctrl('c') {
            return Some(Intent::Quit);
        }
        if let Some(dialog) = &mut self.dialog {
            // Whatever a dialog asks for is its answer, and closes it.
            let answer = if key == Key::Esc { Intent::Close } else { dialog.key(key, session)? };
            self.dialog = None;
            return Some(answer);
        }
        let own = match &mut self.screen {
            Some((_, panel)) => panel.key(key, session),
            None => self.views.get_mut(&session.active()).and_then(|view| view.key(key.plain(), session)),
        };
        own.or_else(|| {
            let shortcut =
                self.shortcuts(session).into_iter().find(|shortcut| shortcut.keys.contains(&key.plain()))?;
            // A hint only names a key, which has had its turn.
            Some(shortcut.intent).filter(|intent| !matches!(intent, Intent::Press(_)))
        })
    }

    /// What can be done now.
    fn shortcuts(&self, session: &Session) -> Vec<Shortcut> {
        let language = session.language();
        let (mut shortcuts, way_out) = match (&self.dialog, &self.screen) {
            (Some(dialog), _) => {
                let own = dialog.shortcuts(session);
                // A dialog that offers nothing has nothing to cancel.
                let label = if own.is_empty() {
                    tr!(language, "terminal-back")
                } else {
                    tr!(language, "terminal-cancel")
                };
                (own, Shortcut::hint(Key::Esc, label))
            }
            (None, Some((_, panel))) => {
                let mut shortcuts = panel.shortcuts(session);
                shortcuts.extend(shortcuts::screens(language).map(|shortcut| shortcut.in_bar(false)));
                (
                    shortcuts,
                    Shortcut::new(&[Key::Esc], tr!(language, "terminal-back"), Command::Show(Screen::Game)),
                )
            }
            (None, None) => {
                let own = self.views.get(&session.active()).map(|view| view.shortcuts(session));
                return shortcuts::on_game_screen(session, own.unwrap_or_default());
            }
        };
        shortcuts.push(way_out);
        shortcuts
    }

    fn ask_for_path(&mut self, purpose: Purpose, session: &Session) {
        self.dialog = Some(Box::new(PathPrompt::new(purpose, session)));
    }

    /// The dialog, else the screen's panel.
    fn panel(&mut self) -> Option<&mut Box<dyn Panel>> {
        self.dialog.as_mut().or(self.screen.as_mut().map(|(_, panel)| panel))
    }

    /// The session can change the screen by itself, as when a file turns out to be a collection.
    fn follow_screen(&mut self, session: &Session) {
        let screen = session.screen();
        if self.screen.as_ref().map(|(shown, _)| *shown) != Some(screen) {
            self.screen = panels::for_screen(session).map(|panel| (screen, panel));
        }
    }
}
