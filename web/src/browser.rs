//! A browser's sound, file picker, clipboard and share sheet.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui::{Context, Ui, ViewportCommand};
use qiyuan_desktop::{Platform, Scene};
use qiyuan_play::*;
use wasm_bindgen::prelude::*;

use crate::{download_form, files};

/// The browser resamples to whatever its device takes.
const SAMPLE_RATE: u32 = 48_000;

#[wasm_bindgen(raw_module = "./browser.js")]
extern "C" {
    #[wasm_bindgen(js_name = showPage)]
    pub fn show_page(language: &str, is_dark: bool);
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str);
    #[wasm_bindgen(js_name = hasTouchScreen)]
    fn has_touch_screen() -> bool;
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = shareLink)]
    async fn share_link(link: String, question: String) -> JsValue;
    #[wasm_bindgen(js_name = readClipboard)]
    async fn read_clipboard(question: String) -> JsValue;
}

pub struct Browser {
    context: Context,
    language: Language,
    /// What has come from the browser, and waits for the next frame.
    answers: Rc<RefCell<Vec<Effect>>>,
}

impl Browser {
    pub fn new(context: &Context) -> Browser {
        Browser { context: context.clone(), language: Language::default(), answers: Rc::default() }
    }

    fn send_later(&self, answer: impl Future<Output = Option<Effect>> + 'static) {
        let (answers, context) = (Rc::clone(&self.answers), self.context.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let effect = answer.await;
            answers.borrow_mut().extend(effect);
            context.request_repaint();
        });
    }
}

impl Platform for Browser {
    fn play(&self, cue: Cue, volume: u8) {
        if volume > 0 {
            play_sound(&qiyuan_sound::samples(cue, volume, SAMPLE_RATE), SAMPLE_RATE);
        }
    }

    fn choose_file(&mut self, request: FileRequest, _: &Context, _: &dyn Files) {
        self.send_later(async move {
            match &request.wanted {
                FileWanted::NewFile(suggested) => Some(download_form::ask(suggested, &request)),
                _ => files::pick(&request).await.map(|file| (request.then)(file)),
            }
        });
    }

    fn share(&self, link: String, _: &Context) -> Option<Command> {
        let question = tr!(self.language, "web-copy-link");
        self.send_later(async move {
            let is_copied = share_link(link, question).await.is_truthy();
            is_copied.then(|| Command::Tell(Tone::Info, message!("ui-link-copied")).into())
        });
        None
    }

    fn control(&self, command: ViewportCommand, _: &Context) {
        match command {
            ViewportCommand::Title(title) => set_title(&title),
            ViewportCommand::RequestPaste => {
                let question = tr!(self.language, "web-paste-here");
                self.send_later(async {
                    Some(Command::Paste(read_clipboard(question).await.as_string()?).into())
                });
            }
            _ => {}
        }
    }

    fn has_touch_screen(&self) -> bool {
        has_touch_screen()
    }

    fn show(&mut self, ui: &Ui, scene: &Scene) {
        self.language = scene.language;
        self.answers.take().into_iter().for_each(|effect| scene.send(effect));
        if let Some(file) = ui.input(|input| input.raw.dropped_files.first()?.web_file().map(files::add)) {
            scene.send(Command::Open(file));
        }
    }
}
