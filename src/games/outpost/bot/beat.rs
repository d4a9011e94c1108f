//! How the bot rolls and ducks when it keeps a beat, and never looks at what is aimed at it.

/// The quickest beat has a bar of this many glances, which is as often as the soldier can roll.
const SHORTEST_BAR: u32 = 5;
/// The seed picks one of this many lengths of bar, each a glance longer than the last.
const LENGTHS_OF_BAR: u64 = 10;
/// A beat that ducks stays down for this many glances at the end of each bar.
const GLANCES_DOWN: u32 = 3;

/// Where the bot is in its beat. Each bar begins with a roll.
pub(super) struct Beat {
    bar: u32,
    glance_in_bar: u32,
    glances_a_bar: u32,
    ducks: bool,
}

impl Beat {
    /// Twenty seeds in a row give ten beats, from 1.6 to 4.4 s, each with and without ducking.
    pub(super) fn new(seed: u64, glances_so_far: u32) -> Self {
        let glances_a_bar = SHORTEST_BAR + (seed / 2 % LENGTHS_OF_BAR) as u32;
        Self {
            bar: glances_so_far / glances_a_bar,
            glance_in_bar: glances_so_far % glances_a_bar,
            glances_a_bar,
            ducks: seed % 2 == 1,
        }
    }

    /// It rolls along the covers from one end to the other, and back again.
    pub(super) fn cover_to_roll_to(&self, here: usize, cover_count: usize) -> Option<usize> {
        if self.glance_in_bar != 0 || cover_count == 1 {
            return None;
        }
        let last = cover_count - 1;
        let is_going_right = (self.bar as usize / last).is_multiple_of(2);
        if here == 0 || (is_going_right && here < last) { Some(here + 1) } else { Some(here - 1) }
    }

    pub(super) fn is_time_to_duck(&self) -> bool {
        self.ducks && self.glance_in_bar + GLANCES_DOWN >= self.glances_a_bar
    }
}
