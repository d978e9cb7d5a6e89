use image::RgbImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::Picture;

/// A built-in picture. Each is a square drawing in `scenes/`, with something to recognise in every part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scene {
    Lanterns,
    Pond,
    Balloons,
    Reef,
    Space,
}

impl Scene {
    pub const ALL: [Scene; 5] = [Scene::Lanterns, Scene::Pond, Scene::Balloons, Scene::Reef, Scene::Space];

    /// As stored data spells it.
    pub const fn name(self) -> &'static str {
        ["lanterns", "pond", "balloons", "reef", "space"][self as usize]
    }

    /// Draws it, `side` pixels wide and high.
    pub fn draw(self, side: u32) -> Picture {
        let svg = match self {
            Scene::Lanterns => include_str!("../scenes/lanterns.svg"),
            Scene::Pond => include_str!("../scenes/pond.svg"),
            Scene::Balloons => include_str!("../scenes/balloons.svg"),
            Scene::Reef => include_str!("../scenes/reef.svg"),
            Scene::Space => include_str!("../scenes/space.svg"),
        };
        let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default())
            .expect("a built-in scene is valid");
        let mut pixmap = Pixmap::new(side, side).expect("a picture has pixels");
        let scale = side as f32 / tree.size().width();
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        let rgb = pixmap.data().as_chunks().0.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]);
        Picture(RgbImage::from_vec(side, side, rgb.collect()).expect("three bytes for each pixel"))
    }
}
