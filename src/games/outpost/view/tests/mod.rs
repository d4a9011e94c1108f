//! Tests of the view that need no window.

mod animation;
mod models;
