//! The files that commands write: none is ever an input, and none is ever left half written.

use crate::harness::{Desktop, Finished, Sandbox, paths_in, shipped_text};
use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::process::Command;

const IS_AN_INPUT: &[&str] = &["this is the input too"];
/// This writes a replay at once, and ends with the status 1, since the level is lost.
const SOLVE: &str = "solve neon/first-night --bot idle";

#[test]
fn no_spelling_of_an_input_can_be_an_output() {
    let sandbox = Sandbox::new();
    let level = shipped_text("neon/first-night");
    sandbox.write("my.json", &level);
    symlink("my.json", sandbox.path("soft.json")).unwrap();
    fs::hard_link(sandbox.path("my.json"), sandbox.path("hard.json")).unwrap();

    for output in ["my.json", "./my.json", "soft.json", "hard.json"] {
        sandbox.run(&format!("solve my.json -o {output}")).assert_refused(IS_AN_INPUT);
        for prefix in ["", "edit/", "hard/", "pause/easy/"] {
            sandbox.run(&format!("shot {prefix}my.json -o {output}")).assert_refused(IS_AN_INPUT);
            let play = format!("play {prefix}my.json --record {output}");
            sandbox.run(&play).assert_refused(IS_AN_INPUT);
        }
    }
    assert_eq!(sandbox.read_text("my.json"), level);
}

#[test]
fn settings_saves_and_a_shipped_level_s_file_are_inputs_too() {
    let sandbox = Sandbox::new();
    sandbox.write("chosen.json", r#"{"format": 1}"#);
    sandbox.write("home/progress.json", r#"{"format": 1}"#);
    sandbox.write("levels/neon/first-night.json", shipped_text("neon/first-night"));

    for command in [
        "shot menu --settings chosen.json -o chosen.json",
        "play neon/first-night --record home/progress.json",
        "solve neon/first-night -o levels/neon/first-night.json",
    ] {
        sandbox.run(command).assert_refused(IS_AN_INPUT);
    }
}

#[test]
#[ignore = "needs Xvfb and Mesa: run scripts/test"]
fn a_write_that_fails_part_way_leaves_the_old_file_and_no_draft() {
    let desktop = Desktop::new();
    desktop.write("out/old.png", "the old picture");

    // The shell lets the program write 512 bytes to any one file, as if the disk then were full.
    let shot = desktop.windowed("shot settings -o out/old.png");
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$@""#, "sh"]);
    limited.arg(shot.get_program()).args(shot.get_args()).current_dir(desktop.path(""));
    limited.envs(shot.get_envs().filter_map(|(name, value)| Some((name, value?))));
    limited.env("MESA_SHADER_CACHE_DISABLE", "true");

    Finished::of(&mut limited).assert_refused(&["out/old.png", "too large"]);
    assert_eq!(desktop.read_text("out/old.png"), "the old picture");
    assert_eq!(paths_in(&desktop.path("out")).len(), 1);
}

#[test]
fn standard_output_takes_a_file_whether_it_is_a_pipe_or_has_been_sent_to_a_file() {
    let sandbox = Sandbox::new();
    let report = sandbox.run(&format!("{SOLVE} -o replay.json")).out;
    let both = sandbox.read_text("replay.json") + &report;
    assert_eq!(sandbox.run(&format!("{SOLVE} -o /dev/stdout")).out, both);

    let log = File::options().create(true).append(true).open(sandbox.path("log")).unwrap();
    Finished::of(sandbox.command(&format!("{SOLVE} -o /dev/stdout")).stdout(log));
    assert_eq!(sandbox.read_text("log"), both);
}
