//! A worker's end of the jobs.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use qiyuan_drawing::SystemFont;
use qiyuan_host::{JobKind, JobQueue, NoPrograms, Tools};
use qiyuan_library::Library;
use wasm_bindgen::prelude::*;

use crate::files::BrowserFiles;

#[wasm_bindgen(raw_module = "./in-worker.js")]
extern "C" {
    #[wasm_bindgen(js_name = reportAnswer)]
    fn report_answer(answer: Vec<u8>);
    #[wasm_bindgen(js_name = reportFailure)]
    fn report_failure(cause: &str);
    #[wasm_bindgen(js_name = fetchNow, catch)]
    fn fetch_now(name: &str) -> Result<Vec<u8>, JsValue>;
}

#[wasm_bindgen(raw_module = "./library.js")]
extern "C" {
    #[wasm_bindgen(js_name = compareLibrary)]
    fn compare_library(image: &[u8]) -> JsValue;
}

#[wasm_bindgen]
pub struct JobServer {
    kinds: Vec<JobKind>,
    tools: Tools,
}

#[wasm_bindgen]
impl JobServer {
    /// With an empty cache, for the jobs of one queue.
    #[wasm_bindgen(js_name = forQueue)]
    pub fn for_queue() -> JobServer {
        // A panic cannot be caught here, so it says why before it ends the worker.
        std::panic::set_hook(Box::new(|panic| report_failure(panic.payload_as_str().unwrap_or("?"))));
        SystemFont::set_chinese_source(|| fetch_packed("print.otf"));
        qiyuan_drawing::set_font_source(|| {
            fetch_packed("latin.ttf").expect("latin.ttf could not be fetched")
        });
        qiyuan_engine::set_weights_source(|| {
            fetch_packed("weights.bin").expect("weights.bin could not be fetched")
        });
        let tools = Tools {
            files: Arc::new(BrowserFiles::default()),
            programs: Arc::new(NoPrograms),
            queue: JobQueue::default(),
        };
        JobServer { kinds: qiyuan_app::all_jobs(&crate::GAMES), tools }
    }

    #[wasm_bindgen(js_name = usesLibrary)]
    pub fn uses_library(&self, name: &str) -> bool {
        self.kinds.iter().any(|kind| (kind.name)() == name && kind.uses_library)
    }

    /// Takes the bytes of the library's file.
    #[wasm_bindgen(js_name = loadLibrary)]
    pub fn load_library(&self, image: &[u8]) -> Result<(), String> {
        self.with_library(|library| Library::from_image(image).map(|loaded| *library = loaded))
    }

    /// It grows with every change.
    #[wasm_bindgen(js_name = libraryChanges)]
    pub fn library_changes(&self) -> Result<f64, String> {
        self.with_library(|library| Ok(library.changes() as f64))
    }

    /// Returns what `compareLibrary` makes of the library's bytes.
    #[wasm_bindgen(js_name = libraryChunks)]
    pub fn library_chunks(&self) -> Result<JsValue, String> {
        self.with_library(|library| library.image(compare_library))
    }

    fn with_library<T>(
        &self,
        work: impl FnOnce(&mut Library) -> qiyuan_library::Result<T>,
    ) -> Result<T, String> {
        self.tools.files.library().with(work).map_err(|error| error.fault.to_string())
    }

    /// Nothing can set the job's `stop` while it runs: the page ends the worker instead.
    pub fn serve(&self, name: &str, request: &[u8]) -> Result<Vec<u8>, String> {
        let kind = self.kinds.iter().find(|kind| (kind.name)() == name).ok_or(name)?;
        (kind.serve)(request, &self.tools, &AtomicBool::new(false), &|so_far| report_answer(so_far))
    }
}

fn fetch_packed(name: &str) -> Option<Vec<u8>> {
    miniz_oxide::inflate::decompress_to_vec_zlib(&fetch_now(&format!("{name}.zlib")).ok()?).ok()
}

/// The nodes and the seconds of `qiyuan gomoku bench`. The nodes are the same as on any other processor.
#[wasm_bindgen(js_name = benchEngine)]
pub fn bench_engine(depth: u32) -> Vec<f64> {
    let work = qiyuan_engine::bench::run(depth);
    vec![work.nodes as f64, work.elapsed.as_secs_f64()]
}
