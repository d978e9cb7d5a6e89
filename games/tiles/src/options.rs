//! The form for a new shuffle, with the preferences.

use std::rc::Rc;

use qiyuan_play::*;
use qiyuan_tiles::Size;

use crate::colours::Colours;
use crate::command::TilesCommand;
use crate::deal::{DEPTHS, Event};
use crate::game::Tiles;
use crate::preferences::{Preferences, Switch};
use crate::slide_keys::SlideKeys;
use crate::text::{size_text, status};

pub fn draft(size: Size, seed: Option<u64>) -> Draft {
    Draft::new(move |game, ui| form(game, size, seed, ui))
}

fn form(game: &Tiles, size: Size, seed: Option<u64>, ui: UiContext) -> Form {
    let (language, in_window, chosen) =
        (ui.language, ui.front_end == FrontEnd::Window, ui.settings.get::<Preferences>());
    let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
    let resize = |width, height| Effect::Edit(draft(Size::new(width, height).unwrap_or(size), seed));
    let side = |label, current, pick: &dyn Fn(usize) -> Effect| {
        Field::choice(label, sides.clone(), current, |side| side.to_string(), pick)
            .style(ChoiceStyle::Stepper)
    };
    let depth_name = |depth: u8| {
        if depth == 0 {
            tr!(language, "guide-full-shuffle")
        } else {
            tr!(language, "tiles-moves", length = depth)
        }
    };
    let mut fields = vec![
        side(tr!(language, "sliding-columns"), size.width(), &|width| resize(width, size.height())),
        side(tr!(language, "sliding-rows"), size.height(), &|height| resize(size.width(), height)),
        Field::choice(
            tr!(language, "guide-depth"),
            [0].into_iter().chain(DEPTHS),
            chosen.depth,
            depth_name,
            |depth| TilesCommand::Prefer(Preferences { depth, ..chosen }),
        )
        .applies(!chosen.speed),
    ];
    if in_window {
        fields.push(switch(Switch::Numbers, chosen, language));
    } else {
        // The window has cards of its own for these two.
        let (faces, name) = (game.faces(), |_| size_text(size));
        fields.insert(
            0,
            Field::choice(tr!(language, "sliding-size"), sides.clone(), size.width(), name, |side| {
                resize(side, side)
            }),
        );
        fields.push(Field::choice(
            tr!(language, "sliding-picture"),
            faces.choices(),
            faces.chosen(),
            |face| face.explain(language),
            TilesCommand::Show,
        ));
    }
    fields.extend(speed_fields(chosen, ui).into_iter().map(Field::advanced));
    let shown_seed = seed.or(game.seed().filter(|_| in_window));
    let seed_field = Field::number(
        tr!(language, "sliding-seed"),
        shown_seed,
        tr!(language, "sliding-any-seed"),
        move |seed| Effect::Edit(draft(size, seed)),
    );
    fields.push(seed_field.note(tr!(language, "speed-seed-note")).advanced());
    let shuffle = TilesCommand::Shuffle { size: Some(size), seed };
    let title = if in_window { status(game, language) } else { CommonAction::NewGame.explain(language) };
    Form {
        more: (!chosen.speed).then(|| (tr!(language, "sliding-more"), tr!(language, "speed-more"))),
        on_edit: Some(shuffle.clone().into()),
        submit: Some(new_game_action(shuffle, language)),
        ..Form::new(title, fields)
    }
}

fn speed_fields(chosen: Preferences, UiContext { language, front_end, .. }: UiContext) -> Vec<Field> {
    let keys_name = |keys: SlideKeys| keys.letters().unwrap_or_else(|| tr!(language, "speed-only-arrows"));
    let offered =
        SlideKeys::USUAL.into_iter().chain(Some(chosen.keys).filter(|own| !SlideKeys::USUAL.contains(own)));
    let type_keys = Rc::new(move |text: &str| match text.parse() {
        Ok(keys) => TilesCommand::Prefer(Preferences { keys, ..chosen }).into(),
        Err(_) => Command::Tell(Tone::Error, message!("speed-bad-keys")).into(),
    });
    let mut fields = vec![
        switch(Switch::Speed, chosen, language),
        Field::choice(
            tr!(language, "speed-event"),
            Event::ALL,
            chosen.event,
            |event| event.explain(language),
            |event| TilesCommand::Prefer(Preferences { event, ..chosen }),
        )
        .applies(chosen.speed),
        Field::choice(
            tr!(language, "speed-colours"),
            Colours::ALL,
            chosen.colours,
            |colours| colours.explain(language),
            |colours| TilesCommand::Prefer(Preferences { colours, ..chosen }),
        ),
        Field::choice(tr!(language, "speed-keys"), offered, chosen.keys, keys_name, |keys| {
            TilesCommand::Prefer(Preferences { keys, ..chosen })
        }),
    ];
    if front_end == FrontEnd::Window {
        let own = Control::Text {
            value: chosen.keys.letters().unwrap_or_default(),
            placeholder: String::new(),
            is_live: false,
            set: type_keys,
        };
        fields.push(Field::new("↑ ← ↓ →".to_owned(), own));
        fields.extend(
            [Switch::ReverseArrows, Switch::Hover, Switch::MovesLeft]
                .map(|each| switch(each, chosen, language)),
        );
    }
    fields
}

fn switch(switch: Switch, chosen: Preferences, language: Language) -> Field {
    let is_on = chosen.is_on(switch);
    let note = (switch == Switch::Hover && is_on).then(|| tr!(language, "sliding-hover-how"));
    Field::switch(switch.explain(language), is_on, TilesCommand::Flip(switch)).note(note)
}
