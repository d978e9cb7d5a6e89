//! The records for other programs, the same in every language.

use chrono::SecondsFormat;
use serde_json::{Value as Json, json};

use super::figures::Value;
use super::{Record, Records, Verdict};
use crate::GameKind;

const CSV_COLUMNS: [&str; 9] =
    ["date", "game", "category", "title", "result", "moves", "seconds", "hints", "undo"];

impl Records {
    /// The name to suggest for [`Records::csv`].
    pub const CSV_NAME: &str = "qiyuan-records.csv";

    /// An object for each game and each row of figures.
    pub fn json(&self) -> Vec<Json> {
        let mut objects = Vec::new();
        for &kind in GameKind::ALL {
            objects.extend(self.history(kind).iter().chain(self.unfinished(kind)).map(Record::json));
            for row in self.rows(kind) {
                let mut object = json!({ "type": "figures", "game": kind.name(), "category": row.group });
                for (figure, value) in kind.handler().figures.iter().zip(&row.values) {
                    object[figure.name()] = match *value {
                        Some(Value::Count(count)) => count.into(),
                        Some(Value::Time(time)) => (time.as_millis() as u64).into(),
                        None => Json::Null,
                    };
                }
                objects.push(object);
            }
        }
        objects
    }

    /// The finished games, the oldest first, for a spreadsheet.
    pub fn csv(&self) -> Vec<u8> {
        let mut records: Vec<&Record> = GameKind::ALL.iter().flat_map(|&kind| self.history(kind)).collect();
        records.sort_by_key(|record| (record.date, record.id.0));
        // Without the byte-order mark, Excel garbles Chinese names.
        let mut writer =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{FEFF}"));
        for row in [CSV_COLUMNS.map(String::from)].into_iter().chain(records.into_iter().map(Record::csv)) {
            writer.write_record(row).expect("memory takes any write");
        }
        writer.into_inner().expect("memory takes any write")
    }
}

impl Record {
    fn json(&self) -> Json {
        json!({
            "type": if self.result.is_some() { "finished" } else { "unfinished" },
            "id": self.id.0,
            "game": self.game.name(),
            "date": self.date.to_rfc3339_opts(SecondsFormat::Secs, false),
            "category": self.listing.category,
            "title": self.listing.title,
            "result": self.result.map(Verdict::name),
            "moves": self.listing.moves,
            "ms": self.listing.time.as_millis() as u64,
            "hints": self.listing.hinted,
            "undo": self.listing.undone,
        })
    }

    fn csv(&self) -> [String; CSV_COLUMNS.len()] {
        [
            self.date.format("%Y-%m-%d %H:%M:%S").to_string(),
            self.game.name().to_owned(),
            as_text(&self.listing.category),
            as_text(&self.listing.title),
            self.result.map(Verdict::name).unwrap_or_default().to_owned(),
            self.listing.moves.to_string(),
            format!("{:.3}", self.listing.time.as_secs_f64()),
            self.listing.hinted.to_string(),
            self.listing.undone.to_string(),
        ]
    }
}

/// A spreadsheet would run `=1+1` as a formula. After an apostrophe it is text.
fn as_text(text: &str) -> String {
    let text = crate::notice::printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}
