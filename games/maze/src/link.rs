//! A link to a maze holds what it is made from, so a file's or the editor's has none.

use std::sync::atomic::AtomicBool;

use qiyuan_maze::{Algorithm, Recipe, Shape};
use qiyuan_play::*;

use crate::course::COURSE_LENGTH;
use crate::game::MazeGame;
use crate::map::{Map, Origin};
use crate::setup::check_size;

pub fn fragment(map: &Map) -> Option<String> {
    let fields = match map.origin {
        Origin::Generated { recipe: Recipe { shape, size, algorithm, loops, .. }, seed } => format!(
            "seed={seed}&size={}x{}&loops={loops}&shape={}&algorithm={}",
            size.width,
            size.height,
            shape.name(),
            algorithm.name()
        ),
        Origin::Course(_) => format!("level={}&of=course", map.place_in_course()? + 1),
        _ => return None,
    };
    Some(format!("{}&{fields}", MazeGame::NAME))
}

pub fn read(link: &Link) -> Result<Map, Message> {
    if link.has("level") {
        link.has_only(&["level", "of"])?;
        link.read("of", |series| (series == "course").then_some(()))?;
        let level = link
            .read("level", |level| level.parse().ok().filter(|level| (1..=COURSE_LENGTH).contains(level)))?;
        return Ok(Map::of_course(level - 1));
    }
    link.has_only(&["seed", "size", "loops", "shape", "algorithm"])?;
    let (seed, size) = (link.get("seed")?, link.get("size")?);
    let loops = link.read("loops", |loops| loops.parse().ok().filter(|loops| (0.0..=1.0).contains(loops)))?;
    let shape = link.read("shape", |name| Shape::ALL.iter().copied().find(|shape| shape.name() == name))?;
    let algorithm =
        link.read("algorithm", |name| Algorithm::ALL.iter().copied().find(|known| known.name() == name))?;
    let recipe = Recipe::new(shape, size).with_algorithm(algorithm).with_loops(loops);
    check_size(shape, size)?;
    recipe.check().map_err(Message::of)?;
    Ok(Map::generate(recipe, seed, &AtomicBool::new(false))
        .expect("the recipe was checked, and nothing stops it"))
}
