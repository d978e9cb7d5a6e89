//! Text from bytes, in the few encodings that game files come in.
//!
//! A general detector guesses wildly on a comment of two characters. Here each candidate is scored by how
//! much of the text falls among the characters that its language uses every day.

use encoding_rs::{BIG5, Encoding, GB18030, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs::{WINDOWS_1251, WINDOWS_1252};

use super::Concern;

/// How many bytes beyond ASCII are enough to judge by.
const SAMPLE: usize = 4096;

/// Scores for one byte of text.
const EVERYDAY: i64 = 4;
const UNCOMMON: i64 = 1;
const RARE: i64 = -2;
const INVALID: i64 = -12;

/// Characters of game records, which settle a text that is as likely in one encoding as in another.
const GAME_WORDS: &str = "棋黑白胜勝负負手子局步好坏壞妙必活冲衝禁连連珠三四五先后後和的是不了一";

/// Whether there are bytes that no text in an 8-bit encoding has.
pub fn has_controls(bytes: &[u8]) -> bool {
    bytes.iter().any(|&byte| byte < 8)
}

/// A whole file as text with `\n` for its line ends, or `None` if it is not text.
pub fn decode_file(bytes: &[u8]) -> Option<(String, Option<Concern>)> {
    let (encoding, bytes, guess) = match Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes)) {
        // A mark of UTF-8 can be left on a file that was later saved as something else.
        Some((encoding, mark)) if encoding != UTF_8 => (encoding, &bytes[mark..], None),
        marked => {
            let bytes = &bytes[marked.map_or(0, |(_, mark)| mark)..];
            let (encoding, guess) = choose(bytes);
            (encoding, bytes, guess)
        }
    };
    let (text, damaged) = encoding.decode_without_bom_handling(bytes);
    // Old editors end a file with Ctrl+Z, and some programs with NUL.
    let text = text.trim_end_matches(['\0', '\x1A']);
    if text.bytes().take(SAMPLE).any(|byte| byte == 0) {
        return None;
    }
    Some((unix_line_ends(text), damaged.then(|| Concern::DamagedText(encoding.name())).or(guess)))
}

pub fn unix_line_ends(text: &str) -> String {
    let mut pieces = text.split('\r');
    let mut joined = String::with_capacity(text.len());
    joined.extend(pieces.next());
    for piece in pieces {
        if !piece.starts_with('\n') {
            joined.push('\n');
        }
        joined.push_str(piece);
    }
    joined
}

/// Every format is mostly ASCII, which in UTF-16 has a zero for every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let head = &bytes[..bytes.len().min(SAMPLE)];
    let zeros = |first: usize| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let fits = bytes.len().is_multiple_of(2) && even.abs_diff(odd) * 8 > head.len().max(8);
    fits.then_some((if odd > even { UTF_16LE } else { UTF_16BE }, 0))
}

/// The likeliest encoding, and a concern if another is as likely.
pub fn choose(bytes: &[u8]) -> (&'static Encoding, Option<Concern>) {
    if str::from_utf8(bytes).is_ok() {
        return (UTF_8, None);
    }
    let sample = sample(bytes);
    if is_damaged_utf8(&sample) {
        return (UTF_8, None);
    }
    let declared = declared(bytes);
    let western = declared.filter(|&encoding| encoding == WINDOWS_1252);
    let mut scored: Vec<(&Encoding, i64)> = [GB18030, BIG5, SHIFT_JIS, WINDOWS_1251]
        .into_iter()
        .chain(western)
        .map(|encoding| (encoding, score(encoding, &sample)))
        .collect();
    // The sort is stable, so a tie goes to GB18030.
    scored.sort_by_key(|&(_, score)| -score);
    let (chosen, best) = scored[0];
    // What a file declares is often wrong, so it only counts where the text bears it out.
    let borne_out =
        scored.iter().find(|&&(encoding, score)| Some(encoding) == declared && score * 3 >= best * 2);
    if let Some(&(encoding, _)) = borne_out {
        return (encoding, None);
    }
    let (other, second) = scored[1];
    let name = |encoding: &'static Encoding| if encoding == GB18030 { "GB18030" } else { encoding.name() };
    (chosen, (second == best).then(|| Concern::EncodingGuessed { chosen: name(chosen), other: name(other) }))
}

/// The words that hold bytes beyond ASCII. Bytes below `0` are never part of a longer character.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let mut sample = Vec::new();
    let mut beyond_ascii = 0;
    for word in bytes.split(|&byte| byte < b'0').filter(|word| !word.is_ascii()) {
        beyond_ascii += word.iter().filter(|byte| !byte.is_ascii()).count();
        sample.extend(word.iter().chain(b" "));
        if beyond_ascii > SAMPLE {
            break;
        }
    }
    sample
}

/// Other encodings seldom make valid UTF-8 by chance, so a text that is nearly all valid is UTF-8.
fn is_damaged_utf8(sample: &[u8]) -> bool {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in sample.utf8_chunks() {
        valid += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    valid >= invalid * 4
}

/// What an SGF's `CA` or an XML declaration says.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(SAMPLE)]).to_ascii_lowercase();
    let (_, rest) = head.split_once("ca[").or_else(|| head.split_once("encoding="))?;
    let label = rest.trim_start_matches(['"', '\'']).split([']', '"', '\'']).next()?;
    Encoding::for_label(label.as_bytes()).map(|encoding| if encoding == GBK { GB18030 } else { encoding })
}

fn score(encoding: &'static Encoding, sample: &[u8]) -> i64 {
    let (text, _) = encoding.decode_without_bom_handling(sample);
    let characters: Vec<char> = [' '].into_iter().chain(text.chars()).chain([' ']).collect();
    let score_of = |around: &[char]| match around[1] {
        character if character.is_ascii() => 0,
        char::REPLACEMENT_CHARACTER => INVALID,
        character if encoding.is_single_byte() => letter_score(around[0], character, around[2]),
        character => 2 * wide_score(encoding, character) + i64::from(GAME_WORDS.contains(character)),
    };
    characters.windows(3).map(score_of).sum()
}

/// The Chinese and Japanese encodings each put their everyday characters in a block of their own.
fn wide_score(encoding: &'static Encoding, character: char) -> i64 {
    let mut buffer = [0; 4];
    let (bytes, ..) = encoding.encode(character.encode_utf8(&mut buffer));
    let &[lead, trail] = &*bytes else { return RARE };
    let code = u16::from_be_bytes([lead, trail]);
    if encoding == BIG5 {
        match code {
            0xA140..=0xA2FE | 0xA440..=0xC67E => EVERYDAY,
            0xC940..=0xF9D5 => UNCOMMON,
            _ => RARE,
        }
    } else if encoding == SHIFT_JIS {
        match code {
            0x8140..=0x8396 | 0x889F..=0x9872 => EVERYDAY,
            0x989F..=0xEAA4 => UNCOMMON,
            _ => RARE,
        }
    } else {
        match (lead, trail) {
            (0xA1..=0xA3 | 0xB0..=0xD7, 0xA1..) => EVERYDAY,
            // The rest of GB2312, then the traditional characters that GBK added.
            (0xD8..=0xF7, 0xA1..) => UNCOMMON,
            _ if ('\u{4E00}'..='\u{9FFF}').contains(&character) => 0,
            _ => RARE,
        }
    }
}

/// Russian words hold no Latin letters and no capital after a small letter; western ones are mostly ASCII.
fn letter_score(before: char, character: char, after: char) -> i64 {
    let beside_ascii = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
    match character {
        'А'..='я' | 'ё' | 'Ё' if beside_ascii => RARE,
        'А'..='Я' | 'Ё' if before.is_lowercase() => INVALID,
        'А'..='Я' | 'Ё' if before.is_uppercase() => EVERYDAY - 1,
        'А'..='я' | 'ё' | 'Ё' => EVERYDAY,
        'À'..='ÿ' | 'Š' | 'š' | 'Ž' | 'ž' if beside_ascii => EVERYDAY,
        '«' | '»' | '–' | '—' | '№' | '…' | '\u{A0}' => UNCOMMON,
        _ => RARE,
    }
}
