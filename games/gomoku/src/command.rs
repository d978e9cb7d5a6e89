use qiyuan_engine::solve::Kind;
use qiyuan_gomoku::opening::Choice;
use qiyuan_gomoku::{Color, Move, Point, Rule, Symmetry};
use qiyuan_play::*;

use crate::analysis::Filter;
use crate::library::{Details, LibraryCommand};
use crate::puzzles::Worksheet;
use crate::setup::Setup;

#[derive(Clone, Debug)]
pub enum GomokuCommand {
    /// Starts a game, and remembers the choices.
    New(Setup),
    /// Goes on from the position on the board with these players, rule and clocks. The size and the opening stay.
    PlayOn(Setup),
    /// A click. It is ignored unless it is a person's turn, and refused with the reason if it is illegal.
    Place(Point),
    /// Space or Enter: places at the cursor, goes on after a pause, or after a result starts the next game.
    Confirm,
    /// The cursor wraps at the edges.
    MoveCursor(Direction),
    SetCursor(Point),
    /// Shows the position after so many of the line's moves; any larger number is the end.
    GoTo(usize),
    /// A person's choice in an opening.
    Choose(Choice),
    /// Changes the number of fifth moves that a person is about to declare.
    SetOfferCount(u8),
    Pass,
    /// The offer goes with the player's next move.
    OfferDraw,
    AnswerDraw(bool),
    /// The person and the computer exchange colours.
    ChangeSides,
    /// Asks whether the player means it.
    Resign,
    AnswerResign(bool),
    /// Whether to play the move that the coach has asked about.
    AnswerCoach(bool),
    /// Tries the program, and if it is an engine adds it to the settings as the next opponent.
    AddEngine(FileId),
    /// Forgets the engine that has this number in [`Setup::engine`].
    RemoveEngine(usize),
    /// The review, the analysis board and the puzzles.
    Study(StudyCommand),
    Library(LibraryCommand),
}

impl GameCommand for GomokuCommand {}

impl From<StudyCommand> for Command {
    fn from(command: StudyCommand) -> Command {
        GomokuCommand::Study(command).into()
    }
}

/// [`Gomoku::allows`](crate::Gomoku::allows) says which would do anything, and [`Explain`] gives the
/// words for a button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyCommand {
    /// Opens the analysis board.
    Analyse,
    /// Opens it, and reviews the line on the board.
    Review,
    /// The same with ten times the nodes.
    DeepReview,
    Puzzles,
    /// They are solved as the puzzles are, each lesson being a grade.
    Lessons,
    /// Leaves the line that is being tried out, or else the puzzles or the analysis board.
    Close,

    /// Shows the position after so many moves of the line that was reviewed.
    GoToReviewed(usize),
    /// After the last error comes the first.
    NextError,
    /// Steps through what the review would have played in place of the last move.
    ShowBetter,
    /// Takes back the last move for another try, which is then judged.
    Retry,
    /// Looks for a forced win for the side to move, and steps through it.
    Prove(Kind),
    /// Marks every point as holding, losing or not yet known.
    Defences,
    /// Until [`StudyCommand::Close`], a click bars a move from the best lines, or singles it out.
    Pick(Filter),
    /// Lets the best lines consider every move again.
    ClearPicks,
    /// Makes the lines those that are most even, or the best again.
    ToggleEven,
    /// Adds the line that is being tried out to the tree, with its variations.
    KeepLine,
    ToggleLines,
    /// Starts a game against the computer from the position on the board.
    PlayOn,

    /// Follows another branch of the tree, in place of the move with this index.
    Branch(usize, Move),
    /// Follows the next branch in place of the last move.
    NextBranch,
    /// Makes the line on the board the main line.
    Promote,
    /// Removes the last move and all that follows it.
    Prune,
    /// Replaces the comment on the position. A review's notes stay.
    Comment(String),
    /// Removes the point's label, or writes this one. An empty text stands for the next free letter.
    Label(Point, String),
    /// Turns the whole tree.
    Transform(Symmetry),
    /// Turns the board on the screen, and leaves the moves their names.
    TurnView(Symmetry),
    ResetView,
    /// Until [`StudyCommand::Close`], a click takes the place of the last move, and the moves after it stay.
    Correct,
    SetDetails(Details),
    /// Makes what is opened or pasted go into this tree, or take its place again.
    ToggleMerging,
    /// Goes to the other line, with the second index, that reaches the position after so many moves.
    FollowTransposition(usize, usize),
    /// Steps through the explorer's game with this index.
    ShowExample(usize),
    /// Analyses the same moves under another rule.
    SetRule(Rule),
    /// Begins to set up a position, from the one on the board.
    SetUp,
    /// The colour of the stones that clicks put down. A click on such a stone takes it away.
    Brush(Color),
    ToMove(Color),
    ClearBoard,
    /// Analyses the position that was set up.
    FinishSetUp,

    /// Opens the first unsolved puzzle of the grade with this index.
    Grade(usize),
    /// The next that is not solved yet.
    NextPuzzle,
    /// So many places on or back in the list.
    StepPuzzle(isize),
    ShowSolution,
    /// Has the solver check and grade the positions in a file, and solves those in place of the built-in ones.
    OpenPuzzles(FileId),
    PrintPuzzles(Worksheet, FileId),
}

impl Explain for StudyCommand {
    fn explain(&self, language: Language) -> String {
        match self {
            StudyCommand::Analyse => tr!(language, "coach-analyse"),
            StudyCommand::Review => tr!(language, "coach-review"),
            StudyCommand::DeepReview => tr!(language, "coach-deep-review"),
            StudyCommand::Defences => tr!(language, "coach-defences"),
            StudyCommand::Pick(Filter::Bar) => tr!(language, "coach-bar"),
            StudyCommand::Pick(Filter::SingleOut) => tr!(language, "coach-single-out"),
            StudyCommand::ClearPicks => tr!(language, "coach-clear-picks"),
            StudyCommand::ToggleEven => tr!(language, "coach-most-even"),
            StudyCommand::Puzzles => tr!(language, "coach-puzzles"),
            StudyCommand::Lessons => tr!(language, "learn-lessons"),
            StudyCommand::Close => tr!(language, "coach-close"),
            StudyCommand::GoToReviewed(number) => tr!(language, "coach-move-number", number = *number),
            StudyCommand::NextError => tr!(language, "coach-next-error"),
            StudyCommand::ShowBetter => tr!(language, "coach-show-better"),
            StudyCommand::Retry => tr!(language, "coach-retry"),
            StudyCommand::Prove(Kind::Fours) => tr!(language, "coach-prove-fours"),
            StudyCommand::Prove(Kind::Threats) => tr!(language, "coach-prove-threats"),
            StudyCommand::KeepLine => tr!(language, "coach-keep-line"),
            StudyCommand::ToggleLines => tr!(language, "coach-lines"),
            StudyCommand::PlayOn => tr!(language, "coach-play-on"),
            StudyCommand::Branch(_, turn) => move_name(*turn, language),
            StudyCommand::NextBranch => tr!(language, "coach-next-branch"),
            StudyCommand::Promote => tr!(language, "coach-promote"),
            StudyCommand::Prune => tr!(language, "coach-prune"),
            StudyCommand::Comment(_) => tr!(language, "coach-comment"),
            StudyCommand::Label(..) => tr!(language, "coach-label"),
            StudyCommand::Transform(Symmetry::Rotation) => tr!(language, "coach-rotate"),
            StudyCommand::Transform(Symmetry::Reflection) => tr!(language, "coach-mirror"),
            StudyCommand::TurnView(Symmetry::Rotation) => tr!(language, "library-rotate-view"),
            StudyCommand::TurnView(Symmetry::Reflection) => tr!(language, "library-mirror-view"),
            StudyCommand::ResetView => tr!(language, "library-reset-view"),
            StudyCommand::Correct => tr!(language, "library-correct"),
            StudyCommand::SetDetails(_) => tr!(language, "library-details"),
            StudyCommand::ToggleMerging => tr!(language, "library-merge"),
            StudyCommand::FollowTransposition(..) => tr!(language, "library-transposition"),
            StudyCommand::ShowExample(_) => tr!(language, "library-examples"),
            StudyCommand::OpenPuzzles(_) => tr!(language, "worksheet-open"),
            StudyCommand::PrintPuzzles(..) => tr!(language, "worksheet-print"),
            StudyCommand::SetRule(rule) => rule.explain(language),
            StudyCommand::SetUp => tr!(language, "coach-set-up"),
            StudyCommand::Brush(color) => tr!(language, "coach-brush", color = color.name()),
            StudyCommand::ToMove(color) => tr!(language, "play-to-move", color = color.explain(language)),
            StudyCommand::ClearBoard => tr!(language, "coach-clear-board"),
            StudyCommand::FinishSetUp => tr!(language, "coach-finish-set-up"),
            StudyCommand::Grade(_) => tr!(language, "coach-grade"),
            StudyCommand::NextPuzzle => tr!(language, "coach-next-puzzle"),
            StudyCommand::StepPuzzle(..0) => tr!(language, "coach-puzzle-before"),
            StudyCommand::StepPuzzle(_) => tr!(language, "coach-puzzle-after"),
            StudyCommand::ShowSolution => tr!(language, "coach-show-solution"),
        }
    }
}

pub fn move_name(turn: Move, language: Language) -> String {
    turn.point().map_or_else(|| tr!(language, "coach-pass"), |point| point.to_string())
}

/// The same for a list of moves, where Chinese has a shorter word for a pass.
pub fn move_in_list(turn: Move, language: Language) -> String {
    turn.point().map_or_else(|| tr!(language, "play-pass"), |point| point.to_string())
}
