//! Writes `qiyuan.js`, its types, `qiyuan_bg.wasm` and the font that the module leaves out into a folder. `packaging/web` runs it.

mod sorting;

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: qiyuan-web-bindings MODULE.wasm FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("qiyuan").web(true)?.typescript(true);
    bindgen.demangle(false).generate(folder)?;
    let (folder, bound) = (Path::new(folder), Path::new(folder).join("qiyuan_bg.wasm"));
    fs::write(&bound, sorting::sorted(&fs::read(&bound)?)?)?;
    Ok(fs::write(folder.join("latin.ttf"), epaint_default_fonts::UBUNTU_LIGHT)?)
}
