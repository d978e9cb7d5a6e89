//! The analysis board's state, and its searches.

use std::time::Duration;

use qiyuan_engine::puzzle::Puzzle;
use qiyuan_engine::review::{self, Review};
use qiyuan_engine::{Analysis as Found, Limits};
use qiyuan_gomoku::{Color, Move, Position};

use super::detour::Detour;
use super::edit::History;
use super::kept::Absent;
use super::live::{Analyst, Live};
use super::{Command, Gomoku, Mark, PlayCommand, Report, puzzles};
use crate::Action;
use crate::context::Context;

const LINES: usize = 3;
/// A position that is left on the board does not keep the processor busy for ever.
const LONGEST_SEARCH: Duration = Duration::from_secs(30);
/// A win that was missed again and again would fill the list with one puzzle.
const MOST_PUZZLES_A_GAME: usize = 3;
const PUZZLE_NODES: u64 = 500_000;

pub(super) struct Desk {
    /// The game that this is a copy of, to go back to.
    pub origin: Option<Box<Gomoku>>,
    pub absent: Option<Absent>,
    /// That game's moves when it was copied.
    pub source: Option<Vec<Move>>,
    /// The sides that the player had in it.
    pub own: Vec<Color>,
    pub report: Option<Report>,
    pub reviewing: Option<Reviewing>,
    pub shows_lines: bool,
    pub search: Option<Search>,
    pub detour: Option<Detour>,
    pub history: History,
    analyst: Analyst,
}

pub(super) struct Reviewing {
    /// The review so far, and at the end the puzzles made of the player's missed wins.
    live: Live<(Review, Vec<Puzzle>)>,
    /// If the board is still here at the end, it goes to the worst error.
    began_at: Position,
}

pub(super) struct Search {
    position: Position,
    pub live: Live<Found>,
    pub found: Found,
}

impl Desk {
    pub fn new(report: Option<Report>) -> Desk {
        Desk {
            origin: None,
            absent: None,
            source: None,
            own: Vec::new(),
            report,
            reviewing: None,
            shows_lines: true,
            search: None,
            detour: None,
            history: History::default(),
            analyst: Analyst::new(),
        }
    }

    /// The review's mark on the last move on the board.
    pub fn mark(&self, game: &Gomoku) -> Option<&Mark> {
        self.report.as_ref()?.mark_after(&game.moves()[..game.shown()])
    }

    pub fn allows(&self, game: &Gomoku, command: &Command) -> bool {
        let is_open = |board: &Gomoku| board.position().outcome().is_none();
        let is_setting_up = self.detour.as_ref().and_then(Detour::draft).is_some();
        match (command, &self.detour) {
            (Command::Brush(_) | Command::ToMove(_) | Command::ClearBoard | Command::FinishSetUp, _) => {
                is_setting_up
            }
            (Command::Transform(_), detour) => is_setting_up || detour.is_none(),
            _ if is_setting_up => false,
            (Command::GoToReviewed(_), _) => self.report.is_some(),
            (Command::NextError, _) => {
                self.report.as_ref().is_some_and(|report| report.errors().next().is_some())
            }
            (Command::ShowBetter, _) => self.mark(game).is_some_and(|mark| !mark.better.is_empty()),
            (Command::Retry, _) => game.shown() > 0,
            (Command::PlayOn, detour) => is_open(detour.as_ref().map_or(game, |detour| &detour.board)),
            (Command::KeepLine, Some(detour)) => detour.board.moves().len() > detour.from,
            (Command::Branch(index, _), _) => *index < game.moves().len(),
            (Command::ToggleLines, _) => true,
            (_, Some(_)) => false,
            (Command::Review, None) => !game.moves().is_empty() && self.reviewing.is_none(),
            (Command::Prove(_), None) => is_open(game),
            (Command::NextBranch, None) => game.next_branch().is_some(),
            (Command::Promote, None) => !game.is_on_main_line(),
            (Command::Prune, None) => game.shown() > 0,
            (Command::Label(point, _), None) => game.variant().contains(*point),
            (Command::Comment(_) | Command::SetUp, None) => true,
            (_, None) => false,
        }
    }

    pub fn apply(&mut self, game: &mut Gomoku, command: Command, context: &mut Context) {
        if let Some(detour) = &mut self.detour
            && detour.edit_draft(&command)
        {
            return game.sheet.touch();
        }
        match command {
            Command::Close => {
                self.detour = None;
                game.sheet.touch();
            }
            Command::Review => self.review(game, context),
            Command::GoToReviewed(count) => self.go_to_reviewed(game, count),
            Command::NextError => {
                let numbers = || self.report.iter().flat_map(Report::errors).map(|(number, _)| number);
                let next = numbers().find(|&number| number > game.shown()).or_else(|| numbers().next());
                self.go_to_reviewed(game, next.unwrap_or_default());
            }
            Command::ShowBetter => {
                self.detour = self.mark(game).map(|mark| Detour::better(game, &mark.better))
            }
            Command::Retry => self.detour = Some(Detour::retry(game, self.mark(game).cloned())),
            Command::Prove(kind) => self.detour = Some(Detour::proof(game, kind, &self.analyst, context)),
            Command::SetUp => self.detour = Some(Detour::set_up(game.position().clone())),
            Command::ToggleLines => {
                self.shows_lines ^= true;
                game.sheet.touch();
            }
            Command::Branch(index, turn) => {
                self.detour = None;
                game.branch_off(index, turn);
            }
            Command::NextBranch => {
                if let Some(turn) = game.next_branch() {
                    game.branch_off(game.shown() - 1, turn);
                }
            }
            edit => self.edit(game, edit),
        }
    }

    pub fn handle(&mut self, game: &mut Gomoku, command: &PlayCommand, context: &mut Context) {
        if let Some(detour) = &mut self.detour {
            if detour.draft().is_some() && detour.board.point_meant(command).is_some() {
                game.sheet.touch();
            }
            detour.handle(command, &self.analyst, context);
        } else if let Some(point) = game.point_meant(command) {
            if game.ghost(point).is_some() && game.line.branch(point.into()).is_none() {
                self.remember(game);
            }
            game.place(point, context);
        } else {
            game.look_about(command, 0, context);
        }
    }

    pub fn can(&self, action: Action) -> bool {
        match (action, &self.detour) {
            (Action::Undo, Some(detour)) => detour.board.shown() > detour.from,
            (Action::Redo, Some(detour)) => !detour.board.line.at_end(),
            (Action::Undo, None) => self.history.can_undo(),
            (Action::Redo, None) => self.history.can_redo(),
            (Action::Hint, None) => !self.shows_lines,
            _ => false,
        }
    }

    pub fn act(&mut self, game: &mut Gomoku, action: Action, context: &mut Context) {
        match (action, &self.detour) {
            (Action::Hint, _) => self.shows_lines = true,
            (_, Some(detour)) => {
                let shown = detour.board.shown();
                let count = if action == Action::Undo { shown - 1 } else { shown + 1 };
                self.handle(game, &PlayCommand::GoTo(count), context);
            }
            (_, None) => self.undo_or_redo(game, action),
        }
    }

    pub fn poll(&mut self, game: &mut Gomoku, context: &mut Context) {
        self.fetch_origin(context);
        self.collect_review(game, context);
        if let Some(detour) = &mut self.detour {
            detour.poll(context);
        }
        let position = game.position();
        let is_free = self.detour.is_none() && self.reviewing.is_none();
        let is_wanted = self.shows_lines && is_free && position.outcome().is_none();
        self.search.take_if(|search| !is_wanted || search.position != *position);
        match &mut self.search {
            Some(search) => {
                if let Some(found) = search.live.take(context) {
                    search.found = found;
                }
            }
            None if is_wanted => self.search = Some(self.search_lines(position, context)),
            None => {}
        }
    }

    fn search_lines(&self, position: &Position, context: &Context) -> Search {
        let (mut limits, searched) = (Limits::time(LONGEST_SEARCH), position.clone());
        limits.lines = LINES;
        let live = self.analyst.start(context, move |engine, stop, show: &dyn Fn(Found)| {
            show(engine.analyze_live(&searched, &limits, stop, |found| show(found.clone())));
        });
        Search { position: position.clone(), live, found: Found::default() }
    }

    fn go_to_reviewed(&mut self, game: &mut Gomoku, count: usize) {
        if let Some(report) = &self.report {
            self.detour = None;
            game.follow(&report.moves, count);
        }
    }

    fn review(&mut self, game: &mut Gomoku, context: &Context) {
        let (start, moves) = (game.line.tree().start().clone(), game.moves().to_vec());
        // Only the game as it was played has wins that the player missed.
        let own = if self.source.as_ref() == Some(&moves) { self.own.clone() } else { Vec::new() };
        self.report = Some(Report::begin(moves.clone()));
        let live = self.analyst.start(context, move |engine, stop, show: &dyn Fn((Review, Vec<Puzzle>))| {
            let limits = Limits::time(review::DEFAULT_TIME);
            let review =
                engine.review(&start, &moves, &limits, stop, |so_far| show((so_far.clone(), Vec::new())));
            let missed =
                review.judged().filter(|(_, judged)| judged.missed_win && own.contains(&judged.color));
            let made = missed.take(MOST_PUZZLES_A_GAME).filter_map(|(index, _)| {
                let mut position = start.clone();
                moves[..index].iter().try_for_each(|&turn| position.replay(turn)).ok()?;
                Some(engine.make_puzzle(&position, &Limits::nodes(PUZZLE_NODES), stop)?.0)
            });
            let made = made.collect();
            show((review, made));
        });
        self.reviewing = Some(Reviewing { live, began_at: game.position().clone() });
    }

    fn collect_review(&mut self, game: &mut Gomoku, context: &mut Context) {
        let (Some(reviewing), Some(report)) = (&mut self.reviewing, &mut self.report) else { return };
        if let Some((review, made)) = reviewing.live.take(context) {
            report.update(review);
            puzzles::add_own(&made, context);
        }
        let Some(ended) = self.reviewing.take_if(|reviewing| !reviewing.live.is_running()) else { return };
        if !report.is_complete() {
            self.report = None;
            return;
        }
        report.write(game.line.tree_mut(), context.language);
        // A review can be run again, so by itself it does not earn a game a second place in the records.
        if game.sheet.file.is_some() {
            game.sheet.changed()
        } else {
            game.sheet.touch()
        }
        let cost =
            |mark: &Mark| (self.own.contains(&mark.mover), ((mark.before - mark.after) * 1000.0) as i32);
        let worst = report.errors().max_by_key(|(_, mark)| cost(mark)).map(|(number, _)| number);
        if let Some(number) = worst.filter(|_| self.detour.is_none() && ended.began_at == *game.position()) {
            self.go_to_reviewed(game, number);
        }
    }
}
