//! The fonts that are installed on this computer.

use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use fontique::{Collection, CollectionOptions, FamilyInfo, FontStyle, FontWeight, FontWidth, GenericFamily};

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

static INSTALLED: LazyLock<Mutex<Collection>> =
    LazyLock::new(|| Mutex::new(Collection::new(CollectionOptions { shared: false, system_fonts: true })));

static CHINESE_SOURCE: OnceLock<fn() -> Option<Vec<u8>>> = OnceLock::new();

/// One face of an installed font. If it is variable, whoever draws with it sets the weight.
#[non_exhaustive]
pub struct SystemFont {
    /// The file is mapped, not read: only the glyphs in use take up memory.
    pub data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Which of the file's faces this is.
    pub index: u32,
}

impl SystemFont {
    /// A font for Simplified Chinese. A `weight` of 400 is regular, and 700 is bold.
    ///
    /// It is asked for by name. Left to itself under an English locale, the system offers a Japanese face, in
    /// which 直, 骨 and 门 have other shapes.
    pub fn chinese(weight: f32) -> Option<SystemFont> {
        if let Some(load) = CHINESE_SOURCE.get() {
            return Some(SystemFont { data: Arc::new(load()?), index: 0 });
        }
        let mut installed = INSTALLED.lock().ok()?;
        CHINESE_FAMILIES.iter().find_map(|name| SystemFont::load(&installed.family_by_name(name)?, weight))
    }

    /// Where a program can read no installed font, as in a browser, `load` gives the Chinese one when it is first
    /// needed. Only the first call counts.
    pub fn set_chinese_source(load: fn() -> Option<Vec<u8>>) {
        CHINESE_SOURCE.get_or_init(|| load);
    }

    pub fn sans_serif(weight: f32) -> Option<SystemFont> {
        let mut installed = INSTALLED.lock().ok()?;
        let usual = installed.generic_families(GenericFamily::SansSerif).next()?;
        SystemFont::load(&installed.family(usual)?, weight)
    }

    fn load(family: &FamilyInfo, weight: f32) -> Option<SystemFont> {
        let face = family.match_font(FontWidth::NORMAL, FontStyle::Normal, FontWeight::new(weight), false)?;
        Some(SystemFont { data: face.load(None)?.into_raw_parts().0, index: face.index() })
    }
}
