//! The system's Simplified Chinese font, which also sets the Latin text.
//!
//! It is asked for by name. Left to itself under an English locale, the system offers a Japanese face,
//! in which 直, 骨 and 门 have other shapes.

use std::sync::Arc;

use eframe::egui::epaint::text::VariationCoords;
use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId};
use fontique::{
    Collection, CollectionOptions, FamilyInfo, FontStyle, FontWeight, FontWidth, GenericFamily, SourceCache,
};

/// Best first. Some systems list a font only under its Chinese name.
const CHINESE_FAMILIES: [&str; 15] = [
    "Microsoft YaHei UI",
    "Microsoft YaHei",
    "微软雅黑",
    "PingFang SC",
    "Hiragino Sans GB",
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Heiti SC",
    "DengXian",
    "SimHei",
    "SimSun",
];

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
        let regular = definitions.families[&FontFamily::Proportional].clone();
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
        let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: true });
        let mut fonts = Fonts::built_in();
        let mut chinese = CHINESE_FAMILIES.iter().filter_map(|name| collection.family_by_name(name));
        fonts.has_chinese = chinese.any(|family| fonts.prefer(&family).is_some());
        if !fonts.has_chinese {
            let usual = collection.generic_families(GenericFamily::SansSerif).next();
            if let Some(family) = usual.and_then(|id| collection.family(id)) {
                fonts.prefer(&family);
            }
        }
        fonts
    }

    pub fn has_chinese(&self) -> bool {
        self.has_chinese
    }

    pub fn install(self, context: &Context) {
        context.set_fonts(self.definitions);
    }

    /// Puts the regular and the bold face of `family` first. `None` if its files cannot be read.
    fn prefer(&mut self, family: &FamilyInfo) -> Option<()> {
        let mut files = SourceCache::default();
        for (weight, used_for) in
            [(FontWeight::NORMAL, FontFamily::Proportional), (FontWeight::BOLD, bold_family())]
        {
            let face = family.match_font(FontWidth::NORMAL, FontStyle::Normal, weight, false)?;
            // The file is mapped, not read: only the glyphs in use take up memory.
            let (bytes, _) = face.load(Some(&mut files))?.into_raw_parts();
            let mut data = FontData::from_blob(bytes, face.index());
            if face.has_weight_axis() {
                data.tweak.coords = VariationCoords::new([("wght", weight.value())]);
            }
            let name = format!("{} {}", family.name(), weight.value());
            self.definitions.font_data.insert(name.clone(), Arc::new(data));
            self.definitions.families.entry(used_for).or_default().insert(0, name);
        }
        Some(())
    }
}
