//! What the library knows of the position on the board, and the changes that are on their way to it.

use qiyuan_engine::solve::Kind;
use qiyuan_gomoku::{Game, Move, NodeId, Orientation, Point, Position};
use qiyuan_library::{Note, NoteChange};
use qiyuan_play::{Explain, Language, printable, tr};

use super::{review_comments, tree_edits};
use crate::library::{Found, game_title};
use crate::note::line_text;

const MOST_FROM_GAMES: usize = 3;

#[derive(Default)]
pub struct PositionNotes {
    position: Option<Position>,
    /// With the changes that have been made since.
    pub(super) found: Found,
    /// Whether that has come from the library, and whether the library has changed since.
    pub(super) is_found: bool,
    is_stale: bool,
    changes: Vec<(Position, NoteChange)>,
}

impl PositionNotes {
    pub(crate) fn wanted(&self) -> Option<&Position> {
        self.position.as_ref().filter(|_| !self.is_found || self.is_stale)
    }

    pub(crate) fn receive(&mut self, position: &Position, found: Found) {
        if self.position.as_ref() == Some(position) {
            (self.found, self.is_found, self.is_stale) = (found, true, false);
        }
    }

    pub(crate) fn refresh(&mut self) {
        self.is_stale = true;
    }

    pub(crate) fn take_changes(&mut self) -> Vec<(Position, NoteChange)> {
        std::mem::take(&mut self.changes)
    }

    pub(super) fn note(&self) -> &Note {
        &self.found.note
    }

    pub(super) fn follow(&mut self, position: &Position) {
        if self.position.as_ref() != Some(position) {
            (self.position, self.found, self.is_found) = (Some(position.clone()), Found::default(), false);
        }
    }

    pub(super) fn change(&mut self, position: &Position, change: NoteChange) {
        // What is written on the empty board is about one game.
        if position.stone_count() == 0 && matches!(change, NoteChange::Comment { .. } | NoteChange::Label(..))
        {
            return;
        }
        if self.position.as_ref() == Some(position) {
            self.found.note.apply(change.clone());
        }
        self.changes.push((position.clone(), change));
    }

    /// Undo and redo put one tree in place of another. What was written at the end of `line` is taken back in the library too.
    pub(super) fn follow_undo(&mut self, line: &[Move], before: &Game, after: &Game) {
        let Some((old, new)) = tree_edits::node_at(before, line).zip(tree_edits::node_at(after, line)) else {
            return;
        };
        let (position, comments) = (after.position_at(new), [people_on(before, old), people_on(after, new)]);
        if comments[0] != comments[1] {
            let [old, new] = comments;
            self.change(&position, NoteChange::Comment { old, new });
        }
        let (old, new) = (before.labels(old), after.labels(new));
        let gone = old.iter().filter(|label| !new.contains(label)).map(|label| (label.0, String::new()));
        for (point, text) in gone.chain(new.iter().filter(|label| !old.contains(label)).cloned()) {
            self.change(&position, NoteChange::Label(point, text));
        }
    }

    /// The tree's comment and the position's, as one text.
    pub(super) fn with_comment(&self, in_tree: String) -> String {
        match self.note().own_comment() {
            noted if in_tree.contains(noted) => in_tree,
            noted if noted.contains(&in_tree) => noted.to_owned(),
            noted => format!("{in_tree}\n{noted}"),
        }
    }

    /// The tree's labels, and on other points the position's.
    pub(super) fn with_labels(&self, in_tree: &[(Point, String)]) -> Vec<(Point, String)> {
        let others = self.note().labels.iter().filter(|label| in_tree.iter().all(|own| own.0 != label.0));
        in_tree.iter().chain(others).cloned().collect()
    }

    /// What else has been said of the position, unless `shown` says the same. `in_tree` are the comments on its
    /// transpositions, each with what turns its points into those of the board.
    pub(super) fn other_words(
        &self,
        shown: &str,
        in_tree: Vec<(String, Orientation)>,
        language: Language,
    ) -> Vec<String> {
        let Some(position) = &self.position else { return Vec::new() };
        let mut said = shown.to_owned();
        let mut words = |text: &str, orientation| {
            let is_new = !said.contains(text.trim());
            said.push_str(text);
            is_new.then(|| with_turned_points(text.trim(), orientation, position.variant().size(), language))
        };
        let noted = self.note().comments.iter().map(|comment| (comment.text.clone(), comment.orientation()));
        let mut lines: Vec<String> =
            noted.chain(in_tree).filter_map(|(text, orientation)| words(&text, orientation)).collect();
        let from_games = self.found.in_games.iter().filter_map(|each| {
            let text = words(&review_comments::by_people(&each.comment.text), each.comment.orientation())?;
            Some(tr!(
                language,
                "library-comment-in-game",
                game = game_title(&each.row, language),
                text = text
            ))
        });
        lines.extend(from_games.take(MOST_FROM_GAMES));
        lines.extend(self.note().proof.iter().map(|proof| {
            let win = if proof.is_by_fours { Kind::Fours } else { Kind::Threats }.explain(language);
            let color = position.to_move().explain(language);
            tr!(
                language,
                "solve-win",
                color = color,
                win = win,
                moves = proof.moves,
                line = line_text(&proof.line)
            )
        }));
        lines
    }
}

pub fn people_on(tree: &Game, node: NodeId) -> String {
    review_comments::by_people(tree.comment(node).unwrap_or_default())
}

/// A word such as `d4` may be an opening's code, so the text stays as it is, and a line below says where each would be.
fn with_turned_points(text: &str, orientation: Orientation, size: u8, language: Language) -> String {
    let mut pairs = Vec::new();
    for point in review_comments::points_in(text) {
        let turned = orientation.point(point, size);
        let pair =
            tr!(language, "library-turned-point", written = point.to_string(), here = turned.to_string());
        pairs.extend((turned != point && !pairs.contains(&pair)).then_some(pair));
    }
    let below = (!pairs.is_empty())
        .then(|| tr!(language, "library-turned", points = pairs.join(&tr!(language, "library-comma"))));
    text.lines().map(printable).chain(below).collect::<Vec<_>>().join("\n")
}
