//! No level, replay or model causes a panic or a hang, however it has been changed. For a long run,
//! set `PROPTEST_CASES`.

use crate::app::table::GAMES;
use crate::kit::assets;
use crate::kit::gfx::model;
use crate::kit::level::{Origin, Source};
use crate::techniques::planar_shadows;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

const TICKS: u64 = 1500;
const NUMBERS: [f64; 16] = [
    0.,
    -1.,
    1.,
    2.,
    0.5,
    1e-3,
    1e-40,
    64.,
    255.,
    999.,
    -999.,
    1e4,
    65536.,
    2147483647.,
    -2147483648.,
    3e38,
];

/// Returns the start of a level's winning replay, with the level and the tuning written out in it.
fn whole_replay(game: &str, id: &str) -> Value {
    let read = |path: String| assets::json::<Value>(&path);
    let mut replay = read(format!("levels/{id}.replay.json"))
        .unwrap_or(json!({"format": 1, "game": game, "inputs": []}));
    replay["inputs"].as_array_mut().unwrap().retain(|input| input[0].as_u64() < Some(TICKS));
    replay["ticks"] = TICKS.into();
    replay["level"] = read(format!("levels/{id}.json")).unwrap();
    replay["tuning"] = read(format!("assets/{game}/tuning.json")).unwrap();
    let arena = replay["level"].get("arena").and_then(Value::as_str);
    if let Some(arena) = arena.map(|name| read(format!("assets/{game}/arenas/{name}.json"))) {
        replay["level"]["arena"] = arena.unwrap();
    }
    replay
}

/// Goes down to some value, and changes it for one of much the same kind.
fn mutate(value: &mut Value, path: &[Index]) {
    let Some((pick, rest)) = path.split_first() else { return };
    let other = rest.first().unwrap_or(pick);
    match value {
        Value::Array(items) if !items.is_empty() => {
            let a = pick.index(items.len());
            let b = other.index(items.len());
            match path[path.len() - 1].index(40) {
                0 if rest.len() % 2 == 0 => items.clear(),
                1 => _ = items.remove(a),
                2 => items.insert(a, items[b].clone()),
                3 => items.swap(a, b),
                _ => mutate(&mut items[a], rest),
            }
        }
        Value::Object(keys) if !keys.is_empty() => {
            let index = pick.index(keys.len());
            mutate(keys.values_mut().nth(index).unwrap(), rest);
        }
        Value::String(text) if !text.is_empty() => {
            let mut letters: Vec<char> = text.chars().collect();
            let a = pick.index(letters.len());
            let b = other.index(letters.len());
            letters.swap(a, b);
            *text = letters.into_iter().collect();
        }
        Value::Number(_) => {
            let number = *pick.get(&NUMBERS);
            let is_whole = f64::from(number as i32) == number;
            *value = if is_whole { json!(number as i32) } else { json!(number) };
        }
        _ => {}
    }
}

/// Changes to a model's file: some values of its JSON, and then some of its bytes.
#[derive(Debug)]
struct Mutation {
    values: Vec<[Index; 9]>,
    bytes: Vec<(Index, u8)>,
}

fn damage() -> impl Strategy<Value = Mutation> {
    let values = prop::collection::vec(any::<[Index; 9]>(), 0..3);
    let bytes = prop::collection::vec(any::<(Index, u8)>(), 0..3);
    (values, bytes).prop_map(|(values, bytes)| Mutation { values, bytes })
}

fn damaged_model(path: &str, damage: &Mutation) -> Vec<u8> {
    let mut glb = gltf::Glb::from_slice(assets::bytes(path).unwrap()).unwrap();
    let mut json = serde_json::from_slice(&glb.json).unwrap();
    for way_down in &damage.values {
        mutate(&mut json, way_down);
    }
    glb.json = json.to_string().into_bytes().into();

    let mut file = glb.to_vec().unwrap();
    for (place, byte) in &damage.bytes {
        *place.get_mut(&mut file) = *byte;
    }
    file
}

proptest! {
    #[test]
    fn a_changed_model_is_refused_or_can_be_posed(
        figure_damage in damage(),
        clips_damage in damage(),
    ) {
        let figure = damaged_model("assets/lab/dummy.glb", &figure_damage);
        let clips = damaged_model("assets/lab/pistol.glb", &clips_damage);
        if let Ok((skeleton, geometry)) = model::read_figure(&figure) {
            prop_assert!(planar_shadows::caster(&geometry).indices.len() <= geometry.indices.len());
            for clip in model::read_clips(&clips, &skeleton).unwrap_or_default().values() {
                let mut pose = skeleton.rest.clone();
                clip.sample(clip.seconds / 3.0, &mut pose);
                let bones = skeleton.bones(&skeleton.places(&pose, Default::default()));
                prop_assert_eq!(bones.len(), 12 * skeleton.joints.len());
            }
        }
    }

    #[test]
    fn a_changed_file_is_refused_by_name_or_plays_to_its_end(
        (game, level) in any::<(Index, Index)>(),
        changes in prop::collection::vec((0..7_usize, any::<[Index; 9]>()), 1..4),
    ) {
        let game = game.get(GAMES);
        let id = level.get(&Source::list(game.name()).unwrap()).id.clone();
        let mut replay = whole_replay(game.name(), &id);
        for (part, path) in changes {
            let part = ["level", "level", "level", "tuning", "tuning", "inputs", "inputs"][part];
            mutate(&mut replay[part], &path);
        }
        let source = Source::new(Origin::Other("mine.json".into()), replay.to_string().into()).unwrap();
        match game.tools().replay(&source) {
            Ok(report) => prop_assert!(u64::from(report.ticks) <= TICKS),
            Err(fault) => prop_assert!(fault.is_within("mine.json")),
        }
    }
}
