//! ENGINE: a program or `qiyuan`, then settings of its own, as in `./pbrain-x,name=X,nodes=20000`.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use qiyuan_engine::matches::{BuiltIn, Contestant, Control, Fault};
use qiyuan_engine::piskvork::Client;
use qiyuan_engine::{Engine, Level};
use qiyuan_language::tr;

use crate::console::Console;

const BUILT_IN: &str = "qiyuan";
const DEFAULT_PER_MOVE: Duration = Duration::from_millis(100);

pub struct Entrant {
    pub name: String,
    /// `None` for the built-in engine.
    program: Option<PathBuf>,
    arguments: Vec<OsString>,
    level: Option<Level>,
    control: Control,
}

impl Entrant {
    /// An entrant that sets any limit of its own takes none of the `common` ones.
    pub fn parse(text: &str, common: &Control, console: &Console) -> Result<Entrant> {
        // A path may hold commas too, so the longest start that names a file is the program.
        let ends = || text.match_indices(',').map(|(at, _)| at).chain([text.len()]);
        let end =
            ends().rfind(|&end| Path::new(&text[..end]).is_file()).or(ends().next()).unwrap_or_default();
        let (program, settings) = text.split_at(end);
        let mut entrant = Entrant {
            name: Path::new(program).file_name().map_or(program.into(), |name| name.to_string_lossy().into()),
            program: (program != BUILT_IN).then(|| program.into()),
            arguments: Vec::new(),
            level: None,
            control: Control::default(),
        };
        for setting in settings.split(',').skip(1) {
            entrant
                .set(setting)
                .ok_or_else(|| anyhow!(tr!(console.language, "match-bad-setting", setting = setting)))?;
        }
        if entrant.level.is_some() && is_limited(&entrant.control) {
            return Err(anyhow!(tr!(console.language, "match-level-and-limit")));
        }
        if entrant.level.is_none() && !is_limited(&entrant.control) {
            let per_move = if is_limited(common) { common.per_move } else { Some(DEFAULT_PER_MOVE) };
            (entrant.control.per_move, entrant.control.per_game, entrant.control.nodes) =
                (per_move, common.per_game, common.nodes);
        }
        if let Some(program) = &entrant.program {
            Client::spawn(program, &entrant.arguments)
                .map_err(|error| console.file_error(program, &error))?;
        }
        Ok(entrant)
    }

    fn set(&mut self, setting: &str) -> Option<()> {
        let (key, value) = setting.split_once('=')?;
        let milliseconds = || value.parse::<u32>().ok().map(|count| Duration::from_millis(count.into()));
        let positive = || value.parse().ok().map(NonZero::<u64>::get);
        match (key, &self.program) {
            ("name", _) => self.name = value.to_owned(),
            ("time", _) => self.control.per_move = Some(milliseconds()?),
            ("clock", _) => self.control.per_game = Some(milliseconds().filter(|time| !time.is_zero())?),
            ("nodes", _) => self.control.nodes = Some(positive()?),
            ("threads", _) => self.control.threads = positive()?.try_into().ok()?,
            ("memory", _) => self.control.memory_bytes = Some(positive()?.checked_mul(1 << 20)?),
            ("arg", Some(_)) => self.arguments.push(value.into()),
            ("level", None) => {
                self.level = Some(Level::new(value.parse().ok()?)?);
                if self.name == BUILT_IN {
                    self.name = format!("{BUILT_IN}-{value}");
                }
            }
            _ => return None,
        }
        Some(())
    }

    pub fn threads(&self) -> usize {
        self.control.threads
    }

    pub fn into_contestant(self) -> Contestant {
        let Entrant { program, arguments, level, control, .. } = self;
        Contestant::new(control, move || match &program {
            None => Ok(Box::new(BuiltIn::new(Engine::new(), level))),
            Some(program) => match Client::spawn(program, &arguments) {
                Ok(client) => Ok(Box::new(client)),
                Err(error) => Err(Fault::NotStarted(error.to_string())),
            },
        })
    }
}

fn is_limited(control: &Control) -> bool {
    control.per_move.is_some() || control.per_game.is_some() || control.nodes.is_some()
}
