use qiyuan_engine::matches::Fault;

use crate::{Explain, Language, tr};

impl Explain for Fault {
    fn explain(&self, language: Language) -> String {
        match self {
            Fault::NotStarted(cause) => tr!(language, "fault-not-started", cause = cause.as_str()),
            Fault::Crashed => tr!(language, "fault-crashed"),
            Fault::Late(time) => tr!(language, "fault-late", ms = time.as_millis() as u64),
            Fault::Refused(text) => tr!(language, "fault-refused", text = text.as_str()),
            Fault::Nonsense(text) => tr!(language, "fault-nonsense", text = text.as_str()),
            Fault::OffBoard(text) => tr!(language, "fault-off-board", text = text.as_str()),
            Fault::Illegal(cause) => tr!(language, "fault-illegal", cause = cause.explain(language)),
            Fault::Passed => tr!(language, "fault-passed"),
            _ => self.to_string(),
        }
    }
}
