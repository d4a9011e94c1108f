//! Reads glTF's materials, and the textures that give them their colours.

use super::document::{Material, Sampler, TextureUse, item};
use super::file::File;
use crate::kit::gfx::{Picture, Tint};
use crate::kit::sim::{Fault, in_range};
use glam::{Affine2, Vec2, Vec3, Vec4, vec4};

/// A colour on the screen or in a picture, raised to this power, is the linear light of glTF.
pub const GAMMA: f32 = 2.2;
const MOST_TEXTURES: usize = 64;
/// A larger texture is shrunk to this many pixels a side, which is all that some phones can take.
const LARGEST_SIDE: u32 = 2048;
/// A side that has to be stretched gets at least this many pixels, so that its edges hardly move.
const LEAST_STRETCHED_SIDE: u32 = 256;
const USUAL_CUTOFF: f32 = 0.5;

/// All that a draw call must know of a material. Primitives that look alike are drawn together.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    /// An index among the model's [`Image`]s.
    pub image: Option<usize>,
    /// Where the image's alpha is less than this, nothing is drawn.
    pub cutoff: f32,
    pub is_two_sided: bool,
}

/// A texture that has been read. Its sides are powers of two, or WebGL 1 could not repeat it.
pub struct Image {
    pub picture: Picture,
    pub sampler: Sampler,
    /// Its index among the file's images.
    source: usize,
}

/// A material, as it goes into vertices and draw calls.
pub struct Surface {
    pub look: Look,
    /// This is linear.
    pub color: Vec4,
    /// This is its gloss and its glow, as a `SkinVertex` keeps them.
    pub finish: [u8; 4],
    /// The name of the attribute that has its texture coordinates.
    pub uv_attribute: String,
    pub uv_transform: Affine2,
}

/// Reads a material, and adds its texture to `images` unless that is there already.
pub fn read_surface(
    file: &File,
    index: Option<usize>,
    images: &mut Vec<Image>,
) -> Result<Surface, Fault> {
    let plain = Material::default();
    let material = match index {
        Some(index) => item("materials", &file.document.materials, index)?,
        None => &plain,
    };
    let older = material.extensions.as_ref().and_then(|more| more.older_paint.as_ref());
    let paint = older.unwrap_or(&material.pbr_metallic_roughness);
    let base = paint.base_color_factor.map_or(Vec4::ONE, Vec4::from);

    let maps = [
        (material.normal_texture, "normal"),
        (material.occlusion_texture, "occlusion"),
        (material.emissive_texture, "emissive"),
        (paint.metallic_roughness_texture, "metal and roughness"),
    ];
    for (_, kind) in maps.iter().filter(|(map, _)| map.is_some()) {
        file.note(&format!("its {kind} maps are left out"));
    }

    // Without the map that says where it glows, it would glow all over.
    let glows_evenly = material.emissive_texture.is_none();
    let emitted = if glows_evenly { Vec3::from(material.emissive_factor) } else { Vec3::ZERO };
    let color = base.truncate().max(emitted);
    let glow = emitted.max_element() / color.max_element().max(f32::EPSILON);
    let gloss = 1.0 - paint.roughness_factor.unwrap_or(1.0);

    let mut surface = Surface {
        look: Look { is_two_sided: material.double_sided, ..Look::default() },
        color: color.extend(base.w),
        finish: vec4(gloss, glow, 0.0, 0.0).bytes(),
        uv_attribute: String::new(),
        uv_transform: Affine2::IDENTITY,
    };
    if let Some(used) = &paint.base_color_texture {
        surface.look.image = Some(find_or_read_image(file, used.index, images)?);
        surface.look.cutoff = cutoff(material);
        place_texture(&mut surface, used);
    }
    if material.alpha_mode == "BLEND" {
        file.note(
            "what is partly see-through is drawn solid, or cut away where its texture is faint",
        );
    }
    Ok(surface)
}

fn cutoff(material: &Material) -> f32 {
    match material.alpha_mode.as_str() {
        "MASK" => material.alpha_cutoff.unwrap_or(USUAL_CUTOFF),
        "BLEND" => USUAL_CUTOFF,
        _ => 0.0,
    }
}

fn place_texture(surface: &mut Surface, used: &TextureUse) {
    let transform = &used.extensions.transform;
    let scale = transform.scale.map_or(Vec2::ONE, Vec2::from);
    let offset = Vec2::from(transform.offset);
    // The angle is anticlockwise as the picture is seen, in which v runs down.
    surface.uv_transform =
        Affine2::from_scale_angle_translation(scale, -transform.rotation, offset);
    surface.uv_attribute = format!("TEXCOORD_{}", transform.tex_coord.unwrap_or(used.tex_coord));
}

fn find_or_read_image(file: &File, index: usize, images: &mut Vec<Image>) -> Result<usize, Fault> {
    let texture = item("textures", &file.document.textures, index)?;
    let Some(source) = texture.source else {
        return Err(Fault::at("textures", "one has no PNG or JPEG. Export it again with those"));
    };
    let sampler = match texture.sampler {
        Some(index) => *item("samplers", &file.document.samplers, index)?,
        None => Sampler::default(),
    };

    let is_same = |image: &Image| image.source == source && image.sampler == sampler;
    if let Some(known) = images.iter().position(is_same) {
        return Ok(known);
    }
    in_range("textures", "their number", images.len() + 1, 0..=MOST_TEXTURES)?;

    let mut picture = read_picture(file, source)?;
    if picture.size.max_element() > LARGEST_SIDE {
        file.note(&format!("its textures are shrunk to {LARGEST_SIDE} pixels a side"));
    }
    let size = picture.size.to_array().map(drawable_side).into();
    if size != picture.size {
        picture = picture.resized(size);
    }
    images.push(Image { picture, sampler, source });
    Ok(images.len() - 1)
}

fn drawable_side(side: u32) -> u32 {
    if side.is_power_of_two() {
        side.min(LARGEST_SIDE)
    } else {
        side.next_power_of_two().clamp(LEAST_STRETCHED_SIDE, LARGEST_SIDE)
    }
}

fn read_picture(file: &File, index: usize) -> Result<Picture, Fault> {
    let image = item("images", &file.document.images, index)?;
    let place = match &image.uri {
        Some(uri) if !uri.starts_with("data:") => uri.clone(),
        _ => format!("images[{index}]"),
    };
    let picture = match (&image.uri, image.buffer_view) {
        (Some(uri), _) => Picture::decode(&file.location.fetch(uri)?),
        (None, Some(view)) => file.view(view).and_then(|(_, bytes)| Picture::decode(bytes)),
        (None, None) => Err(Fault::new("it has neither a uri nor a bufferView")),
    };
    picture.map_err(|fault| fault.within(place))
}

impl Image {
    /// Returns the colour of the texel at `uv`, as if the texture repeated beyond 0 and 1.
    pub fn color_at(&self, uv: Vec2) -> Vec4 {
        // Exactly 1 is the far edge, and must not wrap round to 0.
        let is_inside = uv.max_element() <= 1.0 && uv.min_element() >= 0.0;
        let wrapped = if is_inside { uv } else { uv - uv.floor() };

        let size = self.picture.size;
        let texel = (wrapped * size.as_vec2()).as_uvec2().min(size - 1);
        Vec4::from_bytes(self.picture.pixel(texel)).truncate().extend(1.0)
    }
}
