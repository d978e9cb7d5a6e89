//! The Settings screen. It has no draft: every change applies at once.

use std::rc::Rc;

use qiyuan_play::*;

use crate::session::Session;

pub fn settings_form(session: &Session, front_end: FrontEnd) -> Form {
    let (language, settings) = (session.language(), session.settings());
    let heading = |label| Field::new(label, Control::Heading);
    let switch = |label, is_on, flip: fn(&mut Settings)| Field::switch(label, is_on, Command::settings(flip));

    let languages = [None].into_iter().chain(Language::ALL.map(Some));
    let language_name = |each: Option<Language>| {
        each.map_or_else(|| tr!(language, "ui-language-system"), |each| each.own_name().into())
    };
    let set_theme = |theme| Command::settings(move |settings| settings.theme = theme);
    let mut fields = vec![
        heading(tr!(language, "ui-settings-appearance")),
        Field::choice(
            tr!(language, "ui-language"),
            languages,
            session.chosen_language(),
            language_name,
            Command::SetLanguage,
        )
        .style(ChoiceStyle::Row),
        Field::choice(
            tr!(language, "ui-theme"),
            Theme::ALL,
            settings.theme,
            |theme| theme.explain(language),
            set_theme,
        )
        .style(ChoiceStyle::Row),
    ];
    match front_end {
        FrontEnd::Window => fields.extend([
            switch(tr!(language, "ui-motion"), settings.motion, |settings| settings.motion ^= true),
            switch(tr!(language, "ui-move-numbers"), settings.move_numbers, |settings| {
                settings.move_numbers ^= true
            }),
        ]),
        FrontEnd::Terminal => {
            fields.push(switch(tr!(language, "ui-ascii"), settings.ascii, |settings| settings.ascii ^= true));
        }
    }

    let step = if front_end == FrontEnd::Window { 5 } else { 10 };
    let volumes = (0..=100).filter(|volume| volume % step == 0 || *volume == settings.volume);
    let set_volume = |volume| Command::settings(move |settings| settings.volume = volume);
    let name = Control::Text {
        value: settings.name.clone(),
        placeholder: tr!(language, "ui-your-name-use"),
        is_live: true,
        set: Rc::new(|name| {
            let name = name.to_owned();
            Command::settings(move |settings| settings.name.clone_from(&name)).into()
        }),
    };
    let clear =
        Control::Button { label: tr!(language, "ui-recent-clear"), press: Command::ClearRecentFiles.into() };
    fields.extend([
        heading(tr!(language, "ui-sound")),
        switch(tr!(language, "ui-sound-on"), settings.sound, |settings| settings.sound ^= true),
        Field::choice(
            tr!(language, "ui-volume"),
            volumes,
            settings.volume,
            |volume| format!("{volume}%"),
            set_volume,
        )
        .style(ChoiceStyle::Slider)
        .enabled(settings.sound),
        heading(String::new()),
        Field::new(tr!(language, "ui-your-name"), name),
        Field::new(tr!(language, "ui-recent"), clear)
            .enabled(!session.recent_files().is_empty())
            .applies(!session.host().is_browser),
    ]);
    Form::new(tr!(language, "ui-settings"), fields)
}
