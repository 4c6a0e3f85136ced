//! Laying out a scene: who starts where, and what stands around them.

mod backdrop;
mod board;
mod details;
mod handles;
mod palette;
mod stock;

use super::Cast;
use crate::app::Desk;
use crate::app::desk::Revision;
use crate::app::memo::Memo;
use crate::diorama::{Addition, Arrangement, Piece, Playback};
use crate::locale::{Message, msg};
use crate::model::{Edit, Ground, Scene, SceneId};
use crate::ui::widgets::layout;
use crate::world::Stage;
use egui::{Id, Ui};
use std::sync::Arc;

#[derive(Default)]
pub struct Plan {
    /// The scene that was last shown, and its first moment.
    shown: Option<(SceneId, Playback)>,
    /// The scene without its townsfolk, while it cannot be staged with them.
    bare: Memo<SceneId, Option<Arc<Stage>>>,
    selected: Option<Piece>,
    shows_backdrop: bool,
    board: board::Board,
    palette: palette::Palette,
}

/// What every part of the plan is given for one frame.
struct Draft<'a> {
    desk: &'a Desk,
    id: &'a SceneId,
    layout: Arrangement,
    selected: Option<Piece>,
    /// What is added in this frame is not in the scene until the next, so the selection moves after.
    next: Option<Piece>,
}

impl Plan {
    /// What was last shown of this cast, which stands in while its next stage is made.
    pub fn last_stage(&self, cast: &Cast) -> Option<Arc<Stage>> {
        self.shown.as_ref().filter(|(id, _)| cast.is(id)).map(|(_, it)| it.stage().clone())
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        (cast, stage): (&Cast, &Result<Arc<Stage>, Message>),
        heading: &mut dyn FnMut(&mut Ui),
    ) {
        let Cast::Scene(id) = cast else {
            return super::refusal(ui, heading, &msg!("plan-needs-scene"));
        };
        let bare = || {
            let scene = Scene { townsfolk: None, ..Scene::clone(desk.model.scenes.get(id)?) };
            Stage::new(desk.model.clone(), Arc::new(scene)).ok().map(Arc::new)
        };
        let stage = &match stage {
            Ok(stage) => stage.clone(),
            // This is where homes are made for townsfolk who have none.
            Err(reason) => match &*self.bare.get(&desk.model, id.clone(), bare) {
                Some(stage) => stage.clone(),
                None => return super::refusal(ui, heading, reason),
            },
        };
        if self.shown.as_ref().is_none_or(|(known, _)| known != id) {
            (self.shown, self.selected, self.board) = (None, None, Default::default());
        }
        self.shown.take_if(|(_, playback)| !playback.stage().is_same(stage));
        let (_, playback) =
            self.shown.get_or_insert_with(|| (id.clone(), Playback::new(stage.clone(), 1)));
        // Streets that are laid out for townsfolk are shown, but are no part of the scene.
        let layout = Arrangement::of(desk.model.scenes.get(id).unwrap_or(stage.scene()));
        let selected = self.selected.filter(|piece| piece.footprint(&layout.scene).is_some());
        let mut draft = Draft { desk, id, layout, selected, next: selected };
        layout::details_panel(ui, |ui| match selected {
            Some(piece) => layout::scrolling(ui, ui.available_height(), |ui| {
                details::of_piece(ui, &mut draft, piece)
            }),
            None if self.shows_backdrop => self.shows_backdrop = backdrop::show(ui, &draft),
            None => {
                self.shows_backdrop = details::of_scene(ui, &draft);
                if let Some(addition) = self.palette.show(ui, &desk.model) {
                    draft.add(&addition, draft.layout.room_for(&addition, self.board.focus()));
                }
            }
        });
        layout::centre(ui, |ui| {
            heading(ui);
            self.board.show(ui, &mut draft, playback);
        });
        if draft.next != selected {
            ui.ctx().request_repaint();
        }
        self.selected = draft.next;
    }
}

impl Draft<'_> {
    /// `gesture` is the widget, if this is part of a drag or of typing.
    fn put(&self, changed: Arrangement, gesture: Option<Id>) {
        self.desk
            .revise(Revision { value: Edit::PutScene(self.id.clone(), changed.scene), gesture });
    }

    fn change(&self, gesture: Option<Id>, change: impl FnOnce(&mut Arrangement)) {
        let mut changed = self.layout.clone();
        change(&mut changed);
        self.put(changed, gesture);
    }

    /// The palette stays, so that one thing can be added after another, unless this needs settings.
    fn add(&mut self, addition: &Addition, at: Ground) {
        let mut changed = self.layout.clone();
        let piece = changed.add(addition, at);
        self.next = piece.filter(|_| matches!(addition, Addition::Crowd(_) | Addition::Place(_)));
        self.put(changed, None);
    }

    fn remove(&mut self, piece: Piece) {
        self.change(None, |layout| layout.remove(piece));
        self.next = None;
    }

    fn name(&self, piece: Piece) -> String {
        use crate::locale::tr;
        use crate::model::Barrier;
        let (model, scene) = (&self.desk.model, &self.layout.scene);
        let numbered =
            |what: Message, index: usize| tr!("plan-numbered", thing = what, number = index + 1);
        match piece {
            Piece::Individual(index) => model.person_name(&scene.individuals[index].person).into(),
            Piece::Crowd(index) => {
                tr!("plan-crowd-of", person = model.person_name(&scene.crowds[index].person))
            }
            Piece::Barrier(index) => match scene.barriers[index] {
                Barrier::Wall(_) => numbered(msg!("plan-wall"), index),
                Barrier::Obstacle { .. } => numbered(msg!("plan-obstacle"), index),
            },
            Piece::Building(index) => numbered(scene.buildings[index].kind.description(), index),
            Piece::Door(index) => numbered(msg!("plan-door"), index),
            Piece::Prop(index) => numbered(scene.props[index].kind.description(), index),
            Piece::Place(index) => scene.places[index].title(),
            Piece::Article(index) => model.work.item_name(&scene.articles[index].item),
        }
    }
}
