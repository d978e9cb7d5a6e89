use qiyuan_engine::solve::Kind;
use qiyuan_gomoku::{Color, Move, Point, Symmetry};
use qiyuan_language::{Explain, Language, tr};

/// [`Gomoku::allows`](crate::gomoku::Gomoku::allows) says which would do anything, and [`Explain`] gives the
/// words for a button.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Opens the analysis board.
    Analyse,
    /// Opens it, and reviews the line on the board.
    Review,
    Puzzles,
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
    /// Adds the line that is being tried out to the tree.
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
    Transform(Symmetry),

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
}

impl Explain for Command {
    fn explain(&self, language: Language) -> String {
        match self {
            Command::Analyse => tr!(language, "coach-analyse"),
            Command::Review => tr!(language, "coach-review"),
            Command::Puzzles => tr!(language, "coach-puzzles"),
            Command::Close => tr!(language, "coach-close"),
            Command::GoToReviewed(number) => tr!(language, "coach-move-number", number = *number),
            Command::NextError => tr!(language, "coach-next-error"),
            Command::ShowBetter => tr!(language, "coach-show-better"),
            Command::Retry => tr!(language, "coach-retry"),
            Command::Prove(Kind::Fours) => tr!(language, "coach-prove-fours"),
            Command::Prove(Kind::Threats) => tr!(language, "coach-prove-threats"),
            Command::KeepLine => tr!(language, "coach-keep-line"),
            Command::ToggleLines => tr!(language, "coach-lines"),
            Command::PlayOn => tr!(language, "coach-play-on"),
            Command::Branch(_, turn) => super::note::move_name(*turn, language),
            Command::NextBranch => tr!(language, "coach-next-branch"),
            Command::Promote => tr!(language, "coach-promote"),
            Command::Prune => tr!(language, "coach-prune"),
            Command::Comment(_) => tr!(language, "coach-comment"),
            Command::Label(..) => tr!(language, "coach-label"),
            Command::Transform(Symmetry::Rotation) => tr!(language, "coach-rotate"),
            Command::Transform(Symmetry::Reflection) => tr!(language, "coach-mirror"),
            Command::SetUp => tr!(language, "coach-set-up"),
            Command::Brush(color) => tr!(language, "coach-brush", color = color.name()),
            Command::ToMove(color) => tr!(language, "play-to-move", color = color.explain(language)),
            Command::ClearBoard => tr!(language, "coach-clear-board"),
            Command::FinishSetUp => tr!(language, "coach-finish-set-up"),
            Command::Grade(_) => tr!(language, "coach-grade"),
            Command::NextPuzzle => tr!(language, "coach-next-puzzle"),
            Command::StepPuzzle(..0) => tr!(language, "coach-puzzle-before"),
            Command::StepPuzzle(_) => tr!(language, "coach-puzzle-after"),
            Command::ShowSolution => tr!(language, "coach-show-solution"),
        }
    }
}
