//! The system's Simplified Chinese font, which also sets the Latin text.

use std::sync::Arc;

use eframe::egui::epaint::text::VariationCoords;
use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId};
use qiyuan_drawing::SystemFont;

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub struct Fonts {
    definitions: FontDefinitions,
    has_chinese: bool,
}

impl Fonts {
    /// Only the Latin font inside the program.
    pub fn built_in() -> Fonts {
        let mut definitions = FontDefinitions::default();
        let regular = definitions.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
        definitions.families.insert(bold_family(), regular);
        Fonts { definitions, has_chinese: false }
    }

    /// Tests read Chinese by its accessible names, and need no font for that.
    #[cfg(test)]
    pub fn claiming_chinese() -> Fonts {
        Fonts { has_chinese: true, ..Fonts::built_in() }
    }

    /// A Chinese font if the system has one, and otherwise its usual sans-serif.
    pub fn system() -> Fonts {
        let mut fonts = Fonts::built_in();
        for (weight, used_for) in [(400.0, FontFamily::Proportional), (700.0, bold_family())] {
            let chinese = SystemFont::chinese(weight);
            fonts.has_chinese |= chinese.is_some();
            let Some(font) = chinese.or_else(|| SystemFont::sans_serif(weight)) else { continue };
            let mut data = FontData::from_blob(font.data, font.index);
            data.tweak.coords = VariationCoords::new([("wght", weight)]);
            fonts.prefer(used_for, data);
        }
        fonts
    }

    /// These two files, where the system's fonts cannot be read.
    pub fn given(regular: Vec<u8>, bold: Vec<u8>) -> Fonts {
        let mut fonts = Fonts { has_chinese: true, ..Fonts::built_in() };
        fonts.prefer(FontFamily::Proportional, FontData::from_owned(regular));
        fonts.prefer(bold_family(), FontData::from_owned(bold));
        fonts
    }

    fn prefer(&mut self, family: FontFamily, font: FontData) {
        self.definitions.font_data.insert(family.to_string(), Arc::new(font));
        self.definitions.families.entry(family.clone()).or_default().insert(0, family.to_string());
    }

    pub fn has_chinese(&self) -> bool {
        self.has_chinese
    }

    pub fn install(self, context: &Context) {
        context.set_fonts(self.definitions);
    }
}
