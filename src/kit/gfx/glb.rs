//! Opens a binary glTF file, which is a `.glb`, so that reading it cannot panic.
//!
//! The `gltf` crate trusts some things in a file, and panics if they are false. A level may name
//! anyone's model, so those things are checked here first. An *accessor* is glTF's description of
//! an array in the file's binary part: where it is, how long it is, and what type it holds.

use crate::kit::sim::Fault;
use gltf::accessor::DataType::{self, F32, I8, I16, U8, U16, U32};
use gltf::accessor::Dimensions::{self, Mat4, Scalar, Vec2, Vec3, Vec4};
use gltf::animation::{Channel, Property};
use gltf::json::{Root, validation::Checked};
use gltf::{Accessor, Document, Gltf, Primitive, Semantic};

/// A `.glb` starts with a header of this many bytes, whose last four hold the file's length.
const HEADER_BYTES: usize = 12;

pub fn open(bytes: &[u8]) -> Result<Gltf, Fault> {
    check_header(bytes)?;
    let Gltf { document, blob } = Gltf::from_slice_without_validation(bytes).map_err(unreadable)?;

    // The crate's own validation can panic too, so it comes only after these checks.
    let json = document.into_json();
    check_attributes_exist(&json)?;
    check_channel_targets(&json)?;
    let document = Document::from_json(json).map_err(unreadable)?;

    let blob = blob.ok_or_else(not_one_file)?;
    AccessorCheck { blob_bytes: blob.len() }.whole_document(&document)?;
    Ok(Gltf { document, blob: Some(blob) })
}

fn unreadable(error: gltf::Error) -> Fault {
    Fault::at("it is not glTF that we read", error)
}

fn not_one_file() -> Fault {
    Fault::new("it must be one .glb file, with its data inside")
}

/// The crate takes the header's size from the stated length, which must not go below zero.
fn check_header(bytes: &[u8]) -> Result<(), Fault> {
    let Some(&[.., a, b, c, d]) = bytes.first_chunk::<HEADER_BYTES>() else {
        return Err(not_one_file());
    };
    let stated_length = u32::from_le_bytes([a, b, c, d]) as usize;
    if stated_length < HEADER_BYTES {
        return Err(not_one_file());
    }
    Ok(())
}

fn check_attributes_exist(json: &Root) -> Result<(), Fault> {
    for primitive in json.meshes.iter().flat_map(|mesh| &mesh.primitives) {
        if primitive.attributes.values().any(|&accessor| json.get(accessor).is_none()) {
            return Err(Fault::at("meshes", "a POSITION or other attribute names no accessor"));
        }
    }
    Ok(())
}

fn check_channel_targets(json: &Root) -> Result<(), Fault> {
    for channel in json.animations.iter().flat_map(|animation| &animation.channels) {
        let target = &channel.target;
        if target.path == Checked::Invalid || json.get(target.node).is_none() {
            return Err(Fault::at("animations", "each channel must move, turn or scale a node"));
        }
    }
    Ok(())
}

/// This checks that each accessor that will be read holds what its use calls for.
struct AccessorCheck {
    /// The size of the file's binary part.
    blob_bytes: usize,
}

impl AccessorCheck {
    fn whole_document(&self, document: &Document) -> Result<(), Fault> {
        for primitive in document.meshes().flat_map(|mesh| mesh.primitives()) {
            self.primitive(&primitive)?;
        }
        for skin in document.skins() {
            self.expect(skin.inverse_bind_matrices(), &[Mat4], &[F32])?;
        }
        for channel in document.animations().flat_map(|animation| animation.channels()) {
            self.channel(&channel)?;
        }
        Ok(())
    }

    fn primitive(&self, primitive: &Primitive) -> Result<(), Fault> {
        self.expect(primitive.indices(), &[Scalar], &[U8, U16, U32])?;
        self.expect(primitive.get(&Semantic::Positions), &[Vec3], &[F32])?;
        self.expect(primitive.get(&Semantic::Normals), &[Vec3], &[F32])?;
        self.expect(primitive.get(&Semantic::Colors(0)), &[Vec3, Vec4], &[U8, U16, F32])?;
        self.expect(primitive.get(&Semantic::TexCoords(0)), &[Vec2], &[U8, U16, F32])?;
        self.expect(primitive.get(&Semantic::Joints(0)), &[Vec4], &[U8, U16])?;
        self.expect(primitive.get(&Semantic::Weights(0)), &[Vec4], &[U8, U16, F32])
    }

    fn channel(&self, channel: &Channel) -> Result<(), Fault> {
        let times = Some(channel.sampler().input());
        self.expect(times, &[Scalar], &[F32])?;

        let values = Some(channel.sampler().output());
        match channel.target().property() {
            Property::Translation | Property::Scale => self.expect(values, &[Vec3], &[F32]),
            Property::Rotation => self.expect(values, &[Vec4], &[I8, U8, I16, U16, F32]),
            Property::MorphTargetWeights => {
                self.expect(values, &[Scalar], &[I8, U8, I16, U16, F32])
            }
        }
    }

    /// Refuses an accessor unless it has one of these `shapes` and `types`. A missing one is fine.
    fn expect(
        &self,
        accessor: Option<Accessor>,
        shapes: &[Dimensions],
        types: &[DataType],
    ) -> Result<(), Fault> {
        let Some(accessor) = accessor else {
            return Ok(());
        };
        let has_shape = shapes.contains(&accessor.dimensions());
        let has_type = types.contains(&accessor.data_type());
        if has_shape && has_type && self.is_plain_array(&accessor) {
            return Ok(());
        }
        let rule = format!("it must hold {shapes:?} of {types:?}, inside the file and not sparse");
        Err(Fault::at(format!("accessors[{}]", accessor.index()), rule))
    }

    /// Returns whether an accessor is a row of items that do not overlap. None of its numbers may
    /// be larger than the file, or the crate's sums of them could overflow.
    fn is_plain_array(&self, accessor: &Accessor) -> bool {
        if accessor.sparse().is_some() || accessor.count() == 0 {
            return false;
        }

        let mut largest = accessor.offset().max(accessor.count());
        if let Some(view) = accessor.view() {
            let items_overlap = view.stride().is_some_and(|stride| stride < accessor.size());
            if items_overlap {
                return false;
            }
            largest = largest.max(view.offset()).max(view.length());
        }
        largest <= self.blob_bytes
    }
}
