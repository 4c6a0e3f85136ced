//! The numbers of a document that is being written, and the accessors that describe them.

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

pub(super) const BYTES: u32 = 5121;
pub(super) const SHORTS: u32 = 5123;
pub(super) const WORDS: u32 = 5125;
pub(super) const FLOATS: u32 = 5126;

/// What a list of numbers is for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Use {
    Vertices = 34962,
    Indices = 34963,
    Other = 0,
}

#[derive(Default)]
pub(super) struct Data {
    pub bytes: Vec<u8>,
    pub views: Vec<Value>,
    pub accessors: Vec<Value>,
    /// A list that is met again is not written again.
    known: FxHashMap<(Use, u32, usize, Vec<u8>), usize>,
}

impl Data {
    /// Returns the accessor. It has bounds if it is of times or of points, which must have them.
    pub fn floats<const N: usize>(
        &mut self,
        purpose: Use,
        items: impl IntoIterator<Item = [f32; N]>,
    ) -> usize {
        let items: Vec<_> = items.into_iter().map(|item| item.map(rounded)).collect();
        let bytes = items.as_flattened().iter().flat_map(|one| one.to_le_bytes()).collect();
        let accessor = self.add(purpose, FLOATS, [N, items.len()], bytes);
        if N == 1 || N == 3 && purpose == Use::Vertices {
            for (key, end) in [("min", f32::min as fn(_, _) -> _), ("max", f32::max)] {
                let bound = |axis: usize| items.iter().map(|item| item[axis]).reduce(end);
                self.accessors[accessor][key] = (0..N).map(|axis| json!(bound(axis))).collect();
            }
        }
        accessor
    }

    pub fn indices(&mut self, indices: &[u32]) -> usize {
        let shape = [1, indices.len()];
        match indices.iter().all(|&index| index < u16::MAX.into()) {
            true => self.add(
                Use::Indices,
                SHORTS,
                shape,
                indices.iter().flat_map(|&it| (it as u16).to_le_bytes()).collect(),
            ),
            false => self.add(
                Use::Indices,
                WORDS,
                shape,
                indices.iter().flat_map(|it| it.to_le_bytes()).collect(),
            ),
        }
    }

    /// There are `count` items of `width` components each.
    pub fn add(
        &mut self,
        purpose: Use,
        component: u32,
        [width, count]: [usize; 2],
        bytes: Vec<u8>,
    ) -> usize {
        *self.known.entry((purpose, component, width, bytes)).or_insert_with_key(|(.., bytes)| {
            let mut view = json!({"buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len()});
            if purpose != Use::Other {
                view["target"] = (purpose as u32).into();
            }
            self.bytes.extend(bytes);
            self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
            let shape = match width {
                1 => "SCALAR".into(),
                16 => "MAT4".into(),
                _ => format!("VEC{width}"),
            };
            let accessor =
                json!({"bufferView": self.views.len(), "componentType": component, "count": count, "type": shape});
            self.views.push(view);
            self.accessors.push(accessor);
            self.accessors.len() - 1
        })
    }
}

/// To about a hundredth of a millimetre, so that what is the same but for rounding is written once.
pub(super) fn rounded(value: f32) -> f32 {
    (value * 65_536.0).round() / 65_536.0 + 0.0
}
