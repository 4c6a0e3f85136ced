use super::Bench;
use super::layout::{NODE, Node};
use crate::app::graph::{self, PIN};
use crate::app::model::dialogs::{Dialog, Reshaping};
use crate::locale::tr;
use crate::model::{Edit, PersonChange, PersonId};
use crate::ui::theme::palette;
use crate::ui::widgets::{Face, Row};
use egui::emath::TSTransform;
use egui::{Color32, Id, Layout, Rect, Stroke, Ui, UiBuilder, vec2};
use egui_snarl::ui::{PinInfo, SnarlPin, SnarlViewer};
use egui_snarl::{InPin, NodeId, OutPin, Snarl};

/// Shows nodes, which hold their index, and turns wires into edits. The graph itself is never changed.
pub struct Viewer<'a> {
    pub bench: &'a Bench<'a>,
    pub nodes: &'a [Node],
    pub is_private: bool,
    pub selected: &'a PersonId,
    /// The view to go to, in place of the user's.
    pub steered: Option<TSTransform>,
    pub transform: TSTransform,
    /// Whom the keyboard has just come to.
    pub reached: Option<PersonId>,
    pub hovered: Option<(PersonId, Part)>,
}

/// A part of a node.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    ToParent,
    ToChildren,
    Body,
}

impl Viewer<'_> {
    fn pin(&self, ui: &Ui, colour: Color32) -> PinInfo {
        PinInfo::circle().with_fill(colour).with_stroke(Stroke::new(1.5, palette(ui.ctx()).paper))
    }

    /// Lets a wire that was picked up at `held` be let go anywhere on a Person, where the widget
    /// takes only their dot.
    pub fn drop_wire(&self, held: &(PersonId, Part)) {
        match (held, &self.hovered) {
            ((child, Part::ToParent), Some((parent, Part::Body)))
                if child != parent && !child.is_root() =>
            {
                self.wire(child, parent)
            }
            ((parent, Part::ToChildren), Some((child, Part::Body))) if child != parent => {
                self.wire(child, parent)
            }
            _ => {}
        }
    }

    fn wire(&self, child: &PersonId, parent: &PersonId) {
        let (bench, model) = (self.bench, self.bench.model);
        if self.is_private {
            return bench.desk.attempt(model.treating_like(
                &bench.focus.person,
                child,
                parent.clone(),
            ));
        }
        match model.edited(Edit::Person(child.clone(), PersonChange::Parent(parent.clone()))) {
            Ok(after) if after == **model => {}
            Ok(_) => {
                bench.open(Dialog::Reshape(Reshaping::moving(child.clone(), Some(parent.clone()))))
            }
            Err(reason) => bench.desk.attempt(Err(reason)),
        }
    }
}

impl SnarlViewer<usize> for Viewer<'_> {
    fn title(&mut self, _: &usize) -> String {
        String::new()
    }

    fn show_header(
        &mut self,
        _: NodeId,
        _: &[InPin],
        _: &[OutPin],
        _: &mut Ui,
        _: &mut Snarl<usize>,
    ) {
    }

    fn inputs(&mut self, node: &usize) -> usize {
        usize::from(!self.nodes[*node].id.is_root())
    }

    fn outputs(&mut self, _: &usize) -> usize {
        1
    }

    fn show_input(
        &mut self,
        pin: &InPin,
        ui: &mut Ui,
        snarl: &mut Snarl<usize>,
    ) -> impl SnarlPin + 'static {
        let (model, colours, id) =
            (self.bench.model, palette(ui.ctx()), &self.nodes[snarl[pin.id.node]].id);
        let is_own_idea =
            self.is_private && model.treated_like(&self.bench.focus.person, id) != model.parent(id);
        ui.set_min_height(NODE.y);
        self.pin(ui, if is_own_idea { colours.goal } else { colours.accent })
    }

    fn show_output(
        &mut self,
        _: &OutPin,
        ui: &mut Ui,
        _: &mut Snarl<usize>,
    ) -> impl SnarlPin + 'static {
        ui.allocate_space(NODE - vec2(26.0, 0.0));
        self.pin(ui, palette(ui.ctx()).accent)
    }

    fn final_node_rect(
        &mut self,
        node: NodeId,
        place: Rect,
        ui: &mut Ui,
        snarl: &mut Snarl<usize>,
    ) {
        let (model, id) = (self.bench.model, &self.nodes[snarl[node]].id);
        let between_pins =
            Rect::from_center_size(place.center(), vec2(place.width() - 18.0, Row::HEIGHT));
        let builder = UiBuilder::new()
            .id(Id::new(("node", id.as_str())))
            .max_rect(between_pins)
            .layout(Layout::default());
        let row =
            Row::new(model.person_name(id)).label(tr!("tree-node", person = model.person_name(id)));
        let response = ui
            .new_child(builder)
            .add(row.face(Face::of(model, id)).wrapping().selected(id == self.selected));
        graph::tell_bounds(ui, &response, self.transform);
        let pointer = graph::pointer(ui, self.transform);
        let pin = |centre| Rect::from_center_size(centre, vec2(PIN, PIN));
        let parts = [
            (Part::ToParent, pin(place.left_center())),
            (Part::ToChildren, pin(place.right_center())),
            (Part::Body, place),
        ];
        if let Some((part, _)) =
            parts.into_iter().find(|(_, spot)| pointer.is_some_and(|at| spot.contains(at)))
        {
            self.hovered = Some((id.clone(), part));
        }
        match (response.clicked(), self.is_private) {
            (true, true) => self.bench.select_other(id),
            (true, false) => self.bench.select_person(id),
            (false, _) if response.gained_focus() => self.reached = Some(id.clone()),
            (false, _) => {}
        }
    }

    fn connect(&mut self, from: &OutPin, to: &InPin, snarl: &mut Snarl<usize>) {
        self.wire(&self.nodes[snarl[to.id.node]].id, &self.nodes[snarl[from.id.node]].id);
    }

    /// Cutting a wire returns a Person to their real parent or, in the real tree, to the root.
    fn disconnect(&mut self, _: &OutPin, to: &InPin, snarl: &mut Snarl<usize>) {
        let child = &self.nodes[snarl[to.id.node]].id;
        self.wire(
            child,
            self.bench.model.parent(child).filter(|_| self.is_private).unwrap_or(&PersonId::root()),
        );
    }

    fn drop_outputs(&mut self, _: &OutPin, _: &mut Snarl<usize>) {}

    fn drop_inputs(&mut self, _: &InPin, _: &mut Snarl<usize>) {}

    fn current_transform(&mut self, to_global: &mut TSTransform, _: &mut Snarl<usize>) {
        *to_global = self.steered.unwrap_or(*to_global);
        self.transform = *to_global;
    }
}
