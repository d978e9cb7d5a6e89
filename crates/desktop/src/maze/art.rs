//! The themes' characters and goals, and keys, doors and stars. Each is drawn in a circle of radius 1, and a character faces right.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use eframe::egui::emath::Rot2;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use qiyuan_game_maze::Theme;

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const DARK: Color32 = rgb(0x2E2822);
const PINK: Color32 = rgb(0xF2A3A8);
const RED: Color32 = rgb(0xDB4A3A);
const LEAF: Color32 = rgb(0x4E9A51);
pub const GOLD: Color32 = rgb(0xF5BE2E);
/// A lock also has its own number of teeth and of dots, for those who cannot tell these apart.
const LOCKS: [Color32; 3] = [rgb(0xD98E04), rgb(0x2F7FD6), rgb(0xB04BC4)];

/// The colour that the floor, the walls and the trail are tinted with.
pub fn hue(theme: Theme) -> Option<Color32> {
    Some(match theme {
        Theme::Mouse => rgb(0xC98A3C),
        Theme::Bee => rgb(0x6DAE45),
        Theme::Turtle => rgb(0x2FA3B8),
        Theme::Rocket => rgb(0x7568D6),
        Theme::Plain => return None,
    })
}

pub struct Brush<'a> {
    pub painter: &'a Painter,
    pub centre: Pos2,
    pub radius: f32,
    /// Clockwise, in radians.
    pub turn: f32,
}

impl<'a> Brush<'a> {
    pub fn new(painter: &'a Painter, centre: Pos2, radius: f32) -> Brush<'a> {
        Brush { painter, centre, radius, turn: 0.0 }
    }

    fn at(&self, (x, y): (f32, f32)) -> Pos2 {
        self.centre + Rot2::from_angle(self.turn) * vec2(x, y) * self.radius
    }

    fn disc(&self, centre: (f32, f32), radius: f32, color: Color32) {
        self.painter.circle_filled(self.at(centre), radius * self.radius, color);
    }

    fn oval(&self, (x, y): (f32, f32), (wide, high): (f32, f32), color: Color32) {
        let corner = |step: u8| Vec2::angled(TAU * f32::from(step) / 24.0);
        self.polygon(
            &(0..24).map(corner).map(|way| (x + wide * way.x, y + high * way.y)).collect::<Vec<_>>(),
            color,
        );
    }

    /// It must be convex, and run clockwise.
    fn polygon(&self, corners: &[(f32, f32)], color: Color32) {
        self.painter.add(Shape::convex_polygon(
            corners.iter().map(|&corner| self.at(corner)).collect(),
            color,
            Stroke::NONE,
        ));
    }

    fn line(&self, points: &[(f32, f32)], width: f32, color: Color32) {
        self.painter.line(points.iter().map(|&point| self.at(point)).collect(), (width * self.radius, color));
    }

    pub fn character(&self, theme: Theme) {
        match theme {
            Theme::Mouse => self.mouse(),
            Theme::Bee => self.bee(),
            Theme::Turtle => self.turtle(),
            _ => self.rocket(),
        }
    }

    pub fn goal(&self, theme: Theme) {
        match theme {
            Theme::Mouse => self.cheese(),
            Theme::Bee => self.flower(),
            Theme::Turtle => self.strawberry(),
            _ => self.planet(),
        }
    }

    fn mouse(&self) {
        let (fur, shade) = (rgb(0x9A97A0), rgb(0x7E7B86));
        self.line(&[(-0.6, 0.0), (-0.82, 0.08), (-0.96, 0.26), (-0.94, 0.48), (-0.8, 0.6)], 0.09, PINK);
        self.oval((-0.14, 0.0), (0.58, 0.46), shade);
        for side in [-1.0, 1.0] {
            self.line(&[(0.62, 0.4 * side), (0.76, 0.0), (0.9, 0.36 * side)], 0.03, shade);
            self.disc((0.16, 0.42 * side), 0.3, fur);
            self.disc((0.17, 0.44 * side), 0.19, PINK);
        }
        self.oval((0.4, 0.0), (0.44, 0.31), fur);
        [-0.14, 0.14].into_iter().for_each(|y| self.disc((0.52, y), 0.06, DARK));
        self.disc((0.84, 0.0), 0.1, PINK);
    }

    fn bee(&self) {
        self.polygon(&[(-0.95, 0.0), (-0.62, -0.12), (-0.62, 0.12)], DARK);
        self.oval((-0.12, 0.0), (0.6, 0.43), GOLD);
        [(-0.44, 0.34), (-0.1, 0.42)]
            .into_iter()
            .for_each(|(x, high)| self.oval((x, 0.0), (0.09, high), DARK));
        self.disc((0.48, 0.0), 0.32, rgb(0x5A4632));
        for side in [-1.0, 1.0] {
            self.oval((0.0, 0.55 * side), (0.25, 0.38), rgb(0x9CCFEE).gamma_multiply(0.85));
            self.line(&[(0.7, 0.12 * side), (0.92, 0.3 * side)], 0.05, rgb(0x5A4632));
            self.disc((0.58, 0.14 * side), 0.09, Color32::WHITE);
            self.disc((0.61, 0.14 * side), 0.045, DARK);
        }
    }

    fn turtle(&self) {
        let (skin, shell) = (rgb(0x9CC96B), rgb(0x3E8449));
        self.polygon(&[(-0.92, 0.0), (-0.6, -0.12), (-0.6, 0.12)], skin);
        self.oval((0.66, 0.0), (0.3, 0.24), skin);
        for side in [-1.0, 1.0] {
            [0.28, -0.46].into_iter().for_each(|x| self.oval((x, 0.54 * side), (0.17, 0.24), skin));
            self.disc((0.76, 0.12 * side), 0.05, DARK);
        }
        self.oval((-0.08, 0.0), (0.62, 0.54), shell);
        self.disc((-0.08, 0.0), 0.18, rgb(0x6FB066));
        for way in (0..6u8).map(|step| Vec2::angled(TAU * f32::from(step) / 6.0)) {
            self.disc((0.4 * way.x - 0.08, 0.36 * way.y), 0.12, rgb(0x6FB066));
        }
    }

    fn rocket(&self) {
        self.polygon(&[(-1.0, 0.0), (-0.55, -0.2), (-0.55, 0.2)], rgb(0xF59A2E));
        self.polygon(&[(-0.72, -0.62), (-0.05, -0.25), (-0.05, 0.25), (-0.72, 0.62)], RED);
        self.oval((0.12, 0.0), (0.76, 0.37), rgb(0x8A90A8));
        self.oval((0.12, 0.0), (0.72, 0.32), rgb(0xEEF1F8));
        self.polygon(&[(0.58, -0.29), (1.0, 0.0), (0.58, 0.29)], RED);
        self.disc((0.2, 0.0), 0.19, rgb(0x3162C8));
    }

    fn cheese(&self) {
        self.polygon(&[(-0.85, -0.05), (0.85, -0.05), (0.85, 0.62), (-0.85, 0.62)], GOLD);
        self.polygon(&[(-0.85, -0.05), (0.35, -0.68), (0.7, -0.42), (0.85, -0.05)], rgb(0xFBDB72));
        for (hole, radius) in
            [((-0.45, 0.3), 0.14), ((0.1, 0.36), 0.1), ((0.52, 0.22), 0.16), ((0.28, -0.32), 0.1)]
        {
            self.disc(hole, radius, rgb(0xD9971A));
        }
    }

    fn flower(&self) {
        for way in (0..6u8).map(|step| Vec2::angled(TAU * f32::from(step) / 6.0) * 0.55) {
            self.disc((way.x, way.y), 0.34, rgb(0xEE7FA6));
        }
        self.disc((0.0, 0.0), 0.34, GOLD);
    }

    fn strawberry(&self) {
        self.oval((0.0, -0.08), (0.7, 0.52), RED);
        self.polygon(&[(-0.64, 0.14), (0.64, 0.14), (0.18, 0.82), (0.0, 0.9), (-0.18, 0.82)], RED);
        for seed in [(-0.38, -0.02), (0.0, -0.05), (0.38, -0.02), (-0.2, 0.28), (0.2, 0.28), (0.0, 0.58)] {
            self.oval(seed, (0.045, 0.075), rgb(0xFBDB72));
        }
        [-0.52, 0.0, 0.52]
            .into_iter()
            .for_each(|tip| self.polygon(&[(-0.26, -0.66), (0.26, -0.66), (tip, -0.26)], LEAF));
        self.line(&[(0.0, -0.6), (0.08, -0.9)], 0.12, LEAF);
    }

    fn planet(&self) {
        let tilted = Brush { turn: self.turn - 0.4, ..*self };
        let half_ring = |from: f32| {
            (0..=16u8)
                .map(|step| Vec2::angled(from + PI * f32::from(step) / 16.0))
                .map(|way| (0.92 * way.x, 0.26 * way.y))
                .collect::<Vec<_>>()
        };
        tilted.line(&half_ring(PI), 0.12, GOLD);
        tilted.disc((0.0, 0.0), 0.58, rgb(0xE8835A));
        tilted.oval((0.0, -0.24), (0.48, 0.07), rgb(0xF4AE84));
        tilted.line(&half_ring(0.0), 0.12, GOLD);
    }

    pub fn key(&self, number: usize) {
        let (tilted, color) = (Brush { turn: -0.7, ..*self }, LOCKS[number % LOCKS.len()]);
        self.painter.circle_stroke(tilted.at((-0.55, 0.0)), 0.2 * self.radius, (0.22 * self.radius, color));
        tilted.line(&[(-0.25, 0.0), (0.95, 0.0)], 0.22, color);
        (0..=number)
            .map(|tooth| 0.86 - 0.3 * tooth as f32)
            .for_each(|x| tilted.line(&[(x, 0.0), (x, 0.42)], 0.18, color));
    }

    pub fn door(&self, number: usize) {
        let color = LOCKS[number % LOCKS.len()];
        self.disc((0.0, -0.15), 0.72, color);
        self.polygon(&[(-0.72, -0.15), (0.72, -0.15), (0.72, 0.85), (-0.72, 0.85)], color);
        self.keyhole(Color32::WHITE);
        (0..=number)
            .for_each(|dot| self.disc((0.32 * (dot as f32 - number as f32 / 2.0), 0.6), 0.1, Color32::WHITE));
    }

    pub fn keyhole(&self, color: Color32) {
        self.disc((0.0, -0.25), 0.2, color);
        self.polygon(&[(0.0, -0.3), (0.18, 0.3), (-0.18, 0.3)], color);
    }

    /// Without a `fill` it is one still to be earned.
    pub fn star(&self, fill: Option<Color32>, edge: Color32) {
        let corner = |step: u8| {
            Vec2::angled(TAU * f32::from(step) / 10.0 - FRAC_PI_2)
                * if step.is_multiple_of(2) { 1.0 } else { 0.48 }
        };
        let corners: Vec<Pos2> = (0..10).map(corner).map(|way| self.at((way.x, way.y))).collect();
        if let Some(fill) = fill {
            let mut mesh = Mesh::default();
            corners.iter().chain([&self.centre]).for_each(|&corner| mesh.colored_vertex(corner, fill));
            (0..10).for_each(|corner| mesh.add_triangle(10, corner, (corner + 1) % 10));
            self.painter.add(mesh);
        }
        self.painter.add(Shape::closed_line(corners, ((0.07 * self.radius).max(1.0), edge)));
    }

    /// A row of three, of which so many are earned.
    pub fn stars(&self, earned: u8, unearned: Color32) {
        for star in 0..3u8 {
            let brush = Brush {
                centre: self.at((2.15 * (f32::from(star) - 1.0), if star == 1 { -0.2 } else { 0.0 })),
                ..*self
            };
            if star < earned { brush.star(Some(GOLD), rgb(0xD9971A)) } else { brush.star(None, unearned) }
        }
    }

    /// Confetti that flies outwards and fades, as `progress` goes from 0 to 1.
    pub fn confetti(&self, progress: f32) {
        let flown = 1.0 - (1.0 - progress).powi(3);
        for piece in 0..28u8 {
            let way = Vec2::angled(2.4 * f32::from(piece))
                * flown
                * (0.45 + 0.55 * (f32::from(piece) * 0.618).fract());
            let color = [GOLD, RED, LEAF, LOCKS[1], PINK][usize::from(piece % 5)]
                .gamma_multiply(1.0 - progress.powi(3));
            Brush {
                centre: self.at((way.x, way.y + 0.25 * progress * progress)),
                radius: 0.05 * self.radius,
                turn: f32::from(piece) + 6.0 * progress,
                ..*self
            }
            .polygon(&[(-1.0, -0.6), (1.0, -0.6), (1.0, 0.6), (-1.0, 0.6)], color);
        }
    }
}
