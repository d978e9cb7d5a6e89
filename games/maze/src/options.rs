//! The form for a new maze. In a window each choice makes one at once, and the old one waits in the records.

use std::rc::Rc;

use qiyuan_maze::{Algorithm, Recipe, Shape};
use qiyuan_play::*;

use crate::command::MazeCommand;
use crate::course::{WORLD_LENGTH, WORLDS};
use crate::game::{MazeGame, Phase};
use crate::map::Origin;
use crate::setup::{LOOPS, SIDES, Setup, check_size, loops_text};
use crate::text;
use crate::theme::Theme;

#[derive(Clone, Copy)]
struct Choices {
    setup: Setup,
    seed: Option<u64>,
    /// Whether "Other…" was picked for the size.
    types_size: bool,
}

/// A window's form describes the maze on screen. A terminal's starts from the last choices, and has square cells.
pub fn draft(game: &MazeGame, ui: UiContext) -> Draft {
    let last: Setup = ui.settings.get();
    let setup = match (ui.front_end, &game.map.origin) {
        (FrontEnd::Terminal, _) => last.with_shape(Shape::Square),
        (_, &Origin::Generated { recipe: Recipe { shape, size, algorithm, loops, .. }, .. })
            if game.phase() != Phase::Making =>
        {
            Setup { shape, algorithm, loops: (loops * 100.0).round() as u8, ..last.with_size(size) }
        }
        _ => last,
    };
    Choices { setup, seed: None, types_size: false }.draft()
}

impl Choices {
    fn draft(self) -> Draft {
        Draft::new(move |game, ui| self.form(game, ui))
    }

    fn with(self, setup: Setup) -> Effect {
        Effect::Edit(Choices { setup, types_size: false, ..self }.draft())
    }

    fn form(self, game: &MazeGame, ui: UiContext) -> Form {
        let (language, in_window) = (ui.language, ui.front_end == FrontEnd::Window);
        let mut fields = if in_window && game.map.seed().is_none() {
            level_fields(game, language)
        } else {
            self.recipe_fields(game, ui)
        };
        let [fog, trail, run] = switches(game, ui).map(|switch| {
            Field::switch(switch.label, switch.checked == Some(true), switch.effect).enabled(switch.enabled)
        });
        fields.extend(in_window.then(|| theme_field(game, ui)).into_iter().chain([
            fog,
            trail.advanced(),
            run.advanced(),
        ]));
        fields.sort_by_key(|field| field.is_advanced);
        // The switches need no new maze, so they go straight to the settings.
        let Setup { fog, trail, run_to_junction, paper, theme, .. } = ui.settings.get();
        let new =
            MazeCommand::New(Setup { fog, trail, run_to_junction, paper, theme, ..self.setup }, self.seed);
        let back = Action::new(tr!(language, "maze-back-to-maze"), Command::Show(Screen::Game)).key('p');
        Form {
            more: Some((tr!(language, "sliding-more"), tr!(language, "course-more"))),
            on_edit: (!self.types_size).then(|| new.clone().into()),
            submit: Some(new_game_action(new, language)),
            buttons: if in_window { Vec::new() } else { vec![back] },
            ..Form::new(if in_window { String::new() } else { tr!(language, "maze-terminal-new") }, fields)
        }
    }

    fn recipe_fields(self, game: &MazeGame, ui: UiContext) -> Vec<Field> {
        let (setup, language, in_window) = (self.setup, ui.language, ui.front_end == FrontEnd::Window);
        let shape = Field::choice(
            tr!(language, "maze-shape"),
            Shape::ALL.iter().copied(),
            setup.shape,
            |shape| shape.explain(language),
            |shape| self.with(setup.with_shape(shape)),
        );
        let suited = Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.suits(setup.shape));
        let algorithm = Field::choice(
            tr!(language, "maze-algorithm"),
            suited,
            setup.recipe().algorithm,
            |algorithm| algorithm.explain(language),
            |algorithm| self.with(Setup { algorithm, ..setup }),
        );
        let percentages = LOOPS.into_iter().chain(Some(setup.loops).filter(|own| !LOOPS.contains(own)));
        let loops = Field::choice(
            tr!(language, "maze-loops"),
            percentages,
            setup.loops,
            |percent| loops_text(percent, language),
            |loops| self.with(Setup { loops, ..setup }),
        );
        let shown_seed = self.seed.or(game.map.seed().filter(|_| in_window));
        let seed = Field::number(
            tr!(language, "maze-seed"),
            shown_seed,
            tr!(language, "maze-any-seed"),
            move |seed| Choices { seed, ..self }.with(setup),
        );
        let (size, [algorithm, loops, seed]) =
            (self.size_field(ui), [algorithm, loops, seed].map(Field::advanced));
        if in_window {
            vec![shape, size, self.typed_size_field(language), algorithm, loops, seed]
        } else {
            vec![size, algorithm, loops, seed]
        }
    }

    /// `None` stands for a size that is not among the usual ones.
    fn side(self) -> Option<u32> {
        self.setup.side().filter(|_| !self.types_size)
    }

    fn size_field(self, UiContext { language, front_end, .. }: UiContext) -> Field {
        let (setup, in_window) = (self.setup, front_end == FrontEnd::Window);
        let sides = SIDES.map(Some).into_iter().chain((in_window || self.side().is_none()).then_some(None));
        let name = |side: Option<u32>| match side {
            Some(side) => setup.with_side(side).size_text(language),
            None if in_window => tr!(language, "maze-size-other"),
            None => setup.size_text(language),
        };
        let pick = |side: Option<u32>| match side {
            Some(side) => self.with(setup.with_side(side)),
            None => Effect::Edit(Choices { types_size: true, ..self }.draft()),
        };
        Field::choice(tr!(language, "maze-size"), sides, self.side(), name, pick)
    }

    fn typed_size_field(self, language: Language) -> Field {
        let (setup, size) = (self.setup, self.setup.recipe().size);
        let (label, value) = match setup.shape {
            Shape::Circle => (tr!(language, "maze-size-rings"), size.height.to_string()),
            _ => (tr!(language, "maze-size-sides"), size.to_string()),
        };
        let set = Rc::new(move |text: &str| {
            let size = text.parse().map_err(|_| message!("maze-bad-size"));
            match size.and_then(|size| check_size(setup.shape, size).map(|()| size)) {
                Ok(size) => self.with(setup.with_size(size)),
                Err(cause) => Command::Tell(Tone::Error, cause).into(),
            }
        });
        let control = Control::Text { value, placeholder: label.clone(), is_live: false, set };
        Field::new(label, control).applies(self.side().is_none())
    }
}

/// The course's worlds have their own themes, so there the only other choice is none.
fn theme_field(game: &MazeGame, UiContext { language, settings, .. }: UiContext) -> Field {
    let world = game.map.place_in_course().map(|place| WORLDS[place / WORLD_LENGTH]);
    let themes =
        Theme::ALL.into_iter().filter(|&theme| theme == Theme::Plain || world.is_none_or(|own| own == theme));
    let pick = |theme| Command::section(move |setup: &mut Setup| setup.theme = theme);
    Field::choice(
        tr!(language, "course-walker"),
        themes,
        game.theme(settings),
        |theme| theme.explain(language),
        pick,
    )
}

/// What a maze with no recipe is, and in a series the choice of level.
fn level_fields(game: &MazeGame, language: Language) -> Vec<Field> {
    // The course has its map.
    let levels = game.series().filter(|_| game.map.place_in_course().is_none()).map(|series| {
        let name = |index| text::level_name(game, index, language);
        Field::choice(tr!(language, "maze-level"), 0..series.open, series.index, name, MazeCommand::GoToLevel)
            .style(ChoiceStyle::WideList)
    });
    [Field::new(text::heading(game, language), Control::Heading)].into_iter().chain(levels).collect()
}

/// Fog, the trail and running, for the form and for the menu.
pub fn switches(game: &MazeGame, UiContext { language, settings, .. }: UiContext) -> [Action; 3] {
    let (setup, is_forced) = (settings.get::<Setup>(), game.map.forces_fog());
    let switch = |label, is_on, flip: fn(&mut Setup)| {
        Action::new(label, Command::section(flip)).menu(Menu::View).checked(is_on)
    };
    [
        switch(tr!(language, "maze-fog"), setup.fog || is_forced, |setup| setup.fog ^= true)
            .enabled(!is_forced)
            .key('f')
            .group(),
        switch(tr!(language, "maze-trail"), setup.trail, |setup| setup.trail ^= true).key('t'),
        switch(tr!(language, "maze-run"), setup.run_to_junction, |setup| setup.run_to_junction ^= true)
            .key('j'),
    ]
}
