//! What is on the tiles.

use std::sync::Arc;

use qiyuan_language::{Explain, Language, tr};
use qiyuan_pictures::{Picture, PictureError, Scene};

use crate::context::Context;
use crate::job::Job;
use crate::keeping::Blob;
use crate::stored::Named;

/// In pixels: enough for a board that fills a large screen.
const SCENE_SIDE: u32 = 1800;
const PREVIEW_SIDE: u32 = 192;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Scene(Scene),
    /// Coloured by row.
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
    fn all() -> impl Iterator<Item = Face> {
        Scene::ALL.map(Face::Scene).into_iter().chain([Face::Numbers, Face::Photo])
    }
}

impl Named for Face {
    fn stored_name(&self) -> &'static str {
        match self {
            Face::Scene(scene) => scene.name(),
            Face::Numbers => "numbers",
            Face::Photo => "photo",
        }
    }

    fn named(name: &str) -> Option<Face> {
        Face::all().find(|face| face.stored_name() == name)
    }
}

impl Explain for Face {
    fn explain(&self, language: Language) -> String {
        tr!(language, "sliding-face", face = self.stored_name())
    }
}

/// The colour of the plain tiles that belong in a row. Dark text reads well on each.
pub fn row_colour(row: usize, rows: usize) -> [u8; 3] {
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
    RAINBOW[if rows < RAINBOW.len() { row * RAINBOW.len() / rows } else { row } % RAINBOW.len()]
}

/// The player's picture, with the copy of it that is saved with the game.
#[derive(Clone, Debug)]
pub struct Photo {
    picture: Arc<Picture>,
    preview: Arc<Picture>,
    saved: Blob,
}

impl Photo {
    pub(super) fn read(bytes: &[u8]) -> Result<Photo, PictureError> {
        let picture = Arc::new(Picture::read(bytes)?);
        let preview = Arc::new(picture.fitted(1.0, [PREVIEW_SIDE as usize; 2]));
        let copy = Arc::clone(&picture);
        Ok(Photo { picture, preview, saved: Blob::lazy(move || copy.to_jpeg()) })
    }

    /// It keeps the same bytes, because a JPEG loses a little each time that it is written.
    pub(super) fn restore(saved: Blob) -> Result<Photo, PictureError> {
        Photo::read(&saved).map(|photo| Photo { saved, ..photo })
    }
}

#[derive(Default)]
pub(super) struct Faces {
    pub face: Face,
    photo: Option<Photo>,
    /// The scene that was asked for last. Until it is drawn, its preview stands in.
    asked: Option<Scene>,
    drawn: Option<Arc<Picture>>,
    drawing: Option<Job<Arc<Picture>>>,
    previews: Option<[Arc<Picture>; Scene::ALL.len()]>,
    previewing: Option<Job<[Arc<Picture>; Scene::ALL.len()]>>,
}

impl Faces {
    pub fn choices(&self) -> Vec<Face> {
        Face::all().filter(|&face| face != Face::Photo || self.photo.is_some()).collect()
    }

    pub fn choose(&mut self, face: Face) {
        if self.choices().contains(&face) {
            self.face = face;
        }
    }

    pub fn use_photo(&mut self, photo: Photo) {
        (self.face, self.photo) = (Face::Photo, Some(photo));
    }

    pub fn picture(&self) -> Option<&Arc<Picture>> {
        match self.face {
            Face::Scene(_) if self.drawing.is_some() => self.preview(self.face),
            Face::Scene(_) => self.drawn.as_ref(),
            other => self.photo.as_ref().filter(|_| other == Face::Photo).map(|photo| &photo.picture),
        }
    }

    pub fn preview(&self, face: Face) -> Option<&Arc<Picture>> {
        match face {
            Face::Scene(scene) => self.previews.as_ref().map(|previews| &previews[scene as usize]),
            Face::Numbers => None,
            Face::Photo => self.photo.as_ref().map(|photo| &photo.preview),
        }
    }

    /// A photo that is not on the tiles is not saved: nobody would expect it in a file that they pass on.
    pub fn attachment(&self) -> Option<Blob> {
        self.photo.as_ref().filter(|_| self.face == Face::Photo).map(|photo| photo.saved.clone())
    }

    pub fn poll(&mut self, context: &mut Context) {
        self.drawn = context.answer(&mut self.drawing).or(self.drawn.take());
        self.previews = context.answer(&mut self.previewing).or(self.previews.take());
        if self.previews.is_none() && self.previewing.is_none() {
            self.previewing =
                Some(context.spawn(|_| Scene::ALL.map(|scene| Arc::new(scene.draw(PREVIEW_SIDE)))));
        }
        if let Face::Scene(scene) = self.face
            && self.asked.replace(scene) != Some(scene)
        {
            self.drawing = Some(context.spawn(move |_| Arc::new(scene.draw(SCENE_SIDE))));
        }
    }
}
