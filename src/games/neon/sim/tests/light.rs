//! Tests of the ball's light, of mirrors and of shades.

use super::super::light::Feed;
use super::*;
use Kind::{Cube, Gun, Mirror as MirrorBox, Pulse};

/// The ball is at the east end of a hall, and the spawn at the west end.
const HALL: [&str; 3] = ["..............", "S............B", ".............."];
/// A wall of bedrock hides the top row from the ball, and leaves a way round at the west end.
const CORNER: [&str; 3] = [".........S", ".555555555", ".........B"];

fn lit_level(rows: &[&str], enemy: Breed) -> Value {
    let mut level: Value = serde_json::from_str(&level_text(rows, one_wave(enemy, 1))).unwrap();
    level["light"] = json!(true);
    level
}

fn start_level(level: &Value) -> Result<Run<Defence>, Fault> {
    Ok(Run::new(stage(level.to_string().as_bytes(), Setup::default())?))
}

fn start_lit(rows: &[&str], enemy: Breed) -> Run<Defence> {
    start_level(&lit_level(rows, enemy)).unwrap()
}

fn light_of(run: &Run<Defence>) -> &Light {
    run.rules().light(run.state())
}

/// Draws one row of the map, with a `*` for each lit cell.
fn lit_row(run: &Run<Defence>, y: i32) -> String {
    let sign = |x| if light_of(run).is_lit(ivec2(x, y)) { '*' } else { '.' };
    (0..run.rules().ground.size().x).map(sign).collect()
}

fn feeds(run: &Run<Defence>) -> Vec<Option<Feed>> {
    light_of(run).mirrors.iter().map(|mirror| mirror.feed).collect()
}

#[track_caller]
fn assert_refused(run: &Run<Defence>, refusal: Refusal) {
    assert_eq!(run.events.last(), Some(&Event::Refused(refusal)));
}

#[test]
fn a_map_without_the_key_has_no_light_and_no_mirrors() {
    let mut run = start(&HALL, Breed::Racer, 1);
    assert_eq!(light_of(&run).lit_cells().count(), 0);
    stack(&mut run, 6, 0, &[MirrorBox]);
    assert_refused(&run, Refusal::NotOffered);
}

#[test]
fn the_ball_lights_the_cells_near_it_and_a_cube_casts_a_shadow() {
    let mut run = start_lit(&HALL, Breed::Racer);
    assert_eq!(lit_row(&run, 1), "...........***");

    stack(&mut run, 12, 1, &[Cube]);
    assert_eq!(lit_row(&run, 1), "............**");
    run.apply(Input::Sell(slot(12, 1, 0)));
    assert_eq!(lit_row(&run, 1), "...........***");
}

#[test]
fn a_higher_mirror_lights_a_wider_pool_but_never_near_a_spawn() {
    let mut low = start_lit(&HALL, Breed::Racer);
    stack(&mut low, 5, 1, &[MirrorBox]);
    assert_eq!(lit_row(&low, 1), "....***....***");

    let mut high = start_lit(&HALL, Breed::Racer);
    stack(&mut high, 5, 1, &[Cube, Cube, Cube, Cube, Cube, MirrorBox]);
    assert_eq!(lit_row(&high, 1), "...*******.***");

    stack(&mut high, 1, 0, &[MirrorBox]);
    assert_eq!(feeds(&high), [None, Some(Feed::Ball)]);
}

#[test]
fn a_mirror_must_be_raised_to_see_the_ball_over_a_wall() {
    let mut run = start_lit(&HALL, Breed::Racer);
    stack(&mut run, 8, 1, &[Cube]);
    stack(&mut run, 5, 1, &[MirrorBox]);
    assert_eq!(feeds(&run), [None]);

    run.apply(Input::Sell(slot(5, 1, 0)));
    stack(&mut run, 5, 1, &[Cube, MirrorBox]);
    assert_eq!(feeds(&run), [Some(Feed::Ball)]);
}

#[test]
fn mirrors_pass_the_light_round_a_corner_and_go_dark_together() {
    let mut run = start_lit(&CORNER, Breed::Racer);
    stack(&mut run, 4, 0, &[MirrorBox]);
    stack(&mut run, 0, 0, &[MirrorBox]);
    assert_eq!(feeds(&run), [None, None]);

    run.events.clear();
    stack(&mut run, 0, 2, &[Cube, MirrorBox]);
    assert_eq!(feeds(&run), [Some(Feed::Mirror(2)), Some(Feed::Mirror(0)), Some(Feed::Ball)]);
    assert_eq!(count(&run.events, |event| matches!(event, Event::MirrorLit { .. })), 3);
    assert_eq!(lit_row(&run, 0), "**.***....");

    let light = light_of(&run);
    assert_eq!(light.feed_point(&light.mirrors[1]), Some(light.mirrors[0].pool.from));

    run.apply(Input::Sell(slot(0, 2, 1)));
    assert_eq!(count(&run.events, |event| matches!(event, Event::MirrorDarkened { .. })), 2);
    assert_eq!(lit_row(&run, 0), "..........");
}

#[test]
fn a_wrecker_that_breaks_a_plinth_shatters_its_mirror_and_darkens_those_beyond() {
    // The mirror at the end of the hall is the only one that can see up the side passage.
    let rows = [".5555555", ".5555555", ".......B", "55.55555", "55.55555", "55S55555"];
    let mut run = start_lit(&rows, Breed::Wrecker);
    stack(&mut run, 0, 0, &[MirrorBox]);
    stack(&mut run, 0, 2, &[Cube, Cube, MirrorBox]);
    assert_eq!(feeds(&run), [Some(Feed::Mirror(1)), Some(Feed::Ball)]);

    run.apply(Input::Wave);
    step_until(&mut run, |event| matches!(event, Event::MirrorDarkened { .. }));
    assert_eq!(count(&run.events, |event| matches!(event, Event::Toppled { .. })), 1);
    assert_eq!(
        count(&run.events, |event| matches!(event, Event::Broke { kind: MirrorBox, .. })),
        1
    );
    assert_eq!(feeds(&run), [None]);
    assert_eq!(run.rules().mirrors_left(run.state()), 2);
}

#[test]
fn the_previews_match_what_building_and_selling_then_do() {
    let mut run = start_lit(&HALL, Breed::Racer);
    let cells = |light: &Light| light.lit_cells().collect::<Vec<IVec2>>();
    stack(&mut run, 6, 0, &[Cube, Cube]);

    for (x, y, kind) in [(6, 0, MirrorBox), (12, 1, Gun)] {
        let before = cells(light_of(&run));
        let preview = run.rules().light_if_built(run.state(), ivec2(x, y), kind);
        stack(&mut run, x, y, &[kind]);
        assert_eq!(cells(&preview), cells(light_of(&run)));
        assert_ne!(cells(&preview), before);
    }

    let preview = run.rules().light_if_sold(run.state(), slot(12, 1, 0));
    run.apply(Input::Sell(slot(12, 1, 0)));
    assert_eq!(cells(&preview), cells(light_of(&run)));
}

#[test]
fn mirrors_are_few_and_low_and_on_top_and_are_moved_only_between_waves() {
    let mut level = lit_level(&["..12......", "S........B"], Breed::Racer);
    level["mirrors"] = json!(2);
    let mut run = start_level(&level).unwrap();

    stack(&mut run, 3, 0, &[MirrorBox]);
    assert_refused(&run, Refusal::MirrorOutOfReach);
    stack(&mut run, 2, 0, &[MirrorBox, Cube]);
    assert_refused(&run, Refusal::OnMirror);
    assert_eq!(run.rules().mirrors_left(run.state()), 1);

    stack(&mut run, 5, 0, &[Cube, MirrorBox]);
    stack(&mut run, 6, 0, &[MirrorBox]);
    assert_refused(&run, Refusal::NoMirrorsLeft);

    run.apply(Input::Sell(slot(2, 0, 0)));
    run.apply(Input::Wave);
    stack(&mut run, 6, 0, &[MirrorBox]);
    assert_refused(&run, Refusal::MirrorInWave);
    for index in [0, 1] {
        run.events.clear();
        run.apply(Input::Sell(slot(5, 0, index)));
        assert_refused(&run, Refusal::MirrorInWave);
    }
}

/// Returns the damage that a tower's first hit does to one enemy, and the column that it was in.
fn first_hit(run: &mut Run<Defence>) -> (f32, i32) {
    run.apply(Input::Wave);
    step_until(run, |event| matches!(event, Event::Hurt { .. }));
    let enemy = &run.state().enemies[0];
    (run.rules().enemy_health(1, enemy.breed) - enemy.health, enemy.cell().x)
}

#[test]
fn a_lit_enemy_takes_double_damage_from_shots_and_from_pulses() {
    for (kind, enemy) in [(Gun, Breed::Climber), (Gun, Breed::Flyer), (Pulse, Breed::Climber)] {
        let mut dark = start_lit(&HALL, enemy);
        stack(&mut dark, 8, 0, &[kind]);
        let (in_dark, _) = first_hit(&mut dark);

        let mut lit = start_lit(&HALL, enemy);
        stack(&mut lit, 8, 0, &[kind]);
        stack(&mut lit, 5, 2, &[Cube, Cube, Cube, MirrorBox]);
        let (in_light, _) = first_hit(&mut lit);
        assert!((in_light - 2.0 * in_dark).abs() < 0.001, "{kind:?}: {in_light} and {in_dark}");
    }
}

#[test]
fn towers_hold_their_fire_until_a_shade_is_lit() {
    let mut run = start_lit(&HALL, Breed::Shade);
    stack(&mut run, 7, 0, &[Pulse]);
    stack(&mut run, 8, 0, &[Gun]);
    let events = play_wave(&mut run);
    assert_eq!(count(&events, |event| matches!(event, Event::Fired { .. })), 0);
    assert_eq!(count(&events, |event| *event == Event::BallHit), 1);

    let mut run = start_lit(&HALL, Breed::Shade);
    stack(&mut run, 7, 0, &[Pulse]);
    stack(&mut run, 8, 2, &[MirrorBox]);
    let (_, column) = first_hit(&mut run);
    assert_eq!(column, 7);
}

#[test]
fn a_pulse_that_fires_at_another_enemy_does_not_hurt_a_shade_in_the_dark() {
    let waves = json!([[{"enemy": "shade", "count": 1}, {"enemy": "climber", "count": 1}]]);
    let mut run = start_with_waves(&HALL, waves);
    stack(&mut run, 1, 0, &[Pulse]);
    run.apply(Input::Wave);
    step_until(&mut run, |event| matches!(event, Event::Hurt { .. }));

    let shade = &run.state().enemies[0];
    let (slot, design) = run.state().towers().next().unwrap();
    let reach = run.rules().reach(slot, design).unwrap();
    assert!(run.rules().covers(run.state(), &reach, Breed::Shade, shade.body()));
    assert_eq!(shade.health, run.rules().enemy_health(1, Breed::Shade));
}

#[test]
fn a_gun_that_covers_no_route_is_listed_until_it_is_turned() {
    let mut run = start(&HALL, Breed::Racer, 1);
    run.apply(Input::Build { cell: ivec2(6, 0), kind: Gun, heading: Heading::N });
    stack(&mut run, 9, 2, &[Pulse]);
    assert_eq!(run.rules().towers_facing_nothing(run.state()), [slot(6, 0, 0)]);

    run.apply(Input::Turn(slot(6, 0, 0), Heading::S));
    assert_eq!(run.rules().towers_facing_nothing(run.state()), []);
}

#[test]
fn a_gun_is_turned_toward_the_light_and_faces_nothing_while_the_shades_are_dark() {
    let mut run = start_lit(&HALL, Breed::Shade);
    run.apply(Input::Build { cell: ivec2(4, 0), kind: Gun, heading: Heading::E });
    assert_eq!(run.rules().towers_facing_nothing(run.state()), [slot(4, 0, 0)]);

    stack(&mut run, 8, 2, &[MirrorBox]);
    assert_eq!(run.rules().towers_facing_nothing(run.state()), []);
    for (x, toward_the_light) in [(5, 1), (10, -1)] {
        let heading = run.rules().suggested_heading(run.state(), slot(x, 0, 0), Gun);
        assert_eq!(heading.step().x, toward_the_light);
    }
}

#[test]
fn each_misuse_of_the_keys_for_light_is_explained() {
    let three_mirrors = json!([{"wave": 1, "text": "Build three", "until": {"mirrors": 3}}]);
    for (enemy, key, value, message) in [
        (Breed::Shade, "light", json!(false), "waves[0][0].enemy: a shade can be hurt only"),
        (Breed::Racer, "light", json!(false), "mirrors: mirrors need light"),
        (Breed::Racer, "mirrors", json!(101), "mirrors: it"),
        (Breed::Racer, "towers", json!(["mirror"]), "towers: a mirror is not a tower"),
        (Breed::Racer, "tips", three_mirrors, "tips[0].until: it asks for more mirrors"),
    ] {
        let mut level = lit_level(&HALL, enemy);
        if enemy == Breed::Racer {
            level["mirrors"] = json!(2);
        }
        level[key] = value;
        let fault = start_level(&level).err().unwrap().to_string();
        assert!(fault.contains(message), "{fault}");
    }
}

#[test]
fn a_level_with_light_is_refused_by_a_tuning_from_before_there_was_any() {
    let shipped = start_lit(&HALL, Breed::Racer).stage;
    let mut file = shipped.tuning.clone();
    file.tuning.light = None;

    let fault = Defence::new(&shipped.level, &file, &Setup::default()).err().unwrap();
    assert!(fault.to_string().contains("the tuning has no \"light\""), "{fault}");
}

#[test]
fn only_a_level_with_light_takes_its_difficulties_from_the_light() {
    let toughness_on_easy = |level: &Value| {
        let setup = Setup { difficulty: Difficulty::Easy, ..Setup::default() };
        stage::<Defence>(level.to_string().as_bytes(), setup).unwrap().rules.toughness
    };
    let tuning = start_lit(&HALL, Breed::Racer).rules().tuning.clone();

    let mut level = lit_level(&HALL, Breed::Racer);
    assert_eq!(toughness_on_easy(&level), tuning.light.unwrap().toughness.at(Difficulty::Easy));
    level["light"] = json!(false);
    assert_eq!(toughness_on_easy(&level), tuning.toughness.at(Difficulty::Easy));
}
