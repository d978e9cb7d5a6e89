//! RenjuNet's `.rif`: XML with tables of players, rules and tournaments, and games that refer to them by id.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::collection::Entry;
use super::cursor::Cursor;
use super::{Cause, Opened, Place, ReadError, ReadOptions, Summary, moves, text};
use crate::{Color, GameResult, Info, Position, Reason, Rule};

/// Where the XML begins, if this is XML, perhaps below a title.
pub fn start(text: &str) -> Option<usize> {
    let at = text.find(['<', '('])?;
    let begins_line = text[..at].rsplit('\n').next()?.trim().is_empty();
    (begins_line && text[at..].starts_with('<')).then_some(at)
}

#[derive(Default)]
struct Tables {
    players: HashMap<String, String>,
    rules: HashMap<String, Rule>,
    /// The name and the first day.
    tournaments: HashMap<String, (String, String)>,
}

/// The attributes of `element` that have these names; empty where it has none.
fn attributes<const N: usize>(element: &BytesStart, names: [&str; N]) -> [String; N] {
    let mut values = [const { String::new() }; N];
    for attribute in element.attributes().with_checks(false).flatten() {
        let key = attribute.key.as_ref();
        if let Some(index) = names.iter().position(|name| name.as_bytes().eq_ignore_ascii_case(key)) {
            let raw = String::from_utf8_lossy(&attribute.value);
            values[index] = text::printable(quick_xml::escape::unescape(&raw).as_deref().unwrap_or(&raw));
        }
    }
    values
}

impl Tables {
    fn add(&mut self, name: &[u8], element: &BytesStart) {
        match name {
            b"player" => {
                let [id, name, surname] = attributes(element, ["id", "name", "surname"]);
                self.players.insert(id, format!("{name} {surname}").trim().to_owned());
            }
            b"rule" => {
                // The table lists openings, and all are Renju's but those that name another game.
                let [id, name] = attributes(element, ["id", "name"]);
                let name = name.to_lowercase();
                let rule = match name.as_str() {
                    _ if name.contains("freestyle") || name.contains("free-style") => Rule::Freestyle,
                    _ if name.contains("gomoku") => Rule::Standard,
                    other => other.parse().unwrap_or(Rule::Renju),
                };
                self.rules.insert(id, rule);
            }
            b"tournament" => {
                let [id, name, start] = attributes(element, ["id", "name", "start"]);
                self.tournaments.insert(id, (name, start));
            }
            _ => {}
        }
    }

    /// Replaces the ids in a game's `info` with what they stand for.
    fn look_up(&self, info: &mut Info) {
        for player in [&mut info.black, &mut info.white] {
            if let Some(name) = self.players.get(player) {
                player.clone_from(name);
            }
        }
        (info.event, info.date) = self.tournaments.get(&info.event).cloned().unwrap_or_default();
    }
}

fn result(black_score: &str) -> Option<GameResult> {
    match black_score.replace(',', ".").parse::<f32>().ok()? {
        1.0 => Some(GameResult::win(Color::Black, Reason::Unstated)),
        0.0 => Some(GameResult::win(Color::White, Reason::Unstated)),
        0.5 => Some(GameResult::DRAW),
        _ => None,
    }
}

pub fn list(text: &str, start: usize) -> Result<(Vec<Summary>, Vec<Entry>), ReadError> {
    let mut reader = Reader::from_str(&text[start..]);
    reader.config_mut().allow_dangling_amp = true;
    let mut tables = Tables::default();
    let (mut summaries, mut entries, mut rule_ids) = (Vec::new(), Vec::<Entry>::new(), Vec::new());
    let (mut line, mut counted, mut depth) = (1, 0, 0usize);
    loop {
        let before = start + reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|_| {
            let (before, rest) =
                text.split_at(text.floor_char_boundary(start + reader.error_position() as usize));
            let cause =
                if rest.contains('>') { Cause::Unexpected(text::excerpt(rest)) } else { Cause::Truncated };
            cause.at(Place::after(before, 1))
        })?;
        let after = start + reader.buffer_position() as usize;
        match &event {
            Event::Start(element) | Event::Empty(element) => {
                depth += usize::from(matches!(event, Event::Start(_)));
                match &element.name().as_ref().to_ascii_lowercase()[..] {
                    b"svg" => return Err(Cause::Picture.into()),
                    b"game" => {
                        let [black, white, event, rule, score] =
                            attributes(element, ["black", "white", "tournament", "rule", "bresult"]);
                        let info = Info { black, white, event, result: result(&score), ..Info::default() };
                        summaries.push(Summary { info, moves: 0 });
                        entries.push(Entry { span: after..after, line, rule: None });
                        rule_ids.push(rule);
                    }
                    b"move" => {
                        line += text::line_ends(&text[counted..after]);
                        counted = after;
                        if let Some(entry) = entries.last_mut() {
                            (entry.span, entry.line) = (after..after, line);
                        }
                    }
                    name => tables.add(name, element),
                }
            }
            Event::End(element) => {
                depth = depth.saturating_sub(1);
                if let Some(entry) =
                    entries.last_mut().filter(|_| element.name().as_ref().eq_ignore_ascii_case(b"move"))
                {
                    entry.span.end = before;
                }
            }
            Event::Eof if entries.is_empty() && tables.players.is_empty() => {
                return Err(Cause::Unrecognised.into());
            }
            Event::Eof if depth > 0 => return Err(Cause::Truncated.at(Place::after(text, 1))),
            Event::Eof => break,
            _ => {}
        }
    }
    // The tables may come after the games.
    for ((summary, entry), rule_id) in summaries.iter_mut().zip(&mut entries).zip(rule_ids) {
        tables.look_up(&mut summary.info);
        summary.moves = move_text(text, entry).split_whitespace().count();
        entry.rule = Some(tables.rules.get(&rule_id).copied().unwrap_or(Rule::Renju));
    }
    Ok((summaries, entries))
}

fn move_text<'a>(text: &'a str, entry: &Entry) -> &'a str {
    let moves = &text[entry.span.clone()];
    moves.trim().strip_prefix("<![CDATA[").and_then(|moves| moves.strip_suffix("]]>")).unwrap_or(moves)
}

pub fn read(text: &str, entry: &Entry, info: &Info, options: &ReadOptions) -> Result<Opened, ReadError> {
    let mut cursor = Cursor::new(Position::new(options.variant(entry.rule, None)?), &Place::line);
    *cursor.game.info_mut() = info.clone();
    for line in text::lines(move_text(text, entry)) {
        moves::play(&mut cursor, &line.text, entry.line + line.at - 1)?;
    }
    Ok(cursor.finish())
}
