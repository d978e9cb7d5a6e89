//! Our level format and its cousins, in which a character is a square.

use super::{Draft, Fault, Line, ReadError, Start, square_grid};
use crate::bits::Bits;
use crate::{Cell, Maze};

#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    Wall,
    Floor,
    Start,
    Exit,
}

fn symbol(character: char) -> Option<Symbol> {
    match character.to_ascii_uppercase() {
        '#' | '%' | '█' | '＃' => Some(Symbol::Wall),
        '.' | ' ' | '*' | '\u{A0}' | '\u{3000}' | '．' => Some(Symbol::Floor),
        'P' | 'S' | 'A' => Some(Symbol::Start),
        'E' | 'G' | 'B' => Some(Symbol::Exit),
        _ => None,
    }
}

/// Whether a line is words rather than a row of the map. A row with a slip of the finger is still a row.
fn is_prose(text: &str) -> bool {
    let unknown = text.chars().filter(|&character| symbol(character).is_none()).count();
    let is_wordy = |character: char| character.is_alphanumeric() || character == char::REPLACEMENT_CHARACTER;
    let letters = |word: &str| word.chars().take_while(|&character| is_wordy(character)).count();
    let longest = text.split(|c: char| c.is_whitespace() || c == '：').map(letters).max().unwrap_or(0);
    if text.contains(|character| character == '.' || symbol(character) == Some(Symbol::Wall)) {
        // Some of the map's characters: `# Level 1`, or `#Level1`.
        let after_marks = text.trim_start_matches('#');
        unknown >= 2 && (longest >= 2 || letters(after_marks) == after_marks.chars().count())
    } else {
        unknown > 0 || longest > 2
    }
}

/// The rows of the map: what follows the title, up to any notes after an empty line.
fn rows<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let is_row = |line: &Line<'_>| !line.text.is_empty() && !is_prose(line.text);
    let (Some(first), Some(last)) = (lines.iter().position(is_row), lines.iter().rposition(is_row)) else {
        return lines;
    };
    let end =
        lines[last..].iter().position(|line| line.text.is_empty()).map_or(lines.len(), |gap| last + gap);
    &lines[first..end]
}

pub(super) fn read(lines: &[Line<'_>]) -> Result<Draft, ReadError> {
    let rows = rows(lines);
    let grid = square_grid(rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0), rows.len())?;
    let (mut cells, mut blocks) = (Bits::new(grid.slots()), Bits::new(grid.slots()));
    let (mut start, mut exits, mut dots) = (Start::default(), Vec::new(), (0, Cell::VOID));
    // Elsewhere a star is a wall, so it is the mark of a solution only among our own walls.
    let has = |mark| rows.iter().any(|row| row.text.contains(mark));
    let has_own_walls = has('#');
    for (y, &row) in (0..).zip(rows) {
        for (cell, (index, character)) in grid.row(y).map(Cell).zip(row.text.chars().enumerate()) {
            let known = symbol(character).filter(|_| character != '*' || has_own_walls);
            let symbol = known.ok_or_else(|| row.fault(index, Fault::Unknown(character)))?;
            if symbol == Symbol::Wall {
                blocks.insert(cell)
            } else {
                cells.insert(cell)
            }
            match symbol {
                Symbol::Start => start.set(cell, row, index)?,
                Symbol::Exit => exits.push(cell),
                _ if character == '.' => dots = (dots.0 + 1, cell),
                _ => {}
            }
        }
    }
    // In a Pacman layout the goal is the only dot.
    if exits.is_empty() && dots.0 == 1 && has('%') {
        exits.push(dots.1);
    }
    Ok(Draft {
        maze: Maze { blocks: Some(blocks), ..Maze::open(grid, cells) },
        start: start.cell().ok_or(rows[0].fault(0, Fault::NoStart)),
        exits: if exits.is_empty() { Err(rows[0].fault(0, Fault::NoExit)) } else { Ok(exits) },
    })
}
