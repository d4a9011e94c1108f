//! Reads one glTF primitive, which is the part of a mesh that has one material.

use super::SkinVertex;
use crate::kit::geometry::solid;
use crate::kit::gfx::{Geometry, MAX_SIDE, Picture, Tint};
use crate::kit::sim::Fault;
use glam::{Vec2, Vec3, Vec4, vec4};
use gltf::{Gltf, Material, Primitive, Texture, mesh::Mode};

/// A colour on the screen or in a PNG, raised to this power, is the linear light that glTF uses.
const GAMMA: f32 = 2.2;

pub fn read_primitive(file: &Gltf, primitive: &Primitive) -> Result<Geometry<SkinVertex>, Fault> {
    let texture = base_color_texture(file, &primitive.material())?;
    let unfit = || Fault::at("meshes", "each must be of triangles, with joints and weights");
    let vertices = read_vertices(file, primitive, texture.as_ref()).ok_or_else(unfit)?;

    let reader = primitive.reader(|_| file.blob.as_deref());
    let count = vertices.len() as u32;
    let indices: Vec<u32> = match reader.read_indices() {
        Some(indices) => indices.into_u32().collect(),
        None => (0..count).collect(),
    };
    if primitive.mode() != Mode::Triangles || indices.iter().any(|&index| index >= count) {
        return Err(unfit());
    }

    // glTF asks for flat shading where there are no normals.
    let geometry = Geometry { vertices, indices };
    if reader.read_normals().is_some() { Ok(geometry) } else { Ok(flat_shaded(&geometry)) }
}

/// Returns `None` if the primitive lacks positions, joints or weights. All else is optional.
fn read_vertices(
    file: &Gltf,
    primitive: &Primitive,
    texture: Option<&Picture>,
) -> Option<Vec<SkinVertex>> {
    let reader = primitive.reader(|_| file.blob.as_deref());
    let positions = reader.read_positions()?;
    let joints = reader.read_joints(0)?.into_u16();
    let weights = reader.read_weights(0)?.into_f32();
    let mut normals = reader.read_normals();
    let mut tints = reader.read_colors(0).map(|colors| colors.into_rgba_f32());
    let mut uvs = reader.read_tex_coords(0).map(|uvs| uvs.into_f32());

    let material = primitive.material();
    let base_color = Vec4::from(material.pbr_metallic_roughness().base_color_factor());
    let finish = finish_of(&material);

    let mut vertices = Vec::new();
    for ((position, joints), weights) in positions.zip(joints).zip(weights) {
        let mut color = base_color;
        if let Some(texture) = texture
            && let Some(uv) = next_of(&mut uvs)
        {
            color *= texture_color(texture, Vec2::from(uv));
        }
        if let Some(tint) = next_of(&mut tints) {
            color *= Vec4::from(tint);
        }

        vertices.push(SkinVertex {
            position: Vec3::from(position),
            normal: next_of(&mut normals).map_or(Vec3::ZERO, Vec3::from),
            color: color.powf(1.0 / GAMMA).bytes(),
            joints: two_heaviest(joints, weights),
            finish,
        });
    }
    Some(vertices)
}

/// Takes the next vertex's value from an attribute that the primitive may not have.
fn next_of<T>(attribute: &mut Option<impl Iterator<Item = T>>) -> Option<T> {
    attribute.as_mut()?.next()
}

/// Packs a material's gloss and glow as [`SkinVertex`] keeps them. It glows fully or not at all.
fn finish_of(material: &Material) -> [u8; 4] {
    let gloss = 1.0 - material.pbr_metallic_roughness().roughness_factor();
    let glow = if material.emissive_factor() == [0.0; 3] { 0.0 } else { 1.0 };
    vec4(gloss, glow, 0.0, 0.0).bytes()
}

/// Picks the two of a vertex's four joints that pull it most, packed as [`SkinVertex`] keeps them.
fn two_heaviest(joints: [u16; 4], weights: [f32; 4]) -> [u8; 4] {
    let mut by_weight = [0, 1, 2, 3];
    by_weight.sort_by(|&a, &b| weights[b].total_cmp(&weights[a]));
    let [first, second, ..] = by_weight;

    let main_joint = joints[first].min(255) as u8;
    let second_joint = joints[second].min(255) as u8;
    let second_share = weights[second] / (weights[first] + weights[second]);
    [main_joint, second_joint, (second_share * 255.0).round() as u8, 0]
}

/// Decodes a material's base colour texture, if it has one.
fn base_color_texture(file: &Gltf, material: &Material) -> Result<Option<Picture>, Fault> {
    let Some(used) = material.pbr_metallic_roughness().base_color_texture() else {
        return Ok(None);
    };
    let picture = image_bytes(file, &used.texture()).and_then(|png| Picture::decode(png).ok());
    if picture.is_none() {
        let rule = format!("each must be a PNG inside the file, at most {MAX_SIDE} pixels a side");
        return Err(Fault::at("textures", rule));
    }
    Ok(picture)
}

/// Returns the file's binary part from where a texture's image starts, if the image is inside it.
fn image_bytes<'a>(file: &'a Gltf, texture: &Texture) -> Option<&'a [u8]> {
    // This reads the raw JSON, since the `gltf` crate's own `Image::source` panics on a bad image.
    let image = file.as_json().images.get(texture.source().index())?;
    let view = file.views().nth(image.buffer_view?.value())?;
    file.blob.as_ref()?.get(view.offset()..)
}

/// Returns the linear colour of the texel at `uv`. The texture repeats beyond 0 and 1.
fn texture_color(texture: &Picture, uv: Vec2) -> Vec4 {
    // Exactly 1 is the far edge, and must not wrap round to 0.
    let is_inside = uv.max_element() <= 1.0 && uv.min_element() >= 0.0;
    let wrapped = if is_inside { uv } else { uv - uv.floor() };

    let texel = (wrapped * texture.size.as_vec2()).as_uvec2().min(texture.size - 1);
    let [red, green, blue, _] = texture.pixels[(texel.y * texture.size.x + texel.x) as usize];
    Vec4::from_bytes([red, green, blue, 255]).powf(GAMMA)
}

/// Gives each triangle three vertices of its own, with the triangle's normal.
fn flat_shaded(geometry: &Geometry<SkinVertex>) -> Geometry<SkinVertex> {
    let mut flat = Geometry::default();
    for triangle in geometry.triangles() {
        let corners = triangle.map(|index| geometry.vertices[index]);
        let normal = solid::normal(&corners.map(|corner| corner.position));
        flat.fan(corners.map(|corner| SkinVertex { normal, ..corner }));
    }
    flat
}
