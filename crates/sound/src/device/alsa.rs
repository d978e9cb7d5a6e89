//! Output through ALSA, which PulseAudio and PipeWire also answer to.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::sync::LazyLock;
use std::sync::mpsc::Receiver;

use libloading::Library;

use crate::mixer::{Mixer, Playing};
use crate::speaker::LINGER;

const RATE: u32 = 48_000;
/// Ten milliseconds: a new sound joins those that are playing within one chunk.
const CHUNK: usize = RATE as usize / 100;
const LATENCY_MICROSECONDS: c_uint = 50_000;

// Values of ALSA's enums.
const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_NATIVE: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;

/// Plays `first` and whatever follows it, and closes the device after a silence. `None` if it fails.
pub(crate) fn play_until_idle(first: Playing, cues: &Receiver<Playing>) -> Option<()> {
    let device = Device::open()?;
    let mut mixer = Mixer::default();
    mixer.add(&first.samples(RATE));
    loop {
        cues.try_iter().for_each(|cue| mixer.add(&cue.samples(RATE)));
        let chunk: Vec<i16> = mixer.by_ref().take(CHUNK).map(|sample| (sample * 32_767.0) as i16).collect();
        device.write(&chunk)?;
        if chunk.is_empty() {
            device.finish();
            let Ok(next) = cues.recv_timeout(LINGER) else { return Some(()) };
            mixer.add(&next.samples(RATE));
        }
    }
}

type Pcm = *mut c_void;

/// The `snd_pcm_…` functions that playing needs.
struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    writei: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    drain: unsafe extern "C" fn(Pcm) -> c_int,
    prepare: unsafe extern "C" fn(Pcm) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    _library: Library,
}

static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| Alsa::load().ok());

/// ALSA's own handler prints its complaints over whatever the terminal shows.
extern "C" fn ignore_complaint() {}

impl Alsa {
    fn load() -> Result<Alsa, libloading::Error> {
        // SAFETY: the signatures are those of <alsa/pcm.h>, and `_library` keeps the functions loaded.
        // The handler is passed arguments that it never reads, which C's calling conventions allow.
        unsafe {
            let library = Library::new("libasound.so.2")?;
            let set_handler: unsafe extern "C" fn(extern "C" fn()) -> c_int =
                *library.get(b"snd_lib_error_set_handler\0")?;
            set_handler(ignore_complaint);
            Ok(Alsa {
                open: *library.get(b"snd_pcm_open\0")?,
                set_params: *library.get(b"snd_pcm_set_params\0")?,
                writei: *library.get(b"snd_pcm_writei\0")?,
                recover: *library.get(b"snd_pcm_recover\0")?,
                drain: *library.get(b"snd_pcm_drain\0")?,
                prepare: *library.get(b"snd_pcm_prepare\0")?,
                close: *library.get(b"snd_pcm_close\0")?,
                _library: library,
            })
        }
    }
}

/// The default device, open for one channel of 16-bit samples.
struct Device {
    alsa: &'static Alsa,
    pcm: Pcm,
}

impl Device {
    fn open() -> Option<Device> {
        let alsa = ALSA.as_ref()?;
        let mut pcm = ptr::null_mut();
        // SAFETY: `pcm` is a place for the handle, and the name ends in a zero byte.
        if unsafe { (alsa.open)(&raw mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) } < 0 {
            return None;
        }
        let device = Device { alsa, pcm };
        let (format, access, channels, resample) = (FORMAT_S16_NATIVE, ACCESS_RW_INTERLEAVED, 1, 1);
        // SAFETY: the handle has just been opened.
        let status =
            unsafe { (alsa.set_params)(pcm, format, access, channels, RATE, resample, LATENCY_MICROSECONDS) };
        (status >= 0).then_some(device)
    }

    /// Waits until the device has taken all of `samples`. `None` if it has gone.
    fn write(&self, mut samples: &[i16]) -> Option<()> {
        let mut retries = 0..3;
        while !samples.is_empty() {
            // SAFETY: the handle is open, and with one channel a frame is one of these samples.
            let taken =
                unsafe { (self.alsa.writei)(self.pcm, samples.as_ptr().cast(), samples.len() as c_ulong) };
            if taken > 0 {
                samples = samples.get(taken as usize..)?;
            } else {
                retries.next()?;
                // SAFETY: the handle is open. This restarts a device that ran dry or was suspended.
                unsafe { (self.alsa.recover)(self.pcm, taken as c_int, 1) };
            }
        }
        Some(())
    }

    /// Lets the last samples sound, and leaves the device stopped but ready.
    fn finish(&self) {
        // SAFETY: the handle is open. A failure here shows in the next write.
        unsafe {
            (self.alsa.drain)(self.pcm);
            (self.alsa.prepare)(self.pcm);
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
