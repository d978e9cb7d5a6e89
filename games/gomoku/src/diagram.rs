//! A game as a numbered picture with a caption, or as a GIF.

use std::io::{self, Write};
use std::iter;
use std::time::Duration;

use qiyuan_drawing::{Format, can_write, write_gif};
use qiyuan_gomoku::format::Loss;
use qiyuan_gomoku::{Game, Move, NodeId, diagram};
use qiyuan_play::{Explain, Language, Message, message, tr};

/// How long a GIF shows each move, and the last.
const PACE: [Duration; 2] = [Duration::from_millis(800), Duration::from_secs(4)];
const GIF_SCALE: f32 = 0.6;
/// More than any board has points, but a line of passes can be longer.
const MOST_FRAMES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PictureFormat {
    Still(Format),
    /// Move by move.
    Gif,
}

impl PictureFormat {
    pub fn from_extension(extension: &str) -> Option<PictureFormat> {
        let gif = extension.eq_ignore_ascii_case("gif").then_some(PictureFormat::Gif);
        gif.or(Format::from_extension(extension).map(PictureFormat::Still))
    }
}

pub struct Picture<'a> {
    pub game: &'a Game,
    /// The position to draw, or the last of a GIF.
    pub node: NodeId,
    pub language: Language,
}

impl Picture<'_> {
    pub fn write(&self, format: PictureFormat, out: &mut dyn Write) -> io::Result<()> {
        let (game, caption) = (self.game, self.caption());
        if let PictureFormat::Still(format) = format {
            return diagram(game, self.node, &caption).write(format, out);
        }
        let line: Vec<NodeId> =
            iter::successors(Some(self.node), |&node| game.parent(node)).take(MOST_FRAMES).collect();
        let frame = |node| (diagram(game, node, &caption), PACE[usize::from(node == self.node)]);
        write_gif(line.into_iter().rev().map(frame), GIF_SCALE, out)
    }

    /// What it leaves out.
    pub fn warnings(&self) -> Vec<Message> {
        let (game, caption) = (self.game, self.caption());
        let has_variations = self.node == game.end() && game.move_count() > game.main_line().count();
        let lacks_font = !caption
            .iter()
            .chain(game.labels(self.node).iter().map(|label| &label.1))
            .all(|text| can_write(text));
        let variations = has_variations.then(|| Message::of(Loss::Variations));
        variations.into_iter().chain(lacks_font.then(|| message!("convert-no-font"))).collect()
    }

    /// What the stones cannot say.
    fn caption(&self) -> Vec<String> {
        let Picture { game, node, language } = *self;
        let numbered = (1..).zip(game.moves_to(node));
        let passes: Vec<String> =
            numbered.filter(|(_, turn)| *turn == Move::Pass).map(|(number, _)| format!("{number}")).collect();
        let passes =
            (!passes.is_empty()).then(|| tr!(language, "convert-passes", numbers = passes.join(", ")));
        let mut info = game.info().clone();
        // The result is the main line's, and would give a position from the middle away.
        info.result = info
            .result
            .filter(|_| node == game.end())
            .or_else(|| game.position_at(node).outcome().map(Into::into));
        let lines = [info.explain(language), game.variant().explain(language)];
        lines.into_iter().chain(passes).filter(|line| !line.is_empty()).collect()
    }
}
