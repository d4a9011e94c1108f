//! A material is a constant: a shader's name, and how its pixels meet those already drawn.

use super::raw;
use macroquad::miniquad::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Material {
    /// The name of a pair of files under `shaders/`.
    pub shader: &'static str,
    pub blend: Blend,
    pub depth: Depth,
    pub stencil: Stencil,
    /// Skips the faces that point away.
    pub cull: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Blend {
    Opaque,
    Alpha,
    Add,
    Multiply,
    /// As `Alpha`, and takes what it covers out of a target's own alpha.
    Cover,
    /// Leaves the colour as it is, for masks.
    Invisible,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Depth {
    Ignore,
    Test,
    /// Tests and writes.
    Write,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stencil {
    Ignore,
    /// Marks each pixel that it covers.
    Mark,
    /// Draws only on marked pixels, and wipes their marks.
    OncePerMark,
}

impl Material {
    /// Vertex colours, unlit. Its one uniform is `camera`.
    pub const FLAT: Self = Self::new("flat");
    /// A texture times the vertex colours.
    pub const TEXTURED: Self = Self::new("textured").depth(Depth::Ignore);

    /// Opaque, with depth.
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

    pub(super) fn pipeline(self, shader: ShaderId, attributes: &[VertexAttribute]) -> Pipeline {
        let mix = |source, destination| Some(BlendState::new(Equation::Add, source, destination));
        let alpha = BlendFactor::Value(BlendValue::SourceAlpha);
        let keep = mix(BlendFactor::Zero, BlendFactor::One);
        let color_blend = match self.blend {
            Blend::Opaque | Blend::Invisible => None,
            Blend::Alpha | Blend::Cover => {
                mix(alpha, BlendFactor::OneMinusValue(BlendValue::SourceAlpha))
            }
            Blend::Multiply => mix(BlendFactor::Zero, BlendFactor::Value(BlendValue::SourceColor)),
            Blend::Add => mix(alpha, BlendFactor::One),
        };
        let stencil = |test_func, pass_op| {
            let face = StencilFaceState {
                fail_op: StencilOp::Keep,
                depth_fail_op: StencilOp::Keep,
                pass_op,
                test_func,
                test_ref: 1,
                test_mask: 0xff,
                write_mask: 0xff,
            };
            Some(StencilState { front: face, back: face })
        };
        let params = PipelineParams {
            cull_face: if self.cull { CullFace::Back } else { CullFace::Nothing },
            depth_test: Comparison::LessOrEqual,
            depth_write: self.depth != Depth::Ignore,
            color_blend,
            // The picture stays opaque, or a web page would show through it.
            alpha_blend: match self.blend {
                Blend::Cover => {
                    mix(BlendFactor::Zero, BlendFactor::OneMinusValue(BlendValue::SourceAlpha))
                }
                _ => color_blend.and(keep),
            },
            stencil_test: match self.stencil {
                Stencil::Ignore => None,
                Stencil::Mark => stencil(CompareFunc::Always, StencilOp::Replace),
                Stencil::OncePerMark => stencil(CompareFunc::Equal, StencilOp::Zero),
            },
            ..PipelineParams::default()
        };
        raw::context().new_pipeline(&[BufferLayout::default()], attributes, shader, params)
    }
}
