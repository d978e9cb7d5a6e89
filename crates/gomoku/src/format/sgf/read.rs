use super::header::{self, Header};
use super::lexer::{Lexer, Property, Token};
use super::value;
use crate::format::collection::Entry;
use crate::format::cursor::Cursor;
use crate::format::{Cause, Concern, Opened, Place, ReadError, ReadOptions, Summary, text};
use crate::{Info, Move, NodeId};

/// Where the first game in `text` begins. What is around games, such as a title, is ignored.
pub fn start(text: &str) -> Option<usize> {
    let is_open = |c| matches!(c, '(' | '（');
    let mut from = 0;
    loop {
        let at = from + text[from..].find(is_open)?;
        let inside = text[at..].trim_start_matches(|c: char| is_open(c) || c.is_whitespace());
        // Some programs leave out the root's semicolon.
        let after_name = inside.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let only_brackets = inside.trim_start_matches(')').trim().is_empty() && text[..at].trim().is_empty();
        if inside.starts_with([';', '；'])
            || (after_name.starts_with('[') && after_name != inside)
            || only_brackets
        {
            return Some(at);
        }
        from = text.len() - inside.len();
    }
}

/// Skims the games of a collection, from the first one at `first`.
pub fn list(text: &str, first: usize) -> (Vec<Summary>, Vec<Entry>) {
    let (mut summaries, mut entries) = (Vec::new(), Vec::new());
    let (mut line, mut counted) = (1, 0);
    let mut next = Some(first);
    while let Some(at) = next {
        let mut lexer = Lexer::new(text, at);
        summaries.push(skim(&mut lexer));
        line += text::line_ends(&text[counted..at]);
        counted = at;
        entries.push(Entry { span: at..lexer.at, line, rule: None });
        next = start(&text[lexer.at..]).map(|offset| lexer.at + offset);
    }
    (summaries, entries)
}

/// Moves the lexer past one game.
fn skim(lexer: &mut Lexer) -> Summary {
    let mut summary = Summary { info: Info::default(), moves: 0 };
    let (mut depth, mut on_main_line) = (0usize, true);
    for (_, token) in lexer {
        match token {
            Token::Open => depth += 1,
            Token::Close if depth <= 1 => break,
            Token::Close => (depth, on_main_line) = (depth - 1, false),
            Token::Property(property) if on_main_line => match header::mover(&property) {
                Some(_) => summary.moves += 1,
                None if summary.moves == 0 => header::read_info(&mut summary.info, &property),
                None => {}
            },
            _ => {}
        }
    }
    summary
}

pub fn read(text: &str, entry: &Entry, options: &ReadOptions) -> Result<Opened, ReadError> {
    let lexer = || Lexer::new(&text[..entry.span.end], entry.span.start);
    let locate = |at: usize| {
        let line_start = text[..entry.span.start].rfind('\n').map_or(0, |end| end + 1);
        Place::after(&text[line_start..at], entry.line)
    };
    let header = Header::read(lexer());
    let start = header.start(options).map_err(|(cause, at)| cause.at(at.map(locate).unwrap_or_default()))?;
    let mut cursor = Cursor::new(start, &locate);
    *cursor.game.info_mut() = header.info();
    if let Some(rule) =
        header.find("RU").filter(|rule| options.rule.is_none() && !header::is_understood(rule))
    {
        cursor.warn(Concern::UnknownRule(text::excerpt(rule.first())), rule.at);
    }

    let mut node = Vec::new();
    let mut depth = 0usize;
    for (at, token) in lexer() {
        if let Token::Property(property) = token {
            node.push(property);
            continue;
        }
        add_node(&mut cursor, &node, header.end)?;
        node.clear();
        match token {
            Token::Open => {
                depth += 1;
                cursor.open_branch();
            }
            Token::Close => {
                depth -= 1;
                cursor.close_branch();
            }
            // A name at the very end has lost its value with the rest of the file.
            Token::Stray(stray) if at + stray.len() < entry.span.end => {
                cursor.fail(Cause::Unexpected(text::excerpt(stray)), at)?;
            }
            _ => {}
        }
    }
    if depth > 0 {
        add_node(&mut cursor, &node, header.end)?;
        cursor.cut_short(text[..entry.span.end].trim_end().len())?;
    }
    // What follows a bracket too many is outside the game, and would be lost without a word.
    let after = text[entry.span.end..].trim_start();
    if after.starts_with(';') {
        cursor.warn(Concern::TrailingData, text.len() - after.len());
    }
    Ok(cursor.finish())
}

/// A node with no move adds what it says to the one before it.
fn add_node(cursor: &mut Cursor, properties: &[Property], header_end: usize) -> Result<(), ReadError> {
    let size = cursor.game.variant().size();
    for property in properties {
        let Some(color) = header::mover(property).filter(|_| cursor.node().is_some()) else { continue };
        if color != cursor.to_move() {
            cursor.warn(Concern::PassAdded(color), property.at);
            cursor.play(Ok(Move::Pass), property.at)?;
        }
        let turn = match property.values().nth(1) {
            Some(_) => Err(Cause::NotAMove(text::excerpt(property.raw))),
            None => value::turn(property.first(), size),
        };
        cursor.play(turn, property.at)?;
    }
    for property in properties {
        let Some(node) = cursor.node() else { break };
        match &*property.name {
            "B" | "W" | "PL" => {}
            _ if property.at < header_end && header::is_understood(property) => {}
            "AB" | "AW" | "AE" if property.first().trim().is_empty() => {}
            "AB" | "AW" | "AE" => cursor.fail(Cause::LateSetup, property.at)?,
            "C" => property.values().for_each(|raw| cursor.comment(&value::unescape(raw))),
            "LB" => add_labels(cursor, node, property),
            // Back at the root, from a variation, these would contradict the header.
            _ if node == NodeId::ROOT && header::is_understood(property) => {}
            name => {
                let kept = &mut cursor.game.notes_mut(node).properties;
                match kept.iter_mut().find(|kept| kept.0 == name) {
                    Some((_, values)) => values.push_str(property.raw),
                    None => kept.push((name.to_owned(), property.raw.to_owned())),
                }
            }
        }
    }
    Ok(())
}

fn add_labels(cursor: &mut Cursor, node: NodeId, property: &Property) {
    for raw in property.values().filter(|raw| !raw.trim().is_empty()) {
        let (point, label) = raw.split_once([':', '：']).unwrap_or((raw, ""));
        match value::point(point, cursor.game.variant().size()) {
            Ok(point) => cursor.game.set_label(node, point, value::simple_text(label)),
            Err(cause) => cursor.warn(Concern::LabelLeftOut(cause), property.at),
        }
    }
}
