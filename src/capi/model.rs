use super::guard::{Texts, boxed, free, given, listed, slice, succeeds, text};
use crate::runtime::{self, Society};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// A model that has been read. Several threads may use it at once.
pub struct Model {
    pub(super) society: Society,
    /// In the order of [`List`].
    lists: [Vec<Entry>; 4],
    _texts: Texts,
}

/// One of the lists that a model has.
#[repr(u32)]
#[derive(Clone, Copy, strum::FromRepr)]
pub enum List {
    Persons,
    Actions,
    Scenes,
    Missions,
}

/// A Person, an action, a scene or a mission.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Entry {
    pub id: *const c_char,
    pub name: *const c_char,
    /// A Person's prefab or an action's clip, or else null.
    pub asset: *const c_char,
}

impl Model {
    fn of(society: Society) -> Self {
        let mut texts = Texts::default();
        let mut entry = |one: runtime::Entry<'_>| Entry {
            id: texts.keep(one.id),
            name: texts.keep(&*one.name),
            asset: texts.keep(one.asset),
        };
        let lists = [
            society.persons().map(&mut entry).collect(),
            society.actions().map(&mut entry).collect(),
            society.scenes().map(&mut entry).collect(),
            society.missions().map(&mut entry).collect(),
        ];
        Self { society, lists, _texts: texts }
    }
}

/// Reads a model file, or a Collada or glTF export.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_model_open(path: *const c_char) -> *mut Model {
    boxed(|| Society::open(unsafe { text(path, "path") }?).map(Model::of))
}

/// As `pk_model_open`, from a file's contents.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_model_read(bytes: *const u8, length: usize) -> *mut Model {
    boxed(|| Society::from_bytes(unsafe { slice(bytes, length, "bytes") }?).map(Model::of))
}

/// The worlds that were made from it go on working. Null is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_model_free(model: *mut Model) {
    unsafe { free(model) }
}

/// The length of a `PkList`.
#[unsafe(no_mangle)]
pub extern "C" fn pk_model_count(model: Option<&Model>, list: u32) -> u32 {
    model
        .zip(List::from_repr(list))
        .map_or(0, |(model, list)| model.lists[list as usize].len() as u32)
}

/// One entry of a `PkList`.
#[unsafe(no_mangle)]
pub extern "C" fn pk_model_entry(
    model: Option<&Model>,
    list: u32,
    index: u32,
    entry: Option<&mut MaybeUninit<Entry>>,
) -> bool {
    succeeds(|| {
        let list =
            &given(model, "model")?.lists[listed(List::from_repr(list), "list", list)? as usize];
        given(entry, "entry")?.write(*listed(list.get(index as usize), "index", index)?);
        Ok(())
    })
}
