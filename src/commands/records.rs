//! `qiyuan records`: the history, the score and the personal bests.

use std::path::PathBuf;
use std::sync::mpsc;

use anyhow::{Result, anyhow};
use clap::Args;
use qiyuan_app::{GameKind, Record, Records};
use qiyuan_host::SystemClock;
use qiyuan_language::{Explain, tr};
use qiyuan_play::{storage_error, storage_event};
use qiyuan_store::{Database, Folders};

use crate::console::Console;
use crate::table::table;

#[derive(Args)]
pub struct Arguments {
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-", conflicts_with = "json")]
    csv: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, console: &Console) -> Result<()> {
        let language = console.language;
        let folders = Folders::find().ok_or_else(|| anyhow!(tr!(language, "keep-no-home")))?;
        let records = read(&folders, console)?;
        match self.csv {
            Some(path) if path.as_os_str() == "-" => {
                Ok(std::io::Write::write_all(&mut std::io::stdout(), &records.csv())?)
            }
            Some(path) => console.write_file(&path, |file| file.write_all(&records.csv())),
            None if self.json => {
                Ok(records.json().iter().try_for_each(|object| console.print_json(object))?)
            }
            None => {
                let tables: Vec<String> = qiyuan::games()
                    .kinds()
                    .into_iter()
                    .flat_map(|kind| tables(&records, kind, console))
                    .collect();
                let text =
                    if tables.is_empty() { tr!(language, "records-none") } else { tables.join("\n\n") };
                Ok(console.print(text)?)
            }
        }
    }
}

/// Where there is no database yet, none is made.
fn read(folders: &Folders, console: &Console) -> Result<Records> {
    let (report, events) = mpsc::channel();
    let entries = folders
        .database_file()
        .exists()
        .then(|| Database::new(Some(folders), move |event| drop(report.send(event))).entries());
    events.try_iter().for_each(|event| console.warn(&storage_event(&event).explain(console.language)));
    let entries = entries.transpose().map_err(|error| console.error(&storage_error(&error)))?;
    Ok(Records::new(qiyuan::games().kinds().into_iter(), entries.unwrap_or_default(), &SystemClock))
}

fn tables(records: &Records, kind: GameKind, console: &Console) -> Vec<String> {
    let language = console.language;
    let heading = |title: String| format!("{} · {title}", kind.explain(language));
    let figures = records.figures(kind.name, language);
    let figures = figures.map(|figures| table(heading(figures.title), figures.columns, figures.rows));
    let lists = [
        (tr!(language, "records-history"), records.history(kind.name)),
        (tr!(language, "records-unfinished"), records.unfinished(kind.name)),
    ];
    let lists = lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(title, list)| {
        let rows = list.iter().map(|record| record.row(language)).collect();
        table(heading(title), Record::columns(kind, language), rows)
    });
    figures.into_iter().chain(lists).collect()
}
