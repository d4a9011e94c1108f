use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{fs, ops::Deref};

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn shipped_text(id: &str) -> String {
    fs::read_to_string(repository(&format!("levels/{id}.json"))).unwrap()
}

/// An empty folder to run the program in, with no display and a home of its own.
pub struct Sandbox(tempfile::TempDir);

pub struct Finished {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Finished {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|_| panic!("not JSON: {}{}", self.out, self.err))
    }

    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked"), "{err}");
        Self { status: output.status.code().unwrap(), out, err }
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read_json(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap()
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_trilumen"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command
            .env("TRILUMEN_HOME", self.path("home"))
            .env_remove("CARGO_MANIFEST_DIR")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, arguments: &str) -> Finished {
        Finished::of(&mut self.command(arguments))
    }

    /// The ids of the shipped levels.
    pub fn levels(&self) -> Vec<String> {
        self.ids().filter(|id| !id.starts_with("lab/")).collect()
    }

    /// Those of the Lab's pages.
    pub fn pages(&self) -> Vec<String> {
        self.ids().filter(|id| id.starts_with("lab/")).collect()
    }

    fn ids(&self) -> impl Iterator<Item = String> {
        self.run("list").out.lines().map(String::from).collect::<Vec<_>>().into_iter()
    }
}

/// Kills its process when dropped, so that a failed test leaves nothing running.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A sandbox with an X server of its own.
pub struct Desktop {
    sandbox: Sandbox,
    pub display: String,
    _server: Process,
}

impl Desktop {
    pub fn new() -> Self {
        let mut command = Command::new("Xvfb");
        command.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "960x540x24",
            "-noreset",
            "-nolisten",
            "tcp",
        ]);
        let mut server = Process(
            command
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .expect("Xvfb starts")
            .unwrap();
        Self { sandbox: Sandbox::new(), display: format!(":{number}"), _server: server }
    }

    /// A command that can open a window, and traces what it does.
    pub fn windowed(&self, arguments: &str) -> Command {
        let mut command = self.command(arguments);
        command
            .env("DISPLAY", &self.display)
            .env("TRILUMEN_TRACE", "1")
            .env("LIBGL_ALWAYS_SOFTWARE", "1");
        command
    }
}

impl Deref for Desktop {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.sandbox
    }
}
