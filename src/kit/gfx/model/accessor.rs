//! Reads the arrays of numbers in a glTF file. Whatever type they are stored in, they become `f32`.

use super::document::{Accessor, item};
use super::file::File;
use crate::kit::sim::Fault;
use glam::Vec4;

/// These are glTF's codes for the types of numbers.
const I8: usize = 5120;
const U8: usize = 5121;
const I16: usize = 5122;
const U16: usize = 5123;
const U32: usize = 5125;
const F32: usize = 5126;

/// What an accessor must hold for some use: each shape that will do, and its count of numbers.
pub type Shapes = &'static [(&'static str, usize)];

pub const SCALAR: Shapes = &[("SCALAR", 1)];
pub const VEC2: Shapes = &[("VEC2", 2)];
pub const VEC3: Shapes = &[("VEC3", 3)];
pub const VEC4: Shapes = &[("VEC4", 4)];
pub const COLOR: Shapes = &[("VEC3", 3), ("VEC4", 4)];
pub const MAT4: Shapes = &[("MAT4", 16)];

/// How an array lies in its view.
#[derive(Clone, Copy)]
struct Layout {
    count: usize,
    /// Each item has this many numbers.
    width: usize,
    number_type: usize,
}

/// Returns all the numbers of an accessor, end to end.
pub fn numbers(file: &File, index: usize, shapes: Shapes) -> Result<Vec<f32>, Fault> {
    let (numbers, _) = numbers_and_width(file, index, shapes)?;
    Ok(numbers)
}

/// Returns an accessor's items. Those that have fewer than four numbers are filled up with ones.
pub fn vectors(file: &File, index: usize, shapes: Shapes) -> Result<Vec<Vec4>, Fault> {
    let (numbers, width) = numbers_and_width(file, index, shapes)?;
    let mut vectors = Vec::new();
    for item in numbers.chunks(width) {
        let mut four = [1.0; 4];
        four[..width].copy_from_slice(item);
        vectors.push(Vec4::from_array(four));
    }
    Ok(vectors)
}

fn numbers_and_width(
    file: &File,
    index: usize,
    shapes: Shapes,
) -> Result<(Vec<f32>, usize), Fault> {
    let accessor = item("accessors", &file.document.accessors, index)?;
    let blame = |fault: Fault| fault.within(format!("accessors[{index}]"));
    let Some(&(_, width)) = shapes.iter().find(|(shape, _)| *shape == accessor.shape) else {
        let (wanted, _) = shapes[0];
        return Err(blame(Fault::new(format!("its type must be {wanted}"))));
    };

    let mut numbers = with_replacements(file, accessor, width).map_err(blame)?;
    if !numbers.iter().all(|number| number.is_finite()) {
        return Err(blame(Fault::new("it holds something that is not a number")));
    }

    // Colours in whole numbers are always shares of the greatest, though not every tool says so.
    if accessor.normalized || shapes == COLOR {
        let greatest = match accessor.component_type {
            I8 => 127.0,
            U8 => 255.0,
            I16 => 32_767.0,
            U16 => 65_535.0,
            _ => 1.0,
        };
        for number in &mut numbers {
            *number /= greatest;
        }
    }
    Ok((numbers, width))
}

/// A *sparse* accessor is a plain array, or else zeros, with a list of items that replace some.
fn with_replacements(file: &File, accessor: &Accessor, width: usize) -> Result<Vec<f32>, Fault> {
    let layout = Layout { count: accessor.count, width, number_type: accessor.component_type };
    let mut numbers = plain_array(file, accessor, layout)?;
    let Some(sparse) = &accessor.sparse else { return Ok(numbers) };

    let count = sparse.count;
    let of_indices = Layout { count, width: 1, number_type: sparse.indices.component_type };
    let indices = plain_array(file, &sparse.indices, of_indices)?;
    let values = plain_array(file, &sparse.values, Layout { count, ..layout })?;
    for (&index, value) in indices.iter().zip(values.chunks(width)) {
        let Some(item) = numbers.chunks_mut(width).nth(index as usize) else {
            return Err(Fault::new("it replaces an item that it does not have"));
        };
        item.copy_from_slice(value);
    }
    Ok(numbers)
}

fn plain_array(file: &File, array: &Accessor, layout: Layout) -> Result<Vec<f32>, Fault> {
    let Layout { count, width, number_type } = layout;
    file.spend(count.saturating_mul(width))?;
    let Some(view) = array.buffer_view else { return Ok(vec![0.0; count * width]) };
    let (view, bytes) = file.view(view)?;

    let number_bytes = match number_type {
        I8 | U8 => 1,
        I16 | U16 => 2,
        U32 | F32 => 4,
        _ => return Err(Fault::new("its componentType is none of glTF's")),
    };
    let item_bytes = width * number_bytes;
    let stride = view.byte_stride.unwrap_or(0).max(item_bytes);

    let mut numbers = Vec::new();
    let mut start = array.byte_offset;
    for _ in 0..count {
        let Some(item) = bytes.get(start..start.saturating_add(item_bytes)) else {
            return Err(Fault::new("it runs past the end of its bufferView"));
        };
        numbers.extend(item.chunks(number_bytes).map(|bytes| number(bytes, number_type)));
        start = start.saturating_add(stride);
    }
    Ok(numbers)
}

/// An `f32` holds every whole number up to 16 million, which is more than any index that is allowed.
fn number(bytes: &[u8], number_type: usize) -> f32 {
    match (number_type, bytes) {
        (I8, &[a]) => f32::from(a.cast_signed()),
        (U8, &[a]) => f32::from(a),
        (I16, &[a, b]) => f32::from(i16::from_le_bytes([a, b])),
        (U16, &[a, b]) => f32::from(u16::from_le_bytes([a, b])),
        (U32, &[a, b, c, d]) => u32::from_le_bytes([a, b, c, d]) as f32,
        (F32, &[a, b, c, d]) => f32::from_le_bytes([a, b, c, d]),
        _ => f32::NAN,
    }
}
