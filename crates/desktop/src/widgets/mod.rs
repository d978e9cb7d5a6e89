//! The parts that screens are built from. Each takes the full width that it is given, has an accessible
//! name, and works from the keyboard.

mod banner;
mod basics;
mod buttons;
mod cards;
mod choices;
mod fields;
mod sheets;
mod table;
mod text;

pub use banner::{Banner, Tone};
pub use basics::{announce, control_strip, part, reacting, strip};
pub use buttons::{
    BUTTON_HEIGHT, SMALL_BUTTON_HEIGHT, accented_button, button, caption_with_link, icon_button, link,
    link_width, picture_button, primary_button, row, small_button,
};
pub use cards::{card, divider, filling_card, scrolling, stat_card, stat_row, tall};
pub use choices::{MenuItem, focus_select, menu, segmented, select, tabs};
pub use fields::{TypedValue, field, outline, slider, stepper, switch, text_field};
pub use sheets::{sheet, sheet_of_cards};
pub use table::{RowClick, Table};
pub use text::{Text, caption, heading, paragraph};
