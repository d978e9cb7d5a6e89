//! Links: whatever opens has a link of its own, and that opens as the same position.

#![no_main]

use qiyuan_testing::{Driver, quick_host};

/// The link to what `link` opens as.
fn follow(link: &str) -> Option<String> {
    let mut driver = Driver::on(&quick_host());
    driver.session.read_now(link.into(), None).ok()?;
    driver.until(|session| !session.is_busy());
    driver.session.link()
}

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    if let Some(link) = follow(&format!("qiyuan:#{fragment}")) {
        assert_eq!(follow(&link), Some(link));
    }
});
