//! Gives a shader the values of its uniforms, whatever their types.
//!
//! Every value arrives as floats. A whole number is rounded, and a `bool` is true unless it is 0.

use super::declarations::Declared;
use crate::kit::gfx::{Uniforms, raw};
use crate::kit::sim::Fault;
use glam::Mat4;
use macroquad::miniquad::{ShaderMeta, UniformBlockLayout, UniformDesc, UniformType};
use std::cell::RefCell;

const NO_CAMERA: [f32; 16] = Mat4::IDENTITY.to_cols_array();

pub struct UniformList {
    declared: Vec<Declared>,
    /// Whether `camera` may be left out, as it may for a shader with no vertex half of its own.
    needs_no_camera: bool,
    /// What miniquad was last given, which GL keeps for each shader.
    block: RefCell<Vec<u32>>,
}

/// How a type reaches the GPU.
enum Route {
    Miniquad(UniformType),
    /// miniquad has no word for a matrix with this many rows.
    SmallMatrix(usize),
    Texture,
}

fn route_of(uniform: &Declared) -> Result<Route, Fault> {
    Ok(match uniform.glsl_type.as_str() {
        "float" => Route::Miniquad(UniformType::Float1),
        "vec2" => Route::Miniquad(UniformType::Float2),
        "vec3" => Route::Miniquad(UniformType::Float3),
        "vec4" => Route::Miniquad(UniformType::Float4),
        "int" | "bool" => Route::Miniquad(UniformType::Int1),
        "ivec2" | "bvec2" => Route::Miniquad(UniformType::Int2),
        "ivec3" | "bvec3" => Route::Miniquad(UniformType::Int3),
        "ivec4" | "bvec4" => Route::Miniquad(UniformType::Int4),
        "mat4" => Route::Miniquad(UniformType::Mat4),
        "mat3" => Route::SmallMatrix(3),
        "mat2" => Route::SmallMatrix(2),
        "sampler2D" | "samplerCube" => Route::Texture,
        other => return Err(Fault::at(&uniform.name, format!("GLSL ES 1.00 has no {other}"))),
    })
}

/// Describes the uniforms to miniquad.
pub fn meta_of(declared: &[Declared]) -> Result<ShaderMeta, Fault> {
    let mut uniforms = Vec::new();
    let mut images = Vec::new();
    for uniform in declared {
        let Declared { name, count, .. } = uniform;
        let element = |index| if *count == 1 { name.clone() } else { format!("{name}[{index}]") };
        match route_of(uniform)? {
            // On the web, miniquad would upload only the first of an array of matrices.
            Route::Miniquad(UniformType::Mat4) => {
                for index in 0..*count {
                    uniforms.push(UniformDesc::new(&element(index), UniformType::Mat4));
                }
            }
            Route::Miniquad(kind) => uniforms.push(UniformDesc::new(name, kind).array(*count)),
            Route::SmallMatrix(_) => {}
            Route::Texture => images.extend((0..*count).map(element)),
        }
    }
    Ok(ShaderMeta { images, uniforms: UniformBlockLayout { uniforms } })
}

impl UniformList {
    pub fn new(declared: Vec<Declared>, needs_no_camera: bool) -> Self {
        Self { declared, needs_no_camera, block: RefCell::default() }
    }

    /// Uploads a value for every uniform. One that is given too few numbers is filled with zeros.
    pub fn set(&self, values: Uniforms, texture_count: usize) -> Result<(), Fault> {
        let mut block: Vec<u32> = Vec::new();
        let mut textures_needed = 0;
        for uniform in &self.declared {
            match route_of(uniform)? {
                Route::Miniquad(kind) => {
                    let end = block.len() + kind.size() / size_of::<u32>() * uniform.count;
                    append_bits(uniform, self.value_of(uniform, values)?, &mut block);
                    block.resize(end, 0);
                }
                Route::SmallMatrix(rows) => {
                    let mut numbers = self.value_of(uniform, values)?.to_vec();
                    numbers.resize(rows * rows * uniform.count, 0.0);
                    raw::set_small_matrices(&uniform.name, rows, &numbers);
                }
                Route::Texture => textures_needed += uniform.count,
            }
            if textures_needed > texture_count {
                return Err(Fault::new(format!("uniform {} was given no texture", uniform.name)));
            }
        }

        if block != *self.block.borrow() {
            let bytes: &[u8] = bytemuck::cast_slice(&block);
            raw::context().apply_uniforms_from_bytes(bytes.as_ptr(), bytes.len());
            self.block.replace(block);
        }
        Ok(())
    }

    fn value_of<'a>(&self, uniform: &Declared, values: Uniforms<'a>) -> Result<&'a [f32], Fault> {
        match values.iter().find(|(name, _)| *name == uniform.name) {
            Some((_, numbers)) => Ok(numbers),
            None if self.needs_no_camera && uniform.name == "camera" => Ok(&NO_CAMERA),
            None => Err(Fault::new(format!("uniform {} was given no value", uniform.name))),
        }
    }
}

/// Adds numbers to a block in the form that GL wants for the uniform's type.
fn append_bits(uniform: &Declared, numbers: &[f32], block: &mut Vec<u32>) {
    if uniform.glsl_type.starts_with('i') {
        block.extend(numbers.iter().map(|number| (number.round() as i32).cast_unsigned()));
    } else if uniform.glsl_type.starts_with('b') {
        block.extend(numbers.iter().map(|&number| u32::from(number != 0.0)));
    } else {
        block.extend_from_slice(bytemuck::cast_slice(numbers));
    }
}
