//! Writes a review into a game's tree, so that it is saved with the game.

use qiyuan_gomoku::{Game, NodeId};

use super::{Review, ReviewedMove, Verdict};

/// Starts each line that a review adds to a comment, so that the next review can replace it.
pub const SIGNATURE: &str = "[Qiyuan] ";

impl Review {
    /// Adds the `summary` to the comment at the start, and the `words` for each judged move of the line that
    /// ends at `end` to its comment. An error also gets its mark as a label, and the better line as a variation.
    /// The game's own comments, labels and main line stay.
    pub fn annotate(
        &self,
        game: &mut Game,
        end: NodeId,
        summary: &str,
        words: impl Fn(&ReviewedMove) -> String,
    ) {
        let mut path: Vec<NodeId> = std::iter::successors(Some(end), |&node| game.parent(node)).collect();
        path.reverse();
        sign(game, NodeId::ROOT, summary);
        for (pair, judged) in path.windows(2).zip(&self.moves) {
            let (parent, node) = (pair[0], pair[1]);
            let Some(judged) = judged.as_ref().filter(|judged| game.move_at(node) == Some(judged.played))
            else {
                continue;
            };
            sign(game, node, &words(judged));
            if let Some(point) = judged.played.point() {
                let is_mark = |text: &str| Verdict::ERRORS.iter().any(|verdict| verdict.mark() == text);
                if game.labels(node).iter().all(|(at, text)| *at != point || is_mark(text)) {
                    game.set_label(node, point, judged.verdict.mark().to_owned());
                }
            }
            if judged.verdict != Verdict::Ok && judged.best() != judged.played {
                judged
                    .best_line
                    .iter()
                    .try_fold(parent, |node, &point| game.add_move(node, point.into()).ok());
            }
        }
    }
}

fn sign(game: &mut Game, node: NodeId, text: &str) {
    let kept = game.comment(node).unwrap_or_default().lines().filter(|line| !line.starts_with(SIGNATURE));
    let added = text.lines().map(|line| format!("{SIGNATURE}{line}"));
    let comment = kept.map(str::to_owned).chain(added).collect::<Vec<_>>().join("\n");
    game.set_comment(node, comment);
}
