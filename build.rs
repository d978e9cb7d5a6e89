//! Gives the Windows programs their icon, version information and manifest.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/qiyuan.ico");
    println!("cargo::rerun-if-changed=packaging/qiyuan.manifest");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("packaging/qiyuan.ico")
        .set_manifest_file("packaging/qiyuan.manifest")
        .set("ProductName", "Qiyuan")
        .set("FileDescription", "Qiyuan")
        .set("LegalCopyright", "MIT or Apache-2.0")
        .compile()
}
