//! The choices for a maze. Each makes a new one at once, and the old one waits in the records.

use eframe::egui::{Key, Ui, UiBuilder};
use qiyuan_language::{Explain, Language, tr};
use qiyuan_maze::{Algorithm, Search, Shape};
use qiyuan_session::maze::{Command, LOOPS, MazeGame, SIDES, Setup, Subject, check_size, loops_text};
use qiyuan_session::{Message, Tone};

use crate::scene::{Request, Scene};
use crate::widgets::{self, BUTTON_HEIGHT, field, select};

/// A field for a value that takes effect when Enter is pressed or the field is left.
#[derive(Default)]
pub struct Typed {
    /// `None` while the field shows the value that is in force.
    text: Option<String>,
}

impl Typed {
    /// Returns the text once it has been changed and finished.
    pub fn show(&mut self, ui: &mut Ui, name: &str, current: String) -> Option<String> {
        let mut text = self.text.take().unwrap_or_else(|| current.clone());
        let response = field(ui, name, |ui| widgets::text_field(ui, name, &mut text));
        let is_cancelled = ui.input(|input| input.key_pressed(Key::Escape));
        self.text = response.has_focus().then(|| text.clone());
        Some(text).filter(|text| response.lost_focus() && !is_cancelled && *text != current)
    }
}

pub fn refuse(scene: &Scene, cause: Message) {
    scene.request(Request::Session(Box::new(|session, _| session.tell(Tone::Error, cause))));
}

pub fn bad_size() -> Message {
    Message::new(|language| tr!(language, "maze-bad-size"))
}

#[derive(Default)]
pub struct Options {
    pub size: Typed,
    seed: Typed,
    /// Whether "Other…" was picked for the size.
    types_size: bool,
}

impl Options {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &MazeGame) {
        let room = ui.available_rect_before_wrap();
        let (above, below) =
            room.split_top_bottom_at_y(room.bottom() - 2.0 * BUTTON_HEIGHT - ui.spacing().item_spacing.y);
        let mut form = ui.new_child(UiBuilder::new().max_rect(above.with_max_y(above.bottom() - 10.0)));
        widgets::scrolling(&mut form, "options", |ui| self.form(ui, scene, game));
        doors(&mut ui.new_child(UiBuilder::new().max_rect(below)), scene);
    }

    fn form(&mut self, ui: &mut Ui, scene: &Scene, game: &MazeGame) {
        let (language, setup) = (scene.language, scene.session.settings().maze);
        if let Some(series) = game.series() {
            let levels: Vec<_> =
                (0..series.open).map(|index| (index, game.level_name(index, language))).collect();
            widgets::caption(ui, &game.heading(language));
            if let Some(index) = select(ui, &tr!(language, "maze-level"), series.index, &levels) {
                scene.send(Command::GoToLevel(index));
            }
        } else if game.seed().is_none() {
            widgets::caption(ui, &game.heading(language));
        } else {
            self.recipe(ui, scene, game.setup(setup), game.seed());
        }
        let is_forced = game.forces_fog();
        let fog = |ui: &mut Ui| widgets::switch(ui, &tr!(language, "maze-fog"), setup.fog || is_forced);
        if ui.add_enabled_ui(!is_forced, fog).inner {
            scene.change_settings(|settings| settings.maze.fog ^= true);
        }
        if widgets::switch(ui, &tr!(language, "maze-trail"), setup.trail) {
            scene.change_settings(|settings| settings.maze.trail ^= true);
        }
        if widgets::switch(ui, &tr!(language, "maze-run"), setup.run_to_junction) {
            scene.change_settings(|settings| settings.maze.run_to_junction ^= true);
        }
    }

    fn recipe(&mut self, ui: &mut Ui, scene: &Scene, before: Setup, seed: Option<u64>) {
        let (language, mut setup) = (scene.language, before);
        let shapes: Vec<_> = Shape::ALL.iter().map(|&shape| (shape, shape.explain(language))).collect();
        setup = pick(ui, tr!(language, "maze-shape"), setup.shape, &shapes)
            .map_or(setup, |shape| setup.with_shape(shape));
        setup = self.size(ui, scene, setup);
        let suited = Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.suits(setup.shape));
        let algorithms: Vec<_> = suited.map(|algorithm| (algorithm, algorithm.explain(language))).collect();
        let algorithm = pick(ui, tr!(language, "maze-algorithm"), setup.recipe().algorithm, &algorithms);
        setup.algorithm = algorithm.unwrap_or(setup.algorithm);
        let mut loops = LOOPS.to_vec();
        loops.extend(Some(setup.loops).filter(|own| !LOOPS.contains(own)));
        let loops: Vec<_> =
            loops.into_iter().map(|percent| (percent, loops_text(percent, language))).collect();
        setup.loops = pick(ui, tr!(language, "maze-loops"), setup.loops, &loops).unwrap_or(setup.loops);
        let typed = self.seed.show(ui, &tr!(language, "maze-seed"), seed.unwrap_or_default().to_string());
        match typed.map(|text| text.trim().parse()) {
            Some(Ok(seed)) => scene.send(Command::New(setup, Some(seed))),
            Some(Err(_)) => refuse(scene, Message::new(|language| tr!(language, "maze-bad-seed"))),
            None if setup != before => scene.send(Command::New(setup, None)),
            None => {}
        }
    }

    fn size(&mut self, ui: &mut Ui, scene: &Scene, mut setup: Setup) -> Setup {
        let language = scene.language;
        let mut sizes: Vec<_> =
            SIDES.map(|side| (Some(side), setup.with_side(side).size_text(language))).into();
        sizes.push((None, tr!(language, "maze-size-other")));
        let current = setup.side().filter(|_| !self.types_size);
        if let Some(side) = pick(ui, tr!(language, "maze-size"), current, &sizes) {
            self.types_size = side.is_none();
            setup = side.map_or(setup, |side| setup.with_side(side));
        }
        let size = setup.recipe().size;
        let shown = if setup.shape == Shape::Circle { size.height.to_string() } else { size.to_string() };
        if current.is_none()
            && let Some(text) = self.size.show(ui, &typed_size_name(setup.shape, language), shown)
        {
            match text
                .parse()
                .map_err(|_| bad_size())
                .and_then(|size| check_size(setup.shape, size).map(|()| size))
            {
                Ok(size) => setup = setup.with_size(size),
                Err(cause) => refuse(scene, cause),
            }
        }
        setup
    }
}

fn typed_size_name(shape: Shape, language: Language) -> String {
    if shape == Shape::Circle { tr!(language, "maze-size-rings") } else { tr!(language, "maze-size-sides") }
}

pub fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: String,
    current: T,
    choices: &[(T, String)],
) -> Option<T> {
    field(ui, &name, |ui| select(ui, &name, current, choices))
}

/// The ways to the rest of the game.
fn doors(ui: &mut Ui, scene: &Scene) {
    let language = scene.language;
    let row = |ui: &mut Ui, doors: Vec<(String, Request)>| {
        let mut doors = doors.into_iter();
        widgets::row(ui, doors.len(), |ui, _| {
            if let Some((_, request)) = doors.next().filter(|(label, _)| widgets::button(ui, label).clicked())
            {
                scene.request(request);
            }
        });
    };
    let watch = Command::Watch(Subject::Search(Search::BreadthFirst));
    let modes = [
        (tr!(language, "maze-course"), Command::Course),
        (tr!(language, "maze-watch"), watch),
        (tr!(language, "maze-editor"), Command::Edit),
    ];
    row(ui, modes.map(|(label, command)| (label, Request::command(command))).into());
    let print = Request::Views(|views| views.maze.toggle_printing());
    row(
        ui,
        vec![
            (tr!(language, "maze-open-level"), super::open_level(language)),
            (tr!(language, "maze-print"), print),
        ],
    );
}
