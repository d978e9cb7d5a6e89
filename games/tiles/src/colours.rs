//! The colours of plain tiles. They group the tiles that are solved together.

use qiyuan_play::*;
use qiyuan_tiles::Size;
use serde::{Deserialize, Serialize};

/// Dark text reads well on each.
const RAINBOW: [[u8; 3]; 8] = [
    [0xF2, 0x8F, 0x7C],
    [0xF6, 0xB0, 0x6B],
    [0xF5, 0xD3, 0x70],
    [0xB9, 0xD8, 0x7F],
    [0x7F, 0xCF, 0xAE],
    [0x7F, 0xC4, 0xE3],
    [0xA3, 0xAE, 0xEE],
    [0xD2, 0xA2, 0xE0],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colours {
    Rows,
    /// A fringe is a row together with the column that starts where it does.
    Fringes,
    /// A hue for each quarter of the board, with its fringes in turn darker and lighter.
    Grids,
}

impl Colours {
    pub const ALL: [Colours; 3] = [Colours::Rows, Colours::Fringes, Colours::Grids];

    /// Of the tile that belongs in the cell `home`.
    pub fn of(self, size: Size, home: usize) -> [u8; 3] {
        let (column, row) = (size.column(home), size.row(home));
        match self {
            Colours::Rows => spread(row, size.height()),
            Colours::Fringes => spread(column.min(row), size.width().min(size.height())),
            Colours::Grids => {
                let (across, down) = (size.width().div_ceil(2), size.height().div_ceil(2));
                let hue = spread(2 * (row / down) + column / across, 4);
                if (column % across).min(row % down) % 2 == 0 {
                    hue
                } else {
                    hue.map(|part| part.midpoint(0xFF))
                }
            }
        }
    }
}

fn spread(index: usize, count: usize) -> [u8; 3] {
    RAINBOW[if count < RAINBOW.len() { index * RAINBOW.len() / count } else { index } % RAINBOW.len()]
}

impl Explain for Colours {
    fn explain(&self, language: Language) -> String {
        match self {
            Colours::Rows => tr!(language, "speed-rows"),
            Colours::Fringes => tr!(language, "speed-fringes"),
            Colours::Grids => tr!(language, "speed-grids"),
        }
    }
}
