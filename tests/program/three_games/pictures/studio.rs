//! Runs `shot` on a chosen kind of GL, and reads the picture back.

use super::Picture;
use crate::harness::{Desktop, Finished, Json};
use serde_json::Value;
use std::fs;
use std::process::Command;

#[derive(Clone, Copy, Debug)]
pub enum Gl {
    /// The newest that Mesa has.
    Desktop,
    /// GL 2.1, as on an old laptop.
    Old,
    /// GLES 2, as on a phone.
    Embedded,
}

impl Gl {
    /// Tells Mesa and the program to use this kind.
    fn choose_for(self, command: &mut Command) {
        match self {
            Self::Desktop => {}
            Self::Old => {
                command.env("MESA_GL_VERSION_OVERRIDE", "2.1");
                command.env("MESA_GLSL_VERSION_OVERRIDE", "120");
            }
            Self::Embedded => {
                command.env("TRILUMEN_EGL", "1");
                command.env("MESA_GLES_VERSION_OVERRIDE", "2.0");
            }
        }
    }

    /// Returns whether the program's trace says that it got this kind.
    fn is_named_in(self, trace: &str) -> bool {
        match self {
            Self::Desktop => trace.contains("gl 3.") || trace.contains("gl 4."),
            Self::Old => trace.contains("gl 2.1"),
            Self::Embedded => trace.contains("gl OpenGL ES 2.0"),
        }
    }
}

#[derive(PartialEq)]
pub struct Shot {
    pub picture: Picture,
    /// What `shot --json` printed: the draw calls, the triangles and the bytes uploaded.
    pub counts: Json,
}

pub struct Studio {
    pub desktop: Desktop,
    pub gl: Gl,
}

impl Studio {
    pub fn new(gl: Gl) -> Self {
        Self::on(Desktop::new(), gl)
    }

    pub fn on(desktop: Desktop, gl: Gl) -> Self {
        Self { desktop, gl }
    }

    /// Takes a picture. `arguments` are a target and any options of `shot`.
    pub fn shoot(&self, arguments: &str) -> Picture {
        self.shoot_and_count(arguments).picture
    }

    /// Takes a picture of a level or a replay that is given as JSON.
    pub fn shoot_file(&self, file: &Value, options: &str) -> Picture {
        self.desktop.write("target.json", file.to_string());
        self.shoot(&format!("target.json {options}"))
    }

    pub fn shoot_and_count(&self, arguments: &str) -> Shot {
        let mut command = self.desktop.windowed(&format!("shot {arguments} -o shot.png --json"));
        self.gl.choose_for(&mut command);
        let finished = Finished::of(&mut command).succeeded();
        assert!(self.gl.is_named_in(&finished.err), "{}", finished.err);

        // The file is removed, so that a later shot that writes none cannot pass with this one.
        let path = self.desktop.path("shot.png");
        let picture = Picture::read(&path);
        fs::remove_file(path).unwrap();
        Shot { picture, counts: finished.json() }
    }

    /// Asserts that a screen can be drawn in a window of this size.
    pub fn assert_draws_at(&self, screen: &str, width: usize, height: usize) {
        let picture = self.shoot(&format!("{screen} --size {width}x{height}"));
        assert_eq!([picture.width, picture.height], [width, height], "{screen}");
    }
}
