//! Compiles `shaders/NAME.vert` and `shaders/NAME.frag`, and gives them their uniforms.
//!
//! miniquad must be told of each uniform. They are read from the source, so that they are written
//! down only once. For that, each declaration must have a line of its own.

use super::vertex_fields::VertexFields;
use super::{Uniforms, raw};
use crate::kit::{assets, sim::Fault};
use macroquad::miniquad::{
    ShaderError, ShaderId, ShaderMeta, ShaderSource, ShaderType, UniformBlockLayout, UniformDesc,
    UniformType,
};
use std::cell::RefCell;

pub struct Shader {
    pub id: ShaderId,
    pub(super) vertex_fields: VertexFields,
    /// All its uniforms but the textures, in the order in which miniquad expects their values.
    uniforms: Vec<UniformDesc>,
    /// The values that they were last given, which GL keeps for each shader.
    values: RefCell<Vec<f32>>,
}

impl Shader {
    pub fn load(name: &str) -> Result<Self, Fault> {
        let path = format!("shaders/{name}");
        let vertex = String::from_utf8_lossy(assets::bytes(&format!("{path}.vert"))?);
        let fragment = String::from_utf8_lossy(assets::bytes(&format!("{path}.frag"))?);

        let meta = find_uniforms(&vertex, &fragment).map_err(|fault| fault.within(&path))?;
        let uniforms = meta.uniforms.uniforms.clone();

        let vertex_fields = VertexFields::named_in(&vertex);

        let vertex = adapt_to_this_gl(&vertex);
        let fragment = adapt_to_this_gl(&fragment);
        let source = ShaderSource::Glsl { vertex: &vertex, fragment: &fragment };
        match raw::context().new_shader(source, meta) {
            Ok(id) => Ok(Self { id, vertex_fields, uniforms, values: RefCell::default() }),
            Err(error) => Err(fault_from(error, &path)),
        }
    }

    /// Uploads a value for every uniform. One that is given too few numbers is filled with zeros.
    pub fn set(&self, values: Uniforms) -> Result<(), Fault> {
        let mut block: Vec<f32> = Vec::new();
        for uniform in &self.uniforms {
            let Some((_, numbers)) = values.iter().find(|(name, _)| *name == uniform.name) else {
                return Err(Fault::new(format!("uniform {} was given no value", uniform.name)));
            };
            let floats_in_one = uniform.uniform_type.size() / size_of::<f32>();
            let end = block.len() + floats_in_one * uniform.array_count;
            block.extend_from_slice(numbers);
            block.resize(end, 0.0);
        }

        if block != *self.values.borrow() {
            let bytes: &[u8] = bytemuck::cast_slice(&block);
            raw::context().apply_uniforms_from_bytes(bytes.as_ptr(), bytes.len());
            self.values.replace(block);
        }
        Ok(())
    }
}

/// The parts of a line such as `uniform highp vec4 bones[96];`.
struct Declaration<'a> {
    glsl_type: &'a str,
    name: &'a str,
    /// The length of the array, or 1 if it is not one.
    count: usize,
}

impl<'a> Declaration<'a> {
    /// Returns `None` for a line that declares no uniform.
    fn parse(line: &'a str) -> Option<Self> {
        let (declared, _) = line.trim().strip_prefix("uniform ")?.split_once(';')?;
        // The words are taken from the end, since a precision may come first.
        let mut words = declared.split_whitespace();
        let variable = words.next_back()?;
        let glsl_type = words.next_back()?;

        let Some((name, length)) = variable.split_once('[') else {
            return Some(Self { glsl_type, name: variable, count: 1 });
        };
        let count = length.trim_end_matches(']').parse().ok()?;
        Some(Self { glsl_type, name, count })
    }
}

/// Lists the uniforms and the textures that a pair of shaders declare.
fn find_uniforms(vertex: &str, fragment: &str) -> Result<ShaderMeta, Fault> {
    let mut uniforms = Vec::new();
    let mut images = Vec::new();
    let lines = vertex.lines().chain(fragment.lines());
    for Declaration { glsl_type, name, count } in lines.filter_map(Declaration::parse) {
        if glsl_type == "sampler2D" {
            images.push(name.into());
            continue;
        }
        let uniform_type = match glsl_type {
            "float" => UniformType::Float1,
            "vec2" => UniformType::Float2,
            "vec3" => UniformType::Float3,
            "vec4" => UniformType::Float4,
            // An array of matrices is refused, since on the web only its first would be uploaded.
            "mat4" if count == 1 => UniformType::Mat4,
            _ => return Err(Fault::new(format!("the type of uniform {name} is not supported"))),
        };
        uniforms.push(UniformDesc::new(name, uniform_type).array(count));
    }
    Ok(ShaderMeta { images, uniforms: UniformBlockLayout { uniforms } })
}

/// Drops the byte order mark that some editors add, and asks for full precision on the desktop.
///
/// Low precision is a saving on a phone, and a desktop GPU ignores it. But Mesa's software renderer
/// rounds after every step, which doubles the cost of a long shader.
fn adapt_to_this_gl(source: &str) -> String {
    let source = source.trim_start_matches('\u{feff}');
    // Desktop GL's version starts with its number. The others start with "OpenGL ES" or "WebGL".
    let is_desktop_gl = raw::version().starts_with(char::is_numeric);
    if is_desktop_gl {
        source.replace("mediump", "highp").replace("lowp", "highp")
    } else {
        source.into()
    }
}

/// Says what went wrong with the shaders at `path`, and in which of the two files if that is known.
fn fault_from(error: ShaderError, path: &str) -> Fault {
    let ShaderError::CompilationError { shader_type, error_message } = error else {
        return Fault::at(path, error);
    };
    let extension = match shader_type {
        ShaderType::Vertex => "vert",
        ShaderType::Fragment => "frag",
    };
    first_error(&error_message).within(format!("{path}.{extension}"))
}

/// Picks the first error out of a driver's log, which GL gives only as text.
fn first_error(log: &str) -> Fault {
    let error = log.lines().find(|line| line.to_lowercase().contains("error")).unwrap_or(log);
    with_line_number(error).unwrap_or_else(|| Fault::new(error))
}

/// Reads the line's number out of an error. Drivers start one with the source's number, which is
/// always 0, and then the line's, as in `0:12(5): `, `ERROR: 0:12: ` or `0(12) : `.
fn with_line_number(error: &str) -> Option<Fault> {
    let after_source = error.trim_start_matches("ERROR: ").strip_prefix('0')?;
    let after_separator = after_source.get(1..)?;
    let (line, rest) = after_separator.split_once(|letter: char| !letter.is_ascii_digit())?;
    let cause = rest.trim_start_matches(|letter| "0123456789(): ".contains(letter));
    Some(Fault::at(format!("line {line}"), cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_drivers_error_gives_its_line() {
        let logs =
            ["0:12(5): error: no", "ERROR: 0:12: error: no", "0(12) : error: no\n0(13) : error"];
        for log in logs {
            assert_eq!(first_error(log), Fault::at("line 12", "error: no"));
        }
    }
}
