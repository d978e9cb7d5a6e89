//! One vector scene, written as SVG, PNG or PDF, or read item by item and drawn on a screen.
//!
//! The origin is at the top left and y grows downwards. Text is written as outlines from a built-in font,
//! so a file looks the same everywhere.
//!
//! ```
//! use qiyuan_drawing::{Color, Format, Point, Scene, Shape};
//!
//! let mut scene = Scene::new(100.0, 100.0);
//! let center = Point::new(50.0, 50.0);
//! scene.fill(Color::BLACK, [Shape::Circle { center, radius: 40.0 }]);
//! scene.text(center, 40.0, Color::WHITE, "12");
//! let mut file = Vec::new();
//! scene.write(Format::Svg, &mut file)?;
//! # Ok::<(), std::io::Error>(())
//! ```

mod animation;
mod drawing;
mod layout;
mod outline;
mod pdf;
mod raster;
mod scene;
mod shape;
mod svg;
mod system_font;
mod text;

pub use animation::write_gif;
pub use drawing::{Drawing, Visit};
pub use layout::{Figure, PageLayout};
pub use pdf::{Paper, Pdf, PdfWriter};
pub use raster::MAX_PIXELS;
pub use scene::{Color, Format, Item, Scene, Stroke};
pub use shape::{Point, Rect, Shape};
pub use system_font::SystemFont;
#[cfg(feature = "external-font")]
pub use text::set_font_source;
pub use text::{can_write, fitting_size, width as text_width};
