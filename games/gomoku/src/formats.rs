//! Games of Gomoku in files and on the clipboard.

use qiyuan_gomoku::format::{self, Cause, Format, ReadError, ReadOptions};
use qiyuan_gomoku::{Game, Position, Rule, Variant};
use qiyuan_play::*;

use crate::collection::list;
use crate::diagram::PictureFormat;
use crate::export::{ExportGame, as_seen};
use crate::gomoku::{Gomoku, OnScreen};
use crate::matches::{Match, sgf};
use crate::setup::Setup;

impl Formats for Gomoku {
    type Import = ();

    const OPENS: &[&str] = Format::READABLE_EXTENSIONS;
    const SAVES: &[&str] =
        &["sgf", "psq", "lib", "pos", "sav", "moves", "txt", "csv", "png", "svg", "pdf", "gif"];
    const SAVES_ENCODED: &[&str] = &["lib"];

    fn read(source: &Source, _: &dyn Files) -> Result<Reading<Gomoku>, Refusal> {
        let open = |tree| Whole(Gomoku::opened(tree, &source.settings));
        if let Some(tree) = pasted_moves(source) {
            return Ok(Found::Game(open(tree)).into());
        }
        if source.is_folder {
            return Err(Refusal::NotMine);
        }
        let mut options = ReadOptions::default();
        (options.hint, options.decoding) = (Format::from_extension(&source.extension()), source.decoding());
        options.default_rule = Some(source.settings.get::<Setup>().rule);
        let games = format::read(&source.bytes, &options).map_err(refusal)?;
        if games.game_count() > 1 && source.index.is_none() {
            let warnings = games.warnings().iter().cloned().map(Message::of).collect();
            return Ok(Reading { found: Found::Collection(list(&games)), warnings });
        }
        let format = games.format();
        let read = games.into_game(source.index.unwrap_or(0)).map_err(refusal)?;
        // Save goes back to an SGF file, unless something in it was left out or guessed.
        let is_document =
            format == Format::Sgf && options.hint == Some(Format::Sgf) && read.warnings.is_empty();
        let mut warnings: Vec<Message> = read.warnings.into_iter().map(Message::of).collect();
        // In other formats, freestyle is what a file with no rule has always meant.
        let rule = read.game.variant().rule();
        if read.rule_assumed && (rule != Rule::Freestyle || matches!(format, Format::Lib | Format::Sav)) {
            warnings.push(message!("play-rule-assumed", rule = Message::of(rule)));
        }
        Ok(Reading {
            found: if is_document { Found::Document(open(read.game)) } else { Found::Game(open(read.game)) },
            warnings,
        })
    }

    fn export(&self, target: Target, context: &Context) -> Export {
        let extension = target.file.extension();
        let board = match self.on_screen() {
            OnScreen::Puzzles(puzzles) if extension == OWN_EXTENSION => {
                return export_own_file(
                    &Gomoku::from(Match::opened(Setup::default(), puzzles.board().clone())),
                    context,
                );
            }
            _ if extension == OWN_EXTENSION => return export_own_file(self, context),
            OnScreen::Puzzles(puzzles) => puzzles.board(),
            OnScreen::Analysis(analysis) => &analysis.board,
            OnScreen::Match(game) => &sgf::tree_of(
                game,
                Format::from_extension(&extension).is_none_or(|format| format == Format::Sgf),
            ),
        };
        let sgf = match PictureFormat::from_extension(&extension) {
            Some(picture) => Blob::new(format::to_sgf(&as_seen(self, board.tree(), picture)).into_bytes()),
            None => board.sgf(),
        };
        context.start(ExportGame { sgf, target })
    }

    fn link(&self) -> Option<String> {
        Some(format::link_fragment(&self.board().shown_game()))
    }

    /// A move string, which other programs read too, unless the position needs more than moves.
    fn copy(&self) -> Option<String> {
        let (board, variant) = (self.board(), self.board().variant());
        if *board.tree().start() == Position::new(variant) && variant.size() == Variant::DEFAULT_SIZE {
            return (board.shown() > 0).then(|| format::move_string(board.played()));
        }
        Some(format::to_sgf(&board.shown_game()))
    }
}

/// A move string names no rule or size, so a pasted one goes on the kind of board that was chosen last.
fn pasted_moves(source: &Source) -> Option<Game> {
    let text = str::from_utf8(&source.bytes).ok().filter(|_| source.file.is_none())?;
    format::parse_moves(text.trim(), source.settings.get::<Setup>().variant())
        .ok()
        .filter(|game| game.move_count() > 0)
}

fn refusal(error: ReadError) -> Refusal {
    let has_begun = error.place.move_number.is_some_and(|number| number > 1);
    match error.cause {
        Cause::Unrecognised => Refusal::NotMine,
        Cause::NotAMove(_) | Cause::BadLine { .. } | Cause::Unexpected(_) | Cause::Picture if !has_begun => {
            Refusal::Doubtful(Message::of(error))
        }
        _ => Refusal::Broken(Message::of(error)),
    }
}
