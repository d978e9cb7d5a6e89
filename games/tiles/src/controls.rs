//! The puzzle's keys, actions and buttons.

use qiyuan_pictures::Crop;
use qiyuan_play::*;
use qiyuan_tiles::Size;

use crate::command::TilesCommand;
use crate::faces::Face;
use crate::game::{Phase, Tiles};
use crate::preferences::{Preferences, Switch};
use crate::replay::{Replay, ReplayCommand};
use crate::{options, text};

/// The square boards that are one click or key away.
pub const QUICK_SIDES: [usize; 3] = [3, 4, 5];
const ZOOM_STEP: f32 = 1.1;

impl Controls for Tiles {
    fn texts(language: Language) -> GameTexts {
        GameTexts {
            title: tr!(language, "game-tiles"),
            how_to_play: tr!(language, "how-to-play-text", game = "tiles"),
        }
    }

    fn can(&self, action: CommonAction) -> bool {
        match action {
            CommonAction::NewGame => true,
            CommonAction::Undo => self.takes_moves() && self.pushes.can_undo(),
            CommonAction::Redo => self.takes_moves() && self.pushes.can_redo(),
            CommonAction::Hint => self.takes_moves(),
            CommonAction::Pause => {
                matches!(self.phase, Phase::Playing | Phase::Paused) && self.overlay.is_none()
            }
        }
    }

    fn board_key(&self, key: KeyCode, ui: UiContext) -> Option<Command> {
        match key {
            KeyCode::Arrow(direction) => Some(TilesCommand::Arrow(direction).into()),
            KeyCode::Char(letter)
                if let Some(direction) = ui.settings.get::<Preferences>().keys.direction(letter) =>
            {
                Some(TilesCommand::Arrow(direction).into())
            }
            KeyCode::Esc if self.overlay.is_some() => Some(TilesCommand::Close.into()),
            _ => key.confirms().then(|| TilesCommand::Confirm.into()),
        }
    }

    fn board_help(&self, UiContext { language, settings, .. }: UiContext) -> Vec<(String, String)> {
        let letters = settings.get::<Preferences>().keys.letters().map(|letters| format!(" / {letters}"));
        let arrows = tr!(language, "ui-key-arrows") + &letters.unwrap_or_default();
        vec![
            (tr!(language, "sliding-key-click"), tr!(language, "sliding-key-click-effect")),
            (arrows, tr!(language, "sliding-key-arrows-effect")),
            (tr!(language, "ui-key-confirm"), tr!(language, "sliding-key-confirm-effect")),
        ]
    }

    fn actions(&self, UiContext { language, settings, .. }: UiContext) -> Vec<Action> {
        let copy = |label, text: String| {
            let has_text = !text.is_empty();
            Action::new(label, Effect::CopyText(text))
                .menu(Menu::Edit)
                .enabled(has_text)
                .only_in(FrontEnd::Window)
        };

        let mut actions = vec![
            guide(language, settings).key('g').in_bar(true),
            solve(self, language).key('s').key(Key::shift('s')).in_bar(true),
            replay(self, language).key('y').in_bar(self.phase == Phase::Solved),
            restart(self, language).key('t').key('r'),
            Action::new(tr!(language, "sliding-options"), Effect::ShowOptions)
                .key('o')
                .only_in(FrontEnd::Window),
            copy(tr!(language, "sliding-copy-scramble"), self.start.to_string()).key('c').group(),
            copy(tr!(language, "sliding-copy-moves"), self.moves().to_string()).key(Key::shift('c')),
            Action::new(tr!(language, "sliding-next-picture"), TilesCommand::NextFace)
                .menu(Menu::View)
                .key('i')
                .group()
                .in_bar(true),
            choose_photo(language).menu(Menu::View).key(Key::shift('i')),
            crop(self, language).menu(Menu::View).key(Key::shift('x')).only_in(FrontEnd::Window),
            print(language).key(Key::ctrl('p')),
            new_session(language).key(Key::shift('n')).enabled(settings.get::<Preferences>().speed),
        ];
        if let Some(replay) = self.replay() {
            let [play, wasted, close] = replay_buttons(replay, language);
            actions.extend([
                play.key('k').group(),
                wasted.key('z').in_bar(true),
                close.key(KeyCode::Backspace).in_bar(true),
            ]);
        } else if self.is_cropping() {
            let [fit, fill, close] = crop_buttons(language);
            let crop = self.limited_crop(self.faces.crop);
            let zoom = |label, by: f32| {
                Action::new(label, TilesCommand::Crop(Crop { zoom: crop.zoom * by, ..crop })).repeating()
            };
            actions.extend([fit.key('f').group(), fill.key(Key::shift('f')), close.key(KeyCode::Backspace)]);
            actions.extend([
                zoom(tr!(language, "crop-zoom-in"), ZOOM_STEP).key('+').key('='),
                zoom(tr!(language, "crop-zoom-out"), 1.0 / ZOOM_STEP).key('-'),
            ]);
        }
        for (side, digit) in QUICK_SIDES.into_iter().zip('3'..) {
            let size = Size::new(side, side).unwrap_or_default();
            let label = tr!(language, "sliding-shuffle-size", size = text::size_text(size));
            let shuffle =
                Action::new(label, TilesCommand::Shuffle { size: Some(size), seed: None }).key(digit);
            actions.push(Action { starts_group: side == QUICK_SIDES[0], ..shuffle });
        }
        // A hand that looks for WASD must not reverse the arrows.
        let switches = [
            (Switch::Numbers, &['n'.into(), '#'.into()][..]),
            (Switch::MovesLeft, &['b'.into(), 'l'.into()]),
            (Switch::ReverseArrows, &[Key::shift('a')]),
            (Switch::Hover, &['v'.into()]),
            (Switch::Speed, &[Key::shift('t')]),
        ];
        for (switch, keys) in switches {
            let flip = Action::new(switch.explain(language), TilesCommand::Flip(switch)).menu(Menu::View);
            actions.push(
                keys.iter()
                    .copied()
                    .fold(flip, Action::key)
                    .checked(settings.get::<Preferences>().is_on(switch)),
            );
        }
        actions
    }

    fn buttons(&self, UiContext { language, settings, .. }: UiContext) -> Vec<Action> {
        let common = |action| self.common(action, language);
        let others = match self.replay() {
            Some(replay) => return replay_buttons(replay, language).into(),
            None if self.is_cropping() => return crop_buttons(language).into(),
            None if self.phase == Phase::Solved => vec![restart(self, language), replay(self, language)],
            None if self.phase == Phase::Showing => vec![solve(self, language)],
            None => vec![
                common(CommonAction::Undo),
                common(CommonAction::Redo),
                common(CommonAction::Hint),
                guide(language, settings),
            ],
        };
        others.into_iter().chain([common(CommonAction::NewGame)]).collect()
    }

    fn label(&self, action: CommonAction, language: Language) -> Option<String> {
        match action {
            CommonAction::NewGame => Some(tr!(language, "ui-new-game", game = "tiles")),
            CommonAction::Pause if self.phase == Phase::Paused => Some(tr!(language, "ui-resume")),
            _ => None,
        }
    }

    fn options(&self, _: UiContext) -> Draft {
        options::draft(self.size(), None)
    }

    fn figures(&self, ui: UiContext) -> Vec<(String, String)> {
        text::figures(self, ui.settings.get(), ui.language, ui.now)
    }

    fn result(&self, UiContext { language, .. }: UiContext) -> Option<ResultText> {
        text::result(self, language)
    }
}

pub fn solve(game: &Tiles, language: Language) -> Action {
    let label = if game.phase == Phase::Showing {
        tr!(language, "sliding-stop")
    } else {
        tr!(language, "sliding-solve")
    };
    Action::new(label, TilesCommand::Solve).enabled(game.phase != Phase::Solved && game.overlay.is_none())
}

pub fn choose_photo(language: Language) -> Action {
    let title = tr!(language, "sliding-pictures");
    let request = FileRequest::new(title.clone(), FileWanted::File, Command::Open);
    Action::new(tr!(language, "sliding-own-picture"), request.filter(title, &qiyuan_pictures::EXTENSIONS))
}

pub fn restart(game: &Tiles, language: Language) -> Action {
    Action::new(tr!(language, "sliding-restart"), TilesCommand::Restart).enabled(game.can_restart())
}

fn guide(language: Language, settings: &Settings) -> Action {
    let label = if settings.get::<Preferences>().guide {
        tr!(language, "guide-stop")
    } else {
        Switch::Guide.explain(language)
    };
    Action::new(label, TilesCommand::Flip(Switch::Guide))
}

fn replay(game: &Tiles, language: Language) -> Action {
    Action::new(tr!(language, "replay-name"), TilesCommand::BeginReplay(None))
        .enabled(game.phase == Phase::Solved)
}

fn replay_buttons(replay: &Replay, language: Language) -> [Action; 3] {
    let play = if replay.is_playing() { tr!(language, "replay-pause") } else { tr!(language, "replay-play") };
    [
        Action::new(play, TilesCommand::InReplay(ReplayCommand::PlayOrPause)),
        Action::new(tr!(language, "replay-next-wasted"), TilesCommand::InReplay(ReplayCommand::NextWasted))
            .enabled(replay.wasted().is_some_and(|wasted| !wasted.is_empty())),
        Action::new(tr!(language, "replay-close"), TilesCommand::Close),
    ]
}

pub fn crop(game: &Tiles, language: Language) -> Action {
    Action::new(tr!(language, "crop-begin"), TilesCommand::BeginCropping)
        .enabled(game.faces.chosen() == Face::Photo)
}

fn crop_buttons(language: Language) -> [Action; 3] {
    [
        Action::new(tr!(language, "crop-fit"), TilesCommand::Crop(Crop::FIT)),
        Action::new(tr!(language, "crop-fill"), TilesCommand::Crop(Crop::default())),
        Action::new(tr!(language, "crop-done"), TilesCommand::Close),
    ]
}

pub fn print(language: Language) -> Action {
    let title = tr!(language, "cut-out-print");
    let request =
        FileRequest::new(title.clone(), FileWanted::NewFile("puzzle.pdf".into()), TilesCommand::Print);
    Action::new(title, request.filter("PDF".into(), &["pdf"]))
}

pub fn new_session(language: Language) -> Action {
    Action::new(tr!(language, "speed-new-session"), TilesCommand::NewSession)
}
