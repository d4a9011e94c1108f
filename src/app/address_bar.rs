//! Keeps a browser's address and its history in step with the stack of screens.
//!
//! A trail lists the open screens, from the menu up. The page keeps one entry of history for each,
//! in `platforms/web/history.js`, and hands a shorter trail back when the player presses Back.

use super::{Address, App, Stack};
use crate::kit::game::Chosen;
use crate::kit::level::{Origin, Source};
use crate::kit::sim::{Fault, Outcome};
use crate::kit::ui::notice;
use crate::kit::{platform, share};
use serde::{Deserialize, Serialize};

/// A larger level or replay is not put in the address, since packing it would hold up a frame.
const MOST_BYTES_IN_AN_ADDRESS: usize = 500_000;

/// One screen of a trail.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Stop {
    /// What follows the `#`.
    target: String,
    /// What the player chose in a lobby outlives a reload, though it is no part of the address.
    #[serde(default)]
    chosen: Chosen,
}

/// What a screen was opened on, where its name does not tell enough to open it again.
#[derive(Default)]
pub struct Subject {
    source: Option<Source>,
    chosen: Chosen,
}

#[derive(Default)]
pub struct AddressBar {
    /// The trail that the page was last given.
    trail: Vec<Stop>,
    /// The name that the top screen had then, or nothing if the page must be told again.
    name: Option<String>,
}

impl AddressBar {
    /// Goes wherever the player has asked for with Back, Forward or a typed address. Returns
    /// whether there was such a request.
    pub fn follow(&mut self, stack: &mut Stack, app: &mut App) -> Result<bool, Fault> {
        let Some(asked) = asked_trail() else { return Ok(false) };
        self.name = None;

        // The menu is at the foot of every trail, and a typed address has no trail of its own.
        let shared = self.trail.iter().zip(&asked).take_while(|(here, there)| here == there);
        let shared_count = shared.count();
        let addresses = if shared_count == 0 {
            addresses_along(&asked).map(|all| all.into_iter().skip(1).collect())
        } else {
            addresses_above(&asked, shared_count)
        };
        match addresses {
            Ok(addresses) => stack.jump(shared_count.max(1), addresses, app)?,
            Err(fault) => notice::report(&mut app.ui, Err(fault)),
        }
        Ok(true)
    }

    /// Gives the page the trail of the open screens, if it has changed.
    pub fn show(&mut self, stack: &Stack) {
        let Some(history) = platform::HISTORY else { return };
        let screens = stack.names_and_subjects();
        let name = screens.last().map(|(name, _)| name.clone());
        if name == self.name && screens.len() == self.trail.len() {
            return;
        }

        self.name = name;
        self.trail.clear();
        for (name, subject) in screens {
            let stop = match subject.target(&name) {
                Some(target) => Some(Stop { target, chosen: subject.chosen.clone() }),
                // A screen that nothing could open again goes by the one under it.
                None => self.trail.last().cloned(),
            };
            self.trail.extend(stop);
        }
        (history.show)(&serde_json::json!(self.trail).to_string());
    }
}

/// Returns the screens that a page opens with: those that it had before a reload, or else the way
/// from the menu to `address`.
pub fn first_screens(address: Address) -> Vec<Address> {
    match asked_trail().map(|trail| addresses_along(&trail)) {
        Some(Ok(addresses)) => addresses,
        _ => address.with_parents(),
    }
}

fn asked_trail() -> Option<Vec<Stop>> {
    let text = (platform::HISTORY?.asked)()?;
    serde_json::from_str(&text).ok()
}

/// Returns the addresses of a whole trail, with any screens that it lacks at its foot.
fn addresses_along(trail: &[Stop]) -> Result<Vec<Address>, Fault> {
    let first = trail.first().map_or(Ok(Address::Menu), Stop::address)?;
    let mut addresses = first.with_parents();
    addresses.extend(addresses_above(trail, 1)?);
    Ok(addresses)
}

/// Returns the addresses of a trail, but for its first `count`, which must be at least one.
fn addresses_above(trail: &[Stop], count: usize) -> Result<Vec<Address>, Fault> {
    let mut addresses = Vec::new();
    for index in count..trail.len() {
        if trail[index] != trail[index - 1] {
            addresses.push(trail[index].address()?);
        }
    }
    Ok(addresses)
}

impl Stop {
    fn address(&self) -> Result<Address, Fault> {
        let mut address = Address::parse(&self.target)?;
        if let Address::Play { chosen, .. } = &mut address {
            chosen.clone_from(&self.chosen);
        }
        Ok(address)
    }
}

impl Subject {
    pub fn of(address: &Address) -> Self {
        let chosen = match address {
            Address::Play { chosen, .. } => chosen.clone(),
            _ => Chosen::new(),
        };
        Self { source: address.source().cloned(), chosen }
    }

    /// Returns the TARGET that opens the screen which now has this name, if there is one.
    fn target(&self, name: &str) -> Option<String> {
        let Some(source) = &self.source else { return Some(name.into()) };
        // An editor changes its name when its level becomes one of the player's own.
        let Some(mut prefixes) = name.strip_suffix(&source.address()) else {
            return Some(name.into());
        };

        // A result cannot be opened, so it goes by its level.
        if let Some((first, others)) = prefixes.split_once('/')
            && [Outcome::Won, Outcome::Lost, Outcome::Undecided].map(Outcome::name).contains(&first)
        {
            prefixes = others;
        }
        Some(format!("{prefixes}{}", level_target(source)?))
    }
}

/// Returns what leads to a level or a replay in a browser, which has no files.
fn level_target(source: &Source) -> Option<String> {
    let game = &source.header.game;
    match &source.origin {
        Origin::Shipped(_) | Origin::Own(_) => Some(source.address()),
        Origin::Editor => None,
        Origin::Other(name) if *name == Address::blank_level(game) => Some(game.clone()),
        _ if source.bytes.len() > MOST_BYTES_IN_AN_ADDRESS => None,
        _ => share::encode(&source.bytes).ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &[u8] = br#"{"format": 1, "game": "maze"}"#;

    fn target(origin: Origin, name: &str) -> Option<String> {
        let source = Source::new(origin, LEVEL.into()).unwrap();
        Subject { source: Some(source), chosen: Chosen::new() }.target(name)
    }

    #[test]
    fn a_result_goes_by_its_level_and_a_panel_and_a_mode_are_kept() {
        let shipped = || Origin::Shipped("maze/won".into());
        assert_eq!(target(shipped(), "lost/hard/maze/won").unwrap(), "hard/maze/won");
        assert_eq!(target(shipped(), "pause/easy/maze/won").unwrap(), "pause/easy/maze/won");
        assert_eq!(target(Origin::Own(7), "won/own/7").unwrap(), "own/7");
    }

    #[test]
    fn what_was_dropped_or_pasted_goes_by_its_code() {
        let dropped = Origin::Other("won/my.json".into());
        let code = share::encode(LEVEL).unwrap();
        assert_eq!(target(dropped, "pause/won/my.json").unwrap(), format!("pause/{code}"));
    }

    #[test]
    fn an_editor_goes_by_its_game_until_its_level_is_kept_and_a_test_has_no_address() {
        let blank = || Origin::Other(Address::blank_level("maze"));
        assert_eq!(target(blank(), "edit/assets/maze/blank.json").unwrap(), "edit/maze");
        assert_eq!(target(blank(), "edit/own/7").unwrap(), "edit/own/7");
        assert_eq!(target(Origin::Editor, "test"), None);
    }
}
