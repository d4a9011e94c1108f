//! Geometry on the GPU, split into chunks that 16-bit indices can reach.

use super::{Geometry, Layout, Vertex, raw};
use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage, VertexAttribute};

/// A multiple of three, and short of the index that WebGL keeps for restarting a strip.
const CHUNK_VERTICES: usize = 65_532;

pub struct Mesh {
    pub(super) attributes: &'static [VertexAttribute],
    usage: BufferUsage,
    chunks: Vec<Chunk>,
}

pub(super) struct Chunk {
    pub vertices: BufferId,
    pub indices: BufferId,
    /// Indices in use.
    pub count: usize,
}

impl Mesh {
    pub fn new<V: Layout>(geometry: &Geometry<V>) -> Self {
        let mut mesh =
            Self { attributes: V::ATTRIBUTES, usage: BufferUsage::Immutable, chunks: Vec::new() };
        mesh.update(geometry);
        mesh
    }

    pub(super) fn streamed() -> Self {
        Self { attributes: Vertex::ATTRIBUTES, usage: BufferUsage::Stream, chunks: Vec::new() }
    }

    pub(super) fn chunks(&self) -> impl Iterator<Item = &Chunk> {
        self.chunks.iter().filter(|chunk| chunk.count > 0)
    }

    pub(super) fn update<V: Layout>(&mut self, geometry: &Geometry<V>) {
        self.chunks.iter_mut().for_each(|chunk| chunk.count = 0);
        if geometry.vertices.len() <= CHUNK_VERTICES {
            let indices: Vec<u16> = geometry.indices.iter().map(|&index| index as u16).collect();
            return self.fill(0, &geometry.vertices, &indices);
        }
        // Rare enough that it is not worth sharing vertices between triangles.
        for (slot, part) in geometry.indices.chunks(CHUNK_VERTICES).enumerate() {
            let vertices: Vec<V> =
                part.iter().map(|&index| geometry.vertices[index as usize]).collect();
            self.fill(slot, &vertices, &(0..part.len() as u16).collect::<Vec<_>>());
        }
    }

    fn fill<V: Layout>(&mut self, slot: usize, vertices: &[V], indices: &[u16]) {
        if indices.is_empty() {
            return;
        }
        let old = self.chunks.get(slot).map(|chunk| (chunk.vertices, chunk.indices)).unzip();
        let chunk = Chunk {
            vertices: self.upload(old.0, BufferType::VertexBuffer, vertices),
            indices: self.upload(old.1, BufferType::IndexBuffer, indices),
            count: indices.len(),
        };
        match self.chunks.get_mut(slot) {
            Some(old) => *old = chunk,
            None => self.chunks.push(chunk),
        }
    }

    fn upload<T>(&self, old: Option<BufferId>, kind: BufferType, items: &[T]) -> BufferId {
        let context = raw::context();
        let kept = old.filter(|&old| context.buffer_size(old) >= size_of_val(items));
        let buffer = kept.unwrap_or_else(|| {
            old.into_iter().for_each(|old| context.delete_buffer(old));
            let room = if self.usage == BufferUsage::Stream { 2 } else { 1 };
            context.new_buffer(kind, self.usage, BufferSource::empty::<T>(items.len() * room))
        });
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
