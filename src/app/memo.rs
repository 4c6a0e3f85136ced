use crate::model::Model;
use std::sync::Arc;

/// A value worked out from a model, kept until the model or the key changes.
pub struct Memo<Key, Value>(Option<(Arc<Model>, Key, Arc<Value>)>);

impl<Key, Value> Default for Memo<Key, Value> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq, Value> Memo<Key, Value> {
    pub fn get(
        &mut self,
        model: &Arc<Model>,
        key: Key,
        make: impl FnOnce() -> Value,
    ) -> Arc<Value> {
        self.0.take_if(|(known, known_key, _)| !Arc::ptr_eq(known, model) || *known_key != key);
        self.0.get_or_insert_with(|| (model.clone(), key, Arc::new(make()))).2.clone()
    }
}
