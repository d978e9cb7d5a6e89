//! Files and the clipboard: their part of the table of actions, and the questions that they lead to.

use qiyuan_play::*;
use qiyuan_text::encoding_rs::{
    BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1257,
};

use crate::records::Records;
use crate::session::Session;

/// Those that game files come in. The command line takes any other.
const ENCODINGS: [&Encoding; 9] =
    [UTF_8, GBK, BIG5, SHIFT_JIS, EUC_KR, WINDOWS_1252, WINDOWS_1250, WINDOWS_1257, WINDOWS_1251];

pub fn actions(session: &Session, front_end: FrontEnd) -> Vec<Action> {
    let (language, playing) = (session.language(), session.screen() == Screen::Game);
    let open = Action::new(tr!(language, "ui-open"), open_request(session)).key(Key::ctrl('o')).group();
    let again = session.files.last_opened.clone().map(|(file, encoding)| {
        Action::new(tr!(language, "encoding-open-again"), Effect::ShowForm(open_again_form(file, encoding)))
    });
    let save_as = Action::new(tr!(language, "ui-save-as"), save_as(session)).enabled(playing);
    let copy = Action::new(tr!(language, "ui-copy"), Effect::CopyPosition).menu(Menu::Edit).enabled(playing);
    let link = session.link().filter(|_| playing);
    let share = Action::new(tr!(language, "ui-share"), Effect::Share(link.clone().unwrap_or_default()));
    let restore = FileRequest::new(tr!(language, "ui-restore"), FileWanted::File, Command::Open)
        .filter("Qiyuan".into(), &[OWN_EXTENSION]);
    let writing = [
        Action::new(tr!(language, "ui-save"), save(session)).key(Key::ctrl('s')).enabled(playing),
        save_as
            .key(Key::ctrl(Key::shift('s')))
            .key(KeyCode::Function(12))
            .terminal_key(Key::ctrl('e'), front_end),
        share.key(Key::ctrl('k')).key(Key::shift('l')).enabled(link.is_some()),
        Action::new(tr!(language, "ui-export-records"), export_records(language)).key(Key::ctrl('e')),
        Action::new(tr!(language, "ui-back-up"), back_up(session)).key(Key::ctrl('b')),
        Action::new(restore.title.clone(), restore).key(Key::ctrl(Key::shift('b'))),
        // In a terminal, Ctrl+C ends the program.
        copy.key(if front_end == FrontEnd::Window { Key::ctrl('c') } else { 'c'.into() }).group(),
    ];
    let recent = session.recent_files().iter().zip('1'..='5').map(|(file, digit)| {
        let action = Action::new(file.name(), Command::Open(file.clone())).key(Key::alt(digit));
        Action { starts_group: digit == '1', ..action.only_in(FrontEnd::Window) }
    });
    [open.terminal_key('o', front_end)].into_iter().chain(again).chain(writing).chain(recent).collect()
}

pub fn open_request(session: &Session) -> FileRequest {
    let mut extensions: Vec<&str> = session.games().flat_map(|game| game.opens).copied().collect();
    extensions.push(OWN_EXTENSION);
    extensions.sort_unstable();
    extensions.dedup();
    let language = session.language();
    FileRequest::new(tr!(language, "ui-open"), FileWanted::File, Command::Open)
        .filter(tr!(language, "ui-files-games"), &extensions)
        .filter(tr!(language, "ui-files-all"), &["*"])
}

/// To the game's own file, or else to one that is asked for.
pub fn save(session: &Session) -> Effect {
    if session.file().is_some_and(|link| link.is_document) {
        Command::Save.into()
    } else {
        save_as(session).into()
    }
}

fn save_as(session: &Session) -> FileRequest {
    let (game, language) = (session.active(), session.language());
    let then = move |file: FileId| match game.saves_encoded.contains(&&*file.extension()) {
        true => {
            Effect::ShowForm(save_encoded_form(file, if language == Language::Chinese { GBK } else { UTF_8 }))
        }
        false => Command::SaveAs(file).into(),
    };
    let request =
        FileRequest::new(tr!(language, "ui-save-as"), FileWanted::NewFile(suggested_file(session)), then);
    game.saves
        .iter()
        .fold(request, |request, &extension| request.filter(extension.to_uppercase(), &[extension]))
}

/// What a Save dialog should offer. It is never a file that saving would take something from.
pub fn suggested_file(session: &Session) -> FileId {
    let (game, clock) = (session.active(), &session.host().clock);
    match session.file() {
        Some(link) if link.is_document => link.file.clone(),
        Some(link) if link.file.extension() != game.saves[0] => {
            link.file.path().with_extension(game.saves[0]).into()
        }
        link => {
            let time = clock.local(clock.date()).format("%Y-%m-%d-%H%M%S");
            let name = format!("{}-{time}.{}", game.name, game.saves[0]);
            let near = link.map(|link| &link.file).or(session.recent_files().first());
            near.map_or_else(|| name.clone().into(), |file| file.path().with_file_name(&name).into())
        }
    }
}

pub fn export_records(language: Language) -> FileRequest {
    let wanted = FileWanted::NewFile(Records::CSV_NAME.into());
    FileRequest::new(tr!(language, "ui-export-records"), wanted, Command::ExportRecords)
        .filter("CSV".into(), &["csv"])
}

fn back_up(session: &Session) -> FileRequest {
    let (clock, title) = (&session.host().clock, tr!(session.language(), "ui-back-up"));
    let name = format!("qiyuan-backup-{}.{OWN_EXTENSION}", clock.local(clock.date()).date_naive());
    FileRequest::new(title, FileWanted::NewFile(name.into()), Command::BackUp)
        .filter("Qiyuan".into(), &[OWN_EXTENSION])
}

fn open_again_form(file: FileId, chosen: Option<&'static Encoding>) -> Draft {
    Draft::for_any_game(move |UiContext { language, .. }| {
        let name = |encoding: Option<&'static Encoding>| {
            encoding.map_or_else(
                || tr!(language, "encoding-automatic"),
                |encoding| encoding_name(encoding, language),
            )
        };
        let pick = |encoding| Effect::Edit(open_again_form(file.clone(), encoding));
        let field = Field::choice(
            tr!(language, "encoding-title"),
            [None].into_iter().chain(ENCODINGS.map(Some)),
            chosen,
            name,
            pick,
        );
        let note = tr!(language, "encoding-open-note", file = printable(&file.name()));
        let submit = Action::new(tr!(language, "ui-path-open"), Command::OpenAgain(chosen));
        encoding_form(field.note(note), submit)
    })
}

fn save_encoded_form(file: FileId, chosen: &'static Encoding) -> Draft {
    Draft::for_any_game(move |UiContext { language, .. }| {
        let pick = |encoding| Effect::Edit(save_encoded_form(file.clone(), encoding));
        let field = Field::choice(
            tr!(language, "encoding-title"),
            ENCODINGS,
            chosen,
            |each| encoding_name(each, language),
            pick,
        );
        let submit = Action::new(tr!(language, "ui-save"), Command::SaveEncoded(file.clone(), chosen));
        encoding_form(field.note(tr!(language, "encoding-save-note")), submit)
    })
}

fn encoding_form(field: Field, submit: Action) -> Form {
    let form = Form::new(field.label.clone(), vec![field.style(ChoiceStyle::WideList)]);
    Form { submit: Some(submit.key(KeyCode::Enter)), ..form }
}

fn encoding_name(encoding: &'static Encoding, language: Language) -> String {
    tr!(language, "encoding-name", name = encoding.name())
}
