//! The rules of the game on screen, in a few lines.

use qiyuan_language::tr;
use qiyuan_session::Session;
use ratatui::layout::{Margin, Rect};

use super::Panel;
use crate::canvas::Canvas;
use crate::input::{Intent, Key};
use crate::shortcuts::Shortcut;

const WIDTH: u16 = 66;

pub struct HowToPlay;

impl Panel for HowToPlay {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, session: &Session) {
        let text = session.active().how_to_play(canvas.language).replace('\n', "\n\n");
        let height = canvas.widths.wrap(&text, WIDTH - 2).len() as u16;
        let inside = canvas.dialog(area, &tr!(canvas.language, "how-to-play"), WIDTH, height);
        canvas.paragraph(inside.inner(Margin::new(1, 0)), &text, canvas.palette.text);
        canvas.on_click(inside, Intent::Close);
    }

    fn key(&mut self, _: Key, _: &mut Session) -> Option<Intent> {
        Some(Intent::Close)
    }

    fn shortcuts(&self, _: &Session) -> Vec<Shortcut> {
        Vec::new()
    }

    fn select(&mut self, _: usize) {}
}
