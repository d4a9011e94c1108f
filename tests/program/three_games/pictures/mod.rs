//! Pictures from the real renderer, on each kind of GL that the app must run on.

mod beams;
mod lab;
mod neon;
mod outpost;
mod picture;
mod probes;
mod screens;
mod searchlights;
mod studio;

pub use picture::Picture;
pub use studio::{Gl, Studio};

/// Makes three tests of each function that is named, one for each kind of GL. The function is given
/// a [`Studio`].
macro_rules! on_every_gl {
    ($($test:ident),* $(,)?) => {
        on_every_gl!(@ desktop_gl, Desktop, $($test),*);
        on_every_gl!(@ gl_2_1, Old, $($test),*);
        on_every_gl!(@ gles_2, Embedded, $($test),*);
    };
    (@ $module:ident, $gl:ident, $($test:ident),*) => {
        mod $module {
            use $crate::three_games::pictures::{Gl, Studio};
            $(
                #[test]
                #[ignore = "needs Xvfb and Mesa: run scripts/test"]
                fn $test() {
                    super::$test(&Studio::new(Gl::$gl));
                }
            )*
        }
    };
}
pub(crate) use on_every_gl;
