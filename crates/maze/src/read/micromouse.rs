//! Micromouse mazes: `o` or `+` posts, with `---` and `|` walls between them.

use super::{Draft, Fault, Line, ReadError, Start, square_grid};
use crate::Maze;
use crate::grid::{EAST, SOUTH};

fn is_post(character: char) -> bool {
    matches!(character, 'o' | 'O' | '+')
}

/// Whether the first line is a row of posts, and the next a row of cells.
pub(super) fn begins(lines: &[Line<'_>]) -> bool {
    let [top, next, ..] = lines else { return false };
    let only_walls = top.text.chars().all(|character| is_post(character) || matches!(character, '-' | ' '));
    top.text.starts_with(is_post)
        && (only_walls || top.text[1..].starts_with("--"))
        && next.text.contains('|')
}

pub(super) fn read(lines: &[Line<'_>]) -> Result<Draft, ReadError> {
    let lines = &lines[..lines.iter().position(|line| line.text.is_empty()).unwrap_or(lines.len())];
    let pitch = lines[0].text.chars().skip(1).position(is_post).map_or(4, |gap| gap + 1).max(2);
    let longest = lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(0);
    let (width, height) = ((longest - 1).div_ceil(pitch).max(1), lines.len() / 2);
    if lines.len().is_multiple_of(2) {
        return Err(lines[lines.len() - 1].fault(0, Fault::Unfinished));
    }
    let grid = square_grid(width, height)?;
    let (cells, mut start, mut exits) = (grid.all_cells(), Start::default(), Vec::new());
    let mut maze = Maze::open(grid, cells);
    for (row, &line) in lines.iter().enumerate() {
        for (index, character) in line.text.chars().enumerate() {
            // The cell that the character is in, or is to the right of or below.
            let (x, y) = (index.saturating_sub(1) / pitch, row.saturating_sub(1) / 2);
            let cell = maze.cell(x as u32, y as u32).ok_or(ReadError::Empty)?;
            match (row % 2 == 0, index % pitch == 0, character.to_ascii_uppercase()) {
                (_, _, ' ' | '\u{A0}') | (true, true, 'O' | '+' | '.') => {}
                (true, false, '-') if row > 0 => maze.passages.remove(maze.grid.wall(cell, SOUTH)),
                (false, true, '|') if index > 0 => maze.passages.remove(maze.grid.wall(cell, EAST)),
                (true, false, '-') | (false, true, '|') => {}
                (false, false, 'S') => start.set(cell, line, index)?,
                (false, false, 'G') => exits.push(cell),
                _ => return Err(line.fault(index, Fault::Unknown(character))),
            }
        }
    }
    // By the contest's rules the mouse starts at the bottom left and runs to the middle.
    let (width, height) = (width as u32, height as u32);
    if exits.is_empty() {
        let middle = |side: u32| (side - 1) / 2..=side / 2;
        let places = middle(height).flat_map(|y| middle(width).map(move |x| (x, y)));
        exits.extend(places.filter_map(|(x, y)| maze.cell(x, y)));
    }
    Ok(Draft {
        start: start.cell().or(maze.cell(0, height - 1)).ok_or(ReadError::Empty),
        exits: Ok(exits),
        maze,
    })
}
