//! The tree of who answers alike, with a cut that can be dragged.

use super::{View, revise};
use crate::analysis::{Finding, Linkage, MOST_TYPES, Tree, Wording};
use crate::app::Desk;
use crate::locale::tr;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, TOUCH, palette};
use crate::ui::widgets::paint_marker;
use crate::ui::widgets::{Choice, Picker, focus_ring, layout};
use egui::{
    Align2, CursorIcon, EventFilter, Id, Key, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2,
    WidgetInfo, WidgetType, lerp, pos2, vec2,
};
use strum::VariantArray;

/// The share of the height that the root is drawn at, so that the cut can go above it.
const ROOT: f32 = 0.9;
/// Of a large tree only the highest merges are drawn. The rest would be narrower than a line.
const MOST_DRAWN: usize = 500;

pub struct Dendrogram {
    /// For each node, across and up in a unit square.
    places: Vec<Pos2>,
    /// For each node, the height at which its stem ends.
    stems: Vec<f32>,
    types: Vec<Option<usize>>,
    /// The heights below which there is one type more, from the top down.
    forks: Vec<f32>,
    /// The node that the keyboard is on.
    stepped: Option<usize>,
}

impl Dendrogram {
    pub fn new(finding: &Finding, tree: &Tree) -> Self {
        let places: Vec<_> =
            tree.places().into_iter().map(|[x, y]| pos2(x as f32, y as f32 * ROOT)).collect();
        let forks = tree.forks(|who| finding.type_of(who).is_some());
        let forks = forks.into_iter().take(MOST_TYPES).map(|node| places[node].y).collect();
        let mut stems = vec![ROOT; places.len()];
        for (merge, place) in tree.merges.iter().zip(&places[tree.leaves.len()..]) {
            merge.nodes.iter().for_each(|&node| stems[node] = place.y);
        }
        Self { places, stems, types: finding.types_under(tree), forks, stepped: None }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        (group, tree): (&Wording<'_>, &Tree),
        picked: &mut Vec<usize>,
    ) {
        heading(ui, desk, group.finding);
        let size = vec2(ui.available_width(), (ui.available_height() * 0.44).max(120.0));
        let (place, response) = ui.allocate_exact_size(size, Sense::click());
        let label = || tr!("analyse-tree", informants = tree.leaves.len());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, label()));
        let area =
            Rect::from_min_max(place.min + vec2(0.0, 6.0), place.max - vec2(TOUCH - 12.0, 28.0));
        let nearest = |pointer: Pos2| {
            let distance = |&node: &usize| {
                let (foot, top) =
                    (self.spot(area, node), area.bottom() - area.height() * self.stems[node]);
                Rect::from_two_pos(foot, pos2(foot.x, top)).distance_sq_to_pos(pointer)
            };
            (0..self.places.len()).min_by(|one, other| distance(one).total_cmp(&distance(other)))
        };
        let under = |node| {
            tree.leaves_under(node).into_iter().map(|leaf| tree.leaves[leaf]).collect::<Vec<_>>()
        };
        let hovered = response.hover_pos().or(response.interact_pointer_pos()).and_then(nearest);
        self.paint(ui, (group, tree), area, picked);
        if let Some(node) = hovered {
            ui.painter().circle_stroke(
                self.spot(area, node),
                8.0,
                Stroke::new(2.0, palette(ui.ctx()).accent),
            );
            layout::tooltip_at_pointer(response.clone(), describe(group, &under(node)));
        }
        if let Some(node) = self.chosen(ui, &response, hovered) {
            View::pick(picked, ui, under(node));
        }
        self.cut(ui, desk, group.finding, area);
    }

    fn spot(&self, area: Rect, node: usize) -> Pos2 {
        pos2(
            lerp(area.x_range(), self.places[node].x),
            area.bottom() - area.height() * self.places[node].y,
        )
    }

    /// A click picks the nearest branch. Space steps through them from the top down.
    fn chosen(&mut self, ui: &Ui, response: &Response, hovered: Option<usize>) -> Option<usize> {
        focus_ring(ui, response, 0.0);
        if response.has_focus() && ui.input(|input| input.key_pressed(Key::Space)) {
            self.stepped = self.stepped.unwrap_or(self.places.len() - 1).checked_sub(1);
            return self.stepped;
        }
        hovered.filter(|_| response.clicked())
    }

    fn paint(&self, ui: &Ui, (group, tree): (&Wording<'_>, &Tree), area: Rect, picked: &[usize]) {
        let (colours, painter, pitch) =
            (palette(ui.ctx()), ui.painter(), area.width() / tree.leaves.len() as f32);
        let mut is_picked: Vec<_> =
            tree.leaves.iter().map(|who| picked.binary_search(who).is_ok()).collect();
        for (index, merge) in tree.merges.iter().enumerate() {
            let (node, [one, other]) =
                (is_picked.len(), merge.nodes.map(|node| self.spot(area, node)));
            is_picked.push(merge.nodes.iter().all(|&node| is_picked[node]));
            let hidden = tree.merges.len().saturating_sub(MOST_DRAWN);
            if index >= hidden {
                let foot = |at: Pos2, node: usize| {
                    if node < tree.leaves.len() + hidden { pos2(at.x, area.bottom()) } else { at }
                };
                let (top, width) = (
                    self.spot(area, node).y,
                    (pitch / 3.0).clamp(1.0, 2.0) + 2.0 * f32::from(is_picked[node]),
                );
                let line = vec![
                    foot(one, merge.nodes[0]),
                    pos2(one.x, top),
                    pos2(other.x, top),
                    foot(other, merge.nodes[1]),
                ];
                painter.line(line, Stroke::new(width, colours.of_type(self.types[node])));
            }
        }
        let name = |who: usize| {
            Style::Caption.text(&group.finding.group.respondents[who].name).colour(colours.muted)
        };
        let is_named = pitch > 14.0
            && tree
                .leaves
                .iter()
                .all(|&who| name(who).set(ui.ctx(), f32::INFINITY).size().x < pitch - 1.0);
        let stride = tree.leaves.len().div_ceil(MOST_DRAWN);
        for (leaf, &who) in
            tree.leaves.iter().enumerate().filter(|it| it.0 % stride == 0 || picked == [*it.1])
        {
            let at = self.spot(area, leaf);
            paint_marker(
                painter,
                at,
                (pitch * 0.36).clamp(2.0, 6.0),
                self.types[leaf],
                is_picked[leaf],
            );
            if is_named {
                name(who).paint(painter, at + vec2(0.0, 9.0), Align2::CENTER_TOP);
            }
        }
    }

    /// It asks for a new judgement only when it is let go.
    fn cut(&self, ui: &Ui, desk: &Desk, finding: &Finding, area: Rect) {
        let (id, colours, types) = (Id::new("cut"), palette(ui.ctx()), finding.types.len());
        let above = types.checked_sub(2).and_then(|fork| self.forks.get(fork));
        let resting =
            above.map_or(1.0, |above| (above + self.forks.get(types - 1).unwrap_or(&0.0)) / 2.0);
        let knob = |height: f32| pos2(area.right() + 16.0, area.bottom() - area.height() * height);
        let response = ui.interact(
            Rect::from_center_size(knob(resting), Vec2::splat(TOUCH)),
            id,
            Sense::drag(),
        );
        let dragged = response
            .interact_pointer_pos()
            .map(|at| ((area.bottom() - at.y) / area.height()).clamp(0.0, 1.0));
        let count_at = |height: f32| {
            (1 + self.forks.iter().filter(|&&fork| fork > height).count()).min(MOST_TYPES)
        };
        let (at, mut wanted) = (knob(dragged.unwrap_or(resting)), dragged.map_or(types, count_at));
        response.widget_info(|| WidgetInfo::slider(true, types as f64, tr!("analyse-cut")));
        let stroke = Stroke::new(2.0, colours.accent);
        ui.painter().extend(Shape::dashed_line(&[pos2(area.left(), at.y), at], stroke, 8.0, 6.0));
        ui.painter().circle(at, 9.0, colours.paper, stroke);
        focus_ring(ui, &response, TOUCH / 2.0);
        if response.dragged() {
            let words = Style::Caption
                .text(tr!("analyse-cut-count", count = wanted))
                .colour(colours.accent);
            words.paint_on_paper(ui.painter(), at - vec2(14.0, 4.0), Align2::RIGHT_BOTTOM);
        }
        if response.has_focus() {
            ui.memory_mut(|memory| {
                memory.set_focus_lock_filter(
                    id,
                    EventFilter { vertical_arrows: true, ..Default::default() },
                )
            });
            let [up, down] =
                [Key::ArrowUp, Key::ArrowDown].map(|key| ui.input(|input| input.num_presses(key)));
            wanted = (wanted + down).saturating_sub(up).clamp(1, count_at(-1.0));
        }
        if wanted != types && !response.dragged() {
            revise(desk, finding, |choices| choices.cut = Some(wanted));
        }
        layout::tooltip(response.on_hover_cursor(CursorIcon::ResizeVertical), tr!("analyse-cut"));
    }
}

fn heading(ui: &mut Ui, desk: &Desk, finding: &Finding) {
    layout::line_from_end(ui, CONTROL, |ui| {
        let picker = Picker::new(tr!("linkage"), finding.choices.linkage.name());
        let choices =
            || Linkage::VARIANTS.iter().map(|&one| Choice::new(one, one.name())).collect();
        if let Some(linkage) =
            ui.allocate_ui(vec2(190.0, CONTROL), |ui| picker.show(ui, choices)).inner
        {
            revise(desk, finding, |choices| choices.linkage = linkage);
        }
        layout::rest(ui, |ui| {
            layout::tooltip(
                ui.add(Style::Strong.text(tr!("analyse-alike"))),
                tr!("analyse-alike-help"),
            )
        });
    });
}

/// One informant by all that is known of her, or several by their number.
pub(super) fn describe(group: &Wording<'_>, respondents: &[usize]) -> String {
    let &[who] = respondents else {
        return tr!("count-informants", informants = respondents.len());
    };
    let respondent = &group.finding.group.respondents[who];
    let facts = respondent
        .attributes
        .iter()
        .take(8)
        .map(|(name, value)| tr!("part-choice", part = name, choice = value));
    let first = tr!("part-choice", part = &respondent.name, choice = group.standing(who));
    [first].into_iter().chain(facts).collect::<Vec<_>>().join("\n")
}
