//! The search's tunable numbers. Depths are in plies, margins in score, and gaps in log-odds behind
//! the most promising move.

macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)*) => {
        #[derive(Clone, Debug)]
        pub struct Parameters {
            $($(#[$doc])* pub $name: f32,)*
        }

        impl Default for Parameters {
            fn default() -> Parameters {
                Parameters { $($name: $value,)* }
            }
        }

        impl Parameters {
            pub const NAMES: &[&str] = &[$(stringify!($name),)*];

            pub fn named(&mut self, name: &str) -> Option<&mut f32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

parameters! {
    /// The depth that a reply to an open three uses up. A free move uses 1, and blocking a four nothing.
    three_reply_cost = 0.3;
    /// The depth that a reply to a threatened win by fours uses up.
    fours_reply_cost = 0.68;

    /// A position this far above beta is not searched...
    futility_margin = 10.0;
    /// ...plus this much for each ply left...
    futility_per_ply = 58.0;
    /// ...plus this if the opponent has an open three.
    futility_under_three = 200.0;
    /// A position this far below alpha only gets a search of fours...
    razor_margin = 155.0;
    /// ...plus this much for each ply left, squared.
    razor_per_ply_squared = 55.0;

    /// Moves tried at a node with no depth left...
    move_count = 3.3;
    /// ...plus this many for each ply.
    move_count_per_ply = 2.1;
    /// A move this far behind is not tried...
    prune_gap = 3.1;
    /// ...plus this much for each ply left.
    prune_gap_per_ply = 0.95;

    /// A later move is reduced by this times the logarithms of the depth and of its place in the order...
    reduction_by_count = 0.63;
    /// ...plus this times its gap...
    reduction_by_gap = 0.42;
    /// ...plus this where a cut-off was expected...
    reduction_at_cut = 0.95;
    /// ...plus this times the log-odds by which the evaluation is below alpha...
    reduction_when_behind = 0.55;
    /// ...less this on the principal variation.
    reduction_relief = 1.2;
    /// Taken from a node that the hash table has no move for.
    unknown_node_reduction = 1.0;

    /// The policy's first move uses this much more depth for each unit of doubt in it...
    cost_by_doubt = 1.05;
    /// ...above this, and less below.
    usual_doubt = 0.5;

    /// An entry of the hash table may be this much too shallow.
    hash_slack = 0.65;
    /// The part of a score above beta that is dropped at a node with no depth left.
    surplus_doubt = 0.7;
    /// How much of the learned corrections is added to the evaluation.
    correction_weight = 1.0;

    /// The log-odds that a full history of cut-offs adds to a move.
    history_weight = 2.7;
    /// The log-odds added to the move that last refuted a sibling.
    killer_weight = 0.9;

    /// At the root, a move this far behind waits for a deeper search...
    root_gap = 2.3;
    /// ...plus this much for each ply, squared, so that a long search leaves out nothing.
    root_gap_per_ply_squared = 0.2;
    /// Half the width of the first window at the root.
    aspiration = 36.0;
    /// Fours that one search of fours may try.
    fours_budget = 100.0;
}
