//! Counts how the missions' fights differ from one another, with no need to play them.

use super::Entry;
use crate::games::outpost::level::{Fight, Level};
use crate::games::outpost::scenery::Scenery;
use crate::kit::game::Tables;
use crate::kit::sim::Fault;
use glam::Vec2;

/// Covers are in a row if their depths differ by less than this many metres.
const ROW_DEPTH: f32 = 0.5;
/// Two layouts are the same if each cover is within this many metres of its match.
const SAME_PLACE: f32 = 0.5;
/// Searchlights are counted from the mission that has this number.
const FIRST_WITH_SEARCHLIGHTS: usize = 3;
const LEAST_DARK_MISSIONS: usize = 4;

pub fn add_table(missions: &[Entry], tables: &mut Tables) -> Result<(), Fault> {
    tables.table("Ground", ["Mission", "Dark", "Covers", "Headings", "Searchlights", "Ledges"]);
    for mission in missions {
        let level = &mission.level;
        let cells = [
            if is_dark(level)? { "yes" } else { "no" }.to_string(),
            for_each_fight(level, |fight| fight.covers.len().to_string()),
            for_each_fight(level, |fight| format!("{}°", fight.facing().0)),
            for_each_fight(level, |fight| fight.searchlights.len().to_string()),
            for_each_fight(level, |fight| count_ledges(fight).to_string()),
        ];
        tables.row(&mission.source.name(), cells);
    }
    Ok(())
}

pub fn add_claims(missions: &[Entry], tables: &mut Tables) -> Result<(), Fault> {
    let fights = fights_of(missions);
    let count = fights.len();
    let words = format!("No two of the {count} fights have the same layout of covers");
    tables.claim(&words, layouts_all_differ(&fights));

    let rows = fights.iter().filter(|fight| has_covers_in_a_row(fight)).count();
    let words = format!("At most a quarter have their covers in a row ({rows} of {count})");
    tables.claim(&words, 4 * rows <= count);

    let mut cover_counts: Vec<usize> = fights.iter().map(|fight| fight.covers.len()).collect();
    cover_counts.sort();
    cover_counts.dedup();
    tables.claim("Fights have two, three, four and five covers", cover_counts == [2, 3, 4, 5]);

    let each_varies = missions.iter().all(|mission| turns_and_has_a_ledge(&mission.level));
    tables.claim("Each mission turns the camera, and has an enemy on a ledge", each_varies);

    let mut dark = 0;
    for mission in missions {
        if is_dark(&mission.level)? {
            dark += 1;
        }
    }
    let words = format!("At least {LEAST_DARK_MISSIONS} missions are in the dark ({dark})");
    tables.claim(&words, dark >= LEAST_DARK_MISSIONS);

    let later_missions = missions.get(FIRST_WITH_SEARCHLIGHTS - 1..).unwrap_or_default();
    add_searchlight_claims(&fights_of(later_missions), tables);
    Ok(())
}

fn add_searchlight_claims(fights: &[&Fight], tables: &mut Tables) {
    let count = fights.len();
    let lit = fights.iter().filter(|fight| !fight.searchlights.is_empty()).count();
    let words = format!(
        "From the third mission on, at least half of the fights have a searchlight ({lit} of {count})"
    );
    tables.claim(&words, 2 * lit >= count);

    let searchlights: Vec<_> = fights.iter().flat_map(|fight| &fight.searchlights).collect();
    let some_cross = fights.iter().any(|fight| has_crossing_lights(fight));
    let one_is_carried = searchlights.iter().any(|light| light.carried_by.is_some());
    let one_is_armoured = searchlights.iter().any(|light| light.armoured);
    let words = "There are two that cross, one that a boss carries, and one that cannot be shot";
    tables.claim(words, some_cross && one_is_carried && one_is_armoured);
}

fn fights_of(missions: &[Entry]) -> Vec<&Fight> {
    missions.iter().flat_map(|mission| &mission.level.fights).collect()
}

/// Makes a cell such as "3, 2, 4", with an item for each fight.
fn for_each_fight(level: &Level, item: impl Fn(&Fight) -> String) -> String {
    let items: Vec<String> = level.fights.iter().map(item).collect();
    items.join(", ")
}

fn is_dark(level: &Level) -> Result<bool, Fault> {
    Ok(Scenery::of(&level.arena)?.arena.night)
}

fn count_ledges(fight: &Fight) -> usize {
    fight.enemies.iter().filter(|post| post.ledge.is_some()).count()
}

fn turns_and_has_a_ledge(level: &Level) -> bool {
    let turns = level.fights.iter().any(|fight| !fight.facing().is_straight());
    let has_a_ledge = level.fights.iter().any(|fight| count_ledges(fight) > 0);
    turns && has_a_ledge
}

/// Returns the covers as the player sees them, so that a layout is the same however it is turned.
fn layout(fight: &Fight) -> Vec<Vec2> {
    let from_middle = |&cover: &Vec2| fight.facing().to_local(cover - fight.middle_cover());
    fight.covers.iter().map(from_middle).collect()
}

fn has_covers_in_a_row(fight: &Fight) -> bool {
    layout(fight).iter().all(|cover| cover.y.abs() < ROW_DEPTH)
}

fn layouts_all_differ(fights: &[&Fight]) -> bool {
    for (index, fight) in fights.iter().enumerate() {
        if fights[..index].iter().any(|earlier| have_same_layout(fight, earlier)) {
            return false;
        }
    }
    true
}

fn have_same_layout(first: &Fight, second: &Fight) -> bool {
    let mut pairs = layout(first).into_iter().zip(layout(second));
    first.covers.len() == second.covers.len() && pairs.all(|(a, b)| a.distance(b) < SAME_PLACE)
}

/// Two lights cross if each is to the left of the other at some stop of their routes.
fn has_crossing_lights(fight: &Fight) -> bool {
    let [first, second] = &fight.searchlights[..] else { return false };
    if first.hunts || second.hunts {
        return false;
    }
    let stops: Vec<(usize, usize)> = fight.route(0).into_iter().zip(fight.route(1)).collect();
    stops.iter().any(|(a, b)| a < b) && stops.iter().any(|(a, b)| a > b)
}
