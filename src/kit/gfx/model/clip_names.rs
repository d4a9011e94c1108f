//! Finds the clip that suits a state, by what such clips are usually called.
//!
//! A name is taken as a list of words, so `Robot_Death`, `Death_A`, `Armature|Die` and `dieFast` all
//! have a word for dying. A state's better words come first, and among clips with the same word the
//! one with the fewest others wins: `Idle` before `Idle_Gun`.

use super::NamedClip;

/// Each state is followed by the words for it, with the best first. Any other state has only its
/// own name.
const USUAL_WORDS: &[(&str, &str)] = &[
    ("idle", "idle idling stand breathing survey rest"),
    ("aim", "aim pointing holding"),
    ("fire", "fire firing shoot shot attack punch slash bite"),
    ("hit", "hit hurt damage damaged flinch pain react reaction"),
    ("reel", "reel stagger stun stunned dizzy knockback hit hurt damage"),
    ("reload", "reload"),
    ("swap", "swap switch equip draw"),
    ("throw", "throw toss grenade melee attack punch"),
    ("roll", "roll dodge dodging dive dash evade"),
    ("run", "run sprint jog jogging gallop walk move fly"),
    ("die", "die death dying dead defeat defeated killed"),
    ("walk", "walk jog move run"),
    ("jump", "jump leap hop"),
    ("fall", "fall airborne"),
    ("attack", "attack punch slash bite melee shoot kick"),
];
/// A word may have one of these after it.
const ENDINGS: [&str; 7] = ["", "s", "ing", "ning", "cycle", "loop", "action"];
/// A clip with one of these words shows something else as well, as `Jump_Idle` and `Run_Shoot` do.
/// It suits only a state that has that word too.
const OTHER_DOINGS: &str = "jump sit sitting lie swim swimming crouch climb wheelchair run walk \
    strafe death dying die pose";

/// Returns the clip whose name best suits a state, if any does.
pub fn best_for<'a>(state: &str, clips: &'a [NamedClip]) -> Option<&'a NamedClip> {
    if let Some(exact) = clips.iter().find(|clip| clip.name.eq_ignore_ascii_case(state)) {
        return Some(exact);
    }

    let mut best = None;
    let mut best_rank = None;
    for clip in clips {
        let Some(rank) = rank(state, &clip.described_as) else { continue };
        if best_rank.is_none_or(|best_rank| rank < best_rank) {
            best = Some(clip);
            best_rank = Some(rank);
        }
    }
    best
}

/// A lower rank is better. The fields count in their order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Rank {
    place_of_word: usize,
    word_count: usize,
}

/// Returns how well a name suits a state, or `None` if it does not.
pub fn rank(state: &str, name: &str) -> Option<Rank> {
    let words = words_of(name);
    let has = |usual: &str| words.iter().any(|word| is_form_of(word, usual));

    let Some((_, usual)) = USUAL_WORDS.iter().find(|(known, _)| *known == state) else {
        let has_all = words_of(state).iter().all(|word| has(word));
        return has_all.then_some(Rank { place_of_word: 0, word_count: words.len() });
    };
    let usual: Vec<&str> = usual.split(' ').collect();

    // A death is one whatever else goes on in it.
    let is_other = |doing: &str| has(doing) && !usual.contains(&doing);
    if state != "die" && OTHER_DOINGS.split(' ').any(is_other) {
        return None;
    }
    let place_of_word = usual.iter().position(|word| has(word))?;
    Some(Rank { place_of_word, word_count: words.len() })
}

fn is_form_of(word: &str, usual: &str) -> bool {
    word.strip_prefix(usual).is_some_and(|ending| ENDINGS.contains(&ending))
}

/// Splits a name at all that is no letter, and before each capital that follows a small letter.
fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_small_letter = false;
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && follows_small_letter {
            spaced.push(' ');
        }
        let is_letter = letter.is_ascii_alphabetic() || !letter.is_ascii();
        spaced.push(if is_letter { letter.to_ascii_lowercase() } else { ' ' });
        follows_small_letter = letter.is_ascii_lowercase();
    }
    spaced.split_ascii_whitespace().map(String::from).collect()
}
