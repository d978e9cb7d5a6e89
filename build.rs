//! Gives the Windows programs their icon, version information, manifest and stack.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/qiyuan.ico");
    println!("cargo::rerun-if-changed=packaging/qiyuan.manifest");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
        return Ok(());
    }
    // Searches recurse deeply, and Windows gives the main thread 1 MB where other systems give 8.
    let is_msvc = std::env::var("CARGO_CFG_TARGET_ENV").as_deref() == Ok("msvc");
    println!("cargo::rustc-link-arg-bins={}{}", if is_msvc { "/STACK:" } else { "-Wl,--stack," }, 8 << 20);
    winresource::WindowsResource::new()
        .set_icon("packaging/qiyuan.ico")
        .set_manifest_file("packaging/qiyuan.manifest")
        .set("ProductName", "Qiyuan")
        .set("FileDescription", "Qiyuan")
        .set("LegalCopyright", "MIT or Apache-2.0")
        .compile()
}
