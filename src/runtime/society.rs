use super::Error;
use crate::formats;
use crate::model::Model;
use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

/// A model that has no errors. It never changes, and any number of runs on any threads may share it.
#[derive(Clone, Debug)]
pub struct Society(pub(super) Arc<Model>);

/// A Person, an action, a scene or a mission.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// What calls take.
    pub id: &'a str,
    /// What people are shown.
    pub name: Cow<'a, str>,
    /// A Person's prefab, if they have one, or an action's clip.
    pub asset: Option<&'a str>,
}

impl Society {
    /// Reads a model file, or a Collada or glTF export.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Ok(Self(Arc::new(formats::load(path)?.sound(path)?.model)))
    }

    /// As [`Self::open`], from a file's contents.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let name = Path::new("model");
        Ok(Self(Arc::new(formats::from_bytes(bytes, name)?.sound(name)?.model)))
    }

    /// In the order of the file.
    pub fn persons(&self) -> impl ExactSizeIterator<Item = Entry<'_>> {
        self.0.persons.keys().map(|id| Entry {
            id: id.as_str(),
            name: self.0.person_name(id),
            asset: self.0.prefab(id).map(|(_, prefab)| prefab),
        })
    }

    /// In the order of the file.
    pub fn actions(&self) -> impl ExactSizeIterator<Item = Entry<'_>> {
        self.0.actions.keys().map(|id| Entry {
            id: id.as_str(),
            name: self.0.action_name(id),
            asset: Some(self.0.clip(id)),
        })
    }

    /// In the order of the file.
    pub fn missions(&self) -> impl ExactSizeIterator<Item = Entry<'_>> {
        self.0.missions.keys().map(|id| Entry {
            id: id.as_str(),
            name: self.0.mission_name(id).into(),
            asset: None,
        })
    }

    /// In the order of the file.
    pub fn scenes(&self) -> impl ExactSizeIterator<Item = Entry<'_>> {
        let scenes = self.0.scenes.keys();
        scenes.map(|id| Entry { id: id.as_str(), name: self.0.scene_name(id), asset: None })
    }
}
