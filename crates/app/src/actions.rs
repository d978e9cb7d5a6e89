//! The table of actions. The menus, the keys and the help sheet of both front ends are made from it.

use qiyuan_play::KeyCode::{Esc, Function, Tab};
use qiyuan_play::*;

use crate::file_actions;
use crate::game_kind::GameKind;
use crate::session::Session;

/// Every action, in the order of the menus. No key is in it twice, and none that `front_end` cannot read.
pub fn actions(session: &Session, front_end: FrontEnd) -> Vec<Action> {
    let playing = session.screen() == Screen::Game;
    let own = session.controls().into_iter().flat_map(|game| {
        let answers = game.prompt(session.language()).into_iter().flat_map(|prompt| prompt.answers);
        answers.chain(game.actions(session.ui(front_end)))
    });
    let own = own.map(|action| Action { enabled: action.enabled && playing, ..action }).collect();
    let (common, screens) = (common(session, front_end), screen_actions(session, front_end));
    let files = file_actions::actions(session, front_end);
    let mut parts = [common, screens, own, files, preferences(session, front_end), help(session, front_end)];

    // The game's own get their keys last, so that a key means the same in every game.
    let (mut taken, in_browser) = (Vec::new(), session.host().is_browser);
    // A player may have chosen any letter for the board.
    let is_for_board = |key: Key| {
        let is_letter = matches!(key.code, KeyCode::Char(_)) && key == key.code.into();
        is_letter
            && session
                .controls()
                .is_some_and(|game| game.board_key(key.code, session.ui(front_end)).is_some())
    };
    let [common, screens, own, files, preferences, help] = &mut parts;
    for part in [common, screens, files, preferences, help, own] {
        part.retain(|action| action.only_in.is_none_or(|only| only == front_end));
        for action in part {
            action.keys.retain(|&key| {
                let is_claimed =
                    taken.contains(&key) || is_for_board(key) || (in_browser && key.is_the_browsers());
                front_end.can_read(key) && !is_claimed
            });
            taken.extend(&action.keys);
        }
    }
    parts.concat()
}

fn common(session: &Session, front_end: FrontEnd) -> Vec<Action> {
    let (language, playing) = (session.language(), session.screen() == Screen::Game);
    let common = |action: CommonAction| match session.controls() {
        Some(game) => game
            .common(action, language)
            .enabled(game.can(action) && (playing || action == CommonAction::NewGame)),
        None => Action::new(action.explain(language), action).enabled(false),
    };
    let in_bar_if_enabled = |action: Action| Action { in_bar: action.enabled, ..action };
    let mut new = common(CommonAction::NewGame).key(Key::ctrl('n')).in_bar(true);
    if front_end == FrontEnd::Terminal {
        // A window has the options in sight all the time.
        new.effect = Effect::ShowOptions;
    } else if session.host().is_browser {
        new = new.key(Key::alt('n'));
    }
    let undo = common(CommonAction::Undo).menu(Menu::Edit).key(Key::ctrl('z')).repeating().in_bar(true);
    let redo =
        common(CommonAction::Redo).menu(Menu::Edit).key(Key::ctrl('y')).key(Key::ctrl(Key::shift('z')));
    let dismiss = Action::new(tr!(language, "ui-dismiss"), Command::Dismiss).only_in(FrontEnd::Terminal);
    let dismiss = Some(dismiss.key('x').in_bar(true)).filter(|_| !session.banners().is_empty());
    let always = [
        new.terminal_key('n', front_end),
        undo.terminal_key('u', front_end),
        in_bar_if_enabled(redo.repeating()).terminal_key('r', front_end),
        common(CommonAction::Hint).key('h').in_bar(true),
        in_bar_if_enabled(common(CommonAction::Pause).key('p')),
    ];
    dismiss.into_iter().chain(always).collect()
}

/// The ways to each game, and then to the collection, the records and the settings.
pub fn screen_actions(session: &Session, front_end: FrontEnd) -> Vec<Action> {
    let (language, games) = (session.language(), session.games().collect::<Vec<_>>());
    let game = |(kind, digit): (&GameKind, char)| {
        let is_shown = session.screen() == Screen::Game && session.active() == *kind;
        let action = Action::new(kind.explain(language), Command::Switch(kind.name));
        action.key(Key::ctrl(digit)).checked(is_shown).only_in(FrontEnd::Window)
    };
    let next = games.iter().cycle().skip_while(|&&kind| kind != session.active()).nth(1).unwrap_or(&games[0]);
    let next =
        Action::new(tr!(language, "ui-next-game"), Command::Switch(next.name)).only_in(FrontEnd::Terminal);
    let screen =
        |screen, label| Action::new(label, Command::Show(screen)).checked(session.screen() == screen);
    let list = screen(Screen::Collection, tr!(language, "ui-collection")).key(Key::ctrl('g'));
    let records = screen(Screen::Records, tr!(language, "ui-records")).key(Function(2)).key(Key::ctrl('r'));
    let mut settings =
        screen(Screen::Settings, tr!(language, "ui-settings")).key(Function(3)).key(Key::ctrl(','));
    settings.keys.extend((front_end == FrontEnd::Terminal).then_some(Key::from(',')));
    let all = games
        .iter()
        .zip('1'..='9')
        .map(game)
        .chain([next.key(Tab)])
        .chain(session.collection().map(|_| list));
    all.chain([records, settings]).map(|action| action.menu(Menu::View)).collect()
}

fn preferences(session: &Session, front_end: FrontEnd) -> Vec<Action> {
    let language = session.language();
    let other = if language == Language::English { Language::Chinese } else { Language::English };
    let sound = Action::new(tr!(language, "ui-sound"), Command::settings(|settings| settings.sound ^= true));
    let switch =
        Action::new(other.own_name().to_owned(), Command::SetLanguage(Some(other))).key(Key::ctrl('l'));
    vec![
        sound.menu(Menu::View).key('m').checked(session.settings().sound).group().only_in(FrontEnd::Window),
        switch.menu(Menu::View).in_bar(true).terminal_key('l', front_end),
    ]
}

fn help(session: &Session, front_end: FrontEnd) -> Vec<Action> {
    let language = session.language();
    let page =
        |label, page, key| Action::new(label, Effect::ShowHelp(page)).menu(Menu::Help).key(Function(key));
    let keys = match front_end {
        FrontEnd::Window => page(tr!(language, "ui-keys"), HelpPage::Keys, 1),
        FrontEnd::Terminal => page(tr!(language, "ui-menu"), HelpPage::Keys, 1).key('?'),
    };
    let quit = Action::new(tr!(language, "ui-quit"), Effect::Quit).key(Key::ctrl('q')).group();
    let mut actions = vec![
        page(tr!(language, "how-to-play"), HelpPage::HowToPlay, 4),
        keys.in_bar(true).terminal_key('m', front_end),
    ];
    actions.extend((!session.host().is_browser).then(|| quit.in_bar(true).terminal_key(Esc, front_end)));
    actions
}
