//! Matches between two players, with each opening played once with each colour.

pub(crate) mod openings;
mod player;
mod statistics;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use qiyuan_gomoku::{Color, Move, Point, Position, Variant};

pub use self::openings::level_openings;
pub use self::player::{BuiltIn, Control, Fault, Player, Reply, Request};
pub use self::statistics::{Elo, Sprt, Standings};

type Factory = dyn Fn() -> Result<Box<dyn Player>, Fault> + Sync;

pub struct Contestant {
    control: Control,
    /// Called for each game that runs in parallel, and again after a fault.
    start: Box<Factory>,
}

impl Contestant {
    pub fn new(
        control: Control,
        start: impl Fn() -> Result<Box<dyn Player>, Fault> + Sync + 'static,
    ) -> Contestant {
        Contestant { control, start: Box::new(start) }
    }
}

#[non_exhaustive]
pub struct Match {
    pub contestants: [Contestant; 2],
    pub variant: Variant,
    /// Legal moves from the empty board. They are used in order, and again if there are more games.
    pub openings: Vec<Vec<Point>>,
    pub games: usize,
    pub parallel: usize,
    /// How far a player may overrun its time.
    pub margin: Duration,
    /// How long a player with no time limit is waited for.
    pub patience: Duration,
    /// A game of this many moves is drawn.
    pub most_moves: Option<usize>,
    pub seed: u64,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// From 0.
    pub number: usize,
    /// The opening included.
    pub moves: Vec<Move>,
    pub winner: Option<Color>,
    /// The loser's, if the game was forfeited.
    pub fault: Option<Fault>,
    /// What each contestant's moves took.
    pub times: [Vec<Duration>; 2],
}

impl Played {
    /// Which contestant had this colour.
    pub fn contestant(&self, color: Color) -> usize {
        (self.number + color as usize) % 2
    }

    /// For the first contestant.
    pub(crate) fn half_points(&self) -> usize {
        self.winner.map_or(1, |winner| 2 - 2 * self.contestant(winner))
    }
}

impl Match {
    /// Each opening twice, one game at a time.
    pub fn new(contestants: [Contestant; 2], variant: Variant, openings: Vec<Vec<Point>>) -> Match {
        let (margin, patience) = (Duration::from_millis(100), Duration::from_secs(60));
        let games = 2 * openings.len();
        Match {
            contestants,
            variant,
            openings,
            games,
            parallel: 1,
            margin,
            patience,
            most_moves: None,
            seed: 0,
        }
    }

    /// Plays the games, showing `report` each as it ends, until it says to stop or `stop` is set.
    ///
    /// # Panics
    /// If an opening has an illegal move.
    pub fn run(
        &self,
        stop: &AtomicBool,
        mut report: impl FnMut(&Played, &Standings) -> ControlFlow<()>,
    ) -> Standings {
        let (next, mut standings) = (&AtomicUsize::new(0), Standings::default());
        thread::scope(|scope| {
            let (sender, ended) = mpsc::channel();
            for _ in 0..self.parallel.min(self.games).max(1) {
                let sender = sender.clone();
                scope.spawn(move || {
                    let mut players = [None, None];
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                    for number in numbers.take_while(|&number| number < self.games && !stop.load(Relaxed)) {
                        let _ = sender.send(self.play(number, &mut players, stop));
                    }
                });
            }
            drop(sender);
            // A game that was cut short counts for nothing.
            for played in ended.into_iter().take_while(|_| !stop.load(Relaxed)) {
                standings.add(played.number, played.half_points());
                if report(&played, &standings).is_break() {
                    stop.store(true, Relaxed);
                }
            }
        });
        standings
    }

    fn play(&self, number: usize, players: &mut [Option<Box<dyn Player>>; 2], stop: &AtomicBool) -> Played {
        let opening = self.openings.get(number / 2 % self.openings.len().max(1));
        let moves = opening.into_iter().flatten().map(|&point| point.into()).collect();
        let mut played = Played { number, moves, winner: None, fault: None, times: Default::default() };
        if let Err((color, fault)) = self.referee(&mut played, players, stop) {
            players[played.contestant(color)] = None;
            (played.winner, played.fault) = (Some(!color), Some(fault));
        }
        played
    }

    fn referee(
        &self,
        played: &mut Played,
        players: &mut [Option<Box<dyn Player>>; 2],
        stop: &AtomicBool,
    ) -> Result<(), (Color, Fault)> {
        for color in Color::ALL {
            let index = played.contestant(color);
            let Contestant { control, start } = &self.contestants[index];
            let player = players[index].take().map_or_else(start, Ok).map_err(|fault| (color, fault))?;
            players[index]
                .insert(player)
                .new_game(self.variant, control, stop)
                .map_err(|fault| (color, fault))?;
        }
        let mut position = Position::new(self.variant);
        played.moves.iter().for_each(|&turn| position.play(turn).expect("a legal opening"));
        let too_long = |played: &Played| self.most_moves.is_some_and(|most| played.moves.len() >= most);
        while position.outcome().is_none() && !too_long(played) && !stop.load(Relaxed) {
            let color = position.to_move();
            let player = players[played.contestant(color)].as_deref_mut().expect("started above");
            self.take_turn(player, played, &mut position, stop).map_err(|fault| (color, fault))?;
        }
        played.winner = position.outcome().and_then(|outcome| outcome.winner());
        Ok(())
    }

    fn take_turn(
        &self,
        player: &mut dyn Player,
        played: &mut Played,
        position: &mut Position,
        stop: &AtomicBool,
    ) -> Result<(), Fault> {
        let index = played.contestant(position.to_move());
        let control = &self.contestants[index].control;
        let used: Duration = played.times[index].iter().sum();
        let time_left = control.per_game.map(|time| time.saturating_sub(used));
        let for_game = control.per_game.map(|time| time.saturating_add(self.margin).saturating_sub(used));
        let for_move = control.per_move.map(|time| time.saturating_add(self.margin));
        let patience = for_move.into_iter().chain(for_game).min().unwrap_or(self.patience);
        let seed = self.seed.rotate_left(40) ^ (played.number as u64) << 12 ^ played.moves.len() as u64;

        let Reply { turn, elapsed } =
            player.play(&Request { position, moves: &played.moves, time_left, patience, seed, stop })?;
        played.times[index].push(elapsed);
        if elapsed > patience {
            return Err(Fault::Late(patience));
        }
        if turn == Move::Pass && position.legal_points().next().is_some() {
            return Err(Fault::Passed);
        }
        position.play(turn).map_err(Fault::Illegal)?;
        played.moves.push(turn);
        Ok(())
    }
}
