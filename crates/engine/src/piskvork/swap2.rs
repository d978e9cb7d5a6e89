//! `SWAP2BOARD`: our part in a Swap2 opening.

use std::sync::atomic::AtomicBool;

use qiyuan_gomoku::{Color, Move, Point, Rule};

use super::stones::Stones;
use super::{random_seed, write_move};
use crate::swap::Answer;
use crate::{Engine, Limits};

/// The stones after our decision on the `listed` ones, and the answer to print. Where the opponent is still
/// to pick a colour we count as Black, which is right if a `TURN` follows; otherwise a `BOARD` must.
pub fn decide(
    engine: &mut Engine,
    (rule, size): (Rule, u8),
    listed: &[String],
    limits: &Limits,
    stop: &AtomicBool,
) -> Result<(Stones, String), String> {
    let mut moves: Vec<Move> =
        listed.iter().map(|line| Stones::new(size).read(line)).collect::<Result<_, _>>()?;
    if ![0, 3, 5].contains(&moves.len()) || moves.contains(&Move::Pass) {
        return Err("SWAP2BOARD takes 0, 3 or 5 stones".to_owned());
    }
    let to_move = Color::ALL[moves.len() % 2];
    let position = in_turn(size, &moves, to_move)?.position(rule, true)?;
    let (seed, half) = (random_seed(), limits.share(0.5));
    let (ours, added): (Color, Vec<Point>) = if moves.is_empty() {
        (Color::Black, engine.balance(&position, 3, limits, seed, stop))
    } else {
        let answer = match moves.len() {
            3 => engine.answer_swap2(&position, &half, seed, stop),
            _ => Answer::Take(engine.pick_color(&position, &half, stop)),
        };
        match answer {
            Answer::Add(points) => (Color::Black, points.into()),
            Answer::Take(Color::Black) => {
                return Ok((in_turn(size, &moves, Color::Black)?, "SWAP".to_owned()));
            }
            Answer::Take(Color::White) => (
                Color::White,
                engine.analyze(&position, &half, stop).best_move().point().into_iter().collect(),
            ),
        }
    };
    moves.extend(added.iter().map(|&point| Move::from(point)));
    let answer: Vec<String> = added.into_iter().map(|point| write_move(point.into(), size)).collect();
    Ok((in_turn(size, &moves, ours)?, answer.join(" ")))
}

/// Black plays first.
fn in_turn(size: u8, moves: &[Move], ours: Color) -> Result<Stones, String> {
    let mut stones = Stones::new(size);
    for (&turn, color) in moves.iter().zip(Color::ALL.into_iter().cycle()) {
        stones.add(turn, color == ours)?;
    }
    Ok(stones)
}

#[cfg(test)]
mod tests {
    fn answers(commands: &str) -> Vec<String> {
        let (input, mut output) = (format!("INFO max_node 50000\nSTART 15\n{commands}\n"), Vec::new());
        crate::piskvork::serve(std::io::Cursor::new(input), &mut output).unwrap();
        let text = String::from_utf8(output).unwrap();
        text.lines().skip(1).filter(|line| !line.starts_with("MESSAGE")).map(str::to_owned).collect()
    }

    #[test]
    fn an_empty_board_gets_three_stones() {
        let points: std::collections::HashSet<String> =
            answers("SWAP2BOARD\nDONE")[0].split(' ').map(str::to_owned).collect();
        assert!(points.len() == 3 && points.iter().all(|point| point.contains(',')), "{points:?}");
    }

    #[test]
    fn a_strong_black_is_taken_and_played_on() {
        assert_eq!(answers("SWAP2BOARD\n7,7\n0,0\n8,7\nDONE"), ["SWAP"]);
        let answers = answers("swap2board\n7,7\n0,0\n8,7\n0,14\n9,7\ndone\nTURN 14,0\nTURN 14,14");
        assert_eq!(answers[0], "SWAP");
        assert!(answers[1..].iter().all(|answer| answer.ends_with(",7")), "{answers:?}");
    }

    #[test]
    fn a_strong_white_makes_one_move() {
        for stones in ["0,0\n7,7\n14,14", "0,0\n7,7\n14,14\n8,7\n0,14"] {
            let answer = answers(&format!("SWAP2BOARD\n{stones}\nDONE")).remove(0);
            assert!(answer.contains(',') && !answer.contains(' '), "{answer}");
        }
    }

    #[test]
    fn other_stones_are_refused() {
        for stones in ["7,7", "7,7\n7,7\n8,8", "7,7\n8,8\n15,0", "7,7\n8,8\n-1,-1", "7,7\n8,8\nx"] {
            assert!(answers(&format!("SWAP2BOARD\n{stones}\nDONE"))[0].starts_with("ERROR"), "{stones}");
        }
    }
}
