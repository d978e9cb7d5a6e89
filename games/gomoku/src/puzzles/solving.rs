//! Positions to win against the longest defence: the built-in ones and the player's own missed wins, or a file's.

use std::time::Duration;

use qiyuan_engine::puzzle::{self, Puzzle};
use qiyuan_engine::review::Verdict;
use qiyuan_engine::solve::Defence;
use qiyuan_gomoku::format::Format;
use qiyuan_gomoku::{Color, Point};
use qiyuan_play::*;

use super::grading::{GradePuzzles, PuzzleFile};
use super::worksheet::{PrintWorksheet, Worksheet};
use super::worksheet_form;
use crate::board::Board;
use crate::command::{GomokuCommand, StudyCommand, move_name};
use crate::note::{Mood, Note, line_text};
use crate::setup::Setup;
use crate::study_jobs::{Defend, FindSolution};

/// Progress is kept under these names: the first with a puzzle's id, the second with a whole puzzle and, as
/// its value, its place in the list.
const SOLVED: &str = "gomoku-puzzle-";
const OWN: &str = "gomoku-missed ";

/// The least time before the reply, so that it is seen and heard as a move of its own.
const REPLY_PACE: Duration = Duration::from_millis(250);

/// Of the positions in a file that are no puzzles, so many become banners.
const MOST_NAMED: usize = 2;

struct Entry {
    puzzle: Puzzle,
    is_own: bool,
    is_solved: bool,
}

impl Entry {
    fn key(puzzle: &Puzzle) -> String {
        format!("{SOLVED}{:016x}", puzzle.id())
    }

    fn grade(&self) -> Option<u32> {
        (!self.is_own).then_some(self.puzzle.moves)
    }
}

/// The puzzles of one difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// The moves that it takes to win; `None` for the player's own puzzles.
    pub moves: Option<u32>,
    pub solved: usize,
    pub count: usize,
    first: usize,
}

/// `Win in 3 · 12/80`.
impl Explain for Grade {
    fn explain(&self, language: Language) -> String {
        let name = match self.moves {
            Some(moves) => tr!(language, "coach-grade-moves", moves = moves),
            None => tr!(language, "coach-grade-own"),
        };
        format!("{name} · {}/{}", self.solved, self.count)
    }
}

enum Stage {
    /// The player is to move.
    Turn,
    Judging {
        job: Pending<Defence>,
        not_before: Instant,
    },
    Replying {
        defence: Defence,
        at: Instant,
    },
    /// The last move has let the win go.
    Wrong,
    Solved,
    /// A winning line is being looked for, to give its first move or the whole of it.
    Helping {
        job: Pending<Vec<Point>>,
        whole: bool,
    },
    /// The solution is on the board, from this many moves on.
    Shown(usize),
}

pub struct Puzzles {
    pub(crate) board: Board,
    entries: Vec<Entry>,
    current: usize,
    stage: Stage,
    /// After each of the player's good moves, how many more it takes.
    moves_left: Vec<u32>,
    queue: JobQueue,
    grading: Pending<Result<PuzzleFile, Message>>,
    /// Of the file that is being graded, the positions that are done, and all.
    graded: (usize, usize),
    printing: Pending<Result<Message, Message>>,
}

/// Each as text, with its place in the list.
fn own_puzzles(context: &Context) -> impl Iterator<Item = (&str, u32)> {
    context.progress.iter().filter_map(|(name, &place)| Some((name.strip_prefix(OWN)?, place)))
}

/// Adds missed wins to the set, and says so.
pub(crate) fn add_own(made: &[Puzzle], context: &mut Context) {
    let mut count = 0_usize;
    for name in made.iter().map(|puzzle| format!("{OWN}{puzzle}")) {
        if context.progress(&name) == 0 {
            context.advance(&name, own_puzzles(context).count() as u32 + 1);
            count += 1;
        }
    }
    if count > 0 {
        context.tell(Tone::Info, message!("coach-puzzles-added", count = count));
    }
}

impl Puzzles {
    /// At the first that is not solved. The player's own come first.
    pub(crate) fn new(context: &Context) -> Puzzles {
        let mut own: Vec<_> = own_puzzles(context).collect();
        own.sort_by_key(|&(_, place)| place);
        let own = own.into_iter().filter_map(|(text, _)| Some((text.parse::<Puzzle>().ok()?, true)));
        Puzzles::of(own.chain(puzzle::built_in().iter().map(|puzzle| (puzzle.clone(), false))), context)
    }

    /// There must be one at least. Each comes with whether it is the player's own.
    fn of(puzzles: impl Iterator<Item = (Puzzle, bool)>, context: &Context) -> Puzzles {
        let mut entries: Vec<Entry> = puzzles
            .map(|(puzzle, is_own)| Entry {
                is_solved: context.progress(&Entry::key(&puzzle)) > 0,
                puzzle,
                is_own,
            })
            .collect();
        entries.sort_by_key(Entry::grade);
        let current = entries.iter().position(|entry| !entry.is_solved).unwrap_or(0);
        let board = Board::at(entries[current].puzzle.position.clone());
        let (moves_left, queue, grading, graded, printing) = Default::default();
        Puzzles { board, entries, current, stage: Stage::Turn, moves_left, queue, grading, graded, printing }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Puzzle> {
        self.entries.iter().map(|entry| &entry.puzzle)
    }

    pub(super) fn is_printing(&self) -> bool {
        self.printing.is_running()
    }

    /// For solving a file's positions, and for printing a worksheet.
    pub fn file_actions(&self, language: Language) -> [Action; 2] {
        let title = tr!(language, "worksheet-open");
        let open = FileRequest::new(title.clone(), FileWanted::File, StudyCommand::OpenPuzzles)
            .filter(tr!(language, "ui-files-games"), Format::READABLE_EXTENSIONS);
        let print = Effect::ShowForm(worksheet_form::draft(Worksheet::default()));
        [Action::new(title, open), Action::new(tr!(language, "worksheet-print"), print)]
    }

    /// Easiest first.
    pub fn grades(&self) -> Vec<Grade> {
        let mut first = 0;
        let grade = |same: &[Entry]| {
            let solved = same.iter().filter(|entry| entry.is_solved).count();
            first += same.len();
            Grade { moves: same[0].grade(), solved, count: same.len(), first: first - same.len() }
        };
        self.entries.chunk_by(|one, next| one.grade() == next.grade()).map(grade).collect()
    }

    /// The index in [`Puzzles::grades`] of the puzzle on the board.
    pub fn grade(&self) -> usize {
        self.grades().iter().rposition(|grade| grade.first <= self.current).unwrap_or(0)
    }

    /// For each puzzle of that grade, whether it is solved, and its distance for [`StudyCommand::StepPuzzle`].
    pub fn neighbours(&self) -> impl Iterator<Item = (bool, isize)> {
        let Grade { first, count, .. } = self.grades()[self.grade()];
        (first..first + count)
            .map(move |index| (self.entries[index].is_solved, index as isize - self.current as isize))
    }

    /// `Puzzle 12 · Renju`.
    pub fn heading(&self, language: Language) -> String {
        let number = self.current - self.grades()[self.grade()].first + 1;
        tr!(
            language,
            "coach-puzzle-heading",
            number = number,
            rule = self.board.variant().rule().explain(language)
        )
    }

    /// `12 of 540 solved`.
    pub fn progress(&self, language: Language) -> String {
        let solved = self.entries.iter().filter(|entry| entry.is_solved).count();
        tr!(language, "coach-puzzles-solved", solved = solved, all = self.entries.len())
    }

    /// The colour of the stone that a click on `point` would place, if it would place one.
    pub fn ghost(&self, point: Point) -> Option<Color> {
        self.board.ghost(point).filter(|_| self.is_turn())
    }

    /// Whether the solution is on the board, to be stepped through.
    pub fn shows_solution(&self) -> bool {
        matches!(self.stage, Stage::Shown(_))
    }

    fn is_turn(&self) -> bool {
        matches!(self.stage, Stage::Turn | Stage::Helping { .. })
    }

    pub(crate) fn note(&self, language: Language) -> Note {
        let Puzzle { position, kind, moves, .. } = &self.entries[self.current].puzzle;
        let color = position.to_move().explain(language);
        let task = tr!(language, "coach-puzzle-task", color = color, moves = *moves);
        match (&self.stage, self.moves_left.last()) {
            _ if self.grading.is_running() => {
                let text = tr!(language, "worksheet-grading", done = self.graded.0, all = self.graded.1);
                Note::new(Mood::Plain, tr!(language, "play-thinking"), text, &[StudyCommand::Close])
            }
            (Stage::Turn, None) => {
                let text = tr!(language, "coach-puzzle-text", win = kind.explain(language));
                Note::new(Mood::Plain, task, text, &[])
            }
            (Stage::Turn, Some(&left)) => Note::new(
                Mood::Good,
                tr!(language, "coach-puzzle-right"),
                tr!(language, "coach-puzzle-left", moves = left),
                &[],
            ),
            (Stage::Wrong, _) => {
                let [reply, tried] = [1, 2].map(|back| {
                    self.board
                        .moves()
                        .iter()
                        .nth_back(back - 1)
                        .map(|&turn| move_name(turn, language))
                        .unwrap_or_default()
                });
                let text = tr!(language, "coach-puzzle-wrong-text", point = tried, reply = reply);
                let offers = [StudyCommand::Retry];
                Note::new(Mood::Bad(Verdict::Blunder), tr!(language, "coach-puzzle-wrong"), text, &offers)
            }
            (Stage::Solved, _) => {
                let text = tr!(
                    language,
                    "coach-puzzle-solved-text",
                    moves = self.board.shown().div_ceil(2),
                    best = *moves
                );
                Note::new(Mood::Good, tr!(language, "coach-puzzle-solved"), text, &[])
            }
            (&Stage::Shown(from), _) => {
                let line: Vec<Point> =
                    self.board.moves()[from..].iter().filter_map(|turn| turn.point()).collect();
                Note::new(
                    Mood::Plain,
                    tr!(language, "coach-show-solution"),
                    line_text(&line),
                    &[StudyCommand::Retry],
                )
            }
            _ => Note::new(Mood::Plain, task, tr!(language, "play-thinking"), &[]),
        }
    }

    pub(crate) fn allows(&self, command: &StudyCommand) -> bool {
        match *command {
            StudyCommand::Grade(index) => index < self.grades().len(),
            StudyCommand::StepPuzzle(steps) => {
                self.current.checked_add_signed(steps).is_some_and(|to| to < self.entries.len())
            }
            StudyCommand::NextPuzzle | StudyCommand::OpenPuzzles(_) => true,
            StudyCommand::PrintPuzzles(ref sheet, _) => {
                !self.is_printing() && self.all().any(|puzzle| sheet.admits(puzzle))
            }
            StudyCommand::Retry => !self.board.moves().is_empty(),
            StudyCommand::ShowSolution => matches!(self.stage, Stage::Turn | Stage::Wrong),
            _ => false,
        }
    }

    pub(crate) fn apply(&mut self, command: &StudyCommand, context: &mut Context) {
        match *command {
            StudyCommand::Grade(index) => {
                let Grade { first, count, .. } = self.grades()[index];
                self.open(self.first_unsolved(first..first + count).unwrap_or(first));
            }
            StudyCommand::StepPuzzle(steps) => self.open(self.current.saturating_add_signed(steps)),
            StudyCommand::NextPuzzle => {
                let (next, count) = (self.current + 1, self.entries.len());
                self.open(self.first_unsolved((next..count).chain(0..self.current)).unwrap_or(next % count));
            }
            StudyCommand::Retry if matches!(self.stage, Stage::Wrong) => self.back_to(self.moves_left.len()),
            StudyCommand::Retry => self.open(self.current),
            StudyCommand::ShowSolution => {
                self.back_to(self.moves_left.len());
                self.ask_for_help(true, context);
            }
            StudyCommand::OpenPuzzles(ref file) => {
                let (default_rule, language) = (context.settings.get::<Setup>().rule, context.language);
                (self.grading, self.graded) =
                    (context.start(GradePuzzles { file: file.clone(), default_rule, language }), (0, 0));
            }
            StudyCommand::PrintPuzzles(ref sheet, ref file) => {
                let all: Vec<Puzzle> = self.all().cloned().collect();
                let puzzles = sheet.choose(&all, context.seed()).into_iter().cloned().collect();
                self.printing = context.start(PrintWorksheet {
                    sheet: sheet.clone(),
                    puzzles,
                    file: file.clone(),
                    language: context.language,
                });
            }
            _ => {}
        }
    }

    pub(crate) fn handle(&mut self, command: &GomokuCommand, context: &mut Context) {
        match (self.board.point_meant(command), &self.stage) {
            (Some(point), _) if self.is_turn() => self.attempt(point, context),
            (Some(_), Stage::Shown(_)) => self.board.go_to(self.board.shown() + 1, context),
            (Some(_), Stage::Wrong) => self.apply(&StudyCommand::Retry, context),
            (Some(_), Stage::Solved) if matches!(command, GomokuCommand::Confirm) => {
                self.apply(&StudyCommand::NextPuzzle, context);
            }
            (None, Stage::Shown(_)) => self.board.look_about(command, 0, context),
            _ => self.board.look_about(command, usize::MAX, context),
        }
    }

    pub(crate) fn can(&self, action: CommonAction) -> bool {
        match action {
            CommonAction::Undo => self.board.shown() > 0 && !self.shows_solution(),
            CommonAction::Hint => matches!(self.stage, Stage::Turn),
            _ => false,
        }
    }

    pub(crate) fn act(&mut self, action: CommonAction, context: &mut Context) {
        match action {
            CommonAction::Hint => self.ask_for_help(false, context),
            _ => self.back_to((self.board.shown() - 1) / 2),
        }
    }

    pub(crate) fn next_wake(&self) -> Option<Instant> {
        if let Stage::Replying { at, .. } = self.stage { Some(at) } else { None }
    }

    fn poll_files(&mut self, context: &mut Context) {
        context.outcome(&mut self.printing).into_iter().for_each(|news| context.tell(Tone::Info, news));
        let Some(PuzzleFile { puzzles, left_out, positions }) = context.outcome(&mut self.grading) else {
            return;
        };
        self.graded = (puzzles.len() + left_out.len(), positions);
        if self.grading.is_running() {
            return;
        }
        let tone = if puzzles.is_empty() { Tone::Error } else { Tone::Info };
        context.tell(tone, message!("worksheet-graded", count = puzzles.len(), all = positions));
        left_out.into_iter().take(MOST_NAMED).for_each(|cause| context.notices.add_warning(cause));
        if !puzzles.is_empty() {
            let printing = std::mem::take(&mut self.printing);
            *self = Puzzles {
                printing,
                ..Puzzles::of(puzzles.into_iter().map(|puzzle| (puzzle, false)), context)
            };
        }
    }

    pub(crate) fn poll(&mut self, context: &mut Context) {
        self.poll_files(context);
        match &mut self.stage {
            Stage::Judging { job, not_before } => match context.answer(job) {
                Some(defence) => self.stage = Stage::Replying { defence, at: *not_before },
                None if job.is_running() => {}
                None => self.back_to(self.moves_left.len()),
            },
            Stage::Helping { job, whole } => match context.answer(job) {
                Some(line) if *whole => {
                    self.stage = Stage::Shown(self.board.shown());
                    self.board.lay_out(line.into_iter().map(Into::into), 1);
                }
                Some(line) => {
                    (self.stage, self.board.hint) = (Stage::Turn, line.first().copied());
                    self.board.cursor = self.board.hint.unwrap_or(self.board.cursor);
                }
                None if job.is_running() => {}
                None => self.stage = Stage::Turn,
            },
            _ => {}
        }
        if let Stage::Replying { defence, at } = &self.stage
            && *at <= context.now
        {
            self.reply(defence.clone(), context);
        }
    }

    fn first_unsolved(&self, mut among: impl Iterator<Item = usize>) -> Option<usize> {
        among.find(|&index| !self.entries[index].is_solved)
    }

    fn open(&mut self, index: usize) {
        self.current = index;
        self.board = Board::at(self.entries[index].puzzle.position.clone());
        self.back_to(0);
    }

    /// Goes back to the player's turn after so many of their moves.
    fn back_to(&mut self, moves: usize) {
        self.moves_left.truncate(moves);
        self.board = self.board.rewound(2 * moves);
        self.stage = Stage::Turn;
    }

    fn attempt(&mut self, point: Point, context: &mut Context) {
        if !self.board.place(point, context) {
            return;
        }
        let position = self.board.position().clone();
        if position.outcome().is_some_and(|outcome| outcome.winner().is_some()) {
            return self.solve(context);
        }
        self.stage = Stage::Judging {
            job: context.start_in(&self.queue, Defend(position)),
            not_before: context.now + REPLY_PACE,
        };
    }

    fn reply(&mut self, defence: Defence, context: &mut Context) {
        let is_played = self.board.play(defence.reply).is_ok();
        self.board.announce_stone(context);
        match defence.lost_in.filter(|_| is_played) {
            Some(plies) => {
                self.moves_left.push(plies.div_ceil(2));
                self.stage = Stage::Turn;
            }
            None => {
                context.cue(Cue::Bump);
                self.stage = Stage::Wrong;
            }
        }
    }

    fn solve(&mut self, context: &mut Context) {
        let entry = &mut self.entries[self.current];
        (entry.is_solved, self.stage) = (true, Stage::Solved);
        context.advance(&Entry::key(&entry.puzzle), 1);
    }

    fn ask_for_help(&mut self, whole: bool, context: &Context) {
        let job = context.start_in(&self.queue, FindSolution(self.board.position().clone()));
        self.stage = Stage::Helping { job, whole };
    }
}
