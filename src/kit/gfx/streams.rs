//! Draws geometry that is built anew for each frame.
//!
//! A phone's GPU is still drawing earlier frames while the next one is being built. Writing to a
//! buffer that it has yet to read makes the driver wait, or copy the buffer. So each `stream` call of
//! a frame has a few meshes of its own, which take turns.
//!
//! Geometry that is the same as that call had last time is not sent again. So it pays to stream what
//! seldom changes in a call of its own, apart from what always does.

use super::vertex_fields::VertexFields;
use super::{Geometry, Gfx, Material, Mesh, TextureId, Uniforms, Vertex};
use glam::Mat4;
use std::collections::HashMap;

/// A GPU may be two frames behind, so a third mesh is always free.
const TURNS: usize = 3;

#[derive(Default)]
pub struct Streams {
    /// Each material has its own, so that an extra call with one does not shift the others' streams.
    by_material: HashMap<Material, Queue>,
}

#[derive(Default)]
struct Queue {
    /// There is one for each `stream` call of a frame, in the order of the calls.
    streams: Vec<Stream>,
    used: usize,
}

struct Stream {
    meshes: [Mesh; TURNS],
    /// The index of the mesh that has the latest geometry.
    turn: usize,
    /// A copy of that geometry, and which fields of its vertices were sent.
    latest: Geometry,
    fields: VertexFields,
}

impl Gfx {
    /// Draws geometry that is built anew for each frame.
    pub fn stream(
        &mut self,
        material: Material,
        geometry: &Geometry,
        uniforms: Uniforms,
        textures: &[TextureId],
    ) {
        if geometry.indices.is_empty() && !self.has_compiled(material) {
            // A driver compiles a material when it is first drawn with. Let that be now, with a
            // triangle of no size, and not at the first explosion.
            let speck = Geometry { vertices: vec![Vertex::default()], indices: vec![0; 3] };
            self.stream(material, &speck, uniforms, textures);
            return;
        }

        let fields = match self.shader(material.shader) {
            Ok(shader) => shader.vertex_fields,
            Err(fault) => return self.fail(fault),
        };

        // The streams are taken out of `self` for now, so that `draw` can borrow the rest of it.
        let mut streams = std::mem::take(&mut self.streams);
        // Even empty geometry takes a stream, so that the calls after it keep theirs.
        let stream = streams.by_material.entry(material).or_default().take_next();
        if !geometry.indices.is_empty() {
            self.send(stream, geometry, fields);
            self.draw(material, stream.mesh(), uniforms, textures);
        }
        self.streams = streams;
    }

    /// Does the same as [`Self::paint`] for geometry that later frames will not draw. Its buffers are
    /// freed at once, and the calls after it keep the streams that they have in other frames.
    pub fn paint_once(&mut self, material: Material, geometry: &Geometry, camera: Mat4) {
        let kept = std::mem::take(&mut self.streams);
        self.paint(material, geometry, camera);
        self.streams = kept;
    }

    /// Puts geometry in the mesh whose turn is next, unless the stream has it already.
    fn send(&mut self, stream: &mut Stream, geometry: &Geometry, fields: VertexFields) {
        if stream.fields == fields && stream.latest == *geometry {
            return;
        }
        stream.fields = fields;
        stream.latest.vertices.clone_from(&geometry.vertices);
        stream.latest.indices.clone_from(&geometry.indices);

        stream.turn = (stream.turn + 1) % TURNS;
        let mesh = &mut stream.meshes[stream.turn];
        if mesh.is_in_use(self.frame) {
            self.counts.overwritten += 1;
        }
        fields.fill(mesh, geometry);
    }
}

impl Streams {
    pub(super) fn end_frame(&mut self) {
        for queue in self.by_material.values_mut() {
            queue.used = 0;
        }
    }
}

impl Queue {
    /// Returns the first stream that this frame has not yet used.
    fn take_next(&mut self) -> &mut Stream {
        if self.used == self.streams.len() {
            self.streams.push(Stream::new());
        }
        self.used += 1;
        &mut self.streams[self.used - 1]
    }
}

impl Stream {
    fn new() -> Self {
        Self {
            meshes: std::array::from_fn(|_| Mesh::streamed()),
            turn: 0,
            latest: Geometry::default(),
            fields: VertexFields::All,
        }
    }

    fn mesh(&self) -> &Mesh {
        &self.meshes[self.turn]
    }
}
