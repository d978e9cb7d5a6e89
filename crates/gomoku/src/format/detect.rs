//! Finds out what a file is from what is in it.

use super::text::{self, Line};
use super::{Cause, Collection, Format, MAX_MEGABYTES, ReadError, ReadOptions};
use super::{encoding, moves, piskvork, plain, pos, renlib, rif, sgf, yixin};

/// Reads a file in any of the formats.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Collection, ReadError> {
    if bytes.len() as u64 > MAX_MEGABYTES << 20 {
        return Err(Cause::TooLarge.into());
    }
    let read_binary = |format| {
        let read = if format == Format::Pos { pos::read } else { renlib::read };
        read(bytes, options).map(|opened| Collection::of_one(format, opened))
    };
    if renlib::has_header(bytes) {
        return read_binary(Format::Lib);
    }
    if let Some(cause) = foreign(bytes) {
        return Err(cause.into());
    }

    // A `.pos` and an old `.lib` have no signature, and can pass for text. Each reading that fits is tried,
    // and the likeliest gives the error.
    let named = |format| options.hint == Some(format);
    let mut readings = vec![None];
    if pos::fits(bytes) || (named(Format::Pos) && encoding::has_controls(bytes)) {
        readings.push(Some(Format::Pos));
    }
    if renlib::may_be_old(bytes) && (named(Format::Lib) || encoding::has_controls(bytes)) {
        readings.push(Some(Format::Lib));
    }
    readings.sort_by_key(|reading| !reading.is_some_and(named));
    let mut likeliest = ReadError::from(Cause::Unrecognised);
    for reading in readings {
        match reading.map_or_else(|| read_text(bytes, options), read_binary) {
            Ok(collection) => return Ok(collection),
            Err(error) if likeliest.cause == Cause::Unrecognised => likeliest = error,
            Err(_) => {}
        }
    }
    Err(likeliest)
}

/// Knows the files that people open by mistake.
fn foreign(bytes: &[u8]) -> Option<Cause> {
    let at = |offset: usize, mark: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark));
    let any = |marks: &[&[u8]]| marks.iter().any(|mark| at(0, mark));
    let picture = any(&[b"\x89PNG", b"\xFF\xD8\xFF", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"])
        || (at(0, b"BM") && at(6, &[0; 4]))
        || (at(0, b"RIFF") && at(8, b"WEBP"))
        || at(4, b"ftyp");
    let document =
        any(&[b"%PDF-", b"PK\x03\x04", b"Rar!", b"7z\xBC\xAF", b"\x1F\x8B\x08\0", b"\xD0\xCF\x11\xE0"]);
    picture.then_some(Cause::Picture).or(document.then_some(Cause::Document))
}

fn read_text(bytes: &[u8], options: &ReadOptions) -> Result<Collection, ReadError> {
    let (text, concern) = encoding::decode_file(bytes).ok_or(Cause::Unrecognised)?;
    let mut collection = if text.trim().is_empty() {
        return Err(Cause::Empty.into());
    } else if let Some(start) = rif::start(&text) {
        Collection::of_many(Format::Rif, rif::list(&text, start)?, text, *options)?
    } else if let Some(start) = sgf::start(&text) {
        Collection::of_many(Format::Sgf, sgf::list(&text, start), text, *options)?
    } else {
        let format = line_format(&text, options.hint);
        let read = match format {
            Format::Psq => piskvork::read_psq,
            Format::Rec => piskvork::read_rec,
            Format::Sav => yixin::read,
            Format::Plain => plain::read,
            _ => moves::read,
        };
        Collection::of_one(format, read(&text, options)?)
    };
    collection.warnings.extend(concern.map(Into::into));
    Ok(collection)
}

/// Tells apart the formats that have a move a line, from the top of the file.
fn line_format(text: &str, hint: Option<Format>) -> Format {
    let lines: Vec<Line> = text::lines(text).take(text::TOP_LINES).collect();
    if lines.iter().any(piskvork::is_header) {
        return Format::Psq;
    }
    let (above, rows) = lines.split_at(lines.iter().position(Line::is_row).unwrap_or(lines.len()));
    if above.len() >= 3 && above[above.len() - 3..].iter().all(|line| line.number().is_some()) {
        return Format::Sav;
    }
    if rows.is_empty() && !above.last().is_some_and(plain::is_header) {
        return Format::Moves;
    }
    if above.len() < 2 || above.iter().any(plain::is_header) {
        return Format::Plain;
    }
    // Below two names the third number is a time, unless it runs 1, 2, 1, 2 as colours do.
    let third = |line: &Line| line.fields().get(2).and_then(|field| plain::color(field));
    let colors = rows.iter().filter(|line| third(line).is_some()).count();
    if hint == Some(Format::Rec) && (colors < rows.len() || rows.len() < 4) || colors * 2 <= rows.len() {
        Format::Rec
    } else {
        Format::Plain
    }
}
