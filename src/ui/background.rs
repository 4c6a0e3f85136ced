use crate::locale::Language;
use crate::model::Model;
use egui::{Context, Id};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

/// A value worked out from a model on another thread, so that no frame waits for it.
pub struct Background<Value> {
    latest: Option<Arc<Value>>,
    /// What `latest` is of or, while `working`, what the next will be of.
    subject: Option<Arc<Model>>,
    working: Option<Receiver<Value>>,
}

impl<Value> Default for Background<Value> {
    fn default() -> Self {
        Self { latest: None, subject: None, working: None }
    }
}

impl<Value: Send + 'static> Background<Value> {
    /// The latest value, which may be of an earlier model. One piece of work runs at a time, and
    /// none is started in the middle of a drag.
    pub fn get(
        &mut self,
        context: &Context,
        model: &Arc<Model>,
        work: impl FnOnce(&Model) -> Value + Send + 'static,
    ) -> Option<Arc<Value>> {
        match self.working.as_ref().map(Receiver::try_recv) {
            Some(Ok(value)) => (self.latest, self.working) = (Some(Arc::new(value)), None),
            Some(Err(TryRecvError::Disconnected)) => self.working = None,
            Some(Err(TryRecvError::Empty)) | None => {}
        }
        let is_dragging = context.dragged_id().is_some() && self.latest.is_some();
        if self.working.is_none()
            && !is_dragging
            && !self.subject.as_ref().is_some_and(|known| Arc::ptr_eq(known, model))
        {
            let ((sender, receiver), context, model) =
                (mpsc::channel(), context.clone(), self.subject.insert(model.clone()).clone());
            self.working = Some(receiver);
            let language = Language::on_screen();
            std::thread::spawn(move || {
                language.iter().for_each(Language::use_on_screen);
                if sender.send(work(&model)).is_ok() {
                    context.request_repaint();
                }
            });
        }
        if self.working.is_some() {
            mark_awaited(context);
        }
        self.latest.clone()
    }
}

/// Records that this frame shows something that is still being worked out.
pub fn mark_awaited(context: &Context) {
    let now = context.cumulative_pass_nr();
    context.data_mut(|data| data.insert_temp(Id::new("awaited"), now));
}

/// Whether the last frame showed anything that was still being worked out.
pub fn is_awaited(context: &Context) -> bool {
    context
        .data(|data| data.get_temp::<u64>(Id::new("awaited")))
        .is_some_and(|when| when + 1 >= context.cumulative_pass_nr())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_check_never_holds_up_a_frame_and_the_last_model_is_always_checked() {
        let (context, mut check) = (Context::default(), Background::default());
        let (first, second) = (Arc::new(Model::default()), Arc::new(Model::starter()));
        let (release, held) = mpsc::channel::<()>();
        assert_eq!(check.get(&context, &first, move |_| held.recv().map_or(0, |()| 1)), None);
        assert_eq!(check.get(&context, &second, |_| 2), None, "the first check is still running");
        release.send(()).unwrap();
        while check.get(&context, &second, |model| model.actions.len()).as_deref() != Some(&6) {
            std::thread::yield_now();
        }
    }
}
