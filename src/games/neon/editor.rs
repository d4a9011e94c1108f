//! Neon's editor: the map from above with its routes, and the knobs of its waves.

use super::bot::{self, Style};
use super::level::{Breed, Level, MAX_SIDE};
use super::sim::{Defence, Front, Kind, TOWERS, centre};
use crate::kit::editor::{Board, Brush, Drag, Editor, Knobs, Paints, RowButton};
use crate::kit::game::Progress;
use crate::kit::gfx::hex;
use crate::kit::sim::{Fault, Grid, Rules, Run};
use glam::Vec2;

/// Past so many spawns, no more get a label or a flyer's line.
const MOST_LABELS: usize = 24;
const BEDROCK: &str = "Bedrock of this height. It bars the way, and towers on it reach further";
const WAVES: Brush = Brush::tool(
    "Waves",
    '≈',
    0xffe14d,
    "A wave is some groups. At each spawn they come one after another",
);

#[derive(Clone, Default)]
pub struct NeonEditor {
    wave: usize,
    group: usize,
}

impl Editor for NeonEditor {
    type Rules = Defence;
    const LARGEST: usize = MAX_SIDE;
    const QUESTION: &str = "Let the bot try";
    const BRUSHES: &[Brush] = &[
        Brush::tile("Floor", '.', 0x283860, "Enemies walk on it, and the player builds on it"),
        Brush::tile("Void", ' ', 0x0b0d14, "Only flyers cross it"),
        Brush::tile("Spawn", 'S', 0xff3355, "Where enemies come in"),
        Brush {
            kind: Paints::TheOnlyTile,
            ..Brush::tile("Ball", 'B', 0xffc8f0, "What they come for")
        },
        Brush::tile("Rock", '1', 0x54408c, BEDROCK),
        Brush::tile("Rock", '2', 0x6c50b4, BEDROCK),
        Brush::tile("Rock", '3', 0x8864dc, BEDROCK),
        Brush::tile("Rock", '4', 0xa888f8, BEDROCK),
        Brush::tile("Rock", '5', 0xccb8ff, BEDROCK),
        WAVES,
        Brush::LEVEL,
    ];

    fn admit(level: &Level) -> Result<(), Fault> {
        match level.waves.is_empty() || level.waves.iter().any(Vec::is_empty) {
            true => Err(Fault::at("waves", "there must be a wave, and each must have a group")),
            false => Ok(()),
        }
    }

    fn name(level: &mut Level) -> &mut Option<String> {
        &mut level.name
    }

    fn rows(level: &mut Level) -> &mut Vec<String> {
        &mut level.rows
    }

    /// A group keeps to its spawn, whose number may have changed.
    fn retiled(before: &Level, level: &mut Level) {
        let spawns = |level: &Level| -> Vec<(usize, usize)> {
            let rows = level.rows.iter().enumerate();
            rows.flat_map(|(y, row)| row.match_indices('S').map(move |(x, _)| (x, y))).collect()
        };
        let (old, new) = (spawns(before), spawns(level));
        for group in level.waves.iter_mut().flatten().filter(|it| it.from > 0 && old != new) {
            let index = new.iter().position(|cell| Some(cell) == old.get(group.from as usize - 1));
            group.from = index.map_or(0, |index| index as u32 + 1);
        }
    }

    fn drag(&mut self, _: &mut Level, _: Brush, _: Drag) {}

    fn knobs(&mut self, level: &mut Level, brush: Brush, knobs: &mut Knobs) {
        match brush {
            Brush::LEVEL => level_knobs(level, knobs),
            WAVES => self.wave_knobs(level, knobs),
            _ => return,
        }
        if !knobs.was_turned() {
            return;
        }
        // No knob could mend a tip whose wave or cell has gone.
        let size = glam::vec2(level.rows[0].len() as f32, level.rows.len() as f32);
        let waves = level.waves.len() as u32;
        level.tips.retain(|tip| tip.wave <= waves && tip.at.is_none_or(|at| at.cmplt(size).all()));
    }

    fn paint(&self, level: &Level, rules: Result<&Defence, &Fault>, board: &mut Board) {
        board.tiles(|_, _| 1.0);
        let Ok(defence) = rules else { return };
        let (state, wave) = (defence.start(), self.wave.min(level.waves.len() - 1) as u32 + 1);
        let fronts = match board.brush {
            WAVES => defence.fronts(wave),
            _ => defence
                .spawns
                .iter()
                .map(|&spawn| Front { breed: Breed::Racer, spawn, count: 0 })
                .collect(),
        };
        let labelled = &defence.spawns[..defence.spawns.len().min(MOST_LABELS)];
        let mut trodden = Grid::filled(defence.ground.size(), [false; Breed::ALL.len()]);
        for &Front { breed, spawn, .. } in
            fronts.iter().filter(|it| it.breed != Breed::Flyer || labelled.contains(&it.spawn))
        {
            // A route is drawn only as far as where it joins one that is there already.
            let mut joined = false;
            let route: Vec<Vec2> = (defence.route(&state, breed, centre(spawn)).skip(1))
                .take_while(|at| {
                    let known =
                        std::mem::replace(&mut trodden[at.as_ivec2()][breed as usize], true);
                    at.as_ivec2() != defence.ball
                        && !std::mem::replace(&mut joined, known && breed != Breed::Flyer)
                })
                .collect();
            board.line(
                &route,
                false,
                3.0,
                hex(if breed == Breed::Flyer { 0xffa030 } else { 0xff6a80 }),
            );
        }
        for (spawn, number) in
            labelled.iter().zip(1..).take(if board.brush == WAVES { MOST_LABELS } else { 0 })
        {
            let coming = fronts
                .iter()
                .filter(|it| it.spawn == *spawn)
                .map(|it| format!("\n{} × {}", it.count, it.breed.name()));
            board.label(centre(*spawn), &format!("Spawn {number}{}", coming.collect::<String>()));
        }
    }

    async fn attempt(run: &mut Run<Defence>, progress: Progress<'_>) {
        bot::builder_in_steps(run, &Style::FREE, progress).await
    }
}

impl NeonEditor {
    fn wave_knobs(&mut self, level: &mut Level, knobs: &mut Knobs) {
        let spawns = level.rows.concat().matches('S').count() as i32;
        let (before, at) = (level.waves.len(), self.wave.min(level.waves.len() - 1) as u32 + 1);
        list_knobs(["Wave", "Copy wave", "Drop wave"], &mut level.waves, &mut self.wave, knobs);
        // Each tip stays with its wave.
        let added = level.waves.len() as i32 - before as i32;
        level.tips.retain(|tip| added >= 0 || tip.wave != at);
        for tip in level.tips.iter_mut().filter(|tip| tip.wave > at) {
            tip.wave = tip.wave.saturating_add_signed(added);
        }
        let wave = &mut level.waves[self.wave];
        let group = list_knobs(["Group", "Copy group", "Drop group"], wave, &mut self.group, knobs);
        knobs.pick("Enemy", &mut group.enemy, &Breed::ALL);
        knobs.count("How many", &mut group.count, 1..=10_000);
        let way = knobs.step(
            "From spawn",
            if group.from == 0 { "all".into() } else { group.from.to_string() },
        );
        if way != 0 {
            group.from =
                (group.from.min(spawns as u32 + 1) as i32 + way).rem_euclid(spawns + 1) as u32;
        }
    }
}

/// Goes through a list that is never left empty, and returns the item that it is at.
fn list_knobs<'a, T: Clone>(
    [name, copy, drop]: [&'static str; 3],
    list: &'a mut Vec<T>,
    index: &mut usize,
    knobs: &mut Knobs,
) -> &'a mut T {
    let at = (*index).min(list.len() - 1);
    let way = knobs.step(name, format!("{} of {}", at + 1, list.len()));
    *index = (at as i32 + way).rem_euclid(list.len() as i32) as usize;
    let [copied, dropped] = knobs.row([RowButton::plain(copy), RowButton::plain(drop)]);
    if copied {
        list.insert(at, list[at].clone());
        *index += 1;
    } else if dropped && list.len() > 1 {
        list.remove(at);
        *index = at.min(list.len() - 1);
    }
    &mut list[*index]
}

fn level_knobs(level: &mut Level, knobs: &mut Knobs) {
    knobs.count("Gold", &mut level.gold, 0..=1_000_000);
    let percent = level.growth.map(|growth| (growth * 100.0).round() as i32);
    let way =
        knobs.step("Health, each wave", percent.map_or("as usual".into(), |it| format!("+{it}%")));
    if way != 0 {
        level.growth =
            Some(percent.unwrap_or(10).saturating_add(2 * way).clamp(0, 100) as f32 / 100.0);
    }
    let towers: Vec<Kind> = TOWERS.iter().map(|tower| tower.kind).collect();
    for kinds in towers.as_chunks::<3>().0 {
        let offered = |kind: &Kind| level.towers.as_ref().is_none_or(|all| all.contains(kind));
        let pressed = knobs.row(kinds.map(|kind| RowButton::toggle(kind.name(), offered(&kind))));
        if let Some(index) = pressed.iter().position(|&pressed| pressed) {
            let kept =
                towers.iter().copied().filter(|kind| offered(kind) != (*kind == kinds[index]));
            level.towers = Some(kept.collect::<Vec<_>>()).filter(|kept| kept.len() < towers.len());
        }
    }
}

#[test]
fn a_tip_stays_with_its_wave() {
    use crate::kit::{assets, editor, sim::json};
    let file = assets::bytes("levels/neon/skylight.json").unwrap();
    let mut draft = editor::open::<NeonEditor>(file).unwrap();
    let waves = draft.brushes().iter().position(|brush| *brush == WAVES).unwrap();
    let mut press = |button: usize| {
        draft.turn_knob(waves, editor::Turn { knob: 1, button, text: String::new() });
        draft.commit();
        let level: Level = json::parse(draft.text().as_bytes()).unwrap();
        level.tips.first().map(|tip| tip.wave)
    };
    assert_eq!([press(0), press(1), press(1)], [Some(3), Some(2), None]);
}

#[test]
fn a_group_stays_with_its_spawn() {
    let file = br#"{"format": 1, "game": "neon", "rows": [".S.B"], "waves": [[{"enemy": "racer", "count": 1, "from": 1}]]}"#;
    let mut draft = crate::kit::editor::open::<NeonEditor>(file).unwrap();
    for (brush, x, group) in [(2, 0.5, r#""count": 1, "from": 2}"#), (0, 1.5, r#""count": 1}"#)] {
        let at = Vec2::new(x, 0.5);
        draft.drag(brush, Drag { from: at, to: at, reach: 0.0 });
        assert!(draft.commit() && draft.text().contains(group), "{}", draft.text());
    }
}
