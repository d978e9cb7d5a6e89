//! A speed solver's cards: the session's averages and solves, and a replay's scrubber and splits.

use eframe::egui::{Align2, Color32, Rect, Response, Role, Sense, Ui, lerp};
use qiyuan_game_tiles::{
    Colours, Replay, ReplayCommand, Score, Solve, Tiles, TilesCommand, average_name, new_session, pace_text,
};
use qiyuan_play::{Explain, stopwatch_text, tr};

use crate::look::{Palette, bold, regular};
use crate::scene::Scene;
use crate::widgets::{self, Text};

/// The width of a column of times.
const COLUMN: f32 = 68.0;

pub fn session(ui: &mut Ui, scene: &Scene, game: &Tiles) {
    let language = scene.language;
    widgets::caption(ui, &tr!(language, "speed-session"));
    widgets::scrolling(ui, "session", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        line(
            ui,
            &[String::new(), tr!(language, "speed-latest"), tr!(language, "speed-best")],
            Sense::hover(),
            false,
        );
        for average in game.solves().averages() {
            let [latest, best] =
                [average.latest, average.best].map(|score| score.map_or("–".to_owned(), Score::text));
            line(ui, &[average_name(average.count, language), latest, best], Sense::hover(), false);
        }
        ui.add_space(6.0);
        widgets::divider(ui);
        ui.add_space(6.0);
        let solves: Vec<&Solve> = game.solves().listed().collect();
        if solves.is_empty() {
            widgets::caption(ui, &tr!(language, "speed-no-solves"));
        }
        for (index, solve) in solves.into_iter().enumerate().rev() {
            let pace = if let Score::Time(time) = solve.score {
                pace_text(solve.moves, time) + "/s"
            } else {
                String::new()
            };
            let name = format!("{}. {}", index + 1, tr!(language, "tiles-moves", length = solve.moves));
            if line(ui, &[name, pace, solve.score.text()], Sense::click(), false).clicked()
                && solve.can_replay()
            {
                scene.pick(TilesCommand::BeginReplay(Some(index)));
            }
        }
        // Below the list, where no click that was meant for the options can land on it.
        if game.solves().listed().next().is_some() {
            ui.add_space(8.0);
            scene.button(ui, new_session(language), widgets::small_button);
        }
    });
}

pub fn replay(ui: &mut Ui, scene: &Scene, replay: &Replay) {
    let language = scene.language;
    widgets::filling_card(ui, |ui| {
        scrubber(ui, scene, replay);
        widgets::caption(ui, &replay.waste_text(language));
        let ways = [(false, Colours::Rows.explain(language)), (true, Colours::Fringes.explain(language))];
        if let Some(by_fringes) =
            replay.splits_by_fringes().and_then(|now| widgets::segmented(ui, now, &ways))
        {
            scene.send(TilesCommand::InReplay(ReplayCommand::SplitByFringes(by_fringes)));
        }
        widgets::scrolling(ui, "splits", |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for split in replay.splits(language) {
                let is_shown = (split.first + 1..=split.first + split.moves).contains(&replay.shown());
                let cells = [
                    split.name,
                    tr!(language, "tiles-moves", length = split.moves),
                    split.time.map(stopwatch_text).unwrap_or_default(),
                ];
                if line(ui, &cells, Sense::click(), is_shown).clicked() {
                    scene.pick(TilesCommand::InReplay(ReplayCommand::Seek(split.first)));
                }
            }
        });
    });
}

/// With a tick under each wasted move.
pub fn scrubber(ui: &mut Ui, scene: &Scene, replay: &Replay) {
    let (room, name) = (ui.available_rect_before_wrap(), tr!(scene.language, "replay-position"));
    if let Some(count) = widgets::slider(ui, &name, replay.shown() as u32, 0..=replay.length() as u32, 1) {
        scene.send(TilesCommand::InReplay(ReplayCommand::Seek(count as usize)));
    }
    let below = ui.cursor().top() - ui.spacing().item_spacing.y;
    for &index in replay.wasted().unwrap_or_default() {
        let x = lerp(room.left() + 10.0..=room.right() - 10.0, (index + 1) as f32 / replay.length() as f32);
        ui.painter().vline(x, below - 7.0..=below, (1.5, Palette::of(ui).accent));
    }
}

/// A name, and two figures at the right.
fn line(ui: &mut Ui, cells: &[String; 3], sense: Sense, is_current: bool) -> Response {
    let (palette, (rect, response)) =
        (Palette::of(ui), widgets::strip(ui, if sense.senses_click() { 24.0 } else { 20.0 }, sense));
    if !ui.is_rect_visible(rect.expand(50.0)) {
        return response;
    }
    if sense.senses_click() {
        let fill =
            if is_current { palette.tint } else { widgets::reacting(ui, &response, Color32::TRANSPARENT) };
        ui.painter().rect_filled(rect, 6, fill);
    }
    let column = |from_right: f32| {
        Rect::from_x_y_ranges(
            rect.right() - (from_right + 1.0) * COLUMN..=rect.right() - from_right * COLUMN,
            rect.y_range(),
        )
    };
    Text::new(&cells[0], regular(13.0), palette.quiet).paint(
        ui,
        rect.with_max_x(column(1.0).left()),
        Align2::LEFT_CENTER,
    );
    Text::new(&cells[1], regular(13.0), palette.text).paint(ui, column(1.0), Align2::RIGHT_CENTER);
    Text::new(&cells[2], bold(13.0), palette.text).paint(ui, column(0.0), Align2::RIGHT_CENTER);
    widgets::announce(
        ui,
        &response,
        if sense.senses_click() { Role::Button } else { Role::Label },
        cells.join(" ").trim(),
        None,
    );
    response
}
