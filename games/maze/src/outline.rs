//! The figure that a maze fills.

use qiyuan_maze::{Mask, Silhouette};
use qiyuan_play::*;
use serde::{Deserialize, Serialize};

/// A drawing is kept with at most this many squares a side, and shows well with so many cells.
const DRAWN_SIDE: u32 = 90;
const DRAWN_CELLS: u32 = 26;
const MOST_MEGABYTES: u64 = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outline {
    /// The whole grid.
    #[default]
    None,
    Silhouette(Silhouette),
    Text(String),
    /// Rows of `#` and `.`.
    Drawn(String),
}

impl Outline {
    pub fn is_none(&self) -> bool {
        *self == Outline::None
    }

    pub(crate) fn of_file(file: &FileId, files: &dyn Files) -> Result<Outline, Message> {
        let mask = files.read(file, MOST_MEGABYTES).and_then(|bytes| Mask::read(&bytes).map_err(Message::of));
        let mask =
            mask.map_err(|cause| message!("keep-not-opened", file = file.to_string(), cause = cause))?;
        Ok(Outline::Drawn(mask.mended(Default::default(), None).to_text(DRAWN_SIDE)))
    }

    pub fn mask(&self) -> Result<Option<Mask>, Message> {
        Ok(Some(match self {
            Outline::None => return Ok(None),
            Outline::Silhouette(silhouette) => Mask::of_silhouette(*silhouette),
            Outline::Text(text) => Mask::of_text(text).map_err(Message::of)?,
            // In text that has nothing else, the dots would be the ink.
            Outline::Drawn(rows) => Mask::read(rows.replace('.', " ").as_bytes())
                .map_err(Message::of)?
                .joined()
                .shown_at(DRAWN_CELLS),
        }))
    }
}
