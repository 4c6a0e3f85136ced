use super::{Edit, Model};
use crate::locale::Message;
use std::sync::Arc;

/// A model being edited, with its history.
///
/// History is a list of whole models, which share every Person that an edit left alone. Undo
/// therefore cannot disagree with the edit that it undoes.
#[derive(Debug)]
pub struct Document {
    model: Arc<Model>,
    past: Vec<Arc<Model>>,
    future: Vec<Arc<Model>>,
    /// The model from before the gesture in progress.
    gesture_start: Option<Arc<Model>>,
}

impl Document {
    pub fn new(model: Model) -> Self {
        Self { model: Arc::new(model), past: Vec::new(), future: Vec::new(), gesture_start: None }
    }

    /// The model as it is now. The pointer changes exactly when the model does.
    pub fn model(&self) -> &Arc<Model> {
        &self.model
    }

    /// Makes an edit as one step of undo. One that is refused or changes nothing leaves no step.
    pub fn apply(&mut self, edit: Edit) -> Result<(), Message> {
        self.end_gesture();
        let outcome = self.apply_in_gesture(edit);
        self.end_gesture();
        outcome
    }

    /// Makes an edit that joins all others until [`Self::end_gesture`] in one step, as in a drag.
    pub fn apply_in_gesture(&mut self, edit: Edit) -> Result<(), Message> {
        let edited = self.model.edited(edit)?;
        if edited != *self.model {
            let before = std::mem::replace(&mut self.model, Arc::new(edited));
            self.gesture_start.get_or_insert(before);
        }
        Ok(())
    }

    pub fn end_gesture(&mut self) {
        match self.gesture_start.take() {
            Some(start) if *start == *self.model => self.model = start,
            Some(start) => {
                self.past.push(start);
                self.future.clear();
            }
            None => {}
        }
    }

    pub fn can_undo(&self) -> bool {
        self.gesture_start.is_some() || !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.gesture_start.is_none() && !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.model, earlier));
        }
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.model, later));
        }
    }
}
