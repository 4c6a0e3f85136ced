//! A topic's lines as nodes. The graph is built afresh for each frame, so the mission stays its only owner.

use crate::app::graph;
use crate::app::mission::form::Form;
use crate::locale::tr;
use crate::model::mission::{Conduct, Mission, Part, Speaker};
use crate::model::{LineId, TopicId};
use crate::ui::text::Style;
use crate::ui::theme::{GAP, ROUNDING, palette};
use crate::ui::widgets::{focus_ring, layout};
use egui::emath::TSTransform;
use egui::{
    Align2, Id, Layout, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
    pos2, vec2,
};
use egui_phosphor::regular as icons;
use egui_snarl::ui::{PinInfo, SnarlPin, SnarlStyle, SnarlViewer, SnarlWidget, WireStyle};
use egui_snarl::{InPin, InPinId, NodeId, OutPin, OutPinId, Snarl};
use indexmap::IndexMap;

/// Of a line and of the start, and from one node to the next.
const NODE: Vec2 = vec2(196.0, 112.0);
const START: Vec2 = vec2(74.0, 44.0);
const PITCH: Vec2 = vec2(232.0, 128.0);

/// None is the start of the topic.
type Node = Option<LineId>;

#[derive(Default)]
pub struct Graph {
    /// From the graph to the screen, as it was in the last frame.
    transform: Option<TSTransform>,
    /// What was last brought into view.
    shown: Option<(TopicId, Node)>,
    /// The node whose output the pointer was last pressed on.
    held: Option<Node>,
}

struct Viewer<'a> {
    form: &'a Form<'a>,
    mission: &'a mut Mission,
    topic: &'a TopicId,
    selected: &'a mut Node,
    steered: Option<TSTransform>,
    transform: TSTransform,
    /// The node that the pointer is over, and whether it is over its output.
    hovered: Option<(Node, bool)>,
}

impl Graph {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        form: &Form<'_>,
        mission: &mut Mission,
        (topic, selected): (&TopicId, &mut Node),
    ) {
        let (old, room, mut snarl) =
            (form.words.mission, ui.available_rect_before_wrap(), Snarl::new());
        let places = arrange(old, topic);
        let ids: IndexMap<_, _> = places
            .iter()
            .map(|(node, &at)| (node.clone(), snarl.insert_node(at, node.clone())))
            .collect();
        for (node, &from) in &ids {
            let next = node.as_ref().map_or(&old.topics[topic].starts, |id| &old.lines[id].next);
            for &to in next.iter().filter_map(|id| ids.get(&Some(id.clone()))) {
                snarl.connect(OutPinId { node: from, output: 0 }, InPinId { node: to, input: 0 });
            }
        }
        let steered = self.bring_into_view(&places, (topic, selected), room);
        let mut viewer = Viewer {
            form,
            mission,
            topic,
            selected,
            steered,
            transform: TSTransform::IDENTITY,
            hovered: None,
        };
        let style = SnarlStyle {
            wire_style: Some(WireStyle::Bezier3),
            wire_frame_size: Some(36.0),
            ..graph::style(ui)
        };
        ui.with_layout(Layout::default(), |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            SnarlWidget::new().id(Id::new("dialogue")).style(style).show(
                &mut snarl,
                &mut viewer,
                ui,
            )
        });
        // The widget takes a wire only on a dot, and a wire may be let go anywhere on a line.
        if ui.input(|input| input.pointer.primary_pressed()) {
            self.held =
                viewer.hovered.clone().filter(|(_, is_output)| *is_output).map(|(node, _)| node);
        } else if let Some(from) =
            self.held.take_if(|_| ui.input(|input| input.pointer.primary_released()))
            && let Some((to, false)) = viewer.hovered.clone().filter(|(to, _)| *to != from)
        {
            viewer.wire(&from, &to, true);
        }
        for (at, node) in snarl.nodes_pos().filter(|(at, node)| places.get(*node) != Some(at)) {
            node.iter()
                .filter_map(|id| viewer.mission.lines.get_index_of(id))
                .next()
                .into_iter()
                .for_each(|index| {
                    viewer.mission.lines[index].at =
                        Some([at.x, at.y].map(|it| f64::from(it.round())));
                    form.is_part_of(Id::new(("moving", node)));
                });
        }
        if self.transform.replace(viewer.transform) != Some(viewer.transform) {
            ui.ctx().request_repaint();
        }
    }

    /// The transform that shows a topic that has just been opened, or a line that has just been selected.
    fn bring_into_view(
        &mut self,
        places: &IndexMap<Node, Pos2>,
        (topic, node): (&TopicId, &Node),
        room: Rect,
    ) -> Option<TSTransform> {
        let at = *places.get(node)?;
        let before = self.shown.replace((topic.clone(), node.clone()));
        let is_same_topic = before.as_ref().is_some_and(|(old, _)| old == topic);
        let mut transform = self.transform.filter(|_| is_same_topic).unwrap_or_else(|| {
            let bounds = places
                .values()
                .fold(Rect::NOTHING, |all, &at| all.union(Rect::from_min_size(at, NODE)))
                .expand(14.0);
            let scale = (room.size() / bounds.size()).min_elem().clamp(0.72, 1.0);
            TSTransform::new(room.min.to_vec2() - bounds.min.to_vec2() * scale, scale)
        });
        transform.translation +=
            layout::push_inside(transform * Rect::from_min_size(at, NODE).expand(12.0), room)
                .round();
        (before != self.shown).then_some(transform)
    }
}

/// A thread runs to the right, and each branch goes below the last. Lines that nothing leads to come last.
fn arrange(mission: &Mission, topic: &TopicId) -> IndexMap<Node, Pos2> {
    let reached = mission.reachable(&mission.topics[topic], |line| line.topic == *topic);
    let all = reached.into_iter().chain(mission.lines_of(topic).map(|(id, _)| (id, 0)));
    let (mut places, mut row, mut last) =
        (IndexMap::from([(None, pos2(0.0, (NODE.y - START.y) / 2.0))]), 0.0, None);
    for (id, depth) in all {
        places.entry(Some(id.clone())).or_insert_with(|| {
            row += f32::from(last.replace(depth).is_some_and(|last| depth <= last));
            let usual = pos2(START.x + PITCH.x - NODE.x + depth as f32 * PITCH.x, row * PITCH.y);
            mission.lines[id].at.map_or(usual, |[x, y]| pos2(x as f32, y as f32))
        });
    }
    places
}

impl Viewer<'_> {
    fn wire(&mut self, from: &Node, to: &Node, is_joined: bool) {
        if let Some((next, to)) = self.mission.after_mut(self.topic, from.as_ref()).zip(to.as_ref())
        {
            match next.contains(to) {
                false if is_joined => next.push(to.clone()),
                true if !is_joined => next.retain(|own| own != to),
                _ => {}
            }
        }
    }

    fn pin(ui: &Ui) -> PinInfo {
        PinInfo::circle()
            .with_fill(palette(ui.ctx()).accent)
            .with_stroke(Stroke::new(1.5, palette(ui.ctx()).paper))
    }

    /// Who says it, with a sign for each thing that it does, over its words.
    fn paint_line(&self, ui: &Ui, id: &LineId, place: Rect) {
        let (old, colours, painter) = (
            self.form.words.mission,
            palette(ui.ctx()),
            ui.painter().with_clip_rect(place.shrink(3.0).intersect(ui.clip_rect())),
        );
        let line = &old.lines[id];
        let is_about = |conduct: &Conduct| {
            *conduct == Conduct::Line(id.clone())
                || line.action.clone().map(Conduct::Action).as_ref() == Some(conduct)
        };
        let cases = || {
            old.customs
                .values()
                .flat_map(|it| &it.cases)
                .filter(|it| line.by == Speaker::Player && is_about(&it.conduct))
        };
        let signs = [
            (self.form.is_flawed(&Part::Line(id.clone())), icons::WARNING, colours.goal_ink),
            (cases().any(|it| !it.keeps), icons::X_CIRCLE, colours.hostile),
            (cases().any(|it| it.keeps), icons::CHECK_CIRCLE, colours.warm),
            (line.secret.is_some(), icons::KEY, colours.ink),
            (!line.effects.is_empty(), icons::LIGHTNING, colours.ink),
            (line.action.is_some(), icons::HAND_WAVING, colours.ink),
            (!line.when.is_empty(), icons::FUNNEL, colours.ink),
        ];
        let (inner, y) = (place.shrink2(vec2(14.0, 0.0)), place.top() + 14.0);
        let (at, anchor) = layout::from_start_of(inner, 0.0, y);
        Style::Caption
            .text(line.by.description())
            .colour(if line.by == Speaker::Player { colours.accent } else { colours.muted })
            .paint(&painter, at, anchor);
        for ((_, icon, colour), count) in signs.into_iter().filter(|it| it.0).zip(0_u8..) {
            let (at, anchor) = layout::from_end_of(inner, 19.0 * f32::from(count), y);
            Style::Body.text(icon).colour(colour).paint(&painter, at, anchor);
        }
        let (at, anchor) = layout::from_start_of(inner, 0.0, y + GAP + 3.0);
        let words = Style::Small
            .text(crate::ui::text::shortened(&self.form.words.text(&line.text), 84))
            .colour(colours.ink)
            .set(ui.ctx(), inner.width());
        words.paint(&painter, at, Align2([anchor.x(), egui::Align::Min]));
    }
}

impl SnarlViewer<Node> for Viewer<'_> {
    fn title(&mut self, _: &Node) -> String {
        String::new()
    }

    fn show_header(
        &mut self,
        _: NodeId,
        _: &[InPin],
        _: &[OutPin],
        _: &mut Ui,
        _: &mut Snarl<Node>,
    ) {
    }

    fn inputs(&mut self, node: &Node) -> usize {
        node.iter().count()
    }

    fn outputs(&mut self, _: &Node) -> usize {
        1
    }

    fn show_input(
        &mut self,
        _: &InPin,
        ui: &mut Ui,
        _: &mut Snarl<Node>,
    ) -> impl SnarlPin + 'static {
        ui.set_min_height(NODE.y);
        Self::pin(ui)
    }

    fn show_output(
        &mut self,
        pin: &OutPin,
        ui: &mut Ui,
        snarl: &mut Snarl<Node>,
    ) -> impl SnarlPin + 'static {
        ui.allocate_space(if snarl[pin.id.node].is_some() {
            NODE - vec2(26.0, 0.0)
        } else {
            START - vec2(13.0, 0.0)
        });
        Self::pin(ui)
    }

    fn final_node_rect(&mut self, id: NodeId, place: Rect, ui: &mut Ui, snarl: &mut Snarl<Node>) {
        let (node, colours, words) = (&snarl[id], palette(ui.ctx()), self.form.words);
        let response = ui.interact(
            place.shrink2(vec2(graph::PIN / 2.0, 0.0)),
            Id::new(("line", node)),
            Sense::click(),
        );
        let label = node.as_ref().map_or_else(
            || tr!("topic-start"),
            |id| words.part(&Part::Line(id.clone())).to_string(),
        );
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Button, true, self.selected == node, &label)
        });
        graph::tell_bounds(ui, &response, self.transform);
        match node {
            Some(id) => self.paint_line(ui, id, place),
            None => {
                _ = Style::Caption.text(label).paint(
                    ui.painter(),
                    place.center(),
                    Align2::CENTER_CENTER,
                )
            }
        }
        if self.selected == node {
            ui.painter().rect_stroke(
                place,
                ROUNDING,
                Stroke::new(2.5, colours.accent),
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

    fn connect(&mut self, from: &OutPin, to: &InPin, snarl: &mut Snarl<Node>) {
        self.wire(&snarl[from.id.node], &snarl[to.id.node], true);
    }

    fn disconnect(&mut self, from: &OutPin, to: &InPin, snarl: &mut Snarl<Node>) {
        self.wire(&snarl[from.id.node], &snarl[to.id.node], false);
    }

    fn drop_outputs(&mut self, _: &OutPin, _: &mut Snarl<Node>) {}

    fn drop_inputs(&mut self, _: &InPin, _: &mut Snarl<Node>) {}

    fn current_transform(&mut self, to_global: &mut TSTransform, _: &mut Snarl<Node>) {
        *to_global = self.steered.unwrap_or(*to_global);
        self.transform = *to_global;
    }
}
