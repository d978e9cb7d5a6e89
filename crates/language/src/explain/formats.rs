use qiyuan_gomoku::format::{
    self, Cause, Concern, Limit, Loss, Place, ReadError, Summary, Warning, WriteError,
};
use qiyuan_gomoku::{
    CorrectionError, GameResult, Info, MergeError, Outcome, Reason, RuleChangeError, Variant,
};

use crate::{Explain, Language, tr};

/// `text`, after as much of its place as is known.
fn placed(place: Place, text: String, language: Language) -> String {
    let parts = [
        place.game.map(|number| tr!(language, "place-game", number = number)),
        place.line.map(|number| tr!(language, "place-line", number = number)),
        place.column.map(|number| tr!(language, "place-column", number = number)),
        place.byte.map(|number| tr!(language, "place-byte", number = number)),
        place.move_number.map(|number| tr!(language, "place-move", number = number)),
    ];
    let known: Vec<String> = parts.into_iter().flatten().collect();
    if known.is_empty() {
        return text;
    }
    tr!(language, "place-then", place = known.join(&tr!(language, "place-separator")), text = text)
}

impl Explain for ReadError {
    fn explain(&self, language: Language) -> String {
        placed(self.place, self.cause.explain(language), language)
    }
}

impl Explain for Warning {
    fn explain(&self, language: Language) -> String {
        placed(self.place, self.concern.explain(language), language)
    }
}

impl Explain for Cause {
    fn explain(&self, language: Language) -> String {
        match self {
            Cause::Empty => tr!(language, "read-empty"),
            Cause::TooLarge => tr!(language, "cli-file-too-large", megabytes = format::MAX_MEGABYTES),
            Cause::Picture => tr!(language, "read-picture"),
            Cause::Document => tr!(language, "read-document"),
            Cause::Unrecognised => tr!(language, "read-unrecognised"),
            Cause::NoGames => tr!(language, "read-no-games"),
            Cause::NoSuchGame { number, count } => {
                tr!(language, "read-no-such-game", number = number.to_string(), count = count)
            }
            Cause::OtherGame(number) => tr!(language, "read-other-game", number = number),
            Cause::NewerVersion(version) => tr!(language, "read-newer-version", version = version),
            Cause::Truncated => tr!(language, "read-truncated"),
            Cause::NotSquare { width, height } => {
                tr!(language, "read-not-square", width = width.to_string(), height = height.to_string())
            }
            Cause::NotASize(text) => tr!(language, "read-not-a-size", text = text),
            Cause::Variant(error) => error.explain(language),
            Cause::NotAMove(text) => tr!(language, "read-not-a-move", text = text),
            Cause::BadLine { text, layout } => tr!(language, "read-bad-line", text = text, layout = *layout),
            Cause::OffBoard { text, size } => tr!(language, "illegal-off-board", point = text, size = size),
            Cause::Illegal(illegal) => illegal.explain(language),
            Cause::OutOfTurn(color) => tr!(language, "read-out-of-turn", color = color.explain(language)),
            Cause::LateSetup => tr!(language, "read-late-setup"),
            Cause::MoveCount { stated, found } => {
                tr!(language, "read-move-count", stated = stated.to_string(), found = found)
            }
            Cause::Unexpected(text) => tr!(language, "read-unexpected", text = text),
            Cause::PastLimit(limit) => limit.explain(language),
            Cause::DamagedGzip => tr!(language, "read-damaged-gzip"),
            Cause::OtherGameType(number) => tr!(language, "read-other-game-type", number = number),
            Cause::BrokenLink(part) => tr!(language, "read-broken-link", part = part),
            Cause::LinkWithoutMoves => tr!(language, "read-link-without-moves"),
            Cause::NotReplaceable => tr!(language, "read-not-replaceable"),
            other => other.to_string(),
        }
    }
}

impl Explain for Limit {
    fn explain(&self, language: Language) -> String {
        let most = self.most().to_string();
        match self {
            Limit::Games => tr!(language, "read-limit-games", most = most),
            Limit::GameMegabytes => tr!(language, "read-limit-game-size", most = most),
            Limit::EncodedMegabytes => tr!(language, "read-limit-encoded-size", most = most),
            Limit::Moves => tr!(language, "read-limit-moves", most = most),
            Limit::Depth => tr!(language, "read-limit-depth", most = most),
            Limit::Notes => tr!(language, "read-limit-notes", most = most),
            other => other.to_string(),
        }
    }
}

impl Explain for MergeError {
    fn explain(&self, language: Language) -> String {
        match self {
            MergeError::Rule(cause) => cause.explain(language),
            _ => tr!(language, "library-other-start"),
        }
    }
}

impl Explain for CorrectionError {
    fn explain(&self, language: Language) -> String {
        match self {
            CorrectionError::IsVariation(turn) => {
                tr!(language, "library-is-variation", point = turn.to_string())
            }
            CorrectionError::Breaks { number, cause } => {
                tr!(language, "library-correction-breaks", number = *number, cause = cause.explain(language))
            }
            other => other.to_string(),
        }
    }
}

impl Explain for RuleChangeError {
    fn explain(&self, language: Language) -> String {
        match *self {
            RuleChangeError::Variant(error) => error.explain(language),
            RuleChangeError::OverAtStart => tr!(language, "rule-change-over-at-start"),
            RuleChangeError::EndsEarly { number, outcome: Outcome::Forbidden { point, reason }, .. } => {
                let (point, reason) = (point.to_string(), reason.explain(language));
                tr!(language, "rule-change-forbidden", number = number, point = point, reason = reason)
            }
            RuleChangeError::EndsEarly { number, turn, .. } => {
                tr!(language, "rule-change-ends-early", number = number, point = turn.to_string())
            }
            other => other.to_string(),
        }
    }
}

impl Explain for Concern {
    fn explain(&self, language: Language) -> String {
        match self {
            Concern::VariationLeftOut(cause) => {
                tr!(language, "concern-variation", cause = cause.explain(language))
            }
            Concern::LabelLeftOut(cause) => tr!(language, "concern-label", cause = cause.explain(language)),
            Concern::CutShort => tr!(language, "concern-cut-short"),
            Concern::TrailingData => tr!(language, "concern-trailing-data"),
            Concern::TakenForTitle(text) => tr!(language, "concern-title", text = text),
            Concern::PassAdded(color) => tr!(language, "concern-pass-added", color = color.explain(language)),
            Concern::UnknownRule(name) => tr!(language, "concern-unknown-rule", name = name),
            Concern::EncodingGuessed { chosen, other } => {
                tr!(language, "concern-encoding", chosen = *chosen, other = *other)
            }
            Concern::DamagedText(encoding) => tr!(language, "concern-damaged-text", encoding = *encoding),
            Concern::More(count) => tr!(language, "concern-more", count = count),
            Concern::EncodingAssumed(encoding) => tr!(language, "text-guessed", encoding = encoding.name()),
            Concern::RuleDoesNotFit(rule) => {
                tr!(language, "concern-rule-does-not-fit", rule = rule.explain(language))
            }
            Concern::MoreWhiteStones => tr!(language, "concern-more-white-stones"),
            Concern::MovesBesideDiagram => tr!(language, "concern-moves-beside-diagram"),
            other => other.to_string(),
        }
    }
}

impl Explain for WriteError {
    fn explain(&self, language: Language) -> String {
        match self {
            WriteError::ReadOnly(format) => tr!(language, "write-read-only", extension = format.extension()),
            WriteError::Size(size) => tr!(language, "write-size", size = size),
            WriteError::Setup => tr!(language, "write-setup"),
            WriteError::NoMoves => tr!(language, "write-no-moves"),
            WriteError::Encoding(encoding) => tr!(language, "write-encoding", encoding = encoding.name()),
            other => other.to_string(),
        }
    }
}

impl Explain for Loss {
    fn explain(&self, language: Language) -> String {
        match self {
            Loss::Rule(rule) => tr!(language, "loss-rule", rule = rule.name()),
            Loss::Size(size) => tr!(language, "loss-size", size = size),
            Loss::Setup => tr!(language, "loss-setup"),
            Loss::MovesFrom(number) => tr!(language, "loss-moves-from", number = number),
            Loss::Variations => tr!(language, "loss-variations"),
            Loss::Comments => tr!(language, "loss-comments"),
            Loss::Labels => tr!(language, "loss-labels"),
            Loss::Players => tr!(language, "loss-players"),
            Loss::Result => tr!(language, "loss-result"),
            Loss::Characters { encoding, count, example } => {
                let (encoding, example) = (encoding.name(), example.to_string());
                tr!(language, "loss-characters", encoding = encoding, count = count, example = example)
            }
            Loss::Encoding(encoding) => tr!(language, "loss-encoding", encoding = encoding.name()),
            _ => tr!(language, "loss-details"),
        }
    }
}

impl Explain for Variant {
    fn explain(&self, language: Language) -> String {
        tr!(language, "info-variant", rule = self.rule().explain(language), size = self.size())
    }
}

impl Explain for GameResult {
    fn explain(&self, language: Language) -> String {
        let Some(winner) = self.winner else { return tr!(language, "info-draw") };
        let color = winner.explain(language);
        match self.reason {
            Reason::Resignation => tr!(language, "info-won-by-resignation", color = color),
            Reason::Time => tr!(language, "info-won-on-time", color = color),
            Reason::Forfeit => tr!(language, "info-won-by-forfeit", color = color),
            _ => tr!(language, "info-won", color = color),
        }
    }
}

/// One line of the players, result, event and date; empty if the record names none.
impl Explain for Info {
    fn explain(&self, language: Language) -> String {
        let name = |name: &str| if name.is_empty() { "?".to_owned() } else { name.to_owned() };
        let named = !self.black.is_empty() || !self.white.is_empty();
        let players = named
            .then(|| tr!(language, "info-players", black = name(&self.black), white = name(&self.white)));
        let result = self.result.as_ref().map(|result| result.explain(language));
        let parts = players.into_iter().chain(result).chain([self.event.clone(), self.date.clone()]);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(&tr!(language, "info-separator"))
    }
}

impl Explain for Summary {
    fn explain(&self, language: Language) -> String {
        let (info, length) = (self.info.explain(language), tr!(language, "info-length", moves = self.moves));
        if info.is_empty() { length } else { info + &tr!(language, "info-separator") + &length }
    }
}
