//! What is on the tiles.

use std::sync::Arc;

use qiyuan_pictures::{Crop, Picture, Scene};
use qiyuan_play::*;
use qiyuan_tiles::Size;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::photo::{PREVIEW_SIDE, Photo, SharedPicture};

/// In pixels: enough for a board that fills a large screen.
const SCENE_SIDE: u32 = 1800;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Scene(Scene),
    /// In plain [colours](crate::Colours).
    Numbers,
    /// The player's own picture.
    Photo,
}

impl Default for Face {
    fn default() -> Face {
        Face::Scene(Scene::ALL[0])
    }
}

impl Face {
    fn name(self) -> &'static str {
        match self {
            Face::Scene(scene) => scene.name(),
            Face::Numbers => "numbers",
            Face::Photo => "photo",
        }
    }

    fn all() -> impl Iterator<Item = Face> {
        Scene::ALL.map(Face::Scene).into_iter().chain([Face::Numbers, Face::Photo])
    }
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.name())
    }
}

impl<'a> Deserialize<'a> for Face {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Face, D::Error> {
        stored::named(from, |name| Face::all().find(|face| face.name() == name))
    }
}

impl Explain for Face {
    fn explain(&self, language: Language) -> String {
        tr!(language, "sliding-face", face = self.name())
    }
}

/// How many times as wide as high a board is.
pub fn aspect(size: Size) -> f32 {
    size.width() as f32 / size.height() as f32
}

/// The job that draws these of [`Scene::ALL`].
#[derive(Serialize, Deserialize)]
pub struct DrawScene {
    pub scenes: Vec<usize>,
    pub side: u32,
}

impl Job for DrawScene {
    type Answer = Vec<SharedPicture>;

    fn run(self, _: &mut Worker<Self::Answer>) -> Self::Answer {
        self.scenes.iter().map(|&index| SharedPicture(Arc::new(Scene::ALL[index].draw(self.side)))).collect()
    }
}

#[derive(Default)]
pub struct Faces {
    chosen: Face,
    photo: Option<Photo>,
    /// The photo's.
    pub(crate) crop: Crop,
    /// The scene that was asked for last. Until it is drawn, its preview stands in.
    asked: Option<Scene>,
    drawn: Vec<SharedPicture>,
    drawing: Pending<Vec<SharedPicture>>,
    previews: Vec<SharedPicture>,
    previewing: Pending<Vec<SharedPicture>>,
}

impl Faces {
    pub fn chosen(&self) -> Face {
        self.chosen
    }

    pub fn choices(&self) -> Vec<Face> {
        Face::all().filter(|&face| face != Face::Photo || self.photo.is_some()).collect()
    }

    /// The choice after the present one, going round.
    pub(crate) fn next(&self) -> Face {
        self.choices().into_iter().skip_while(|&face| face != self.chosen).nth(1).unwrap_or_default()
    }

    pub(crate) fn choose(&mut self, face: Face) {
        if self.choices().contains(&face) {
            self.chosen = face;
        }
    }

    pub(crate) fn use_photo(&mut self, photo: Photo) {
        (self.chosen, self.photo, self.crop) = (Face::Photo, Some(photo), Crop::default());
    }

    /// The part of [`Faces::picture`] that is on the tiles.
    pub fn crop(&self) -> Crop {
        if self.chosen == Face::Photo { self.crop } else { Crop::default() }
    }

    /// `None` for plain numbers, and for the moment that the first scene takes to draw.
    pub fn picture(&self) -> Option<&Arc<Picture>> {
        match self.chosen {
            Face::Scene(_) if self.drawing.is_running() => self.preview(self.chosen),
            Face::Scene(_) => self.drawn.first().map(|drawn| &drawn.0),
            Face::Numbers => None,
            Face::Photo => self.photo.as_ref().map(|photo| &photo.picture),
        }
    }

    /// A small square picture to choose by.
    pub fn preview(&self, face: Face) -> Option<&Arc<Picture>> {
        match face {
            Face::Scene(scene) => self.previews.get(scene as usize).map(|preview| &preview.0),
            Face::Numbers => None,
            Face::Photo => self.photo.as_ref().map(|photo| &photo.preview),
        }
    }

    /// A photo that is not on the tiles is not saved: nobody would expect it in a file that they pass on.
    pub(crate) fn attachment(&self) -> Option<Blob> {
        self.photo.as_ref().filter(|_| self.chosen == Face::Photo).map(|photo| photo.jpeg.clone())
    }

    pub(crate) fn poll(&mut self, context: &mut Context) {
        if let Some(drawn) = context.answer(&mut self.drawing) {
            self.drawn = drawn;
        }
        if let Some(previews) = context.answer(&mut self.previewing) {
            self.previews = previews;
        }
        if self.previews.is_empty() && !self.previewing.is_running() {
            self.previewing =
                context.start(DrawScene { scenes: (0..Scene::ALL.len()).collect(), side: PREVIEW_SIDE });
        }
        if let Face::Scene(scene) = self.chosen
            && self.asked.replace(scene) != Some(scene)
        {
            self.drawing = context.start(DrawScene { scenes: vec![scene as usize], side: SCENE_SIDE });
        }
    }
}
