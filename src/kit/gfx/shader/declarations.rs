//! Reads a shader's uniforms from its source, since miniquad must be told of each one, and has no
//! way to ask the driver.

use super::arithmetic::{Constant, evaluate};
use super::tokens;
use crate::kit::sim::Fault;

/// No GPU that this runs on has room for a longer array.
const LONGEST_ARRAY: i32 = 4096;

/// A uniform that is not a struct. Each member of a struct is one of these.
pub struct Declared {
    /// This is its name as GL knows it, such as `time` or `lamps[1].color`.
    pub name: String,
    pub glsl_type: String,
    /// The length of the array, or 1 if it is not one.
    pub count: usize,
}

/// Adds the uniforms that `source` declares to `found`, but for any that are there already.
pub fn collect(source: &str, found: &mut Vec<Declared>) -> Result<(), Fault> {
    let code = tokens::without_comments(source.trim_start_matches('\u{feff}'));
    let tokens = tokens::of(&code);
    let mut reader = Reader { rest: &tokens, constants: Vec::new(), structs: Vec::new() };

    while let Some(word) = reader.take() {
        match word {
            "uniform" => {
                for uniform in reader.variables()? {
                    if found.iter().all(|earlier| earlier.name != uniform.name) {
                        found.push(uniform);
                    }
                }
            }
            "struct" => _ = reader.struct_definition()?,
            "const" => reader.whole_constants(),
            // What a function's brackets hold is its own business.
            "(" | "{" => _ = reader.take_until(&[")", "}"]),
            _ => {}
        }
    }
    Ok(())
}

struct Reader<'a> {
    /// The tokens that have not been read yet.
    rest: &'a [&'a str],
    constants: Vec<Constant<'a>>,
    /// The name and the members of each struct so far.
    structs: Vec<(&'a str, Vec<Declared>)>,
}

impl<'a> Reader<'a> {
    fn take(&mut self) -> Option<&'a str> {
        self.rest.split_off_first().copied()
    }

    fn take_if(&mut self, wanted: &str) -> bool {
        let is_next = self.rest.first() == Some(&wanted);
        if is_next {
            self.take();
        }
        is_next
    }

    /// Takes the tokens before the first of `ends` that is not inside further brackets.
    fn take_until(&mut self, ends: &[&str]) -> &'a [&'a str] {
        let all = self.rest;
        let mut depth = 0;
        while let Some(token) = self.rest.first() {
            match *token {
                _ if depth == 0 && ends.contains(token) => break,
                "(" | "{" => depth += 1,
                ")" | "}" => depth -= 1,
                _ => {}
            }
            self.take();
        }
        &all[..all.len() - self.rest.len()]
    }

    fn skip_precision(&mut self) {
        for precision in ["lowp", "mediump", "highp"] {
            self.take_if(precision);
        }
    }

    /// Reads what follows `const`, as in `int A = 2, B = A + 1;`, if it is of whole numbers.
    fn whole_constants(&mut self) {
        self.skip_precision();
        let mut has_another = self.take_if("int");
        while has_another {
            if let [name, "=", sum @ ..] = self.take_until(&[",", ";"])
                && let Some(value) = evaluate(sum, &self.constants)
            {
                self.constants.push((name, value));
            }
            has_another = self.take_if(",");
        }
    }

    /// Reads what follows `struct`, as far as its closing brace, and returns its name.
    fn struct_definition(&mut self) -> Result<&'a str, Fault> {
        let name = self.take_until(&["{"]).first().copied().unwrap_or_default();
        self.take();
        let mut members = Vec::new();
        while !self.rest.is_empty() && !self.take_if("}") {
            members.extend(self.variables()?);
        }
        self.structs.push((name, members));
        Ok(name)
    }

    /// Reads a declaration such as `highp vec2 from, path[8];`.
    fn variables(&mut self) -> Result<Vec<Declared>, Fault> {
        self.skip_precision();
        let glsl_type = match self.take().unwrap_or_default() {
            "struct" => self.struct_definition()?,
            word => word,
        };
        let length_of_type = self.array_length()?;

        let mut variables = Vec::new();
        while let Some(name) = self.take() {
            let length = self.array_length()?.or(length_of_type);
            self.add_variable(name, glsl_type, length, &mut variables);
            if !self.take_if(",") {
                break;
            }
        }
        self.take_until(&[";"]);
        self.take();
        Ok(variables)
    }

    fn array_length(&mut self) -> Result<Option<usize>, Fault> {
        if !self.take_if("[") {
            return Ok(None);
        }
        let sum = self.take_until(&["]"]);
        self.take();
        match evaluate(sum, &self.constants) {
            Some(length @ 1..=LONGEST_ARRAY) => Ok(Some(length as usize)),
            _ => Err(Fault::new(format!("write the length [{}] as a plain number", sum.concat()))),
        }
    }

    fn add_variable(
        &self,
        name: &str,
        glsl_type: &str,
        length: Option<usize>,
        variables: &mut Vec<Declared>,
    ) {
        let count = length.unwrap_or(1);
        let Some((_, members)) = self.structs.iter().rfind(|(known, _)| *known == glsl_type) else {
            variables.push(Declared { name: name.into(), glsl_type: glsl_type.into(), count });
            return;
        };
        for index in 0..count {
            let whole = if length.is_some() { format!("{name}[{index}]") } else { name.into() };
            for member in members {
                let name = format!("{whole}.{}", member.name);
                variables.push(Declared { name, glsl_type: member.glsl_type.clone(), ..*member });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(source: &str) -> String {
        let mut found = Vec::new();
        collect(source, &mut found).unwrap();
        let words = |one: &Declared| format!("{} {} {}", one.glsl_type, one.name, one.count);
        found.iter().map(words).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn a_declaration_may_be_laid_out_in_any_way() {
        let sources = [
            "uniform vec2 a;\nuniform vec2 b[3];",
            "uniform highp vec2 a, b [ 3 ];",
            "\u{feff}uniform\tvec2 a; uniform vec2\r\n  b[3]\r\n;",
            "/* uniform float c;\n*/ uniform vec2 a; // uniform float d;\nuniform/**/vec2 b[3];",
            "uniform vec2 a; uniform vec2 a; uniform vec2[3] b;",
            "#define N (1 + 2)\n#define POINT mediump vec2\nuniform POINT a, b[N];",
            "const int A = 0x10, B = A / 010 - -1; uniform vec2 a, b[2 * B - 3];",
            "float f(const int n) { const int N = 9; return 1.0; } const int N = 3; uniform vec2 a, b[N];",
            "#ifdef GL_ES\nuniform vec2 a;\n#else\nuniform vec4 a;\n#endif\nuniform vec2 b[3];",
            "#define Q 2\n#if defined(X) || Q < 2\n#define N 9\n#elif !defined X\n#define N 3\n\
             #else\n#define N 7\n#endif\nuniform vec2 a, b[N];",
        ];
        for source in sources {
            assert_eq!(listed(source), "vec2 a 1, vec2 b 3", "{source}");
        }
    }

    #[test]
    fn each_member_of_a_struct_is_a_uniform() {
        let lamp = "struct Lamp { lowp vec3 color; float reach[2]; };";
        assert_eq!(
            listed(&format!("{lamp} uniform struct {{ Lamp lamp; bool on; }} rooms[2];")),
            "vec3 rooms[0].lamp.color 1, float rooms[0].lamp.reach 2, bool rooms[0].on 1, \
             vec3 rooms[1].lamp.color 1, float rooms[1].lamp.reach 2, bool rooms[1].on 1"
        );
    }

    #[test]
    fn a_source_that_is_cut_anywhere_causes_no_panic() {
        let source =
            "#define N N é\n#if (1\n#else\nstruct L { vec2 a[2], b; }; /* é */ uniform L l[2];";
        for (end, _) in source.char_indices() {
            _ = collect(&source[..end], &mut Vec::new());
        }
        let fault = collect("uniform float a[N];", &mut Vec::new()).unwrap_err();
        assert_eq!(fault.to_string(), "write the length [N] as a plain number");
    }
}
