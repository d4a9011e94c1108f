//! Opens a binary glTF file, and checks what the `gltf` crate would take on trust and panic over.

use crate::kit::sim::Fault;
use gltf::accessor::{DataType, Dimensions};
use gltf::json::validation::Checked;
use gltf::{Accessor, Document, Gltf, Semantic, animation::Property};

pub fn open(bytes: &[u8]) -> Result<Gltf, Fault> {
    let unread = |error| Fault::at("it is not glTF that we read", error);
    let apart = || Fault::new("it must be one .glb file, with its data inside");
    let length = bytes.get(8..).and_then(|rest| rest.first_chunk()).ok_or_else(apart)?;
    (u32::from_le_bytes(*length) >= 12).then_some(()).ok_or_else(apart)?;
    let Gltf { document, blob } = Gltf::from_slice_without_validation(bytes).map_err(unread)?;
    let json = document.into_json();

    let parts = json.meshes.iter().flat_map(|mesh| &mesh.primitives);
    if parts.flat_map(|part| part.attributes.values()).any(|index| json.get(*index).is_none()) {
        return Err(Fault::at("meshes", "a POSITION or other attribute names no accessor"));
    }
    let mut targets = json.animations.iter().flat_map(|it| &it.channels).map(|it| &it.target);
    if targets.any(|target| target.path == Checked::Invalid || json.get(target.node).is_none()) {
        return Err(Fault::at("animations", "each channel must move, turn or scale a node"));
    }
    let file = Gltf { document: Document::from_json(json).map_err(unread)?, blob };
    check_accessors(&file, file.blob.as_ref().ok_or_else(apart)?.len()).map(|()| file)
}

fn check_accessors(file: &Gltf, bytes: usize) -> Result<(), Fault> {
    let check = |accessor: Option<Accessor>, shapes: &[Dimensions], kinds: &[DataType]| {
        let fits = |it: &Accessor| {
            let stride = it.view().and_then(|view| view.stride()).unwrap_or(it.size());
            let start = it.view().map_or(0, |view| view.offset().max(view.length()));
            let within = start.max(it.offset()).max(it.count()) <= bytes;
            let plain = it.sparse().is_none() && it.count() > 0 && stride >= it.size() && within;
            plain && shapes.contains(&it.dimensions()) && kinds.contains(&it.data_type())
        };
        let unfit = |it: Accessor| {
            let wanted =
                format!("it must hold {shapes:?} of {kinds:?}, inside the file and not sparse");
            Err(Fault::at(format!("accessors[{}]", it.index()), wanted))
        };
        accessor.filter(|it| !fits(it)).map_or(Ok(()), unfit)
    };
    use {DataType::*, Dimensions as Of};
    for primitive in file.meshes().flat_map(|mesh| mesh.primitives()) {
        let get = |semantic| primitive.get(&semantic);
        check(primitive.indices(), &[Of::Scalar], &[U8, U16, U32])?;
        check(get(Semantic::Positions), &[Of::Vec3], &[F32])?;
        check(get(Semantic::Normals), &[Of::Vec3], &[F32])?;
        check(get(Semantic::Colors(0)), &[Of::Vec3, Of::Vec4], &[U8, U16, F32])?;
        check(get(Semantic::TexCoords(0)), &[Of::Vec2], &[U8, U16, F32])?;
        check(get(Semantic::Joints(0)), &[Of::Vec4], &[U8, U16])?;
        check(get(Semantic::Weights(0)), &[Of::Vec4], &[U8, U16, F32])?;
    }
    file.skins().try_for_each(|skin| check(skin.inverse_bind_matrices(), &[Of::Mat4], &[F32]))?;
    file.animations().flat_map(|animation| animation.channels()).try_for_each(|channel| {
        let values = Some(channel.sampler().output());
        check(Some(channel.sampler().input()), &[Of::Scalar], &[F32])?;
        match channel.target().property() {
            Property::Translation | Property::Scale => check(values, &[Of::Vec3], &[F32]),
            Property::Rotation => check(values, &[Of::Vec4], &[I8, U8, I16, U16, F32]),
            Property::MorphTargetWeights => check(values, &[Of::Scalar], &[I8, U8, I16, U16, F32]),
        }
    })
}
