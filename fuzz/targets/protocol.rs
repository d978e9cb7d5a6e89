//! The engine's end of the Piskvork protocol: any lines leave it able to answer.

#![no_main]

use std::io::Cursor;

libfuzzer_sys::fuzz_target!(|lines: &[u8]| {
    let (before, after) =
        (b"INFO max_node 30\nINFO hash_size 64\nSTART 9\n", b"\nDONE\nYXSTOP\nABOUT\nEND\n");
    let mut output = Vec::new();
    qiyuan_engine::piskvork::serve(Cursor::new([before, lines, after].concat()), &mut output)
        .expect("no I/O");
    let was_ended = lines.windows(3).any(|word| word.eq_ignore_ascii_case(b"END"));
    let output = String::from_utf8(output).expect("answers are text");
    assert!(was_ended || output.lines().last().is_some_and(|line| line.starts_with("name=")), "{output}");
});
