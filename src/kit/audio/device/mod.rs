//! Plays sound on the desktop and on Android. A thread of its own runs the mixer, and feeds the
//! system's output. It opens that output again whenever it has failed, as it does when a device is
//! unplugged.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(target_os = "android", path = "aaudio.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "android")), path = "cpal.rs")]
mod output;

use super::RATE;
use super::mixer::Mixer;
use super::speaker::{Order, Speaker};
use crate::kit::platform::tell;
use output::Output;
use std::error::Error;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

/// This many samples are mixed at a time.
const BLOCK_LENGTH: usize = 512;
const BLOCK_TIME: Duration = Duration::from_micros(1_000_000 * BLOCK_LENGTH as u64 / RATE as u64);
/// A missing device is looked for this often.
const TIME_BETWEEN_TRIES: Duration = Duration::from_secs(1);
/// With no frame for this long, the app has been put away, and its sound waits for it.
const LONGEST_FRAME: Duration = Duration::from_secs(1);
/// The output is closed after this much silence, so that the system may sleep.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

/// What an output returns when it cannot play.
type Trouble = Box<dyn Error>;

pub struct SoundDevice {
    to_player: Sender<Vec<Order>>,
}

impl SoundDevice {
    pub fn open() -> Self {
        let (to_player, frames) = mpsc::channel();
        thread::spawn(move || Player::new(frames).run());
        Self { to_player }
    }
}

impl Speaker for SoundDevice {
    fn obey(&mut self, orders: Vec<Order>) {
        // The player's thread lasts as long as this end of the channel.
        let _ = self.to_player.send(orders);
    }
}

struct Player {
    /// Each frame sends its orders, even if it has none.
    frames: Receiver<Vec<Order>>,
    mixer: Mixer,
    output: Option<Output>,
    last_frame: Instant,
    next_try: Instant,
    has_told_trouble: bool,
}

impl Player {
    fn new(frames: Receiver<Vec<Order>>) -> Self {
        Self {
            frames,
            mixer: Mixer::default(),
            output: None,
            last_frame: Instant::now(),
            next_try: Instant::now(),
            has_told_trouble: false,
        }
    }

    /// Plays until the [`SoundDevice`] is dropped.
    fn run(mut self) {
        // The device is opened at once, so that the first sound is not late.
        self.play_block();
        while let Ok(orders) = self.frames.recv() {
            self.obey(orders);
            if !self.mixer.is_silent() {
                self.play_until_idle();
                self.output = None;
            }
        }
    }

    fn play_until_idle(&mut self) {
        let mut last_sound = Instant::now();
        while last_sound.elapsed() < LONGEST_SILENCE && self.last_frame.elapsed() < LONGEST_FRAME {
            match self.frames.try_recv() {
                Ok(orders) => self.obey(orders),
                Err(TryRecvError::Empty) => self.play_block(),
                Err(TryRecvError::Disconnected) => return,
            }
            if !self.mixer.is_silent() {
                last_sound = Instant::now();
            }
        }
    }

    fn obey(&mut self, orders: Vec<Order>) {
        self.last_frame = Instant::now();
        for order in orders {
            self.mixer.obey(order);
        }
    }

    /// With no device the mix is still made, and thrown away, so that the music keeps its place.
    fn play_block(&mut self) {
        let block = self.mixer.mix(BLOCK_LENGTH);
        if self.output.is_none() && Instant::now() < self.next_try {
            thread::sleep(BLOCK_TIME);
            return;
        }

        let result = self.write(&block);
        if let Err(cause) = &result {
            self.output = None;
            self.next_try = Instant::now() + TIME_BETWEEN_TRIES;
            if !self.has_told_trouble {
                tell(format_args!("playing without sound: {cause}"));
            }
        }
        self.has_told_trouble = result.is_err();
    }

    fn write(&mut self, block: &[[i16; 2]]) -> Result<(), Trouble> {
        match &self.output {
            Some(output) => output.write(block),
            None => self.output.insert(Output::open()?).write(block),
        }
    }
}
