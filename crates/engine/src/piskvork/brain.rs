//! The engine's end of the protocol.

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use qiyuan_gomoku::{Move, Point, Position, Rule, Variant};

use super::inbox::{Command, Inbox};
use super::live_lines::LiveLines;
use super::options::Options;
use super::stones::Stones;
use super::{numbers, split_word, swap2, write_move, yixin_openings};
use crate::chances::Curve;
use crate::score::MOST_GUESSED;
use crate::{Engine, Limits, opening};

/// A game that is left standing does not keep the processor busy for ever.
const LONGEST_PONDERING: Duration = Duration::from_secs(600);
/// The largest hash table that Yixin-Board should offer, as a power of two of kilobytes.
const MOST_HASH_BITS: u32 = 30;

/// Answers commands until `END` or the end of the input.
pub fn serve(input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    for command in Arc::clone(&brain.inbox).listen(input)? {
        // If a remark cannot be written, neither can the answer, and that is reported.
        let answer = brain.obey(&command, &mut |remark| drop(say(&mut output, remark)));
        say(&mut output, &answer.unwrap_or_else(|why| format!("ERROR {why}")))?;
        brain.ponder();
    }
    Ok(())
}

fn say(output: &mut impl Write, text: &str) -> io::Result<()> {
    if !text.is_empty() {
        writeln!(output, "{text}")?;
    }
    output.flush()
}

#[derive(Default)]
struct Brain {
    engine: Engine,
    options: Options,
    /// `None` before `START`.
    stones: Option<Stones>,
    /// The moves that `YXBLOCK` has barred.
    barred: Vec<Point>,
    /// Yixin-Board sends `START` before every position, and gives a point's row before its column.
    is_in_yixin_board: bool,
    inbox: Arc<Inbox>,
    /// The position after the move just made.
    to_ponder: Option<Position>,
}

/// What to print, which may be nothing, or why the command failed and changed nothing.
type Answer = Result<String, String>;

/// What a search is for.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Move,
    BestLines(usize),
    /// The move after which the chances are nearest to these.
    Balance(f32),
}

impl Brain {
    /// `remark` prints a line at once.
    fn obey(&mut self, Command { word, rest, list }: &Command, remark: &mut dyn FnMut(&str)) -> Answer {
        self.is_in_yixin_board |= word.starts_with("YX");
        // These two may follow the engine's move, and leave the position as it is.
        self.to_ponder.take_if(|_| word != "INFO" && word != "YXSHOWFORBID");
        match word.as_str() {
            "START" | "RECTSTART" => self.start(read_size(rest)?),
            "RESTART" => self.start(self.stones()?.size),
            "BEGIN" => self.think(self.stones()?, Goal::Move, remark),
            "TURN" => {
                let mut stones = self.stones()?;
                stones.add(stones.read(rest)?, false)?;
                self.think(stones, Goal::Move, remark)
            }
            "BOARD" => self.think(self.listed(list)?, Goal::Move, remark),
            "TAKEBACK" => {
                let mut stones = self.stones()?;
                stones.remove(stones.read(rest)?)?;
                self.stones = Some(stones);
                Ok("OK".to_owned())
            }
            "SWAP2BOARD" => {
                let game = (self.options.rule, self.stones()?.size);
                let (stones, answer) = self
                    .on_the_clock(|engine, limits, stop| swap2::decide(engine, game, list, limits, stop))?;
                self.stones = Some(stones);
                Ok(answer)
            }
            "ABOUT" => Ok(format!(r#"name="Qiyuan", version="{}""#, env!("CARGO_PKG_VERSION"))),
            "INFO" => {
                let (key, value) = split_word(rest);
                self.options.set(&key, value);
                Ok(String::new())
            }
            _ => self.obey_yixin(word, rest, list, remark),
        }
    }

    fn obey_yixin(
        &mut self,
        word: &str,
        rest: &str,
        list: &[String],
        remark: &mut dyn FnMut(&str),
    ) -> Answer {
        match word {
            "YXBOARD" => self.stones = Some(self.listed(list)?),
            "YXHASHCLEAR" => self.engine.clear(),
            "YXBLOCK" => self.barred.extend(self.stones()?.read_points(list)?),
            "YXBLOCKUNDO" => {
                let allowed = self.stones()?.read_points(list)?;
                self.barred.retain(|point| !allowed.contains(point));
            }
            "YXBLOCKRESET" => self.barred.clear(),
            "YXSTOP" => {}
            _ => return self.answer_yixin(word, rest, list, remark),
        }
        Ok(String::new())
    }

    fn answer_yixin(
        &mut self,
        word: &str,
        rest: &str,
        list: &[String],
        remark: &mut dyn FnMut(&str),
    ) -> Answer {
        let number = |usual: i64| match numbers(rest).as_deref() {
            Some(&[]) => Ok(usual),
            Some(&[number]) => Ok(number),
            _ => Err(format!("expected a number and got {rest:?}")),
        };
        let chances = || {
            number(0).map(|score| {
                Curve::FITTED.win_rate(score.clamp((-MOST_GUESSED).into(), MOST_GUESSED.into()) as i32)
            })
        };
        match word {
            "YXSHOWINFO" => Ok(format!(
                "MESSAGE INFO MAX_THREAD_NUM {}\nMESSAGE INFO MAX_HASH_SIZE {MOST_HASH_BITS}",
                Engine::MOST_THREADS
            )),
            "YXSHOWFORBID" => Ok(self.show_forbidden()),
            "YXNBEST" => {
                self.think(self.stones()?, Goal::BestLines(usize::try_from(number(1)?).unwrap_or(1)), remark)
            }
            "YXSEARCHDEFEND" => self.think(self.stones()?, Goal::BestLines(usize::MAX), remark),
            "YXBALANCEONE" => self.think(self.stones()?, Goal::Balance(chances()?), remark),
            "YXBALANCETWO" => self.balance_two(chances()?),
            _ if let Some(question) = yixin_openings::Question::named(word) => {
                let (stones, rule, count) = (self.stones()?, self.options.rule, number(0)?);
                self.on_the_clock(|engine, limits, stop| {
                    question.answer(engine, (&stones, rule), list, count, limits, stop)
                })
            }
            _ => Ok(format!("UNKNOWN command {:?}", word.chars().take(40).collect::<String>())),
        }
    }

    fn stones(&self) -> Result<Stones, String> {
        self.stones.clone().ok_or_else(|| "there is no board: send START first".to_owned())
    }

    fn listed(&self, list: &[String]) -> Result<Stones, String> {
        let mut stones = Stones::new(self.stones()?.size);
        list.iter().try_for_each(|line| stones.add_listed(line))?;
        Ok(stones)
    }

    fn start(&mut self, size: u8) -> Answer {
        self.stones = Some(Stones::new(size));
        self.options.new_game();
        if !self.is_in_yixin_board {
            self.engine.clear();
        }
        Ok("OK".to_owned())
    }

    fn on_the_clock<T>(&mut self, work: impl FnOnce(&mut Engine, &Limits, &AtomicBool) -> T) -> T {
        let started = Instant::now();
        self.options.configure(&mut self.engine);
        let result = work(&mut self.engine, &self.options.limits(), &self.inbox.stops.any);
        self.options.spend(started.elapsed());
        result
    }

    /// The position to search, and the moves to leave out. A search must end in a move, so those are never all.
    fn prepare(&self, stones: &Stones, goal: Goal) -> Result<(Position, Vec<Point>), String> {
        let position = stones.position(self.options.rule, true)?;
        match position.outcome().map(|outcome| outcome.winner()) {
            Some(Some(_)) => return Err("the game is already won".to_owned()),
            Some(None) => return Err("the board is full".to_owned()),
            None => {}
        }
        let mut barred = self.barred.clone();
        if self.options.skips_symmetrical && matches!(goal, Goal::BestLines(_)) {
            barred.extend(opening::repeats(&position));
        }
        if !barred.is_empty() && position.legal_points().all(|point| barred.contains(&point)) {
            barred.clear();
        }
        Ok((position, barred))
    }

    fn think(&mut self, mut stones: Stones, goal: Goal, remark: &mut dyn FnMut(&str)) -> Answer {
        let (mut position, barred) = self.prepare(&stones, goal)?;
        let mut live = LiveLines::new(stones.size, self.options.detail, self.is_in_yixin_board);
        let analysis = self.on_the_clock(|engine, limits, stop| {
            let (limits, progress) =
                (Limits { barred, ..limits.clone() }, |so_far: &_| remark(&live.update(so_far)));
            match goal {
                Goal::Move => engine.analyze_live(&position, &limits, stop, progress),
                Goal::BestLines(lines) => engine.analyze_live(
                    &position,
                    &Limits { lines, playing: false, ..limits },
                    stop,
                    progress,
                ),
                Goal::Balance(wanted) => engine.nearest_to(
                    wanted,
                    &position,
                    &Limits { barred: limits.barred.clone(), ..limits.share(1.0) },
                    stop,
                    progress,
                ),
            }
        });
        remark(&live.update(&analysis));
        remark(&live.summary(&analysis, goal != Goal::Move));
        let turn = analysis.best_move();
        stones.add(turn, true)?;
        let answer = write_move(turn, stones.size);
        self.stones = Some(stones);
        self.to_ponder = (goal == Goal::Move && position.play(turn).is_ok()).then_some(position);
        Ok(answer)
    }

    fn balance_two(&mut self, wanted: f32) -> Answer {
        let mut stones = self.stones()?;
        let (position, barred) = self.prepare(&stones, Goal::Balance(wanted))?;
        let pair = self.on_the_clock(|engine, limits, stop| {
            engine.pair_nearest_to(wanted, &position, &Limits { barred, ..limits.clone() }, stop)
        });
        let moves: Vec<Move> =
            if pair.is_empty() { vec![Move::Pass] } else { pair.into_iter().map(Move::from).collect() };
        moves.iter().zip([true, false]).try_for_each(|(&turn, own)| stones.add(turn, own))?;
        let answer: Vec<String> = moves.into_iter().map(|turn| write_move(turn, stones.size)).collect();
        self.stones = Some(stones);
        Ok(answer.join(" "))
    }

    /// Searches the opponent's move until the next command comes. The hash table keeps what is found.
    fn ponder(&mut self) {
        if self.options.ponders
            && !self.options.limits().is_hurried()
            && let Some(position) = &self.to_ponder
        {
            self.engine.analyze(position, &Limits::time(LONGEST_PONDERING), &self.inbox.commands.any);
        }
    }

    /// Yixin-Board waits for this answer, so it is given even where there is no position.
    fn show_forbidden(&self) -> String {
        let position = self.stones().and_then(|stones| stones.position(self.options.rule, false));
        let points = position.iter().flat_map(|position| {
            position.forbidden_points().map(|(point, _)| point.to_top_left(position.variant().size()))
        });
        format!("FORBID {}.", points.map(|(x, y)| format!("{x:02}{y:02}")).collect::<String>())
    }
}

fn read_size(text: &str) -> Result<u8, String> {
    let side = match numbers(text).as_deref() {
        Some(&[side]) => side,
        Some(&[width, height]) if width == height => width,
        Some(&[width, height]) => return Err(format!("a board is square, not {width}x{height}")),
        _ => return Err(format!("expected a board size and got {text:?}")),
    };
    let side = u64::try_from(side).map_err(|_| format!("{side} is not a board size"))?;
    Variant::new(Rule::Freestyle, side).map(Variant::size).map_err(|error| error.to_string())
}
