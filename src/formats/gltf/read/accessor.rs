use super::document::Document;
use super::{item, malformed};
use crate::formats::gltf::data::{BYTES, FLOATS, SHORTS, WORDS};
use crate::locale::Message;
use std::sync::Arc;

const SIGNED_BYTES: u32 = 5120;
const SIGNED_SHORTS: u32 = 5122;

pub(super) struct Buffers<'a> {
    pub document: &'a Document,
    pub data: Vec<Arc<[u8]>>,
}

/// A list of items of a few numbers each.
pub(super) struct Accessor<'a> {
    bytes: &'a [u8],
    pub count: usize,
    stride: usize,
    component: u32,
    size: usize,
    is_normalised: bool,
}

impl Buffers<'_> {
    /// With the distance between its items, if it states one.
    pub fn view(&self, index: usize) -> Option<(&[u8], Option<usize>)> {
        let view = self.document.buffer_views.get(index)?;
        let bytes = self.data.get(view.buffer)?.get(view.byte_offset..)?.get(..view.byte_length)?;
        Some((bytes, view.byte_stride.filter(|&stride| stride > 0)))
    }

    pub fn accessor(&self, index: usize) -> Result<Accessor<'_>, Message> {
        let own = item(&self.document.accessors, "accessors", index)?;
        let found = || {
            let size = match own.component_type {
                SIGNED_BYTES | BYTES => 1,
                SIGNED_SHORTS | SHORTS => 2,
                WORDS | FLOATS => 4,
                _ => return None,
            };
            let width =
                1 + ["SCALAR", "VEC2", "VEC3", "VEC4"].iter().position(|it| *it == own.r#type)?;
            let (bytes, stride) = self.view(own.buffer_view?)?;
            Some(Accessor {
                bytes: bytes.get(own.byte_offset..)?,
                count: own.count,
                stride: stride.unwrap_or(size * width),
                component: own.component_type,
                size,
                is_normalised: own.normalized,
            })
        };
        found().ok_or_else(|| malformed(format!("accessors[{index}]")))
    }
}

impl Accessor<'_> {
    /// The first numbers of an item.
    pub fn get<const N: usize>(&self, index: usize) -> Option<[f32; N]> {
        let mut numbers = [0.0; N];
        for (part, number) in numbers.iter_mut().enumerate() {
            *number = self.number(index, part)? as f32;
        }
        Some(numbers)
    }

    pub fn index(&self, index: usize) -> Option<usize> {
        Some(self.number(index, 0)? as usize)
    }

    fn number(&self, index: usize, part: usize) -> Option<f64> {
        let start = (index < self.count).then_some(index)?.checked_mul(self.stride)?;
        let bytes = self.bytes.get(start..)?.get(part * self.size..)?;
        let (value, most): (f64, f64) = match self.component {
            SIGNED_BYTES => (bytes.first()?.cast_signed().into(), i8::MAX.into()),
            BYTES => ((*bytes.first()?).into(), u8::MAX.into()),
            SIGNED_SHORTS => (i16::from_le_bytes(*bytes.first_chunk()?).into(), i16::MAX.into()),
            SHORTS => (u16::from_le_bytes(*bytes.first_chunk()?).into(), u16::MAX.into()),
            WORDS => (u32::from_le_bytes(*bytes.first_chunk()?).into(), 1.0),
            _ => (f32::from_le_bytes(*bytes.first_chunk()?).into(), 1.0),
        };
        Some(if self.is_normalised { (value / most).max(-1.0) } else { value })
    }
}
