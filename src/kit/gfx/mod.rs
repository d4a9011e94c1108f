//! Drawing: meshes, materials and render targets, on macroquad's own GL context.
//!
//! macroquad's `draw_mesh` uploads every frame and cuts large meshes off, and its targets have no
//! stencil, so this goes one level down, to miniquad. All of it keeps inside GLES 2 and WebGL 1:
//! 16-bit indices, no instancing, no multisampled targets.
//!
//! A view may use macroquad's own functions as well, or instead: see `mixing.rs`.

#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
mod asset_cache;
mod blit;
mod camera;
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
mod canvas;
mod color;
mod counts;
mod driver;
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
mod effects;
mod file_kinds;
mod geometry;
#[cfg(jpeg)]
mod jpeg;
mod material;
mod mesh;
mod mixing;
pub mod model;
mod painter;
mod particles;
mod picture;
mod quality;
mod raw;
mod renderer;
mod see_through;
mod shader;
pub mod skeleton;
mod static_mesh;
mod streams;
mod switches;
mod target;
#[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
mod tiles;
mod vertex_fields;

#[allow(unused_imports, reason = "for the games that `cargo new-game` adds")]
pub use asset_cache::{asset_font, asset_sheet, asset_texture, shrunk_texture};
pub use blit::Blit;
pub use camera::{Camera, flat_camera};
#[allow(unused_imports, reason = "for the games that `cargo new-game` adds")]
pub use canvas::Canvas;
pub use color::{BLACK, Color, Tint, WHITE, hex};
pub use counts::Counts;
#[allow(unused_imports, reason = "for the games that `cargo new-game` adds")]
pub use effects::asset_material;
pub use geometry::{Geometry, Vertex, VertexLayout};
pub use macroquad::miniquad::TextureId;
pub use material::{Blend, Depth, Material, Stencil};
pub use mesh::{Coat, Mesh};
pub use painter::Painter;
pub use particles::{Burst, Particles};
pub use picture::Picture;
pub use quality::{Governor, Quality};
#[cfg(desktop)]
pub use raw::finish;
pub use raw::{renderer, version};
pub use renderer::{Clear, Gfx};
pub use static_mesh::StaticMesh;
pub use streams::Streams;
pub use switches::{Switch, Switches};
pub use target::{Surface, Target, Texture};
#[allow(unused_imports, reason = "for the games that `cargo new-game` adds")]
pub use tiles::{area_in_view, draw_map, following_camera, frame_of};

/// The longest side of a picture, which any GPU with GL 2.1 can draw.
pub const MAX_SIDE: u32 = 4096;

/// The values of a shader's uniforms, by name.
pub type Uniforms<'a> = &'a [(&'a str, &'a [f32])];
