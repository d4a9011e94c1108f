//! The shaders keep to the rules of GLSL ES 1.00 that can be checked from their text. A desktop's
//! driver forgives a breach of these, and a phone's may not.

use crate::kit::assets;

fn source(file: &str) -> &'static str {
    str::from_utf8(assets::bytes(&format!("shaders/{file}")).unwrap()).unwrap()
}

fn without_comments(source: &str) -> String {
    let lines: Vec<&str> = source.lines().map(|line| line.split("//").next().unwrap()).collect();
    lines.join("\n")
}

/// Returns the arguments of each call of a function. One that is not a plain number is `None`.
fn calls(code: &str, function: &str) -> Vec<Vec<Option<f32>>> {
    let mut calls = Vec::new();
    for (start, opening) in code.match_indices(&format!("{function}(")) {
        let is_end_of_longer_name = code[..start].ends_with(|c: char| c.is_alphanumeric());
        if !is_end_of_longer_name {
            let arguments = arguments(&code[start + opening.len()..]);
            calls.push(arguments.iter().map(|text| text.trim().parse().ok()).collect());
        }
    }
    calls
}

/// Splits what follows a call's opening bracket at its commas, as far as its closing bracket.
fn arguments(text: &str) -> Vec<&str> {
    let mut arguments = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (index, letter) in text.char_indices() {
        if depth == 0 && matches!(letter, ',' | ')') {
            arguments.push(&text[start..index]);
            start = index + 1;
        }
        match letter {
            ')' if depth == 0 => break,
            ')' => depth -= 1,
            '(' => depth += 1,
            _ => {}
        }
    }
    arguments
}

/// Returns the functions that are given numbers for which their result is undefined.
fn undefined_calls(code: &str) -> Vec<&'static str> {
    let mut undefined = Vec::new();
    for function in ["smoothstep", "clamp", "pow", "sqrt", "inversesqrt", "log", "log2", "mod"] {
        for call in calls(code, function) {
            let is_undefined = match (function, &call[..]) {
                ("smoothstep", [Some(low), Some(high), _]) => low >= high,
                ("clamp", [_, Some(low), Some(high)]) => low > high,
                ("pow" | "sqrt", [Some(x), ..]) => *x < 0.0,
                ("inversesqrt" | "log" | "log2", [Some(x)]) => *x <= 0.0,
                ("mod", [_, Some(divisor)]) => *divisor == 0.0,
                _ => false,
            };
            if is_undefined {
                undefined.push(function);
            }
        }
    }
    undefined
}

/// Returns the lines that declare a `uniform`, or a `varying`.
fn declarations<'a>(code: &'a str, keyword: &str) -> Vec<&'a str> {
    code.lines().map(str::trim).filter(|line| line.starts_with(keyword)).collect()
}

#[test]
fn calls_with_undefined_results_are_found() {
    assert_eq!(undefined_calls("a * smoothstep(0.13, 0.11, f(b, c))"), ["smoothstep"]);
    assert_eq!(undefined_calls("clamp(max(a, 2.0), 1.0, -1.0)"), ["clamp"]);
    assert_eq!(undefined_calls("inversesqrt(0.0) + pow(-2.0, a)"), ["pow", "inversesqrt"]);
    assert!(undefined_calls("smoothstep(0.1, 0.2, a) + clamp(a, b, 0.0) + sqrt(0.0)").is_empty());
}

#[test]
fn no_shader_asks_for_an_undefined_result() {
    let files = assets::names("shaders/", "");
    assert!(files.contains(&"flat.frag"));
    for file in files {
        let undefined = undefined_calls(&without_comments(source(file)));
        assert!(undefined.is_empty(), "{file} misuses {undefined:?}");
    }
}

#[test]
fn every_loop_is_a_for_loop() {
    for file in assets::names("shaders/", "") {
        let code = without_comments(source(file));
        let mut words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        assert!(!words.any(|word| word == "while"), "{file}: GLES 2 promises only `for`");
    }
}

#[test]
fn the_two_stages_agree_on_their_varyings_and_stay_within_the_limit() {
    for name in assets::names("shaders/", ".frag") {
        let has_own_vertex = assets::names("shaders/", ".vert").contains(&name);
        let vertex_name = if has_own_vertex { name } else { "textured" };
        let vertex = without_comments(source(&format!("{vertex_name}.vert")));
        let fragment = without_comments(source(&format!("{name}.frag")));

        let written = declarations(&vertex, "varying");
        assert!(written.len() <= 8, "{name}: GLES 2 promises only 8 varyings");
        for varying in declarations(&fragment, "varying") {
            // A vertex shader's floats are highp unless it says otherwise. The usual one serves
            // shaders of any precision.
            let is_written = if has_own_vertex {
                written.contains(&varying)
                    || written.contains(&varying.replace("highp ", "").as_str())
            } else {
                varying.contains("texel") || varying.contains("tint")
            };
            assert!(is_written, "{vertex_name}.vert lacks {name}.frag's `{varying}`");
        }
    }
}
