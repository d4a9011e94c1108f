//! The view is all of the game that is seen, heard and handled. It draws with macroquad's own
//! functions, under a camera whose unit is one cell of the map.

use super::ACCENT;
use super::sim::{Event, FULL_SPEED, SIGHT_SPREAD, State, World};
use crate::kit::audio::{Sound, Sounds};
use crate::kit::game::{Moment, Pace, View};
use crate::kit::geometry::easing;
use crate::kit::gfx::{self, Gfx, asset_sheet, draw_map, following_camera, frame_of, hex};
use crate::kit::sim::{Fault, Run};
use crate::kit::ui::theme::{DANGER, GOLD, MUTED, TEXT};
use crate::kit::ui::{Align, Size, Ui, hud};
use crate::techniques::lamplight::{Lamplight, Light};
use macroquad::prelude::*;

const THEME: Sound = Sound::file("assets/starter/theme.ogg").music();
const TAKEN: Sound = Sound::file("assets/starter/gem.ogg");
const SNUFFED: Sound = Sound::file("assets/starter/snuff.ogg");
const SEEN: Sound = Sound::file("assets/starter/seen.ogg");

/// A sheet is a picture, with how many frames it has across and down.
type Sheet = (&'static str, IVec2);
/// A walker's rows face down, left, right and up. Its first column is for standing still.
const HERO: Sheet = ("assets/starter/hero.png", ivec2(4, 4));
const GUARD: Sheet = ("assets/starter/guard.png", ivec2(4, 4));
/// A lamp is out in its first row, and lit in its second.
const LAMP: Sheet = ("assets/starter/lamp.png", ivec2(4, 2));
const EXIT: Sheet = ("assets/starter/exit.png", ivec2(2, 1));
const GEM: Sheet = ("assets/starter/gem.png", ivec2(1, 1));
const FRAMES_A_SECOND: f32 = 9.0;

/// With this many, a 16-pixel tile fits whole pixels in a window 540, 720 or 1080 high.
const ROWS_SHOWN: f32 = 11.25;
/// Where no light falls, the picture is multiplied by this. With white, it is day.
const MOONLIGHT: gfx::Color = hex(0x444c8c);
const LAMPLIGHT: gfx::Color = hex(0xd88a28);
const FAR_SIGHT: gfx::Color = hex(0x302410);
const HERO_GLOW: gfx::Color = hex(0x4a4838);

pub struct WorldView {
    seconds: f32,
    /// The camera looks here, which is a little behind the hero.
    focus: Option<Vec2>,
    hero_facing: Vec2,
    lamplight: Lamplight,
}

impl View<World> for WorldView {
    fn new(_: &World) -> Result<Self, Fault> {
        Ok(Self {
            seconds: 0.0,
            focus: None,
            hero_facing: Vec2::Y,
            lamplight: Lamplight::default(),
        })
    }

    /// Paints what goes over the picture, in the interface's own units.
    fn hud(&mut self, &Moment { rules, now, .. }: &Moment<World>, ui: &mut Ui) {
        let (gem_picture, _) = GEM;
        let task = match now.gems.len() {
            0 => "Find the hatch".into(),
            count => format!("{count} to take"),
        };
        ui.plate(Rect::new(16.0, 16.0, 290.0, 44.0));
        ui.picture(gem_picture, Rect::new(22.0, 22.0, 32.0, 32.0), gfx::WHITE);
        ui.text(&task, vec2(58.0, 38.0), Size::Body, Align::Left, TEXT);

        let (words, color) = if now.alarm > 0.0 {
            ("Seen!", DANGER)
        } else if rules.is_in_lamplight(now) {
            ("In the light", GOLD)
        } else {
            ("In the dark", MUTED)
        };
        ui.text(words, vec2(246.0, 32.0), Size::Small, Align::Centre, color);
        hud::meter(ui, Rect::new(200.0, 44.0, 92.0, 6.0), now.alarm, DANGER);
    }

    /// Tells the rules what the player wants, and tells the app how fast time should pass.
    fn control(&mut self, run: &mut Run<World>, ui: &mut Ui) -> Pace {
        // The stick is worked by the arrows, WASD, a gamepad or a drag.
        let way = (ui.stick() * FULL_SPEED as f32).round().as_ivec2();
        // Only a change is sent, which keeps the replay short.
        if way != run.state().way {
            run.apply(way);
        }
        Pace::Forward(1.0)
    }

    /// Moves on whatever is only for show, and plays the music and a sound for each event.
    fn update(
        &mut self,
        moment: &Moment<World>,
        events: &[Event],
        seconds: f32,
        sounds: &mut Sounds,
    ) {
        self.seconds += seconds;
        let hero = moment.before.hero.lerp(moment.now.hero, moment.blend);
        self.focus = Some(self.focus.unwrap_or(hero).lerp(hero, easing(6.0, seconds)));
        if moment.now.way != IVec2::ZERO {
            self.hero_facing = moment.now.way.as_vec2();
        }

        sounds.play_loop(&THEME, 1.0);
        for event in events {
            sounds.push(match event {
                Event::Taken => &TAKEN,
                Event::Snuffed => &SNUFFED,
                Event::Seen => &SEEN,
            });
        }
    }

    fn draw(&mut self, moment: &Moment<World>, gfx: &mut Gfx) -> Result<(), Fault> {
        let Moment { rules: world, before, now, .. } = moment;
        let shown = between_ticks(moment);
        let camera = following_camera(self.focus.unwrap_or(shown.hero), ROWS_SHOWN, world.map.size);
        clear_background(world.map.background.map_or(BLACK, Color::from_vec));
        set_camera(&camera);

        let beat = (self.seconds * FRAMES_A_SECOND) as i32;
        draw_map(&world.map, &camera, self.seconds, |layer| !layer.is_called("above"))?;
        draw_sprite(EXIT, ivec2(now.gems.is_empty().into(), 0), world.exit + vec2(0.0, 0.3))?;
        for lamp in &now.lamps {
            draw_sprite(LAMP, ivec2(beat, lamp.is_lit.into()), lamp.position)?;
        }
        for (earlier, guard) in before.guards.iter().zip(&shown.guards) {
            let column = if guard.position == earlier.position { 0 } else { beat };
            draw_sprite(GUARD, ivec2(column, row_for(guard.facing)), guard.position)?;
        }
        let column = if now.hero == before.hero { 0 } else { beat };
        draw_sprite(HERO, ivec2(column, row_for(self.hero_facing)), shown.hero)?;
        draw_map(&world.map, &camera, self.seconds, |layer| layer.is_called("above"))?;

        self.lamplight.shine(gfx, &camera, MOONLIGHT, &lights(world, &shown), &world.edges)?;

        // What is drawn after the light is not darkened, and so seems to glow.
        let bob = vec2(0.0, 0.08 * (3.0 * self.seconds).sin());
        for &gem in &now.gems {
            draw_sprite(GEM, IVec2::ZERO, gem + bob)?;
        }
        Ok(())
    }
}

/// A frame falls between two ticks. Things are shown `blend` of the way from where they were
/// `before` to where they are `now`, so that they move smoothly at any frame rate.
fn between_ticks(&Moment { before, now, blend, .. }: &Moment<World>) -> State {
    let mut shown = now.clone();
    shown.hero = before.hero.lerp(now.hero, blend);
    for (guard, earlier) in shown.guards.iter_mut().zip(&before.guards) {
        guard.position = earlier.position.lerp(guard.position, blend);
    }
    shown
}

fn lights(world: &World, state: &State) -> Vec<Light> {
    // A light fades toward its edge, so it is drawn a little larger than the rules take it to be.
    let light = |position, reach: f32, color| Light::new(position, reach * 1.15, color);

    let mut lights = vec![light(state.hero, 1.1, HERO_GLOW)];
    for lamp in state.lamps.iter().filter(|lamp| lamp.is_lit) {
        lights.push(light(lamp.position, lamp.reach, LAMPLIGHT));
    }
    for guard in &state.guards {
        let color = if guard.sees_hero { DANGER } else { GOLD };
        let near = light(guard.position, world.tuning.sight_in_the_dark, color);
        let far = light(guard.position, world.tuning.sight_in_the_light, FAR_SIGHT);
        lights.extend([near, far].map(|cone| cone.toward(guard.facing, SIGHT_SPREAD)));
        lights.push(light(guard.position, 1.0, LAMPLIGHT));
    }
    lights.extend(state.gems.iter().map(|&gem| light(gem, 0.9, ACCENT * 0.6)));
    if state.gems.is_empty() {
        lights.push(light(world.exit, 2.5, ACCENT));
    }
    lights
}

/// Draws one frame of a sheet, one cell wide, with its feet at `place`. Frames wrap round.
fn draw_sprite((path, frames): Sheet, frame: IVec2, place: Vec2) -> Result<(), Fault> {
    let texture = asset_sheet(path)?;
    let source = frame_of(&texture, frames, frame % frames);
    let size = source.size() / source.w;
    let params =
        DrawTextureParams { source: Some(source), dest_size: Some(size), ..Default::default() };
    draw_texture_ex(&texture, place.x - 0.5, place.y + 0.2 - size.y, WHITE, params);
    Ok(())
}

fn row_for(facing: Vec2) -> i32 {
    if facing.x.abs() >= facing.y.abs() {
        if facing.x < 0.0 { 1 } else { 2 }
    } else if facing.y < 0.0 {
        3
    } else {
        0
    }
}
