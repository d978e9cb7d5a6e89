//! RenLib's `.lib`: a tree of moves in preorder, two bytes a node, each followed by its texts.

use encoding_rs::Encoding;

use super::cursor::Cursor;
use super::pos::SIZE;
use super::{Cause, Concern, Opened, Place, ReadError, ReadOptions, encoding, text};
use crate::{Game, Move, NodeId, Point, Position};

const SIGNATURE: &[u8] = b"\xFFRenLib\xFF";
const HEADER_LENGTH: usize = 20;
const VERSION: [u8; 2] = [3, 4];

const SIBLING_FOLLOWS: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARK: u8 = 0x10;
const COMMENT: u8 = 0x08;
const NO_MOVE: u8 = 0x02;
const EXTENSION: u8 = 0x01;
const LABEL_EXTENSION: [u8; 2] = [0, 1];

/// Parts a comment's title from its body.
const END_OF_TITLE: char = '\x08';

/// SGF's "hotspot", which is how a game keeps RenLib's mark.
pub const MARK_PROPERTY: &str = "HO";

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// Old files have no header, and start with the move h8.
pub fn may_be_old(bytes: &[u8]) -> bool {
    matches!(bytes, [0x78, _, ..])
}

struct Record<'a> {
    at: usize,
    /// 0 for the root or a pass.
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

impl Record<'_> {
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    fn turn(&self, size: u8) -> Result<Move, Cause> {
        let Some(index) = self.point.checked_sub(1) else { return Ok(Move::Pass) };
        let point = Point::from_top_left((index % 16).into(), (index / 16).into(), size);
        point.map(Move::Place).ok_or_else(|| Cause::OffBoard { text: format!("0x{:02X}", self.point), size })
    }
}

/// The records of a file, as far as they are whole.
#[derive(Clone)]
struct Records<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Records<'a> {
    fn pair(&mut self) -> Option<[u8; 2]> {
        let pair = *self.bytes.get(self.at..)?.first_chunk()?;
        self.at += 2;
        Some(pair)
    }

    /// A text ends in NUL, and is padded to an even length.
    fn text(&mut self) -> Option<&'a [u8]> {
        let rest = self.bytes.get(self.at..)?;
        let length = rest.iter().position(|&byte| byte == 0)?;
        self.at += (length + 1).next_multiple_of(2);
        Some(&rest[..length])
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        let at = self.at;
        let [point, flags] = self.pair()?;
        let labelled = flags & EXTENSION != 0 && self.pair()?[1] & LABEL_EXTENSION[1] != 0;
        let comment = if flags & (COMMENT | OLD_COMMENT) != 0 { self.text()? } else { &[] };
        let label = if labelled { self.text()? } else { &[] };
        Some(Record { at, point, flags, comment, label })
    }
}

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Opened, ReadError> {
    let mut records = Records { bytes, at: 0 };
    if has_header(bytes) {
        let header: &[u8; HEADER_LENGTH] = bytes.first_chunk().ok_or(Cause::Truncated)?;
        let (major, minor) = (header[SIGNATURE.len()], header[SIGNATURE.len() + 1]);
        if major > VERSION[0] {
            return Err(Cause::NewerVersion(format!("{major}.{minor}")).into());
        }
        records.at = HEADER_LENGTH;
    }
    let mut texts = Vec::new();
    for text in
        records.clone().flat_map(|record| [record.comment, record.label]).filter(|text| !text.is_empty())
    {
        texts.extend(text.iter().chain(b"\n"));
    }
    let (encoding, guess) = encoding::choose(&texts);
    let damaged =
        encoding.decode_without_bom_handling(&texts).1.then(|| Concern::DamagedText(encoding.name()));

    let mut cursor = Cursor::new(Position::new(options.variant(None, None)?), &Place::byte);
    read_tree(&mut cursor, records, encoding)?;
    let mut opened = cursor.finish();
    opened.warnings.extend(damaged.or(guess).map(Into::into));
    Ok(opened)
}

fn read_tree(
    cursor: &mut Cursor,
    mut records: Records,
    encoding: &'static Encoding,
) -> Result<(), ReadError> {
    let (first, length) = (records.at, records.bytes.len());
    // For each open branch, whether another follows it.
    let mut branches: Vec<bool> = Vec::new();
    let mut is_sibling = false;
    while let Some(record) = records.next() {
        if is_sibling || record.has(SIBLING_FOLLOWS) {
            cursor.open_branch();
            branches.push(record.has(SIBLING_FOLLOWS));
        }
        add(cursor, &record, record.at == first && record.point == 0, encoding)?;
        is_sibling = false;
        while record.has(NO_CHILD) && !is_sibling {
            let Some(followed) = branches.pop() else {
                // A single stray byte is common.
                if records.at + 1 < length {
                    cursor.warn(Concern::TrailingData, records.at);
                }
                return Ok(());
            };
            cursor.close_branch();
            is_sibling = followed;
        }
    }
    let is_empty = records.bytes[first..].iter().all(|&byte| byte == 0);
    if is_empty { Ok(()) } else { cursor.cut_short(length) }
}

fn add(
    cursor: &mut Cursor,
    record: &Record,
    is_root: bool,
    encoding: &'static Encoding,
) -> Result<(), ReadError> {
    let decode = |bytes| encoding::unix_line_ends(&encoding.decode_without_bom_handling(bytes).0);
    let turn = record.turn(cursor.game.variant().size());
    // A label shows on its node's point before the move is made.
    if !record.label.is_empty()
        && let (Some(node), &Ok(Move::Place(point))) = (cursor.node(), &turn)
    {
        cursor.game.set_label(node, point, text::printable(&decode(record.label)));
    }
    if !is_root && !record.has(NO_MOVE) {
        cursor.play(turn, record.at)?;
    }
    if !record.comment.is_empty() {
        cursor.comment(decode(record.comment).replace(END_OF_TITLE, "\n").trim());
    }
    if let Some(node) = cursor.node().filter(|_| record.has(MARK)) {
        cursor.game.set_property(node, MARK_PROPERTY, "1");
    }
    Ok(())
}

/// Writes the tree of a game on a board of [`SIZE`], after the `opening` that stands for its placed stones.
pub fn write(game: &Game, opening: &[Move]) -> Vec<u8> {
    let mut bytes = [SIGNATURE, &VERSION].concat();
    bytes.resize(HEADER_LENGTH, 0xFF);
    let mut root_turn = Move::Pass;
    for &turn in opening {
        push(&mut bytes, root_turn, 0, "", "");
        root_turn = turn;
    }

    // A label where no move follows needs a node of its own, after the real ones.
    let loose_labels = |node: NodeId| {
        let is_played =
            move |point: Point| game.children(node).any(|child| game.move_at(child) == Some(point.into()));
        game.labels(node).iter().filter(move |label| !is_played(label.0))
    };
    let close = |bytes: &mut Vec<u8>, node: NodeId| {
        let mut labels = loose_labels(node).peekable();
        while let Some((point, label)) = labels.next() {
            let more = flag(SIBLING_FOLLOWS, labels.peek().is_some());
            push(bytes, (*point).into(), NO_MOVE | NO_CHILD | more, "", label);
        }
    };
    let mut path: Vec<NodeId> = Vec::new();
    for (node, depth) in game.walk() {
        path.drain(depth..).rev().for_each(|node| close(&mut bytes, node));
        let parent = path.last().copied();
        path.push(node);
        let turn = game.move_at(node).unwrap_or(root_turn);
        let label = parent.and_then(|parent| game.labels(parent).iter().find(|label| turn == label.0.into()));
        let followed = game.next_sibling(node).is_some()
            || parent.is_some_and(|parent| loose_labels(parent).next().is_some());
        let flags = flag(SIBLING_FOLLOWS, followed)
            | flag(NO_CHILD, game.children(node).next().is_none() && game.labels(node).is_empty())
            | flag(MARK, game.property(node, MARK_PROPERTY).is_some());
        push(&mut bytes, turn, flags, game.comment(node).unwrap_or(""), label.map_or("", |label| &label.1));
    }
    path.into_iter().rev().for_each(|node| close(&mut bytes, node));
    bytes
}

fn flag(flag: u8, set: bool) -> u8 {
    if set { flag } else { 0 }
}

fn push(bytes: &mut Vec<u8>, turn: Move, flags: u8, comment: &str, label: &str) {
    let point = turn.point().map(|point| point.to_top_left(SIZE)).map_or(0, |(x, y)| 16 * y + x + 1);
    bytes.extend([point, flags | flag(COMMENT, !comment.is_empty()) | flag(EXTENSION, !label.is_empty())]);
    if !label.is_empty() {
        bytes.extend(LABEL_EXTENSION);
    }
    let comment = match comment.split_once('\n') {
        Some((title, body)) => format!("{title}{END_OF_TITLE}{}", body.replace('\n', "\r\n")),
        None => comment.to_owned(),
    };
    for text in [&comment, label].into_iter().filter(|text| !text.is_empty()) {
        bytes.extend(text.bytes().filter(|&byte| byte != 0));
        bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
    }
}
