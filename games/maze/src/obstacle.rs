//! Why the player did not go where they pointed.

use qiyuan_drawing::Shape as Figure;
use qiyuan_maze::{Cell, Maze};
use qiyuan_play::*;

use crate::locks::Lock;

/// It shows until the next move.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// Heading straight for `target`, the player would pass the cells of `approach` and then meet this wall.
    Wall {
        target: Cell,
        approach: Vec<Cell>,
        wall: Figure,
    },
    Door(Lock),
    TooFar,
}

impl Obstacle {
    pub(crate) fn towards(maze: &Maze, from: Cell, target: Cell) -> Obstacle {
        let (aim, mut approach) = (maze.center(target), vec![from]);
        loop {
            let here = approach[approach.len() - 1];
            let mut sides: Vec<_> = maze.sides(here).collect();
            sides.sort_by(|one, other| one.1.distance(aim).total_cmp(&other.1.distance(aim)));
            let is_nearer = |next: &Cell| maze.center(*next).distance(aim) < maze.center(here).distance(aim);
            match sides[0].2.filter(is_nearer) {
                _ if here == target => return Obstacle::TooFar,
                Some(next) => approach.push(next),
                None => {
                    let wall = sides.into_iter().find(|side| side.2.is_none());
                    return wall.map_or(Obstacle::TooFar, |(wall, ..)| Obstacle::Wall {
                        target,
                        approach,
                        wall,
                    });
                }
            }
        }
    }

    pub(crate) fn message(&self) -> Message {
        match self {
            Obstacle::Wall { .. } => message!("course-wall"),
            Obstacle::Door(_) => message!("course-locked"),
            Obstacle::TooFar => message!("course-too-far"),
        }
    }
}
