//! A graph whose wires run from left to right. It is built afresh for each frame, so the model stays its only owner.

use super::graph;
use crate::ui::theme::{ROUNDING, palette};
use crate::ui::widgets::{focus_ring, layout};
use egui::emath::TSTransform;
use egui::{
    Id, Layout, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};
use egui_snarl::ui::{PinInfo, SnarlPin, SnarlStyle, SnarlViewer, SnarlWidget, WireStyle};
use egui_snarl::{InPin, InPinId, NodeId, OutPin, OutPinId, Snarl};
use indexmap::IndexMap;
use std::fmt::Debug;
use std::hash::Hash;

/// The width that each pin of a node takes from it.
const PIN_ROOM: f32 = 13.0;

/// What a [`Flow`] shows, and changes. It answers of things as they were before this frame.
pub trait Chart {
    type Node: Clone + Eq + Hash + Debug;

    fn arrange(&self) -> IndexMap<Self::Node, Pos2>;
    /// Those that its wires go to.
    fn next(&self, node: &Self::Node) -> Vec<Self::Node>;
    /// Whether no wire can go to it.
    fn is_start(&self, node: &Self::Node) -> bool;
    fn size(&self, node: &Self::Node) -> Vec2;
    fn label(&self, node: &Self::Node) -> String;
    fn paint(&self, ui: &Ui, node: &Self::Node, place: Rect);
    fn wire(&mut self, from: &Self::Node, to: &Self::Node, is_joined: bool);
    /// It has been dragged there.
    fn put(&mut self, node: &Self::Node, at: [f64; 2], gesture: Id);
}

pub struct Flow<Subject, Node> {
    /// From the graph to the screen, as it was in the last frame.
    transform: Option<TSTransform>,
    /// What was last brought into view.
    shown: Option<(Subject, Node)>,
    /// The node whose output the pointer was last pressed on.
    held: Option<Node>,
}

/// Lays out a tree that is given depth first. A chain runs to the right, and each branch goes below the last.
#[derive(Default)]
pub struct Rows {
    row: f32,
    last: Option<usize>,
}

struct Viewer<'a, C: Chart> {
    chart: &'a mut C,
    selected: &'a mut C::Node,
    steered: Option<TSTransform>,
    transform: TSTransform,
    /// The node that the pointer is over, and whether it is over its output.
    hovered: Option<(C::Node, bool)>,
}

impl Rows {
    pub fn next(&mut self, depth: usize, pitch: Vec2) -> Pos2 {
        self.row += f32::from(self.last.replace(depth).is_some_and(|last| depth <= last));
        pos2(depth as f32 * pitch.x, self.row * pitch.y)
    }
}

impl<Subject, Node> Default for Flow<Subject, Node> {
    fn default() -> Self {
        Self { transform: None, shown: None, held: None }
    }
}

impl<Subject: Clone + PartialEq, Node: Clone + Eq + Hash + Debug> Flow<Subject, Node> {
    pub fn show<C: Chart<Node = Node>>(
        &mut self,
        ui: &mut Ui,
        chart: &mut C,
        (subject, selected): (&Subject, &mut Node),
    ) {
        let (places, mut snarl) = (chart.arrange(), Snarl::new());
        let ids: IndexMap<_, _> =
            places.iter().map(|(node, &at)| (node, snarl.insert_node(at, node.clone()))).collect();
        for (node, &from) in &ids {
            for &to in chart.next(node).iter().filter_map(|it| ids.get(&it)) {
                snarl.connect(OutPinId { node: from, output: 0 }, InPinId { node: to, input: 0 });
            }
        }
        let frames =
            places.iter().map(|(node, &at)| (node, Rect::from_min_size(at, chart.size(node))));
        let steered = self.bring_into_view(
            &frames.collect(),
            (subject, selected),
            ui.available_rect_before_wrap(),
        );
        let mut viewer =
            Viewer { chart, selected, steered, transform: TSTransform::IDENTITY, hovered: None };
        let style = SnarlStyle {
            wire_style: Some(WireStyle::Bezier3),
            wire_frame_size: Some(36.0),
            ..graph::style(ui)
        };
        ui.with_layout(Layout::default(), |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            SnarlWidget::new().id(Id::new(std::any::type_name::<Subject>())).style(style).show(
                &mut snarl,
                &mut viewer,
                ui,
            )
        });
        // The widget takes a wire only on a dot, and a wire may be let go anywhere on a node.
        if ui.input(|input| input.pointer.primary_pressed()) {
            self.held =
                viewer.hovered.clone().filter(|(_, is_output)| *is_output).map(|(node, _)| node);
        } else if let Some(from) =
            self.held.take_if(|_| ui.input(|input| input.pointer.primary_released()))
            && let Some((to, false)) = viewer.hovered.clone().filter(|(to, _)| *to != from)
        {
            viewer.chart.wire(&from, &to, true);
        }
        for (at, node) in snarl.nodes_pos().filter(|(at, node)| places.get(*node) != Some(at)) {
            viewer.chart.put(
                node,
                [at.x, at.y].map(|it| f64::from(it.round())),
                Id::new(("moving", node)),
            );
        }
        if self.transform.replace(viewer.transform) != Some(viewer.transform) {
            ui.ctx().request_repaint();
        }
    }

    /// The transform that shows a subject that has just been opened, or a node that has just been selected.
    fn bring_into_view(
        &mut self,
        frames: &IndexMap<&Node, Rect>,
        (subject, node): (&Subject, &Node),
        room: Rect,
    ) -> Option<TSTransform> {
        let frame = *frames.get(&node)?;
        let before = self.shown.replace((subject.clone(), node.clone()));
        let is_same_subject = before.as_ref().is_some_and(|(old, _)| old == subject);
        let mut transform = self.transform.filter(|_| is_same_subject).unwrap_or_else(|| {
            let bounds = frames.values().fold(Rect::NOTHING, |all, &it| all.union(it)).expand(14.0);
            let scale = (room.size() / bounds.size()).min_elem().clamp(0.72, 1.0);
            TSTransform::new(room.min.to_vec2() - bounds.min.to_vec2() * scale, scale)
        });
        transform.translation += layout::push_inside(transform * frame.expand(12.0), room).round();
        (before != self.shown).then_some(transform)
    }
}

fn pin(ui: &Ui) -> PinInfo {
    PinInfo::circle()
        .with_fill(palette(ui.ctx()).accent)
        .with_stroke(Stroke::new(1.5, palette(ui.ctx()).paper))
}

impl<C: Chart> SnarlViewer<C::Node> for Viewer<'_, C> {
    fn title(&mut self, _: &C::Node) -> String {
        String::new()
    }

    fn show_header(
        &mut self,
        _: NodeId,
        _: &[InPin],
        _: &[OutPin],
        _: &mut Ui,
        _: &mut Snarl<C::Node>,
    ) {
    }

    fn inputs(&mut self, node: &C::Node) -> usize {
        usize::from(!self.chart.is_start(node))
    }

    fn outputs(&mut self, _: &C::Node) -> usize {
        1
    }

    fn show_input(
        &mut self,
        own: &InPin,
        ui: &mut Ui,
        snarl: &mut Snarl<C::Node>,
    ) -> impl SnarlPin + 'static {
        ui.set_min_height(self.chart.size(&snarl[own.id.node]).y);
        pin(ui)
    }

    fn show_output(
        &mut self,
        own: &OutPin,
        ui: &mut Ui,
        snarl: &mut Snarl<C::Node>,
    ) -> impl SnarlPin + 'static {
        let node = &snarl[own.id.node];
        ui.allocate_space(
            self.chart.size(node) - vec2(PIN_ROOM * (1 + self.inputs(node)) as f32, 0.0),
        );
        pin(ui)
    }

    fn final_node_rect(
        &mut self,
        id: NodeId,
        place: Rect,
        ui: &mut Ui,
        snarl: &mut Snarl<C::Node>,
    ) {
        let node = &snarl[id];
        let response = ui.interact(
            place.shrink2(vec2(graph::PIN / 2.0, 0.0)),
            Id::new(("node", node)),
            Sense::click(),
        );
        response.widget_info(|| {
            WidgetInfo::selected(
                WidgetType::Button,
                true,
                self.selected == node,
                self.chart.label(node),
            )
        });
        graph::tell_bounds(ui, &response, self.transform);
        self.chart.paint(ui, node, place);
        if self.selected == node {
            ui.painter().rect_stroke(
                place,
                ROUNDING,
                Stroke::new(2.5, palette(ui.ctx()).accent),
                StrokeKind::Inside,
            );
        }
        focus_ring(ui, &response, ROUNDING);
        if let Some(at) = graph::pointer(ui, self.transform)
            .filter(|at| place.expand(graph::PIN / 2.0).contains(*at))
        {
            self.hovered =
                Some((node.clone(), place.right_center().distance(at) <= graph::PIN * 0.7));
        }
        if response.clicked() || response.gained_focus() {
            self.selected.clone_from(node);
        }
    }

    fn connect(&mut self, from: &OutPin, to: &InPin, snarl: &mut Snarl<C::Node>) {
        self.chart.wire(&snarl[from.id.node], &snarl[to.id.node], true);
    }

    fn disconnect(&mut self, from: &OutPin, to: &InPin, snarl: &mut Snarl<C::Node>) {
        self.chart.wire(&snarl[from.id.node], &snarl[to.id.node], false);
    }

    fn drop_outputs(&mut self, _: &OutPin, _: &mut Snarl<C::Node>) {}

    fn drop_inputs(&mut self, _: &InPin, _: &mut Snarl<C::Node>) {}

    fn current_transform(&mut self, to_global: &mut TSTransform, _: &mut Snarl<C::Node>) {
        *to_global = self.steered.unwrap_or(*to_global);
        self.transform = *to_global;
    }
}
