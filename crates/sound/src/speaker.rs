use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use crate::mixer::Playing;
use crate::{Cue, device};

/// The device stays open this long after a sound, so that a quick run of moves opens it once.
pub(crate) const LINGER: Duration = Duration::from_secs(3);
/// Sounds beyond this many waiting are dropped: a stuck device must not hold up the game.
const BACKLOG: usize = 8;

/// Plays sounds on a thread of its own, which starts with the first sound and sleeps between sounds.
#[derive(Debug, Default)]
pub struct Speaker {
    cues: OnceLock<SyncSender<Playing>>,
}

impl Speaker {
    pub fn new() -> Speaker {
        Speaker::default()
    }

    /// A speaker that never touches a device.
    pub fn silent() -> Speaker {
        Speaker { cues: OnceLock::from(mpsc::sync_channel(0).0) }
    }

    /// Starts `sound` and returns at once. `volume` is in percent; 0 is mute and opens no device.
    pub fn play(&self, sound: Cue, volume: u8) {
        if volume > 0 {
            // A full or closed queue only means that this sound is not heard.
            let _ = self.cues.get_or_init(start).try_send(Playing::new(sound, volume));
        }
    }
}

fn start() -> SyncSender<Playing> {
    let (sender, cues) = mpsc::sync_channel(BACKLOG);
    // Without a thread the queue closes, and the speaker is silent.
    let _ = thread::Builder::new().name("sound".to_owned()).spawn(move || serve(&cues));
    sender
}

/// Looks for the device anew after each silence, so that headphones plugged in later are found.
fn serve(cues: &Receiver<Playing>) {
    while let Ok(first) = cues.recv() {
        device::play_until_idle(first, cues);
    }
}
