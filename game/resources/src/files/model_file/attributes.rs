//! Reads a mesh's attributes as floats. The `gltf` crate's own reader fails on quantised ones, which
//! `KHR_mesh_quantization` stores as integers.

use super::ModelFile;
use gltf::{
    Accessor,
    accessor::{DataType, Item, Iter},
};

impl ModelFile {
    /// Returns nothing if there is no accessor, or if it has no data, which stands for zeros.
    pub(crate) fn floats<const N: usize>(&self, accessor: Option<Accessor>) -> Vec<[f32; N]>
    where
        [i8; N]: Item,
        [u8; N]: Item,
        [i16; N]: Item,
        [u16; N]: Item,
        [f32; N]: Item,
    {
        let Some(accessor) = accessor else { return Vec::new() };
        match accessor.data_type() {
            DataType::I8 => self.converted(accessor, i8::MAX),
            DataType::U8 => self.converted(accessor, u8::MAX),
            DataType::I16 => self.converted(accessor, i16::MAX),
            DataType::U16 => self.converted(accessor, u16::MAX),
            DataType::U32 | DataType::F32 => self.converted(accessor, 1.0_f32),
        }
    }

    /// `one` is the value that stands for 1 if the accessor is normalised.
    fn converted<T: Into<f32>, const N: usize>(&self, accessor: Accessor, one: T) -> Vec<[f32; N]>
    where
        [T; N]: Item,
    {
        let divisor = if accessor.normalized() { one.into() } else { 1.0 };
        let values = Iter::<[T; N]>::new(accessor, |it| self.buffer(it)).into_iter().flatten();
        values.map(|value| value.map(|it| it.into() / divisor)).collect()
    }
}
