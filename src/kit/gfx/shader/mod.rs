//! Compiles `shaders/NAME.vert` and `shaders/NAME.frag`, and gives them their uniforms.
//!
//! A shader with no `.vert` gets `shaders/textured.vert`. The uniforms are read from the source, so
//! that they are written down only once.

mod arithmetic;
mod declarations;
mod tokens;
mod uniforms;

use super::vertex_fields::VertexFields;
use super::{Uniforms, raw};
use crate::kit::{assets, sim::Fault};
use macroquad::miniquad::{ShaderError, ShaderId, ShaderMeta, ShaderSource, ShaderType};
use uniforms::{UniformList, meta_of};

const USUAL_VERTEX_HALF: &str = "shaders/textured.vert";

pub struct Shader {
    pub id: ShaderId,
    pub(super) vertex_fields: VertexFields,
    uniforms: UniformList,
}

impl Shader {
    pub fn load(name: &str) -> Result<Self, Fault> {
        let path = format!("shaders/{name}");
        let own_vertex = assets::bytes(&format!("{path}.vert"));
        let needs_no_camera = own_vertex.is_err();
        let vertex = own_vertex.or_else(|_| assets::bytes(USUAL_VERTEX_HALF))?;
        let vertex = String::from_utf8_lossy(vertex);
        let fragment = String::from_utf8_lossy(assets::bytes(&format!("{path}.frag"))?);

        let mut declared = Vec::new();
        let meta = declarations::collect(&vertex, &mut declared)
            .and_then(|()| declarations::collect(&fragment, &mut declared))
            .and_then(|()| meta_of(&declared));

        // If the source is wrong, the driver's complaint is the better one, since it has a line.
        let meta_or_none = meta.clone().or_else(|_| meta_of(&[]))?;
        let id =
            compile(&vertex, &fragment, meta_or_none).map_err(|error| fault_from(error, &path))?;
        if let Err(fault) = meta {
            raw::context().delete_shader(id);
            return Err(fault.within(path));
        }

        let uniforms = UniformList::new(declared, needs_no_camera);
        Ok(Self { id, vertex_fields: VertexFields::named_in(&vertex), uniforms })
    }

    /// Uploads a value for every uniform, and checks that there are enough textures.
    pub fn set(&self, values: Uniforms, texture_count: usize) -> Result<(), Fault> {
        self.uniforms.set(values, texture_count)
    }
}

/// Lists the uniforms and the textures of a fragment shader, for macroquad.
pub(super) fn meta_of_fragment(source: &str) -> Result<ShaderMeta, Fault> {
    let mut declared = Vec::new();
    declarations::collect(source, &mut declared)?;
    if let Some(matrix) = declared.iter().find(|one| ["mat2", "mat3"].contains(&&*one.glsl_type)) {
        let cause = "macroquad's materials take no mat2 or mat3; use a mat4";
        return Err(Fault::at(&matrix.name, cause));
    }
    meta_of(&declared)
}

fn compile(vertex: &str, fragment: &str, meta: ShaderMeta) -> Result<ShaderId, ShaderError> {
    let vertex = adapt_to_this_gl(vertex);
    let fragment = adapt_to_this_gl(fragment);
    raw::context().new_shader(ShaderSource::Glsl { vertex: &vertex, fragment: &fragment }, meta)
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
pub(super) fn fault_from(error: ShaderError, path: &str) -> Fault {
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
