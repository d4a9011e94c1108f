//! What any game needs. Nothing here knows a particular game.

pub mod assets;
pub mod audio;
pub mod background;
pub mod crash;
pub mod editor;
pub mod game;
pub mod geometry;
pub mod gfx;
pub mod identity;
pub mod input;
pub mod level;
mod named;
pub mod platform;
pub mod share;
pub mod sim;
pub mod storage;
pub mod trace;
pub mod ui;
pub mod watch;
pub mod window;
