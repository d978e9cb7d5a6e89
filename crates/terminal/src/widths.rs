//! How many columns a text takes on this terminal.
//!
//! Unicode leaves the width of `●`, `┼`, `×` and many more to the terminal, and Chinese ones often draw them
//! two columns wide. ratatui's widgets assume one, so all text is measured here instead.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Widths {
    /// Whether `●` and its like take two columns.
    pub wide_symbols: bool,
    /// Whether box-drawing lines and blocks do.
    pub wide_lines: bool,
    /// Whether to keep to ASCII wherever it has a stand-in.
    pub ascii: bool,
}

impl Widths {
    /// From how far a stone and a line moved the cursor. A terminal that takes each byte for a character
    /// knows no UTF-8.
    pub fn measured(stone: u16, line: u16) -> Widths {
        let ascii = [stone, line].iter().any(|advance| !(1..=2).contains(advance));
        Widths { wide_symbols: stone == 2, wide_lines: line == 2, ascii }
    }

    /// What is drawn for each character of `text`, and its width. Control characters never get through.
    pub fn glyphs(self, text: &str) -> Vec<(Cow<'_, str>, u16)> {
        let mut glyphs = Vec::new();
        for grapheme in text.graphemes(true) {
            if grapheme.contains(char::is_control) {
                glyphs.push((" ".into(), 1));
            } else if let Some(plain) =
                stand_in(grapheme).filter(|_| self.ascii || self.is_in_doubt(grapheme))
            {
                glyphs.extend(plain.chars().map(|character| (character.to_string().into(), 1)));
            } else {
                let is_line = grapheme.starts_with(|first| ('─'..='▟').contains(&first));
                let wide = if is_line { self.wide_lines } else { self.wide_symbols };
                // Such terminals widen Greek and Cyrillic too, which `width_cjk` leaves narrow.
                let is_letter = grapheme.starts_with(|first| ('Α'..='ё').contains(&first));
                let width =
                    if wide { grapheme.width_cjk() + usize::from(is_letter) } else { grapheme.width() };
                glyphs.extend((width > 0).then(|| (grapheme.into(), width.min(2) as u16)));
            }
        }
        glyphs
    }

    /// Terminals that widen `●` disagree about the signs of Latin-1.
    fn is_in_doubt(self, grapheme: &str) -> bool {
        self.wide_symbols && matches!(grapheme, "×" | "·")
    }

    pub fn of(self, text: &str) -> u16 {
        self.glyphs(text).iter().fold(0, |sum, glyph| sum.saturating_add(glyph.1))
    }

    /// `text`, cut to `width` columns with an ellipsis.
    pub fn fit(self, text: &str, width: u16) -> String {
        if self.of(text) <= width {
            return text.to_owned();
        }
        let Some(mut room) = width.checked_sub(self.of("…")) else { return ".".repeat(width.into()) };
        let fits = |grapheme: &&str| room.checked_sub(self.of(grapheme)).map(|left| room = left).is_some();
        text.graphemes(true).take_while(fits).chain(["…"]).collect()
    }

    /// Breaks `text` into lines of at most `width` columns: at spaces, or between Chinese characters.
    pub fn wrap(self, text: &str, width: u16) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut line, mut used) = (String::new(), 0u16);
            for word in words(paragraph) {
                let fits_a_line = self.of(word.trim_end()) <= width;
                let pieces = if fits_a_line { vec![word] } else { word.graphemes(true).collect() };
                for piece in pieces {
                    if used > 0 && used.saturating_add(self.of(piece.trim_end())) > width {
                        lines.push(std::mem::take(&mut line).trim_end().to_owned());
                        used = 0;
                    }
                    line.push_str(piece);
                    used = used.saturating_add(self.of(piece));
                }
            }
            lines.push(line.trim_end().to_owned());
        }
        lines
    }
}

/// The pieces between which a line may break, each with the space or the punctuation that follows it.
fn words(text: &str) -> Vec<&str> {
    let is_ideograph = |character: char| character >= '\u{2E80}';
    let (mut words, mut start, mut previous) = (Vec::new(), 0, 'a');
    for (at, character) in text.char_indices() {
        let clings = " ，。、；：！？）”".contains(character) || "（“".contains(previous);
        if at > start && !clings && (previous == ' ' || is_ideograph(previous) || is_ideograph(character)) {
            words.push(&text[start..at]);
            start = at;
        }
        previous = character;
    }
    words.push(&text[start..]);
    words
}

fn stand_in(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "●" => "X",
        "○" => "O",
        "×" => "x",
        "…" => "...",
        "·" | "–" | "—" | "─" => "-",
        "│" => "|",
        "┌" | "┬" | "┐" | "├" | "┼" | "┤" | "└" | "┴" | "┘" => "+",
        "“" | "”" => "\"",
        "‘" | "’" => "'",
        "←" | "‹" => "<",
        "→" | "›" => ">",
        "↑" => "^",
        "↓" => "v",
        _ => return None,
    })
}
