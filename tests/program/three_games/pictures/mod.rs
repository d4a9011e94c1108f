//! Pictures from the real renderer, on each kind of GL that the app must run on.

mod beams;
mod lab;
mod neon;
mod outpost;
mod probes;
mod screens;

use crate::harness::{Desktop, Finished};
use serde_json::Value;
use std::fs::File;

/// Makes a test of each named function for each back end.
macro_rules! on_every_gl {
    ($($test:ident),* $(,)?) => {
        $crate::three_games::pictures::on_every_gl!(@ desktop_gl, Desktop, $($test),*);
        $crate::three_games::pictures::on_every_gl!(@ gl_2_1, Old, $($test),*);
        $crate::three_games::pictures::on_every_gl!(@ gles_2, Embedded, $($test),*);
    };
    (@ $module:ident, $gl:ident, $($test:ident),*) => {
        mod $module {
            $(#[test]
            #[ignore = "needs Xvfb and Mesa: run scripts/test"]
            fn $test() {
                super::$test(&$crate::three_games::pictures::Studio::new($crate::three_games::pictures::Gl::$gl));
            })*
        }
    };
}
pub(crate) use on_every_gl;

#[derive(Clone, Copy)]
pub enum Gl {
    Desktop,
    Old,
    Embedded,
}

pub struct Studio {
    pub desktop: Desktop,
    gl: Gl,
}

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
    /// What `shot --json` printed.
    pub counts: Value,
}

impl Picture {
    pub fn read(path: &std::path::Path) -> Self {
        let mut reader = png::Decoder::new(File::open(path).unwrap()).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        Self {
            width: frame.width as usize,
            height: frame.height as usize,
            pixels: bytes.as_chunks().0.to_vec(),
            counts: Value::Null,
        }
    }

    /// The indices of the pixels that are not the same in `other`.
    pub fn differences(&self, other: &Self) -> std::collections::BTreeSet<usize> {
        (0..self.pixels.len()).filter(|&i| self.pixels[i] != other.pixels[i]).collect()
    }

    pub fn brightness(&self, pixel: usize) -> f64 {
        self.pixels[pixel].into_iter().map(f64::from).sum()
    }
}

impl Studio {
    pub fn new(gl: Gl) -> Self {
        Self::on(Desktop::new(), gl)
    }

    pub fn on(desktop: Desktop, gl: Gl) -> Self {
        Self { desktop, gl }
    }

    /// Shoots a level or a replay that is given as JSON.
    pub fn shoot_file(&self, file: &Value, options: &str) -> Picture {
        self.desktop.write("target.json", file.to_string());
        self.shoot(&format!("target.json {options}"))
    }

    pub fn shoot(&self, arguments: &str) -> Picture {
        let (variables, versions): (&[_], &[_]) = match self.gl {
            Gl::Desktop => (&[], &["gl 3.", "gl 4."]),
            Gl::Old => (
                &[("MESA_GL_VERSION_OVERRIDE", "2.1"), ("MESA_GLSL_VERSION_OVERRIDE", "120")],
                &["gl 2.1"],
            ),
            Gl::Embedded => (
                &[("TRILUMEN_EGL", "1"), ("MESA_GLES_VERSION_OVERRIDE", "2.0")],
                &["gl OpenGL ES 2.0"],
            ),
        };
        let mut command = self.desktop.windowed(&format!("shot {arguments} -o shot.png --json"));
        let finished = Finished::of(command.envs(variables.iter().copied()));
        assert!(
            finished.status == 0 && versions.iter().any(|version| finished.err.contains(version)),
            "{}",
            finished.err
        );

        Picture { counts: finished.json().value, ..Picture::read(&self.desktop.path("shot.png")) }
    }
}
