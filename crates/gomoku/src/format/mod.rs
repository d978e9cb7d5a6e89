//! The files that games are kept in. A file's format and encoding are found from its content.
//!
//! ```
//! use qiyuan_gomoku::format::{self, Format, Loss, ReadOptions};
//!
//! let sgf = "(;GM[4]SZ[15]PB[Lin];B[hh];W[ig]C[Slanted.])";
//! let game = format::read_game(sgf.as_bytes(), &ReadOptions::default())?.game;
//! assert_eq!(game.info().black, "Lin");
//!
//! let written = format::write(&game, Format::Moves)?;
//! assert_eq!(written.bytes, b"h8i9\n");
//! assert_eq!(written.losses, [Loss::Comments, Loss::Players]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod collection;
mod contest;
mod cursor;
mod default_rule;
mod detect;
mod encoding;
mod error;
mod limits;
mod link;
mod moves;
mod own_link;
mod piskvork;
mod plain;
mod playok;
mod pos;
mod renlib;
mod rif;
mod sgf;
mod text;
mod text_diagram;
mod write;
mod yixin;

use std::path::Path;

use qiyuan_text::DecodeOptions;

pub use collection::{Collection, Opened, Summary};
pub use detect::{read, read_owned};
pub use error::{Cause, Concern, Place, ReadError, Warning};
pub use limits::Limit;
pub use moves::{move_string, parse_moves};
pub use own_link::link_fragment;
pub use sgf::{replace_game, to_sgf};
pub use write::{Loss, WriteError, WriteOptions, Written, write, write_with};

use crate::{Rule, Variant};

/// The size of the largest file that [`read`] accepts, packed or unpacked. There are also the [`Limit`]s.
pub const MAX_MEGABYTES: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The only one that holds everything in a [`Game`](crate::Game).
    Sgf,
    /// `h8i9i7`
    Moves,
    /// `row,col,colour` a line.
    Plain,
    /// Piskvork's present format.
    Psq,
    /// Piskvork's old format.
    Rec,
    /// Yixin's.
    Sav,
    /// RenLib's single line.
    Pos,
    /// RenLib's library of variations.
    Lib,
    /// RenjuNet's database.
    Rif,
    /// `{[C5]…;B(H,8);W(H,9)}`, of China's computer games contests.
    Contest,
    /// PlayOK's record, with tags as in chess.
    PlayOk,
    /// A web address that carries the moves.
    Link,
    /// A position drawn in characters.
    TextDiagram,
}

impl Format {
    pub const WRITABLE: &[Format] =
        &[Format::Sgf, Format::Moves, Format::Plain, Format::Psq, Format::Sav, Format::Pos, Format::Lib];

    /// For a file dialog's filter.
    pub const READABLE_EXTENSIONS: &[&str] =
        &["sgf", "moves", "txt", "csv", "psq", "rec", "sav", "pos", "lib", "rif", "gz"];

    pub const fn extension(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Moves => "moves",
            Format::Plain | Format::Contest | Format::PlayOk | Format::Link | Format::TextDiagram => "txt",
            Format::Psq => "psq",
            Format::Rec => "rec",
            Format::Sav => "sav",
            Format::Pos => "pos",
            Format::Lib => "lib",
            Format::Rif => "rif",
        }
    }

    /// Takes an extension without its dot, in either case.
    pub fn from_extension(extension: &str) -> Option<Format> {
        if extension.eq_ignore_ascii_case("csv") {
            return Some(Format::Plain);
        }
        let mut all = Format::WRITABLE.iter().copied().chain([Format::Rec, Format::Rif]);
        all.find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    pub fn from_path(path: &Path) -> Option<Format> {
        Format::from_extension(path.extension()?.to_str()?)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Overrides the file's rule.
    pub rule: Option<Rule>,
    /// Overrides the file's size.
    pub size: Option<u64>,
    /// What the file's name suggests. It only breaks a tie.
    pub hint: Option<Format>,
    /// For a file that names no rule, in place of freestyle. A game that is not legal under it opens as
    /// freestyle, with [`Concern::RuleDoesNotFit`].
    pub default_rule: Option<Rule>,
    pub decoding: DecodeOptions,
}

impl ReadOptions {
    pub fn for_path(path: &Path) -> ReadOptions {
        ReadOptions { hint: Format::from_path(path), ..ReadOptions::default() }
    }

    /// The overrides, else what the file says, else the defaults.
    fn variant(&self, rule: Option<Rule>, size: Option<u64>) -> Result<Variant, Cause> {
        let size = self.size.or(size).unwrap_or(Variant::DEFAULT_SIZE.into());
        Variant::new(self.rule.or(rule).or(self.default_rule).unwrap_or_default(), size)
            .map_err(Cause::Variant)
    }
}

/// Reads a file's first game.
pub fn read_game(bytes: &[u8], options: &ReadOptions) -> Result<Opened, ReadError> {
    read(bytes, options)?.into_game(0)
}

/// The side of a square board.
fn square(width: u64, height: u64) -> Result<u64, Cause> {
    if width == height { Ok(width) } else { Err(Cause::NotSquare { width, height }) }
}

/// A text file in any of the encodings that game files come in. `None` if it is not text.
pub fn decode_text(bytes: &[u8]) -> Option<String> {
    encoding::decode_file(bytes, DecodeOptions::default()).ok().map(|file| text::unix_line_ends(file.text))
}
