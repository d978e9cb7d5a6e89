//! Masks that need no file: typed text, and a few silhouettes.

use std::f32::consts::TAU;

use qiyuan_drawing::{Color, Point, Rect, Scene, Shape as Figure, can_write, text_width};
use serde::{Deserialize, Serialize};

use super::Mask;
use super::filling::trimmed;
use crate::Size;
use crate::geometry::star;
use crate::read::Bitmap;

pub const MOST_LETTERS: usize = 60;

/// The font size in pixels. The three lengths below are parts of it.
const EM: f32 = 120.0;
const LINE: f32 = 1.12;
/// A line is broken once it is this long: between words, or between Chinese characters.
const LONGEST_LINE: f32 = 4.8;
/// What each stroke gains on either side, for letters and for Chinese, whose strokes lie closer.
const BOLDNESS: [f32; 2] = [0.07, 0.012];
/// The cells in an em that make a stroke about four cells wide.
const CELLS_AN_EM: [f64; 2] = [19.0, 34.0];

/// Silhouettes are drawn in a square of this side, with so many pixels and cells to it.
const SIDE: f32 = 100.0;
const PIXELS: f32 = 300.0;
const CELLS: f64 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    #[error("the text has nothing to draw")]
    Blank,
    #[error("a text can have at most {MOST_LETTERS} characters")]
    TooLong,
    #[error("no font here has {0:?}")]
    NoFont(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Silhouette {
    Heart,
    Star,
    Fish,
    Cat,
    Tree,
    House,
    Rocket,
    Butterfly,
}

impl Silhouette {
    pub const ALL: &[Silhouette] = {
        use Silhouette::*;
        &[Heart, Star, Fish, Cat, Tree, House, Rocket, Butterfly]
    };

    /// As the command line spells it.
    pub const fn name(self) -> &'static str {
        ["heart", "star", "fish", "cat", "tree", "house", "rocket", "butterfly"][self as usize]
    }

    /// What is filled, and the holes in it.
    fn figures(self) -> (Vec<Figure>, Vec<Figure>) {
        let disc = |x, y, radius| Figure::Circle { center: Point::new(x, y), radius };
        let block = |left, top, width, height| Figure::Rect(Rect::new(left, top, width, height));
        let polygon = |corners: &[(f32, f32)]| {
            Figure::Polygon(corners.iter().map(|&(x, y)| Point::new(x, y)).collect())
        };
        // From the corners of its left half, top to bottom.
        let mirrored = |half: &[(f32, f32)]| {
            polygon(
                &half
                    .iter()
                    .copied()
                    .chain(half.iter().rev().map(|&(x, y)| (SIDE - x, y)))
                    .collect::<Vec<_>>(),
            )
        };
        let oval = |x: f32, y: f32, across: f32, down: f32| {
            let angles = (0..48).map(|step| TAU * step as f32 / 48.0);
            polygon(
                &angles.map(|angle| (x + across * angle.cos(), y + down * angle.sin())).collect::<Vec<_>>(),
            )
        };
        match self {
            Silhouette::Heart => (
                vec![
                    disc(27.0, 29.0, 26.0),
                    disc(73.0, 29.0, 26.0),
                    mirrored(&[(50.0, 25.0), (8.0, 47.0), (47.0, 92.0)]),
                ],
                vec![],
            ),
            Silhouette::Star => (vec![star(Point::new(50.0, 52.0), 52.0, 26.0)], vec![]),
            Silhouette::Fish => (
                vec![
                    oval(40.0, 50.0, 40.0, 28.0),
                    polygon(&[(62.0, 50.0), (100.0, 24.0), (100.0, 76.0)]),
                    polygon(&[(26.0, 30.0), (54.0, 10.0), (58.0, 32.0)]),
                ],
                vec![disc(19.0, 43.0, 5.0)],
            ),
            Silhouette::Cat => (
                vec![oval(50.0, 58.0, 48.0, 38.0), mirrored(&[(38.0, 24.0), (10.0, 0.0), (5.0, 50.0)])],
                vec![
                    oval(31.0, 52.0, 6.0, 8.0),
                    oval(69.0, 52.0, 6.0, 8.0),
                    mirrored(&[(41.0, 68.0), (48.0, 78.0)]),
                ],
            ),
            Silhouette::Tree => (
                vec![mirrored(&[
                    (48.0, 0.0),
                    (24.0, 30.0),
                    (33.0, 30.0),
                    (13.0, 56.0),
                    (24.0, 56.0),
                    (3.0, 84.0),
                    (39.0, 84.0),
                    (39.0, 100.0),
                ])],
                vec![],
            ),
            Silhouette::House => (
                vec![
                    mirrored(&[(49.0, 2.0), (0.0, 46.0), (11.0, 46.0), (11.0, 100.0)]),
                    block(69.0, 8.0, 13.0, 30.0),
                ],
                vec![block(24.0, 55.0, 17.0, 17.0), block(58.0, 55.0, 17.0, 17.0), disc(50.0, 31.0, 6.0)],
            ),
            Silhouette::Rocket => (
                vec![mirrored(&[
                    (48.0, 0.0),
                    (35.0, 14.0),
                    (28.0, 34.0),
                    (28.0, 58.0),
                    (11.0, 78.0),
                    (11.0, 100.0),
                    (32.0, 86.0),
                    (40.0, 86.0),
                    (42.0, 97.0),
                ])],
                vec![disc(50.0, 36.0, 8.0)],
            ),
            Silhouette::Butterfly => (
                vec![
                    disc(24.0, 30.0, 24.0),
                    disc(76.0, 30.0, 24.0),
                    disc(28.0, 70.0, 19.0),
                    disc(72.0, 70.0, 19.0),
                    oval(50.0, 50.0, 10.0, 33.0),
                ],
                vec![disc(22.0, 28.0, 6.0), disc(78.0, 28.0, 6.0)],
            ),
        }
    }
}

impl Mask {
    pub fn of_silhouette(silhouette: Silhouette) -> Mask {
        let ((filled, holes), mut scene) = (silhouette.figures(), Scene::new(SIDE, SIDE));
        scene.fill(Color::BLACK, filled);
        scene.fill(Color::WHITE, holes);
        Mask::of_scene(&scene, PIXELS / SIDE, f64::from(PIXELS) / CELLS)
    }

    /// Bold letters, joined into one piece. Chinese is in this computer's font, so its mazes differ between computers.
    pub fn of_text(text: &str) -> Result<Mask, TextError> {
        let letters: Vec<char> = text.chars().filter(|letter| !letter.is_whitespace()).collect();
        if text.chars().count() > MOST_LETTERS {
            return Err(TextError::TooLong);
        } else if let Some(&letter) = letters.iter().find(|letter| !can_write(&letter.to_string())) {
            return Err(TextError::NoFont(letter));
        }
        let lines = broken(text);
        let width = lines.iter().map(|line| length(line)).fold(0.0, f32::max);
        let mut scene = Scene::new((width + 0.5) * EM, (lines.len() as f32 * LINE + 0.5) * EM);
        for (line, row) in lines.iter().zip(0u8..) {
            let (mut left, y) = ((width + 0.5 - length(line)) / 2.0, 0.25 + (f32::from(row) + 0.5) * LINE);
            for letter in line.chars() {
                let (center, boldness) = (
                    Point::new((left + advance(letter) / 2.0) * EM, y * EM),
                    BOLDNESS[usize::from(is_wide(letter))] * EM,
                );
                // The letter is stamped all round its place, which thickens every stroke alike.
                let around = (0..16).map(|step| center.towards(TAU * step as f32 / 16.0, boldness));
                around.chain([center]).for_each(|at| scene.text(at, EM, Color::BLACK, letter));
                left += advance(letter);
            }
        }
        let cells_an_em = CELLS_AN_EM[usize::from(letters.into_iter().any(is_wide))];
        Some(Mask::of_scene(&scene, 1.0, f64::from(EM) / cells_an_em))
            .filter(|mask| !mask.ink.is_blank())
            .ok_or(TextError::Blank)
    }

    fn of_scene(scene: &Scene, scale: f32, pixels_a_cell: f64) -> Mask {
        let (width, height, greys) = scene.greys(scale).expect("the scene has a margin, and few letters");
        let ink =
            trimmed(&Bitmap::from_fn(Size::new(width, height), |x, y| greys[(y * width + x) as usize] < 128));
        Mask { ink, is_picture: true, pixels_a_cell, is_joined: true }
    }
}

fn is_wide(letter: char) -> bool {
    letter >= '\u{2E80}'
}

/// In ems, with room for the bolder strokes and a gap of about a cell.
fn advance(letter: char) -> f32 {
    text_width(&letter.to_string(), 1.0) + if is_wide(letter) { 0.03 } else { 0.17 }
}

fn length(line: &str) -> f32 {
    line.chars().map(advance).sum()
}

fn broken(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines().filter(|line| !line.trim().is_empty()) {
        let mut line = String::new();
        for word in paragraph.split_inclusive(|letter: char| letter.is_whitespace() || is_wide(letter)) {
            if !line.trim().is_empty() && length(&line) + length(word.trim()) > LONGEST_LINE {
                lines.push(std::mem::take(&mut line));
            }
            line += word;
        }
        lines.push(line);
    }
    lines.iter().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}
