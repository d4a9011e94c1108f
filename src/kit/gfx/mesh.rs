//! A mesh is geometry that has been sent to the GPU, where it stays until the mesh is dropped.
//!
//! GLES 2 and WebGL 1 have only 16-bit indices, so a large mesh is split into chunks.

use super::counts::note_upload;
use super::{Geometry, Texture, Vertex, VertexLayout, raw};
use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage, VertexAttribute};
use std::any::TypeId;
use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

/// The most vertices in a chunk. It is a multiple of three, and stops short of 65,535, which WebGL
/// keeps for restarting a strip.
const CHUNK_VERTICES: usize = 65_532;
/// A streamed buffer is at least this large, since what is streamed often starts from nothing.
const LEAST_STREAMED_BYTES: usize = 8192;

pub struct Mesh {
    /// A model's mesh has one of these for each of its textures. Any other mesh has none.
    pub coats: Vec<Coat>,
    /// The type of its vertices, and their fields.
    pub(super) vertex_type: TypeId,
    pub(super) attributes: &'static [VertexAttribute],
    usage: BufferUsage,
    chunks: Vec<Chunk>,
    /// The number of the latest frame that drew it.
    last_drawn: Cell<Option<u64>>,
    /// A mesh that shares its buffers has no chunks. It is these indices of another mesh.
    pub(super) part_of: Option<(Rc<Mesh>, Range<usize>)>,
}

/// A coat says how some of a mesh's triangles are to be drawn.
pub struct Coat {
    pub indices: Range<usize>,
    pub texture: Option<Rc<Texture>>,
    /// Where the texture's alpha is less than this, nothing is drawn.
    pub cutoff: f32,
    /// Whether the faces that point away from the camera are drawn too.
    pub is_two_sided: bool,
}

impl Coat {
    /// This covers a whole mesh, and has no texture.
    pub const PLAIN: Self =
        Self { indices: 0..usize::MAX, texture: None, cutoff: 0.0, is_two_sided: false };
}

/// The part of a mesh that one draw call draws.
pub(super) struct Chunk {
    pub vertices: BufferId,
    pub indices: BufferId,
    /// How many indices are in use. The buffer may have room for more.
    count: usize,
    /// How many of the mesh's indices are in the chunks before it.
    skipped: usize,
    /// A copy of the indices in its buffer. They often stay the same while the vertices move.
    sent_indices: Vec<u16>,
}

impl Chunk {
    /// Returns which of its own indices are among a range of the whole mesh's.
    pub fn part_of(&self, wanted: &Range<usize>) -> Range<usize> {
        let start = wanted.start.saturating_sub(self.skipped);
        let end = wanted.end.saturating_sub(self.skipped);
        start..end.min(self.count)
    }
}

impl Mesh {
    /// Sends geometry that will never change to the GPU.
    pub fn new<V: VertexLayout>(geometry: &Geometry<V>) -> Self {
        let mut mesh = Self::empty::<V>(BufferUsage::Immutable);
        mesh.update(&geometry.vertices, &geometry.indices);
        mesh
    }

    /// Makes a mesh of each geometry, all in the same buffers. Going from one of them to another
    /// then takes no GL calls.
    pub fn sharing_buffers<V: VertexLayout>(geometries: &[Geometry<V>]) -> Vec<Self> {
        let mut joined = Geometry::default();
        let mut ranges = Vec::new();
        for geometry in geometries {
            let start = joined.indices.len();
            joined.append(geometry);
            ranges.push(start..joined.indices.len());
        }

        let whole = Rc::new(Self::new(&joined));
        let mut parts = Vec::new();
        for range in ranges {
            let mut part = Self::empty::<V>(BufferUsage::Immutable);
            part.part_of = Some((whole.clone(), range));
            parts.push(part);
        }
        parts
    }

    /// Makes an empty mesh that is to be given new geometry in each frame.
    pub(super) fn streamed() -> Self {
        Self::empty::<Vertex>(BufferUsage::Stream)
    }

    fn empty<V: VertexLayout>(usage: BufferUsage) -> Self {
        Self {
            coats: Vec::new(),
            vertex_type: TypeId::of::<V>(),
            attributes: V::ATTRIBUTES,
            usage,
            chunks: Vec::new(),
            last_drawn: Cell::new(None),
            part_of: None,
        }
    }

    pub(super) fn note_drawn(&self, frame: u64) {
        self.last_drawn.set(Some(frame));
    }

    /// Returns whether it was drawn in this frame or in the one before.
    pub(super) fn is_in_use(&self, frame: u64) -> bool {
        self.last_drawn.get().is_some_and(|drawn| drawn + 1 >= frame)
    }

    /// Returns the chunks that have something to draw.
    pub(super) fn chunks(&self) -> impl Iterator<Item = &Chunk> {
        self.chunks.iter().filter(|chunk| chunk.count > 0)
    }

    /// Replaces the mesh's triangles, and reuses its buffers where they are large enough.
    pub(super) fn update<V: VertexLayout>(&mut self, vertices: &[V], indices: &[u32]) {
        self.vertex_type = TypeId::of::<V>();
        self.attributes = V::ATTRIBUTES;
        for chunk in &mut self.chunks {
            chunk.count = 0;
        }

        if vertices.len() <= CHUNK_VERTICES {
            let indices: Vec<u16> = indices.iter().map(|&index| index as u16).collect();
            self.fill_chunk(0, vertices, &indices);
            return;
        }

        // A run of so many corners cannot use more vertices than a chunk may have.
        let mut whole = Geometry { vertices: vertices.to_vec(), indices: Vec::new() };
        for (slot, corners) in indices.chunks(CHUNK_VERTICES).enumerate() {
            whole.indices = corners.to_vec();
            let run = whole.without_unused_vertices();
            let indices: Vec<u16> = run.indices.iter().map(|&index| index as u16).collect();
            self.fill_chunk(slot, &run.vertices, &indices);
        }
    }

    /// Fills the chunk at index `slot`, or adds a chunk if there is none there yet.
    fn fill_chunk<V: VertexLayout>(&mut self, slot: usize, vertices: &[V], indices: &[u16]) {
        if indices.is_empty() {
            return;
        }

        let old_vertices = self.chunks.get(slot).map(|chunk| chunk.vertices);
        let old_indices = self.chunks.get(slot).map(|chunk| chunk.indices);
        let index_buffer = match self.chunks.get(slot) {
            Some(old) if old.sent_indices == indices => old.indices,
            _ => self.upload(old_indices, BufferType::IndexBuffer, indices),
        };
        let chunk = Chunk {
            vertices: self.upload(old_vertices, BufferType::VertexBuffer, vertices),
            indices: index_buffer,
            count: indices.len(),
            skipped: slot * CHUNK_VERTICES,
            sent_indices: indices.to_vec(),
        };

        if slot < self.chunks.len() {
            self.chunks[slot] = chunk;
        } else {
            self.chunks.push(chunk);
        }
    }

    /// Copies `items` to the GPU, and returns their buffer. That is the `old` one if they fit in
    /// it.
    fn upload<T>(&self, old: Option<BufferId>, kind: BufferType, items: &[T]) -> BufferId {
        note_upload(items);
        let context = raw::context();
        if let Some(old) = old {
            if context.buffer_size(old) >= size_of_val(items) {
                context.buffer_update(old, BufferSource::slice(items));
                return old;
            }
            context.delete_buffer(old);
        }

        // A streamed mesh gets room to grow, so that it seldom needs a new buffer.
        let is_streamed = self.usage == BufferUsage::Stream;
        let roomy = (2 * items.len()).max(LEAST_STREAMED_BYTES / size_of::<T>());
        let capacity = if is_streamed { roomy } else { items.len() };
        let buffer = context.new_buffer(kind, self.usage, BufferSource::empty::<T>(capacity));
        context.buffer_update(buffer, BufferSource::slice(items));
        buffer
    }
}

impl Drop for Mesh {
    fn drop(&mut self) {
        for chunk in &self.chunks {
            raw::context().delete_buffer(chunk.vertices);
            raw::context().delete_buffer(chunk.indices);
        }
    }
}
