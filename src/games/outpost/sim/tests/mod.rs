//! Tests of the rules, and the helpers that they share. Most play a small fight of their own.

mod enemies;
mod ground;
mod missions;
mod rolls;
mod searchlights;
mod soldier;

use super::*;
use crate::games::outpost::level::{Attack, Guard, Weapon};
use crate::kit::assets;
use crate::kit::game::stage;
use crate::kit::sim::{Run, Stage, TICKS_PER_SECOND};
use glam::{Vec2, vec2};
use serde_json::{Value, json};
use std::rc::Rc;

/// Makes one fight against enemies that stand 10 m ahead, each given by its kind and its x.
fn level(enemies: &[(&str, f32)]) -> Value {
    let enemies: Vec<Value> =
        enemies.iter().map(|(kind, x)| json!({"kind": kind, "at": [x, -10]})).collect();
    json!({
        "format": 1, "game": "outpost", "arena": "",
        "magazines": 1, "grenades": 1, "medkits": 1,
        "fights": [{"covers": [[-3, 0], [0, 0], [3, 0]], "enemies": enemies}],
    })
}

fn open(level: &Value, heavy_weapon: Weapon) -> Run<Mission> {
    let loadout = Loadout { weapon: Some(heavy_weapon), ..Loadout::default() };
    Run::new(stage(level.to_string().as_bytes(), loadout).unwrap())
}

fn shipped_tuning() -> Value {
    assets::json("assets/outpost/tuning.json").unwrap()
}

fn open_tuned(level: &Value, tuning: Value) -> Result<Run<Mission>, Fault> {
    let level = serde_json::from_value(level.clone()).unwrap();
    let tuning = serde_json::from_value(tuning).unwrap();
    Ok(Run::new(Rc::new(Stage::new(level, tuning, Loadout::default())?)))
}

/// Starts a level with a tuning from which one key has been taken out.
fn open_without(level: &Value, key: &str) -> Result<Run<Mission>, Fault> {
    let mut tuning = shipped_tuning();
    tuning.as_object_mut().unwrap().remove(key).unwrap();
    open_tuned(level, tuning)
}

/// Returns the reason why a level is refused.
fn fault_in(level: &Value) -> String {
    let staged = stage::<Mission>(level.to_string().as_bytes(), Loadout::default());
    staged.err().expect("the level should be refused").to_string()
}

/// Starts a fight with the pistol in the soldier's hands.
fn start(enemies: &[(&str, f32)]) -> Run<Mission> {
    open(&level(enemies), Weapon::MachineGun)
}

/// Starts a fight, and has the soldier draw a heavy weapon.
fn armed(weapon: Weapon, enemies: &[(&str, f32)]) -> Run<Mission> {
    let mut run = open(&level(enemies), weapon);
    run.apply(Input::Swap);
    until(&mut run, |state| state.soldier.act == Act::Duck);
    run
}

/// Steps until `done`, which must come within a minute, and returns what happened meanwhile.
fn until(run: &mut Run<Mission>, done: impl Fn(&State) -> bool) -> Vec<Event> {
    for _ in 0..60 * TICKS_PER_SECOND {
        run.step();
        if done(run.state()) {
            return std::mem::take(&mut run.events);
        }
    }
    panic!("it never happened");
}

/// Gives `answer` at the last moment of the first enemy's warning, and waits the attack out.
fn through_one_attack(run: &mut Run<Mission>, answer: Input) {
    until(run, |state| state.foes()[0].tactic == Tactic::Warn && state.foes()[0].timer < 0.2);
    run.apply(answer);
    until(run, |state| state.foes()[0].tactic == Tactic::Hide && state.grenades.is_empty());
}

fn is_unhurt(run: &Run<Mission>) -> bool {
    run.state().soldier.harm == 0.0
}

/// Returns the health that an enemy has lost.
fn wound(run: &Run<Mission>, index: usize) -> f32 {
    let enemy = &run.state().foes()[index];
    run.rules().tuning.enemy(enemy.kind).health - enemy.health
}
