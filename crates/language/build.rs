//! Joins each language's `.ftl` files into one, so that a new file needs no registering.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for language in ["en", "zh-CN"] {
        let mut joined = String::new();
        for entry in fs::read_dir(Path::new("locales").join(language))? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "ftl") {
                joined += &fs::read_to_string(path)?;
                joined.push('\n');
            }
        }
        fs::write(out.join(format!("{language}.ftl")), joined)?;
    }
    Ok(())
}
