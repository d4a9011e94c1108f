//! A material names a shader, and says how its pixels meet those that are already drawn.
//!
//! It is a plain value, so it can be a constant. `Gfx` compiles it when it is first drawn with.
//!
//! ```text
//! const GLASS: Material = Material::FLAT.blend(Blend::Alpha).depth(Depth::Test);
//! ```

use super::raw;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, CompareFunc, Comparison, CullFace, Equation,
    Pipeline, PipelineParams, ShaderId, StencilFaceState, StencilOp, StencilState, VertexAttribute,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Material {
    /// The name of a `.frag` file under `shaders/`, and of its `.vert` if it has one.
    pub shader: &'static str,
    pub blend: Blend,
    pub depth: Depth,
    pub stencil: Stencil,
    /// If this is set, the faces that point away from the camera are skipped.
    pub cull: bool,
}

/// How a new colour is combined with the one that is already there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Blend {
    /// The new colour replaces the old.
    Opaque,
    /// The two are mixed by the new colour's alpha.
    Alpha,
    /// The new colour, times its alpha, is added. This suits light and fire.
    #[allow(dead_code, reason = "for the games that `cargo new-game` adds")]
    Add,
    /// The new colour is added to what its alpha leaves of the old. So one draw call can both cover
    /// and shine, if its colours have been multiplied by their alphas already.
    Premultiplied,
    /// The old colour is multiplied by the new. This suits shadows.
    Multiply,
    /// This mixes as `Alpha` does, and also lowers the target's alpha, to record what was covered.
    Cover,
    /// The colour is left as it is, so that only depth or stencil is written.
    Invisible,
}

/// What a material does with the depth buffer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Depth {
    /// It is drawn over everything.
    Ignore,
    /// Nearer things hide it, but it hides nothing that is drawn later.
    Test,
    /// Nearer things hide it, and it hides further things.
    Write,
}

/// What a material does with the stencil buffer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stencil {
    Ignore,
    /// It marks each pixel that it covers.
    Mark,
    /// It is drawn only on marked pixels, and wipes their marks.
    OncePerMark,
    /// It is drawn only on pixels that have no mark.
    Unmarked,
}

impl Material {
    /// This draws the vertices' colours with no lighting. Its one uniform is `camera`.
    pub const FLAT: Self = Self::new("flat");
    /// This draws a texture times the vertices' colours. Its one uniform is `camera`.
    pub const TEXTURED: Self = Self::new("textured").depth(Depth::Ignore);

    /// Makes a material that is opaque, writes depth, and shows both sides of each face.
    pub const fn new(shader: &'static str) -> Self {
        Self {
            shader,
            blend: Blend::Opaque,
            depth: Depth::Write,
            stencil: Stencil::Ignore,
            cull: false,
        }
    }

    pub const fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    pub const fn depth(self, depth: Depth) -> Self {
        Self { depth, ..self }
    }

    pub const fn stencil(self, stencil: Stencil) -> Self {
        Self { stencil, ..self }
    }

    pub const fn culled(self) -> Self {
        Self { cull: true, ..self }
    }

    /// Makes miniquad's form of this material, for vertices that have these `attributes`.
    pub(super) fn pipeline(self, shader: ShaderId, attributes: &[VertexAttribute]) -> Pipeline {
        let params = PipelineParams {
            cull_face: if self.cull { CullFace::Back } else { CullFace::Nothing },
            depth_test: Comparison::LessOrEqual,
            // In miniquad this switches the depth test on as well. For `Depth::Test`, `Gfx` then
            // switches the writing off again.
            depth_write: self.depth != Depth::Ignore,
            color_blend: self.blend.for_color(),
            alpha_blend: self.blend.for_alpha(),
            stencil_test: self.stencil.state(),
            ..PipelineParams::default()
        };
        raw::context().new_pipeline(&[BufferLayout::default()], attributes, shader, params)
    }
}

const NEW_COLOR: BlendFactor = BlendFactor::Value(BlendValue::SourceColor);
const NEW_ALPHA: BlendFactor = BlendFactor::Value(BlendValue::SourceAlpha);
const ONE_MINUS_NEW_ALPHA: BlendFactor = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);

impl Blend {
    /// Returns how red, green and blue are blended, or `None` if they are not.
    pub(super) fn for_color(self) -> Option<BlendState> {
        match self {
            Self::Opaque | Self::Invisible => None,
            Self::Alpha | Self::Cover => Some(weighted_sum(NEW_ALPHA, ONE_MINUS_NEW_ALPHA)),
            Self::Add => Some(weighted_sum(NEW_ALPHA, BlendFactor::One)),
            Self::Premultiplied => Some(weighted_sum(BlendFactor::One, ONE_MINUS_NEW_ALPHA)),
            Self::Multiply => Some(weighted_sum(BlendFactor::Zero, NEW_COLOR)),
        }
    }

    /// Returns how the target's own alpha is blended, or `None` if it is not.
    pub(super) fn for_alpha(self) -> Option<BlendState> {
        match self {
            Self::Opaque | Self::Invisible => None,
            // The picture must stay opaque, or a web page would show through it.
            Self::Alpha | Self::Add | Self::Premultiplied | Self::Multiply => {
                Some(weighted_sum(BlendFactor::Zero, BlendFactor::One))
            }
            Self::Cover => Some(weighted_sum(BlendFactor::Zero, ONE_MINUS_NEW_ALPHA)),
        }
    }
}

/// Makes the blend that stores the new value times one factor, plus the old value times another.
fn weighted_sum(new_factor: BlendFactor, old_factor: BlendFactor) -> BlendState {
    BlendState::new(Equation::Add, new_factor, old_factor)
}

impl Stencil {
    fn state(self) -> Option<StencilState> {
        match self {
            Self::Ignore => None,
            Self::Mark => Some(stencil_rule(CompareFunc::Always, StencilOp::Replace)),
            Self::OncePerMark => Some(stencil_rule(CompareFunc::Equal, StencilOp::Zero)),
            Self::Unmarked => Some(stencil_rule(CompareFunc::NotEqual, StencilOp::Keep)),
        }
    }
}

/// A marked pixel has a 1 in the stencil. This makes the rule that compares a pixel's number with 1
/// by `test`, and does `on_pass` to the number wherever the pixel is then drawn.
fn stencil_rule(test: CompareFunc, on_pass: StencilOp) -> StencilState {
    let face = StencilFaceState {
        fail_op: StencilOp::Keep,
        depth_fail_op: StencilOp::Keep,
        pass_op: on_pass,
        test_func: test,
        test_ref: 1,
        test_mask: 0xff,
        write_mask: 0xff,
    };
    StencilState { front: face, back: face }
}
