//! The fonts that a mission's words need, since a trainee's browser lends the player none.

use crate::formats::fonts;
use fontdb::{Database, FaceInfo, Style, Weight};
use skera::{Plan, SubsetFlags};
use skrifa::raw::TableProvider;
use skrifa::raw::collections::IntSet;
use skrifa::{FontRef, MetadataProvider};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// The bits of a font's `fsType` by which its maker forbids putting it in a document, or a part of it.
const RESTRICTED: u16 = 0x0002 | 0x0200;
const WHOLE_ONLY: u16 = 0x0100;

/// Fonts for some text.
#[derive(Default)]
pub(super) struct Lettering {
    /// In the order of [`fonts::bundled`].
    pub fonts: Vec<Vec<u8>>,
    /// The names of those that are this computer's.
    pub borrowed: Vec<String>,
    /// The characters that none of them has.
    pub lacking: BTreeSet<char>,
}

impl Lettering {
    pub fn of(text: impl Iterator<Item = char>, system: impl FnOnce() -> Database) -> Self {
        let all: BTreeSet<char> = text.filter(|&letter| is_drawn(letter)).collect();
        let mut lettering = Self { lacking: all.clone(), ..Self::default() };
        for (place, pair) in fonts::bundled().chunks(2).enumerate() {
            if lettering.cover(pair[0]) || place == 0 {
                lettering.fonts.extend(pair.iter().map(|it| it.to_vec()));
            }
        }
        if !lettering.lacking.is_empty() {
            lettering.borrow(&system(), &all);
        }
        lettering
    }

    /// Takes the face that has most of what is lacking, until none has any.
    fn borrow(&mut self, system: &Database, all: &BTreeSet<char>) {
        let mut faces: Vec<&FaceInfo> =
            system.faces().filter(|it| it.style == Style::Normal).collect();
        faces.sort_by_key(|it| {
            let is_plain =
                ["Sans", "UI", "Gothic"].iter().any(|word| it.post_script_name.contains(word));
            (it.weight.0.abs_diff(Weight::NORMAL.0), !is_plain, it.monospaced, &it.post_script_name)
        });
        loop {
            let count = |face: &FaceInfo| {
                system.with_face_data(face.id, |bytes, index| {
                    let font = FontRef::from_index(bytes, index)
                        .ok()
                        .filter(|it| rights(it) & RESTRICTED == 0)?;
                    let has = font.charmap();
                    Some(self.lacking.iter().filter(|&&letter| has.map(letter).is_some()).count())
                })?
            };
            let counted = faces
                .iter()
                .enumerate()
                .filter_map(|(place, face)| Some((count(face)?, Reverse(place))));
            let Some((1.., Reverse(place))) = counted.max() else { return };
            let face = faces.remove(place);
            let part =
                system.with_face_data(face.id, |bytes, index| subset(bytes, index, all)).flatten();
            if let Some(bytes) = part.filter(|bytes| self.cover(bytes)) {
                self.fonts.push(bytes);
                self.borrowed
                    .push(face.families.first().map_or(&face.post_script_name, |it| &it.0).clone());
            }
        }
    }

    /// Returns whether this font has any of what was lacking.
    fn cover(&mut self, bytes: &[u8]) -> bool {
        let Ok(font) = FontRef::from_index(bytes, 0) else { return false };
        let (has, before) = (font.charmap(), self.lacking.len());
        self.lacking.retain(|&letter| has.map(letter).is_none());
        self.lacking.len() < before
    }
}

pub(super) fn system_fonts() -> Database {
    let mut system = Database::new();
    system.load_system_fonts();
    system
}

/// As much of a font as these characters need, with all its rules for joining and placing them.
fn subset(bytes: &[u8], index: u32, letters: &BTreeSet<char>) -> Option<Vec<u8>> {
    let font = FontRef::from_index(bytes, index).ok()?;
    if rights(&font) & WHOLE_ONLY != 0 {
        return Some(bytes.to_vec());
    }
    // A shaper may need the joiners and the dotted circle, and the parts of a letter that has a mark.
    let mut wanted: IntSet<u32> = [0x200c, 0x200d, 0x25cc].into_iter().collect();
    for &letter in letters {
        wanted.insert(letter.into());
        unicode_normalization::char::decompose_canonical(letter, |part| {
            _ = wanted.insert(part.into())
        });
    }
    let (flags, none) = (SubsetFlags::SUBSET_FLAGS_NO_HINTING, IntSet::empty());
    let plan = Plan::new(
        &IntSet::empty(),
        &wanted,
        &font,
        flags,
        &none,
        &IntSet::all(),
        &IntSet::all(),
        &IntSet::all(),
        &IntSet::all(),
    );
    skera::subset_font(&font, &plan).ok()
}

fn rights(font: &FontRef<'_>) -> u16 {
    font.os2().map_or(0, |table| table.fs_type())
}

/// The marks that only order or join other characters need no font.
fn is_drawn(letter: char) -> bool {
    !letter.is_control()
        && !matches!(letter, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
