//! Sends each key or click to the open dialog, the screen or the game, and draws them in that order.

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use qiyuan_app::Session;
use qiyuan_play::{
    Action, Command, Direction, Effect, FrontEnd, HelpPage, Key, KeyCode, Screen, Tone, message, tr,
};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};

use crate::bars;
use crate::canvas::{Canvas, Targets, split_top};
use crate::input::{Intent, hint, key_of, plain};
use crate::palette::Palette;
use crate::panels::{self, FormPanel, HowToPlay, Menu, Panel, PathPanel};
use crate::view::AnyView;
use crate::widths::Widths;

const LEAST_WIDTH: u16 = 30;
const LEAST_HEIGHT: u16 = 10;

/// A game has this many rows of its own before banners get any, so that they do not cover a small screen.
const ROWS_BEFORE_BANNERS: u16 = 17;

pub struct App {
    widths: Widths,
    views: Vec<Box<dyn AnyView>>,
    /// What shows in the game's place, and the screen that it is for.
    screen: Option<(Screen, Box<dyn Panel>)>,
    /// Over everything, and takes all input.
    dialog: Option<Box<dyn Panel>>,
    targets: Targets,
    copied: Option<String>,
    quit: bool,
}

impl App {
    pub fn new(widths: Widths, views: Vec<Box<dyn AnyView>>) -> App {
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
        self.dialog.as_deref().is_some_and(|dialog| (dialog as &dyn std::any::Any).is::<PathPanel>())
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
        match &mut self.screen {
            Some((_, panel)) => panel.draw(canvas, above_banners, session),
            // A banner that comes and goes must not move the board under the pointer, unless it would hide it.
            None if banners.len() > 1 && above_banners.height >= ROWS_BEFORE_BANNERS => {
                self.view(session).show(canvas, above_banners, session)
            }
            None => self.view(session).show(canvas, split_top(middle, middle.height - 1).0, session),
        }
        bars::banners(canvas, middle, &banners);
        if let Some(dialog) = &mut self.dialog {
            (canvas.targets, canvas.caret) = (Targets::default(), None);
            dialog.draw(canvas, middle, session);
        }
        bars::keys(canvas, keys, &self.actions(session));
    }

    pub fn handle(&mut self, event: Event, session: &mut Session) {
        self.follow_screen(session);
        let mut next = match event {
            Event::Key(key) => key_of(key).map(Intent::Press),
            Event::Mouse(mouse) => self.mouse(mouse, session),
            Event::Paste(text) => self.paste(text, session),
            _ => None,
        };
        while let Some(intent) = next {
            next = self.follow(intent, session);
        }
    }

    fn mouse(&mut self, event: MouseEvent, session: &Session) -> Option<Intent> {
        let targets = match event.kind {
            MouseEventKind::Down(MouseButton::Left) => &self.targets.clicks,
            MouseEventKind::Moved | MouseEventKind::Drag(MouseButton::Left) => &self.targets.hovers,
            MouseEventKind::ScrollUp => return self.wheel(Direction::Up, session),
            MouseEventKind::ScrollDown => return self.wheel(Direction::Down, session),
            _ => return None,
        };
        let under = targets.iter().rfind(|(area, _)| area.contains(Position::new(event.column, event.row)));
        under.map(|(_, intent)| intent.clone())
    }

    fn wheel(&mut self, direction: Direction, session: &Session) -> Option<Intent> {
        let Some(panel) = self.panel() else {
            return self.view(session).turn_wheel(session, direction).map(Intent::from);
        };
        (0..panel.wheel_rows()).fold(None, |_, _| panel.key(KeyCode::Arrow(direction).into(), session))
    }

    fn paste(&mut self, text: String, session: &Session) -> Option<Intent> {
        match self.panel() {
            Some(panel) => panel.paste(&text, session),
            None => Some(Command::Paste(text).into()),
        }
    }

    /// Does what is asked, which may be to ask for something else.
    fn follow(&mut self, intent: Intent, session: &mut Session) -> Option<Intent> {
        match intent {
            Intent::Effect(effect) | Intent::Change(effect) => return self.perform(effect, session),
            Intent::Press(key) if key.alt => {
                // A terminal sends Alt as an Esc before the key, so this may be a quick Esc and then that key.
                let escape = self
                    .press(KeyCode::Esc.into(), session)
                    .filter(|intent| !matches!(intent, Intent::Effect(Effect::Quit)));
                escape.into_iter().for_each(|escape| _ = self.follow(escape, session));
                self.follow_screen(session);
                return Some(Intent::Press(key.code.into()));
            }
            Intent::Press(key) => return self.press(key, session),
            Intent::Row(index, key) => {
                self.panel()?.select(index);
                return key.map(|key| Intent::Press(key.into()));
            }
            Intent::Page(index) => self.panel()?.turn_to(index),
            Intent::Close => self.dialog = None,
        }
        None
    }

    fn perform(&mut self, effect: Effect, session: &mut Session) -> Option<Intent> {
        match effect {
            Effect::Send(command) => session.apply(command),
            Effect::ChooseFile(request) => self.dialog = Some(Box::new(PathPanel::new(request, session))),
            Effect::CopyPosition => return Some(Effect::CopyText(session.copy()?).into()),
            Effect::Share(link) => {
                self.copied = Some(link);
                session.apply(Command::Tell(Tone::Info, message!("ui-link-copied")));
            }
            Effect::CopyText(text) => {
                self.copied = Some(text);
                session.apply(Command::Tell(Tone::Info, message!("terminal-copied")));
            }
            Effect::ShowOptions => {
                return Some(
                    Effect::ShowForm(session.controls()?.options(session.ui(FrontEnd::Terminal))).into(),
                );
            }
            Effect::ShowForm(draft) | Effect::Edit(draft) => {
                self.dialog = Some(Box::new(FormPanel::new(Some(draft))))
            }
            Effect::ShowHelp(HelpPage::Keys) => {
                self.dialog = Some(Box::new(Menu::new(self.actions(session))))
            }
            Effect::ShowHelp(HelpPage::HowToPlay) => self.dialog = Some(Box::<HowToPlay>::default()),
            Effect::Quit => self.quit = true,
        }
        None
    }

    fn press(&mut self, key: Key, session: &Session) -> Option<Intent> {
        if key == Key::ctrl('c') {
            return Some(Effect::Quit.into());
        }
        if let Some(dialog) = &mut self.dialog {
            let answer = if key.code == KeyCode::Esc { Intent::Close } else { dialog.key(key, session)? };
            self.dialog.take_if(|_| !matches!(answer, Intent::Change(_)));
            return Some(answer);
        }
        let own = match &mut self.screen {
            Some((_, panel)) => panel.key(key, session),
            None => board_key(plain(key), session).map(Intent::from),
        };
        own.or_else(|| {
            let action = self
                .actions(session)
                .into_iter()
                .find(|action| action.enabled && action.keys.contains(&plain(key)))?;
            // A hint only names a key, which has had its turn.
            Some(action.effect).filter(|intent| !matches!(intent, Intent::Press(_)))
        })
    }

    /// What can be done now.
    fn actions(&self, session: &Session) -> Vec<Action<Intent>> {
        let back = tr!(session.language(), "terminal-back");
        match (&self.dialog, &self.screen) {
            (Some(dialog), _) => {
                let own = dialog.actions(session);
                // A dialog that offers nothing has nothing to cancel.
                let label = if own.is_empty() { back } else { tr!(session.language(), "terminal-cancel") };
                [own, vec![hint(KeyCode::Esc, label)]].concat()
            }
            (None, Some((_, panel))) => {
                let screens = bars::screens(session).into_iter().map(Action::convert);
                let back = Action::new(back, Command::Show(Screen::Game)).key(KeyCode::Esc).in_bar(true);
                panel.actions(session).into_iter().chain(screens).chain([back]).collect()
            }
            (None, None) => {
                let mut actions = qiyuan_app::actions(session, FrontEnd::Terminal);
                // The board is asked first, so in a film Esc is not the key that quits.
                actions
                    .iter_mut()
                    .for_each(|action| action.keys.retain(|&key| board_key(key, session).is_none()));
                actions.into_iter().map(Action::convert).collect()
            }
        }
    }

    fn view(&mut self, session: &Session) -> &mut dyn AnyView {
        &mut **self
            .views
            .iter_mut()
            .find(|view| view.name() == session.active().name)
            .expect("each game has a view")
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

fn board_key(key: Key, session: &Session) -> Option<Command> {
    session.controls().filter(|_| !key.ctrl)?.board_key(key.code, session.ui(FrontEnd::Terminal))
}
