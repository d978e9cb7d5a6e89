//! Which part of a picture fills a frame.

use serde::{Deserialize, Serialize};

/// It suits a frame of any shape. The default fills the frame from the middle of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crop {
    /// At 1 the picture just fills the frame. With less, the frame has blank margins.
    pub zoom: f32,
    /// The point of the picture in the middle of the frame, in parts of its width and height.
    pub centre: [f32; 2],
}

impl Default for Crop {
    fn default() -> Crop {
        Crop { zoom: 1.0, centre: [0.5; 2] }
    }
}

impl Crop {
    pub const MOST_ZOOM: f32 = 4.0;
    /// The whole picture.
    pub const FIT: Crop = Crop { zoom: 0.0, centre: [0.5; 2] };

    /// The nearest crop that shows no needless margin, for a picture of this size in a frame `aspect` times as wide as high.
    pub fn limited(self, picture: [usize; 2], aspect: f32) -> Crop {
        let filling = filling(picture, aspect);
        let zoom = self.zoom.max(filling[0].min(filling[1])).min(Crop::MOST_ZOOM);
        let centre = [0, 1].map(|axis| {
            let reach = (filling[axis] / zoom / 2.0).min(0.5);
            self.centre[axis].max(reach).min(1.0 - reach)
        });
        Crop { zoom, centre }
    }

    /// The frame's top left and bottom right, in parts of the picture's width and height. A margin lies outside 0 to 1.
    pub fn corners(self, picture: [usize; 2], aspect: f32) -> [[f32; 2]; 2] {
        let (Crop { zoom, centre }, filling) = (self.limited(picture, aspect), filling(picture, aspect));
        [-0.5, 0.5].map(|side| [0, 1].map(|axis| centre[axis] + side * filling[axis] / zoom))
    }
}

/// How much of the width and of the height shows at a zoom of 1.
fn filling([width, height]: [usize; 2], aspect: f32) -> [f32; 2] {
    let excess = width as f32 / height as f32 / aspect;
    [excess.recip().min(1.0), excess.min(1.0)]
}
