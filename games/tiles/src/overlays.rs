//! Going to and from a replay and the cropping of a photo, and the commands while one of them is open.

use qiyuan_pictures::Crop;
use qiyuan_play::*;

use crate::colours::Colours;
use crate::command::TilesCommand;
use crate::faces::{Face, aspect};
use crate::game::{Overlay, Phase, Tiles};
use crate::preferences::Preferences;
use crate::replay::{Replay, ReplayCommand};

/// How far an arrow key moves a photo, as a part of what shows.
const NUDGE: f32 = 0.05;

impl Tiles {
    /// The crop as it is on this board.
    pub fn limited_crop(&self, crop: Crop) -> Crop {
        self.faces.picture().map_or(crop, |picture| crop.limited(picture.size(), aspect(self.board.size())))
    }

    /// Gives back a command that is for the board.
    pub(crate) fn apply_to_overlay(
        &mut self,
        command: TilesCommand,
        context: &mut Context,
    ) -> Option<TilesCommand> {
        match (command, &mut self.overlay) {
            (TilesCommand::BeginCropping, _) => {
                self.has_new_photo = false;
                if self.faces.chosen() == Face::Photo {
                    self.cover(Overlay::Cropping);
                }
            }
            (TilesCommand::BeginReplay(index), _) => self.begin_replay(index, context),
            (TilesCommand::Close, _) | (TilesCommand::Confirm, Some(Overlay::Cropping)) => {
                self.overlay = None
            }
            (TilesCommand::Crop(crop), _) => self.set_crop(crop),
            (TilesCommand::Arrow(direction), Some(Overlay::Cropping)) => {
                let mut crop = self.limited_crop(self.faces.crop);
                let (axis, sign) = [(1, -1.0), (1, 1.0), (0, -1.0), (0, 1.0)][direction as usize];
                crop.centre[axis] += sign * NUDGE / crop.zoom;
                self.set_crop(self.limited_crop(crop));
            }
            (TilesCommand::InReplay(command), Some(Overlay::Replay(replay))) => {
                replay.apply(command, context.now)
            }
            (TilesCommand::Confirm | TilesCommand::Push(_), Some(Overlay::Replay(replay))) => {
                replay.apply(ReplayCommand::PlayOrPause, context.now)
            }
            (TilesCommand::Arrow(direction), Some(Overlay::Replay(replay))) => {
                let by = if matches!(direction, Direction::Right | Direction::Down) { 1 } else { -1 };
                replay.apply(ReplayCommand::Seek(replay.shown().saturating_add_signed(by)), context.now);
            }
            (TilesCommand::Push(_) | TilesCommand::Hover(_), Some(_)) => {}
            (command @ (TilesCommand::Flip(_) | TilesCommand::Prefer(_) | TilesCommand::Print(_)), _) => {
                return Some(command);
            }
            (command, _) => {
                self.overlay = None;
                return Some(command);
            }
        }
        None
    }

    fn set_crop(&mut self, crop: Crop) {
        if crop.zoom.is_finite() && crop.centre.iter().all(|part| part.is_finite()) {
            self.faces.crop = crop;
            self.meta.touch();
        }
    }

    fn begin_replay(&mut self, index: Option<usize>, context: &Context) {
        let rounds = match index {
            Some(index) => self.solves.listed().nth(index).map(|solve| solve.rounds.clone()),
            None => (self.phase == Phase::Solved).then(|| self.rounds()),
        };
        if let Some(rounds) = rounds.filter(|rounds| !rounds.is_empty()) {
            let by_fringes = context.settings.get::<Preferences>().colours != Colours::Rows;
            self.cover(Overlay::Replay(Box::new(Replay::new(&rounds, by_fringes, &self.advisor, context))));
        }
    }

    fn cover(&mut self, overlay: Overlay) {
        self.stop_showing();
        if self.phase == Phase::Playing {
            self.phase = Phase::Paused;
        }
        self.overlay = Some(overlay);
    }
}
