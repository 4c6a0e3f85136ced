//! The family tree as a node graph: real inheritance, or whom the selected Person treats like whom.

mod layout;
mod viewer;

use super::Bench;
use crate::app::memo::Memo;
use crate::locale::tr;
use crate::model::PersonId;
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{self, segments};
use egui::emath::TSTransform;
use egui::{Id, Layout, Rect, Ui, Vec2, vec2};
use egui_snarl::ui::SnarlWidget;
use layout::{NODE, Node};
use viewer::Viewer;

#[derive(Default)]
pub struct Tree {
    is_private: bool,
    nodes: Memo<Option<PersonId>, Vec<Node>>,
    /// From the graph to the screen, as it was in the last frame.
    transform: Option<TSTransform>,
    /// The kind of tree, and the Person in it, that were last brought into view.
    shown: Option<(bool, PersonId)>,
    reached: Option<PersonId>,
    /// What the pointer was last pressed on.
    held: Option<(PersonId, viewer::Part)>,
}

impl Tree {
    pub fn show(&mut self, ui: &mut Ui, bench: &Bench<'_>) {
        let kinds =
            [(false, tr!("tree-real")), (true, tr!("tree-private", person = bench.person_name()))];
        widgets::layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut self.is_private, kinds));
        ui.add(Style::Small.text(if self.is_private {
            tr!("tree-private-help")
        } else {
            tr!("tree-real-help")
        }));

        let (model, viewer) = (bench.model, self.is_private.then(|| bench.focus.person.clone()));
        let nodes = self.nodes.get(model, viewer.clone(), || match &viewer {
            Some(viewer) => layout::arrange(model.private_family(viewer)),
            None => layout::arrange(model.family()),
        });
        let room = ui.available_rect_before_wrap();
        let selected = if self.is_private { &bench.focus.other } else { &bench.focus.person };
        let steered = self.bring_into_view(&nodes, selected, room);
        let seen = steered.or(self.transform).unwrap_or_default().inverse() * room;

        let mut viewer = Viewer {
            bench,
            nodes: &nodes,
            is_private: self.is_private,
            selected,
            steered,
            transform: TSTransform::IDENTITY,
            reached: None,
            hovered: None,
        };
        let widget = SnarlWidget::new().id(Id::new("tree")).style(crate::app::graph::style(ui));
        ui.with_layout(Layout::default(), |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            widget.show(&mut layout::visible(&nodes, seen), &mut viewer, ui)
        });
        if ui.input(|input| input.pointer.primary_pressed()) {
            self.held.clone_from(&viewer.hovered);
        } else if let Some(held) =
            self.held.take_if(|_| ui.input(|input| input.pointer.primary_released()))
        {
            viewer.drop_wire(&held);
        }
        self.reached = viewer.reached;
        if self.transform.replace(viewer.transform) != Some(viewer.transform)
            || self.reached.is_some()
        {
            ui.ctx().request_repaint();
        }
    }

    /// The transform that shows a Person who has just been selected, or reached by keyboard.
    fn bring_into_view(
        &mut self,
        nodes: &[Node],
        selected: &PersonId,
        room: Rect,
    ) -> Option<TSTransform> {
        let before = self.shown.replace((self.is_private, selected.clone()));
        let wanted = self.reached.as_ref().or((before != self.shown).then_some(selected))?;
        let node = nodes.iter().find(|node| node.id == *wanted)?;
        let same_tree = before.is_some_and(|(was_private, _)| was_private == self.is_private);
        let mut transform = self.transform.filter(|_| same_tree).unwrap_or(
            TSTransform::from_translation((room.min.to_vec2() + vec2(14.0, 20.0)).round()),
        );
        let place = transform * Rect::from_min_size(node.at, NODE).expand2(vec2(10.0, 20.0));
        transform.translation += widgets::layout::push_inside(place, room).round();
        Some(transform)
    }
}
