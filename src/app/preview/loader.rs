//! Making a scene ready. A large one is made on another thread, behind a bar.

use super::Cast;
use crate::app::memo::Memo;
use crate::diorama::Playback;
use crate::locale::{Language, Message, msg};
use crate::model::Model;
use crate::progress::Progress;
use crate::ui::background;
use crate::world::Stage;
use egui::Context;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

/// A scene of more than so many is large.
const LARGE: usize = 2_000;

pub type Staged = Result<Arc<Stage>, Message>;

#[derive(Default)]
pub struct Loader {
    small: Memo<Cast, Staged>,
    large: Option<Load>,
}

struct Load {
    of: (Arc<Model>, Cast, u64),
    progress: Arc<Progress>,
    coming: Receiver<Result<Playback, Message>>,
    /// With the start of its run, until that is taken.
    ready: Option<(Arc<Staged>, Option<Playback>)>,
}

impl Loader {
    pub fn is_large(model: &Model, cast: &Cast) -> bool {
        model.scenes.iter().any(|(id, scene)| cast.is(id) && scene.population() > LARGE)
    }

    /// The stage, or else how much of it is done.
    pub fn get(
        &mut self,
        context: &Context,
        model: &Arc<Model>,
        cast: &Cast,
        seed: u64,
    ) -> Result<Arc<Staged>, f32> {
        self.large
            .take_if(|it| !Arc::ptr_eq(&it.of.0, model) || (&it.of.1, it.of.2) != (cast, seed));
        if !Self::is_large(model, cast) {
            return Ok(self.small.get(model, cast.clone(), || cast.stage(model).map(Arc::new)));
        }
        let load =
            self.large.get_or_insert_with(|| Load::start((model.clone(), cast.clone(), seed)));
        let outcome = match (&load.ready, load.coming.try_recv()) {
            (Some((staged, _)), _) => return Ok(staged.clone()),
            (_, Ok(outcome)) => outcome,
            (_, Err(TryRecvError::Disconnected)) => Err(msg!("job-failed")),
            (_, Err(TryRecvError::Empty)) => {
                background::mark_awaited(context);
                context.request_repaint_after(std::time::Duration::from_millis(50));
                return Err(load.progress.fraction());
            }
        };
        let staged = outcome.as_ref().map(|it| it.stage().clone()).map_err(Clone::clone);
        Ok(load.ready.insert((Arc::new(staged), outcome.ok())).0.clone())
    }

    /// The run that was made along with a large stage.
    pub fn take_run(&mut self) -> Option<Playback> {
        self.large.as_mut()?.ready.as_mut()?.1.take()
    }
}

impl Load {
    fn start(of: (Arc<Model>, Cast, u64)) -> Self {
        let (progress, (sender, coming)) = (Arc::new(Progress::default()), mpsc::channel());
        let ((model, cast, seed), watched, language) =
            (of.clone(), progress.clone(), Language::on_screen());
        std::thread::spawn(move || {
            language.iter().for_each(Language::use_on_screen);
            let stage =
                cast.stage(&model).and_then(|it| it.prepare(&watched).map(|()| Arc::new(it)));
            // Nobody is listening if another scene has been chosen.
            let _ = sender.send(stage.map(|it| Playback::new(it, seed)));
        });
        Self { of, progress, coming, ready: None }
    }
}

impl Drop for Load {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
