//! Compiles `shaders/NAME.vert` and `.frag`. The uniforms are read from the source, one
//! declaration a line, so they are written down only once.

use super::{Uniforms, raw};
use crate::kit::{assets, sim::Fault};
use macroquad::miniquad::{
    ShaderError, ShaderId, ShaderMeta, ShaderSource, ShaderType, UniformBlockLayout, UniformDesc,
    UniformType,
};

pub struct Shader {
    pub id: ShaderId,
    uniforms: Vec<UniformDesc>,
}

impl Shader {
    pub fn load(name: &str) -> Result<Self, Fault> {
        let source =
            |stage| assets::bytes(&format!("shaders/{name}.{stage}")).map(String::from_utf8_lossy);
        let (vertex, fragment) = (source("vert")?, source("frag")?);
        let fault = |cause: String| Fault::at(format!("shaders/{name}"), cause);

        let (mut uniforms, mut images) = (Vec::new(), Vec::new());
        for (kind, name, count) in vertex.lines().chain(fragment.lines()).filter_map(declaration) {
            let kind = match kind {
                "sampler2D" => {
                    images.push(name.into());
                    continue;
                }
                "float" => UniformType::Float1,
                "vec2" => UniformType::Float2,
                "vec3" => UniformType::Float3,
                "vec4" => UniformType::Float4,
                // On the web only the first of an array of matrices is uploaded.
                "mat4" if count == 1 => UniformType::Mat4,
                _ => return Err(fault(format!("the type of uniform {name} is not supported"))),
            };
            uniforms.push(UniformDesc::new(name, kind).array(count));
        }
        let meta =
            ShaderMeta { images, uniforms: UniformBlockLayout { uniforms: uniforms.clone() } };
        let [vertex, fragment] = [&vertex, &fragment].map(|source| for_this_gl(source));
        let source = ShaderSource::Glsl { vertex: &vertex, fragment: &fragment };
        let id = raw::context().new_shader(source, meta).map_err(|error| match error {
            ShaderError::CompilationError { shader_type, error_message } => {
                let stage = if matches!(shader_type, ShaderType::Vertex) { "vert" } else { "frag" };
                Fault::at(format!("shaders/{name}.{stage}"), first_error(&error_message))
            }
            other => fault(other.to_string()),
        })?;
        Ok(Self { id, uniforms })
    }

    /// Uploads every uniform. An array given too few values is filled with zeros.
    pub fn set(&self, values: Uniforms) -> Result<(), Fault> {
        let mut block: Vec<f32> = Vec::new();
        for uniform in &self.uniforms {
            let Some((_, value)) = values.iter().find(|(name, _)| *name == uniform.name) else {
                return Err(Fault::new(format!("uniform {} was given no value", uniform.name)));
            };
            let end = block.len() + uniform.uniform_type.size() / 4 * uniform.array_count;
            block.extend_from_slice(value);
            block.resize(end, 0.0);
        }
        raw::context().apply_uniforms_from_bytes(block.as_ptr().cast(), size_of_val(&block[..]));
        Ok(())
    }
}

/// Low precision is a saving on a phone. A desktop GPU ignores it, but Mesa's software renderer
/// rounds after every step, which doubles the cost of a long shader.
fn for_this_gl(source: &str) -> String {
    let source = source.trim_start_matches('\u{feff}');
    match raw::version().starts_with(char::is_numeric) {
        true => source.replace("mediump", "highp").replace("lowp", "highp"),
        false => source.into(),
    }
}

/// Drivers start an error with the source's number, which is 0, and then the line's.
fn first_error(log: &str) -> String {
    let error = log.lines().find(|line| line.to_lowercase().contains("error")).unwrap_or(log);
    let placed = error.trim_start_matches("ERROR: ").strip_prefix('0').and_then(|rest| {
        let (line, rest) = rest.get(1..)?.split_once(|letter: char| !letter.is_ascii_digit())?;
        Some(format!(
            "line {line}: {}",
            rest.trim_start_matches(|it| "0123456789(): ".contains(it))
        ))
    });
    placed.unwrap_or(error.into())
}

/// The type, name and array length in a line such as `uniform highp vec4 bones[96];`.
fn declaration(line: &str) -> Option<(&str, &str, usize)> {
    let (declared, _) = line.trim().strip_prefix("uniform ")?.split_once(';')?;
    let mut words = declared.split_whitespace().rev();
    let (variable, kind) = (words.next()?, words.next()?);
    let (name, count) = variable.split_once('[').unwrap_or((variable, "1"));
    Some((kind, name, count.trim_end_matches(']').parse().ok()?))
}

#[test]
fn each_drivers_error_gives_its_line() {
    for log in ["0:12(5): error: no", "ERROR: 0:12: error: no", "0(12) : error: no\n0(13) : error"]
    {
        assert_eq!(first_error(log), "line 12: error: no");
    }
}
