use crate::analysis::{Group, Tree};
use crate::app::text::Style;
use crate::app::theme::palette;
use crate::app::widgets::{focus_ring, layout};
use crate::locale::tr;
use crate::study::Answers;
use eframe::egui::{
    Align2, Key, Pos2, Rect, Response, Sense, Stroke, Ui, WidgetInfo, WidgetType, lerp, pos2, vec2,
};
use std::ops::Range;

/// The tree of who answers alike, laid out in a unit square.
pub struct Dendrogram {
    /// Leaves and then merges, numbered as in the tree.
    nodes: Vec<Node>,
    /// The respondent at each leaf, from left to right.
    order: Vec<usize>,
    picked: Option<usize>,
}

struct Node {
    /// Across, and up from the leaves.
    at: Pos2,
    children: Option<[usize; 2]>,
    /// The part of [`Dendrogram::order`] that lies under it.
    span: Range<usize>,
}

impl Dendrogram {
    pub fn new(tree: &Tree) -> Self {
        let leaves = tree.leaves_under(tree.root());
        let mut ranks = vec![0; leaves.len()];
        leaves.iter().enumerate().for_each(|(rank, &leaf)| ranks[leaf] = rank);
        let leaf = |rank: usize| Node {
            at: pos2((rank as f32 + 0.5) / leaves.len() as f32, 0.0),
            children: None,
            span: rank..rank + 1,
        };
        let mut nodes: Vec<Node> = ranks.into_iter().map(leaf).collect();
        let top = tree.merges.last().map_or(0.0, |merge| merge.height).max(f64::MIN_POSITIVE);
        for merge in &tree.merges {
            let [one, other] = merge.nodes.map(|node| &nodes[node]);
            let span = one.span.start.min(other.span.start)..one.span.end.max(other.span.end);
            let at = pos2((one.at.x + other.at.x) / 2.0, (merge.height / top) as f32);
            nodes.push(Node { at, children: Some(merge.nodes), span });
        }
        Self { nodes, order: leaves.iter().map(|&leaf| tree.leaves[leaf]).collect(), picked: None }
    }

    /// `picked` becomes the respondents under the branch that the user picks.
    pub fn show(&mut self, ui: &mut Ui, group: &Group, answers: &Answers, picked: &mut Vec<usize>) {
        let (place, response) = ui.allocate_exact_size(
            ui.available_size().min(vec2(f32::INFINITY, 560.0)),
            Sense::click(),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::Other,
                true,
                tr!("analyse-tree", informants = self.order.len()),
            )
        });
        let area = Rect::from_min_max(place.min + vec2(0.0, 16.0), place.max - vec2(0.0, 44.0));
        let screen = |node: usize| {
            pos2(
                lerp(area.x_range(), self.nodes[node].at.x),
                area.bottom() - area.height() * self.nodes[node].at.y,
            )
        };
        let hovered = response.hover_pos().and_then(|pointer| {
            (0..self.nodes.len()).min_by(|&one, &other| {
                screen(one).distance_sq(pointer).total_cmp(&screen(other).distance_sq(pointer))
            })
        });
        self.paint(ui, group, area, screen);
        if let Some(node) = hovered {
            ui.painter().circle_stroke(
                screen(node),
                7.0,
                Stroke::new(2.0, palette(ui.ctx()).accent),
            );
            layout::tooltip_at_pointer(response.clone(), self.describe(node, group, answers));
        }
        let before = self.picked;
        self.pick(ui, &response, hovered);
        if self.picked != before {
            *picked = self
                .picked
                .map(|node| self.order[self.nodes[node].span.clone()].to_vec())
                .unwrap_or_default();
            picked.sort_unstable();
        }
    }

    /// A click picks the nearest branch. Space steps through them from the top down.
    fn pick(&mut self, ui: &Ui, response: &Response, hovered: Option<usize>) {
        focus_ring(ui, response, 0.0);
        if response.has_focus() && ui.input(|input| input.key_pressed(Key::Space)) {
            self.picked = self.picked.unwrap_or(self.nodes.len() - 1).checked_sub(1);
        } else if response.clicked() {
            self.picked = hovered.filter(|&node| Some(node) != self.picked);
        }
    }

    fn paint(&self, ui: &Ui, group: &Group, area: Rect, screen: impl Fn(usize) -> Pos2) {
        let (colours, painter, pitch) =
            (palette(ui.ctx()), ui.painter(), area.width() / self.order.len() as f32);
        let picked = self.picked.map_or(0..0, |node| self.nodes[node].span.clone());
        let width = (pitch / 3.0).clamp(1.0, 2.0);
        let name =
            |node: &Node| Style::Small.text(&group.respondents[self.order[node.span.start]].name);
        let fits =
            |node: &Node| name(node).set(ui.ctx(), f32::INFINITY).size().x < pitch * 2.0 - 4.0;
        let named = pitch > 12.0 && self.nodes[..self.order.len()].iter().all(fits);
        for (index, node) in self.nodes.iter().enumerate() {
            let is_picked = picked.start <= node.span.start && node.span.end <= picked.end;
            let (colour, at) =
                (if is_picked { colours.goal_ink } else { colours.warm }, screen(index));
            let Some([one, other]) = node.children.map(|children| children.map(&screen)) else {
                painter.circle_filled(
                    at,
                    (pitch * 0.4).min(6.5),
                    if is_picked { colours.goal } else { colour },
                );
                if named {
                    let stagger = 17.0 * (node.span.start % 2) as f32;
                    name(node).paint(painter, at + vec2(0.0, 8.0 + stagger), Align2::CENTER_TOP);
                }
                continue;
            };
            let stroke = Stroke::new(if is_picked { width + 1.0 } else { width }, colour);
            painter.line(vec![one, pos2(one.x, at.y), pos2(other.x, at.y), other], stroke);
        }
    }

    fn describe(&self, node: usize, group: &Group, answers: &Answers) -> String {
        match self.order[self.nodes[node].span.clone()] {
            [one] => {
                let respondent = &group.respondents[one];
                let facts = answers
                    .attributes(respondent.informant)
                    .take(8)
                    .map(|(name, value)| format!("\n{name}: {value}"));
                std::iter::once(respondent.name.clone()).chain(facts).collect()
            }
            ref several => tr!("count-informants", informants = several.len()),
        }
    }
}
