//! What is known of a position, whatever moves led to it and however the board is turned.

use qiyuan_gomoku::{Orientation, Point, Position};
use qiyuan_store::Fault;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use crate::position_key::PositionKey;
use crate::{Library, Result, Row};

const MOST_GAME_COMMENTS: u32 = 12;

/// Its points are those of the board that it was asked for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    /// A person's words cannot be turned with the board, so there is one for each orientation that has any.
    pub comments: Vec<Comment>,
    pub labels: Vec<(Point, String)>,
    pub proof: Option<Proof>,
    pub evaluation: Option<Evaluation>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comment {
    pub text: String,
    /// The index of [`Comment::orientation`].
    turned: usize,
}

/// A comment in one of the library's games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameComment {
    pub row: Row,
    pub comment: Comment,
}

/// A win for the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub is_by_fours: bool,
    /// The winner's, with the five.
    pub moves: u32,
    pub line: Vec<Point>,
}

/// The best lines of a search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    pub depth: u32,
    pub lines: Vec<RatedLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedLine {
    pub points: Vec<Point>,
    /// The mover's, from 0 to 1.
    pub chances: f32,
    /// Plies to the five: positive for a win, negative for a loss.
    pub mate: Option<i32>,
}

/// Each says what has changed and not what the whole is, so that it loses nothing that its maker had not seen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum NoteChange {
    Comment {
        old: String,
        new: String,
    },
    /// An empty text removes it.
    Label(Point, String),
    /// It is kept unless a shorter one is known.
    Proof(Proof),
    /// It is kept unless a deeper one is known.
    Evaluation(Evaluation),
}

impl Comment {
    /// Turns a point that the text names into that point on the board that was asked for.
    pub fn orientation(&self) -> Orientation {
        Orientation::ALL[self.turned % Orientation::ALL.len()]
    }

    fn turn(&mut self, orientation: Orientation) {
        self.turned = self.orientation().then(orientation).index();
    }
}

impl Evaluation {
    /// A proven result counts for more than any depth.
    pub fn is_deeper_than(&self, other: &Evaluation) -> bool {
        let rank = |each: &Evaluation| {
            (each.lines.first().is_some_and(|best| best.mate.is_some()), each.depth, each.lines.len())
        };
        rank(self) > rank(other)
    }
}

impl Note {
    /// What was written with the board as it is.
    pub fn own_comment(&self) -> &str {
        self.comments.iter().find(|comment| comment.turned == 0).map_or("", |comment| &comment.text)
    }

    pub fn apply(&mut self, change: NoteChange) {
        match change {
            NoteChange::Comment { old, new } => {
                let text = match self.own_comment() {
                    known if known == old || known.is_empty() => new,
                    known if !old.is_empty() && known.contains(&old) => known.replacen(&old, &new, 1),
                    known if known.contains(&new) => known.to_owned(),
                    known => format!("{new}\n{known}"),
                };
                self.comments.retain(|comment| comment.turned != 0);
                self.comments.splice(..0, (!text.is_empty()).then_some(Comment { text, turned: 0 }));
            }
            NoteChange::Label(point, text) => {
                self.labels.retain(|label| label.0 != point);
                self.labels.extend((!text.is_empty()).then_some((point, text)));
            }
            NoteChange::Proof(proof) => {
                self.proof = self.proof.take().filter(|known| known.moves < proof.moves).or(Some(proof));
            }
            NoteChange::Evaluation(found) => {
                self.evaluation =
                    self.evaluation.take().filter(|known| !found.is_deeper_than(known)).or(Some(found));
            }
        }
    }

    /// Adds what `other` has and this lacks.
    pub(crate) fn merge(&mut self, other: Note) {
        for comment in other.comments {
            match self.comments.iter_mut().find(|known| known.turned == comment.turned) {
                Some(known) if known.text.contains(&comment.text) => {}
                Some(known) if comment.text.contains(&known.text) => *known = comment,
                Some(known) => known.text = format!("{}\n{}", known.text, comment.text),
                None => self.comments.push(comment),
            }
        }
        for label in other.labels {
            if self.labels.iter().all(|known| known.0 != label.0) {
                self.labels.push(label);
            }
        }
        let found = other
            .proof
            .map(NoteChange::Proof)
            .into_iter()
            .chain(other.evaluation.map(NoteChange::Evaluation));
        found.for_each(|change| self.apply(change));
    }

    fn turned(mut self, orientation: Orientation, size: u8) -> Note {
        self.comments.iter_mut().for_each(|comment| comment.turn(orientation));
        let labelled = self.labels.iter_mut().map(|label| &mut label.0);
        let proven = self.proof.iter_mut().flat_map(|proof| &mut proof.line);
        let rated =
            self.evaluation.iter_mut().flat_map(|found| &mut found.lines).flat_map(|line| &mut line.points);
        labelled.chain(proven).chain(rated).for_each(|point| *point = orientation.point(*point, size));
        self
    }
}

impl Library {
    pub fn note(&self, position: &Position) -> Result<Note> {
        let key = PositionKey::of(position);
        Ok(read(&self.connection, &key.bytes)?.turned(key.orientation.inverse(), position.variant().size()))
    }

    pub fn change_notes(&mut self, changes: Vec<(Position, NoteChange)>) -> Result<()> {
        let transaction = self.writing()?;
        for (position, change) in changes {
            let (key, mut note) = (PositionKey::of(&position), self.note(&position)?);
            note.apply(change);
            write(&transaction, &key.bytes, &note.turned(key.orientation, position.variant().size()))?;
        }
        Ok(transaction.commit()?)
    }

    /// What the games that were added last say about the position.
    pub fn game_comments(&self, position: &Position) -> Result<Vec<GameComment>> {
        let (_reading, key) = (self.reading()?, PositionKey::of(position));
        let mut select = self.connection.prepare_cached(
            "SELECT game, orientation, text FROM comments JOIN games ON id = game
             WHERE position = ?1 AND deletion IS NULL ORDER BY comments.rowid DESC LIMIT ?2",
        )?;
        let read = |row: &rusqlite::Row| {
            let mut comment = Comment { turned: row.get::<_, u8>(1)?.into(), text: row.get(2)? };
            comment.turn(key.orientation.inverse());
            Ok(GameComment { row: self.row(row.get(0)?)?.ok_or(Fault::Damaged)?, comment })
        };
        select.query_and_then(params![key.bytes, MOST_GAME_COMMENTS], read)?.collect()
    }
}

pub(crate) fn read(connection: &Connection, key: &[u8]) -> Result<Note> {
    let mut select = connection.prepare_cached("SELECT note FROM notes WHERE position = ?1")?;
    let json: Option<String> = select.query_row([key], |row| row.get(0)).optional()?;
    json.map_or(Ok(Note::default()), |json| serde_json::from_str(&json).or(Err(Fault::Damaged)))
}

pub(crate) fn write(connection: &Connection, key: &[u8], note: &Note) -> Result<()> {
    let json = serde_json::to_string(note).expect("a note is plain data");
    if *note == Note::default() {
        connection.execute("DELETE FROM notes WHERE position = ?1", [key])?;
    } else {
        connection.execute("INSERT OR REPLACE INTO notes VALUES (?1, ?2)", params![key, json])?;
    }
    Ok(())
}
