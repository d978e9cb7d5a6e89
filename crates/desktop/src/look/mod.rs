//! Colours, type and icons: what makes every screen look like the same program.

mod fit;
pub mod fonts;
pub mod icons;
pub mod logo;
pub mod materials;
mod theme;

pub use fit::{FINGER, LEAST_WIDE_WINDOW, fit_to_window, is_compact, target};
pub use fonts::{bold, regular};
pub use theme::{Palette, install_styles, set_motion};
