//! Mazes in the window.

mod board;
mod camera;
mod cards;
mod ink;
mod options;
mod printing;
mod steering;

use eframe::egui::{Key, Modifiers, Response, Role, Ui, WidgetInfo};
use qiyuan_language::{Explain, Language, tr};
use qiyuan_session::maze::{Brush, Command, MazeGame, Phase};
use qiyuan_session::{Action, Settings};

use crate::look::icons::{Icon, Pen};
use crate::scene::{Request, Scene};
use crate::shell::{Choice, Entry, Menu, action_label};
use crate::view::{Press, View};
use crate::widgets::{self, Banner, Tone};
use camera::Camera;

const ZOOM_STEP: f32 = 1.4;

#[derive(Default)]
pub struct MazeView {
    pub camera: Camera,
    steering: steering::Steering,
    options: options::Options,
    /// The choices for printing, while their card is open.
    printing: Option<printing::Choices>,
    /// Whether a film, the editor and a series of levels were on. When that changes, their cards are wanted.
    pastimes: [bool; 3],
}

impl View for MazeView {
    fn icon(&self) -> Icon {
        icon
    }

    fn actions(&self, scene: &Scene) -> Vec<Entry> {
        let (Some(game), language) = (scene.session.maze(), scene.language) else { return Vec::new() };
        let print = Request::Views(|views| views.maze.toggle_printing());
        let mut entries = if game.editor().is_some() {
            editor_actions(game, language)
        } else {
            play_actions(game, language)
        };
        entries.extend([
            Menu::Game
                .entry(tr!(language, "maze-course"), Request::command(Command::Course))
                .key(Key::K)
                .group(),
            Menu::Game.entry(tr!(language, "maze-open-level"), open_level(language)).key(Key::O),
            Menu::Game
                .entry(tr!(language, "maze-open-folder"), open_folder(language))
                .shortcut(Modifiers::SHIFT, Key::O),
            Menu::Game.entry(tr!(language, "maze-print"), print).ctrl(Key::P),
        ]);
        entries.extend(view_actions(scene));
        entries
    }

    fn key(&mut self, scene: &Scene, press: Press) {
        if press.key == Key::Escape && self.printing.take().is_some() {
            return;
        }
        if press.key == Key::Escape && scene.session.maze().is_some_and(|game| game.watch().is_some()) {
            scene.send(Command::Leave);
        }
        self.steering.key(scene, press);
    }

    fn controls(&self, language: Language) -> Vec<(String, String)> {
        vec![
            (tr!(language, "maze-key-arrows"), tr!(language, "maze-key-walk")),
            ("Q E Z C".to_owned(), tr!(language, "maze-key-slant")),
            (tr!(language, "maze-key-drag"), tr!(language, "maze-key-trace")),
            (tr!(language, "maze-key-wheel"), tr!(language, "maze-key-look")),
            (tr!(language, "window-key-confirm"), tr!(language, "maze-key-confirm")),
            (tr!(language, "window-key-arrows"), tr!(language, "maze-key-film")),
        ]
    }

    fn board(&mut self, ui: &mut Ui, scene: &Scene, response: &Response) {
        let Some(game) = scene.session.maze() else { return };
        let (player, behind) = board::glide(scene, game);
        self.camera.update(ui, scene, game, response, player);
        self.steering.follow(scene, game, response, &self.camera);
        board::paint(ui, scene, game, &self.camera, (player, behind));
        describe(response, scene.language, game);
    }

    fn cards(&mut self, ui: &mut Ui, scene: &Scene) {
        let Some(game) = scene.session.maze() else { return };
        let pastimes = [game.watch().is_some(), game.editor().is_some(), game.series().is_some()];
        if std::mem::replace(&mut self.pastimes, pastimes) != pastimes {
            self.printing = None;
        }
        match (game.watch(), game.editor(), &mut self.printing) {
            (.., Some(choices)) => {
                if widgets::filling_card(ui, |ui| printing::show(ui, scene, game, choices)) {
                    self.printing = None;
                }
            }
            (Some(watch), ..) => cards::watch(ui, scene, game, watch),
            (_, Some(editor), _) => cards::editor(ui, scene, game, editor, &mut self.options.size),
            _ => {
                widgets::stat_card(ui, &game.figures(scene.language));
                widgets::filling_card(ui, |ui| self.options.show(ui, scene, game));
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &Scene) {
        let (Some(game), language) = (scene.session.maze(), scene.language) else { return };
        let primary = match game.phase() {
            Phase::Watching => {
                cards::film_buttons(ui, scene, game);
                Some((tr!(language, "maze-back-to-maze"), Command::Leave))
            }
            Phase::Editing => {
                widgets::row(ui, 3, |ui, index| match index {
                    0 => scene.action_button(ui, Action::Undo),
                    1 => scene.action_button(ui, Action::Redo),
                    _ => button(ui, scene, tr!(language, "maze-clear"), Command::ClearLevel),
                });
                Some((tr!(language, "maze-play-level"), Command::Leave))
            }
            phase => {
                widgets::row(ui, 3, |ui, index| match (index, phase) {
                    (0, _) => scene.action_button(ui, Action::Undo),
                    (1, Phase::Paused) => button(ui, scene, tr!(language, "window-resume"), Command::Confirm),
                    (1, _) => scene.action_button(ui, Action::Hint),
                    (_, Phase::Finished) => {
                        button(ui, scene, tr!(language, "maze-restart"), Command::Restart)
                    }
                    _ => button(ui, scene, game.solve_label(language), Command::Solve),
                });
                let next =
                    game.series().and_then(|series| series.next()).filter(|_| phase == Phase::Finished);
                next.map(|_| (tr!(language, "maze-next-level"), Command::Confirm))
            }
        };
        let new = || (action_label(Action::NewGame, scene), Action::NewGame.into());
        let (label, command): (String, qiyuan_session::Command) =
            primary.map_or_else(new, |(label, command)| (label, command.into()));
        if widgets::primary_button(ui, &label).clicked() {
            scene.send(command);
        }
    }

    fn result(&self, scene: &Scene) -> Option<Banner> {
        let (headline, detail) = scene.session.maze()?.result(scene.language)?;
        Some(Banner::new(Tone::Good, headline, tr!(scene.language, "maze-press-for-next", result = detail)))
    }
}

impl MazeView {
    fn toggle_printing(&mut self) {
        self.printing = self.printing.take().xor(Some(printing::Choices::default()));
    }
}

fn icon(pen: &Pen) {
    pen.line(&[(2.0, 2.0), (22.0, 2.0), (22.0, 22.0), (8.5, 22.0)]);
    pen.line(&[(2.0, 8.0), (2.0, 22.0)]);
    pen.line(&[(16.0, 8.5), (8.5, 8.5), (8.5, 15.0), (16.0, 15.0), (16.0, 22.0)]);
}

fn button(ui: &mut Ui, scene: &Scene, label: String, command: Command) {
    if widgets::button(ui, &label).clicked() {
        scene.send(command);
    }
}

fn play_actions(game: &MazeGame, language: Language) -> Vec<Entry> {
    let entry = |menu: Menu, label, command: Command| menu.entry(label, Request::command(command));
    let level = |label, index: Option<usize>| {
        entry(Menu::Edit, label, Command::GoToLevel(index.unwrap_or_default())).enabled(index.is_some())
    };
    let series = game.series();
    vec![
        entry(Menu::Game, game.solve_label(language), Command::Solve).key(Key::V).enabled(game.can_solve()),
        entry(Menu::Game, tr!(language, "maze-restart"), Command::Restart).key(Key::R),
        level(tr!(language, "maze-previous-level"), series.and_then(|series| series.index.checked_sub(1)))
            .key(Key::PageUp)
            .group(),
        level(tr!(language, "maze-next-level"), series.and_then(|series| series.next())).key(Key::PageDown),
        entry(Menu::Edit, tr!(language, "maze-edit"), Command::Edit).key(Key::I),
        entry(Menu::View, tr!(language, "maze-watch-making"), Command::Watch(game.next_making()))
            .key(Key::G)
            .group(),
        entry(Menu::View, tr!(language, "maze-watch-search"), Command::Watch(game.next_search())).key(Key::B),
        entry(Menu::View, tr!(language, "maze-back-to-maze"), Command::Leave)
            .key(Key::Backspace)
            .enabled(game.watch().is_some()),
    ]
}

fn editor_actions(game: &MazeGame, language: Language) -> Vec<Entry> {
    let entry = |label, command: Command| Menu::Edit.entry(label, Request::command(command));
    let mut entries = vec![
        entry(tr!(language, "maze-play-level"), Command::Leave).key(Key::Backspace).group(),
        Menu::Edit
            .entry(tr!(language, "maze-save-level"), save_level(language))
            .shortcut(Modifiers::SHIFT, Key::S),
        entry(tr!(language, "maze-clear"), Command::ClearLevel).key(Key::Delete),
    ];
    for (brush, key) in Brush::ALL.into_iter().zip([Key::Num1, Key::Num2, Key::Num3, Key::Num4]) {
        let is_chosen = game.editor().is_some_and(|editor| editor.brush() == brush);
        entries.push(entry(brush.explain(language), Command::Brush(brush)).key(key).checked(is_chosen));
    }
    entries
}

fn view_actions(scene: &Scene) -> [Entry; 5] {
    let (language, setup) = (scene.language, scene.session.settings().maze);
    let switch =
        |label, on, flip: fn(&mut Settings)| Menu::View.entry(label, Request::settings(flip)).checked(on);
    let is_forced = scene.session.maze().is_some_and(MazeGame::forces_fog);
    let zoom_in = Request::Views(|views| views.maze.camera.zoom(ZOOM_STEP));
    let zoom_out = Request::Views(|views| views.maze.camera.zoom(1.0 / ZOOM_STEP));
    [
        switch(tr!(language, "maze-fog"), setup.fog || is_forced, |settings| settings.maze.fog ^= true)
            .enabled(!is_forced)
            .key(Key::F)
            .group(),
        switch(tr!(language, "maze-trail"), setup.trail, |settings| settings.maze.trail ^= true).key(Key::T),
        switch(tr!(language, "maze-run"), setup.run_to_junction, |settings| {
            settings.maze.run_to_junction ^= true
        })
        .key(Key::J),
        Menu::View
            .entry(tr!(language, "maze-zoom-in"), zoom_in)
            .key(Key::Plus)
            .shortcut(Modifiers::SHIFT, Key::Plus)
            .key(Key::Equals)
            .repeating(),
        Menu::View.entry(tr!(language, "maze-zoom-out"), zoom_out).key(Key::Minus).repeating(),
    ]
}

fn open_level(language: Language) -> Request {
    let choice = Choice::file(tr!(language, "maze-open-level"), |path| Request::command(Command::Open(path)));
    Request::Choose(choice)
}

fn open_folder(language: Language) -> Request {
    Request::Choose(Choice::folder(tr!(language, "maze-open-folder"), |path| {
        Request::command(Command::Open(path))
    }))
}

fn save_level(language: Language) -> Request {
    let save = |path| Request::command(qiyuan_session::Command::SaveAs(path));
    let choice = Choice::new_file(tr!(language, "maze-save-level"), "level.txt", save);
    Request::Choose(choice.filter(tr!(language, "maze-level-files"), &["txt"]))
}

/// Tells a screen reader where the player is, and which ways are open.
fn describe(board: &Response, language: Language, game: &MazeGame) {
    board.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!(language, "maze-board")));
    board.ctx.accesskit_node_builder(board.id, |node| {
        let (maze, here) = (game.maze(), game.focus());
        let name = |way| {
            let (from, to) = (maze.center(here), maze.center(way));
            match ((to.x - from.x).abs() > (to.y - from.y).abs(), to.x > from.x, to.y > from.y) {
                (true, true, _) => tr!(language, "maze-direction.right"),
                (true, false, _) => tr!(language, "maze-direction.left"),
                (false, _, true) => tr!(language, "maze-direction.down"),
                (false, _, false) => tr!(language, "maze-direction.up"),
            }
        };
        let ((x, y), ways) = (maze.place(here), maze.ways(here).map(name).collect::<Vec<_>>().join(", "));
        node.set_value(tr!(language, "maze-board-state", x = x + 1, y = y + 1, ways = ways));
    });
}
