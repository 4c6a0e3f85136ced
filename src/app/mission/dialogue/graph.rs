//! A topic's lines as nodes.

use crate::app::flow::{Chart, Rows};
use crate::app::mission::form::Form;
use crate::locale::tr;
use crate::model::mission::{Conduct, Mission, Part, Speaker};
use crate::model::{LineId, TopicId};
use crate::ui::text::Style;
use crate::ui::theme::{GAP, palette};
use crate::ui::widgets::layout;
use egui::{Align2, Id, Pos2, Rect, Ui, Vec2, pos2, vec2};
use egui_phosphor::regular as icons;
use indexmap::IndexMap;

/// Of a line and of the start, and from one node to the next.
const NODE: Vec2 = vec2(196.0, 112.0);
const START: Vec2 = vec2(74.0, 44.0);
const PITCH: Vec2 = vec2(232.0, 128.0);

/// None is the start of the topic.
pub type Node = Option<LineId>;

pub struct Thread<'a> {
    pub form: &'a Form<'a>,
    pub mission: &'a mut Mission,
    pub topic: &'a TopicId,
}

impl Chart for Thread<'_> {
    type Node = Node;

    /// Lines that nothing leads to come last.
    fn arrange(&self) -> IndexMap<Node, Pos2> {
        let (mission, topic) = (self.form.words.mission, self.topic);
        let reached = mission.reachable(&mission.topics[topic], |line| line.topic == *topic);
        let (mut places, mut rows) =
            (IndexMap::from([(None, pos2(0.0, (NODE.y - START.y) / 2.0))]), Rows::default());
        for (id, depth) in reached.into_iter().chain(mission.lines_of(topic).map(|(id, _)| (id, 0)))
        {
            places.entry(Some(id.clone())).or_insert_with(|| {
                let usual = rows.next(depth, PITCH) + Vec2::X * (START.x + PITCH.x - NODE.x);
                mission.lines[id].at.map_or(usual, |[x, y]| pos2(x as f32, y as f32))
            });
        }
        places
    }

    fn next(&self, node: &Node) -> Vec<Node> {
        let old = self.form.words.mission;
        node.as_ref()
            .map_or(&old.topics[self.topic].starts, |id| &old.lines[id].next)
            .iter()
            .cloned()
            .map(Some)
            .collect()
    }

    fn is_start(&self, node: &Node) -> bool {
        node.is_none()
    }

    fn size(&self, node: &Node) -> Vec2 {
        if node.is_some() { NODE } else { START }
    }

    fn label(&self, node: &Node) -> String {
        node.as_ref().map_or_else(
            || tr!("topic-start"),
            |id| self.form.words.part(&Part::Line(id.clone())).to_string(),
        )
    }

    fn paint(&self, ui: &Ui, node: &Node, place: Rect) {
        match node {
            Some(id) => self.paint_line(ui, id, place),
            None => {
                _ = Style::Caption.text(self.label(node)).paint(
                    ui.painter(),
                    place.center(),
                    Align2::CENTER_CENTER,
                )
            }
        }
    }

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

    fn put(&mut self, node: &Node, at: [f64; 2], gesture: Id) {
        if let Some(line) = node.as_ref().and_then(|id| self.mission.lines.get_mut(id)) {
            line.at = Some(at);
            self.form.is_part_of(gesture);
        }
    }
}

impl Thread<'_> {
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
