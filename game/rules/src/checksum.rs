//! A hash of values that are written one by one, and so doesn't depend on any Rust type's layout.

use glam::Vec2;
use xxhash_rust::xxh3::xxh3_64;

/// Stored files hold these hashes, so the bytes that each method writes must never change.
#[derive(Default)]
pub(crate) struct Checksum(Vec<u8>);

impl Checksum {
    pub(crate) fn write_u32(&mut self, number: impl Into<u32>) -> &mut Self {
        self.0.extend(number.into().to_le_bytes());
        self
    }

    pub(crate) fn write_u128(&mut self, number: impl Into<u128>) -> &mut Self {
        self.0.extend(number.into().to_le_bytes());
        self
    }

    pub(crate) fn write_f64(&mut self, number: impl Into<f64>) -> &mut Self {
        self.0.extend(number.into().to_le_bytes());
        self
    }

    pub(crate) fn write_vec2(&mut self, point: Vec2) -> &mut Self {
        self.write_f64(point.x).write_f64(point.y)
    }

    pub(crate) fn write_str(&mut self, text: &str) -> &mut Self {
        self.0.extend(text.bytes().chain([0xff]));
        self
    }

    /// Writes the list's length, and then each item with `write`.
    pub(crate) fn write_list<T>(
        &mut self,
        items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
        write: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        let items = items.into_iter();
        let length = items.len() as u32;
        items.fold(self.write_u32(length), write)
    }

    pub(crate) fn finish(&self) -> u32 {
        xxh3_64(&self.0) as u32
    }
}
