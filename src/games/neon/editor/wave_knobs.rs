//! The knobs of the Waves brush go through the waves and their groups, and change one group.

use super::NeonEditor;
use super::spawn_numbers::spawns;
use crate::games::neon::level::{Breed, Group, Level, MAX_ENEMIES_IN_WAVE, Tip};
use crate::kit::editor::{Knobs, RowButton};

/// These are the words on the knobs that go through a list.
struct ListWords {
    item: &'static str,
    copy: &'static str,
    drop: &'static str,
}

const WAVE_WORDS: ListWords = ListWords { item: "Wave", copy: "Copy wave", drop: "Drop wave" };
const GROUP_WORDS: ListWords = ListWords { item: "Group", copy: "Copy group", drop: "Drop group" };

/// This is what the player has done to the chosen item of a list.
enum ListEdit {
    Copied,
    Dropped,
}

pub fn offer(editor: &mut NeonEditor, level: &mut Level, knobs: &mut Knobs) {
    let wave_number = editor.wave_number(level);
    if let Some(edit) = offer_list(WAVE_WORDS, &mut level.waves, &mut editor.wave, knobs) {
        renumber_tips(&mut level.tips, wave_number, edit);
    }

    let spawn_count = spawns(level).len() as u32;
    let groups = &mut level.waves[editor.wave];
    offer_list(GROUP_WORDS, groups, &mut editor.group, knobs);

    let group = &mut groups[editor.group];
    knobs.pick("Enemy", &mut group.enemy, &Breed::ALL);
    knobs.count("How many", &mut group.count, 1..=MAX_ENEMIES_IN_WAVE);
    offer_spawn(group, spawn_count, knobs);
}

/// Offers knobs that choose an item of a list, copy it and drop it. The list is never left empty,
/// and `chosen` is always left as an index into it.
fn offer_list<T: Clone>(
    words: ListWords,
    list: &mut Vec<T>,
    chosen: &mut usize,
    knobs: &mut Knobs,
) -> Option<ListEdit> {
    // An undo may have made the list shorter.
    let index = (*chosen).min(list.len() - 1);
    let change = knobs.step(words.item, format!("{} of {}", index + 1, list.len()));
    let [copies, drops] = knobs.row([RowButton::plain(words.copy), RowButton::plain(words.drop)]);

    if copies {
        list.insert(index, list[index].clone());
        *chosen = index + 1;
        Some(ListEdit::Copied)
    } else if drops && list.len() > 1 {
        list.remove(index);
        *chosen = index.min(list.len() - 1);
        Some(ListEdit::Dropped)
    } else {
        *chosen = (index as i32 + change).rem_euclid(list.len() as i32) as usize;
        None
    }
}

/// Keeps each tip with its wave, after the wave of this number has been copied or dropped.
fn renumber_tips(tips: &mut Vec<Tip>, edited_wave: u32, edit: ListEdit) {
    if let ListEdit::Dropped = edit {
        tips.retain(|tip| tip.wave != edited_wave);
    }
    for tip in tips.iter_mut().filter(|tip| tip.wave > edited_wave) {
        tip.wave = match edit {
            ListEdit::Copied => tip.wave.saturating_add(1),
            ListEdit::Dropped => tip.wave - 1,
        };
    }
}

/// Offers a knob that goes round "all", which is 0, and then each spawn's number.
fn offer_spawn(group: &mut Group, spawn_count: u32, knobs: &mut Knobs) {
    let words = if group.from == 0 { "all".to_string() } else { group.from.to_string() };
    let change = knobs.step("From spawn", words);
    if change != 0 {
        let choices = spawn_count + 1;
        // A file may name a spawn that its map does not have. That counts as just past the last.
        let current = group.from.min(choices);
        group.from = (current as i32 + change).rem_euclid(choices as i32) as u32;
    }
}
