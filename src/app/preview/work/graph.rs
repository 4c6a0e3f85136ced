//! A task's steps as nodes. A wire goes from a step to one that it needs.

use super::{Sheet, step};
use crate::app::flow::{Chart, Rows};
use crate::model::TaskId;
use crate::model::work::{Entry, Goal, Work};
use crate::ui::text::{Style, shortened};
use crate::ui::theme::palette;
use crate::ui::widgets::layout;
use egui::{Align, Align2, Id, Pos2, Rect, Ui, Vec2, pos2, vec2};
use egui_phosphor::regular as icons;
use indexmap::IndexMap;

/// Of a node, and from one to the next.
const NODE: Vec2 = vec2(180.0, 72.0);
const PITCH: Vec2 = vec2(214.0, 84.0);

pub struct Steps<'a> {
    pub sheet: &'a Sheet<'a>,
    pub work: &'a mut Work,
    pub main: &'a TaskId,
}

impl Chart for Steps<'_> {
    type Node = TaskId;

    /// A step that several need stands beyond the furthest of them, so that no wire runs backward.
    fn arrange(&self) -> IndexMap<TaskId, Pos2> {
        let (work, mut rows) = (&self.sheet.model.work, Rows::default());
        let all = work.under([self.main]);
        let mut depths = vec![0; all.len()];
        for _ in 0..crate::model::work::DEEPEST {
            for (index, id) in all.iter().enumerate() {
                for next in work.tasks[*id].needs.iter().filter_map(|it| all.get_index_of(it)) {
                    depths[next] = depths[next].max(depths[index] + 1);
                }
            }
        }
        let place = |(id, depth): (&TaskId, usize)| {
            let usual = rows.next(depth, PITCH);
            (id.clone(), work.tasks[id].at.map_or(usual, |[x, y]| pos2(x as f32, y as f32)))
        };
        all.into_iter().zip(depths).map(place).collect()
    }

    fn next(&self, node: &TaskId) -> Vec<TaskId> {
        self.sheet.model.work.tasks[node]
            .needs
            .iter()
            .filter(|it| *it != self.main)
            .cloned()
            .collect()
    }

    fn is_start(&self, node: &TaskId) -> bool {
        node == self.main
    }

    fn size(&self, _: &TaskId) -> Vec2 {
        NODE
    }

    fn label(&self, node: &TaskId) -> String {
        self.sheet.model.work.task_name(node, self.sheet.model)
    }

    fn paint(&self, ui: &Ui, node: &TaskId, place: Rect) {
        let (colours, painter) = (
            palette(ui.ctx()),
            ui.painter().with_clip_rect(place.shrink(3.0).intersect(ui.clip_rect())),
        );
        let (inner, y, goal) = (
            place.shrink2(vec2(14.0, 0.0)),
            place.top() + 14.0,
            &self.sheet.model.work.tasks[node].goal,
        );
        let (at, anchor) = layout::from_start_of(inner, 0.0, y);
        Style::Caption
            .text(step::verb(goal))
            .colour(if matches!(goal, Goal::Await(_) | Goal::All) {
                colours.muted
            } else {
                colours.accent
            })
            .paint(&painter, at, anchor);
        if self.sheet.is_flawed(&Entry::Task(node.clone())) {
            let (at, anchor) = layout::from_end_of(inner, -4.0, y);
            Style::Body.text(icons::WARNING).colour(colours.hostile).paint(&painter, at, anchor);
        }
        let (at, anchor) = layout::from_start_of(inner, 0.0, y + 11.0);
        let words = Style::Small
            .text(shortened(&self.label(node), 44))
            .colour(colours.ink)
            .set(ui.ctx(), inner.width());
        words.paint(&painter, at, Align2([anchor.x(), Align::Min]));
    }

    fn wire(&mut self, from: &TaskId, to: &TaskId, is_joined: bool) {
        if let Some(task) = self.work.tasks.get_mut(from) {
            _ = if is_joined { task.needs.insert(to.clone()) } else { task.needs.shift_remove(to) };
        }
    }

    fn put(&mut self, node: &TaskId, at: [f64; 2], gesture: Id) {
        self.work.tasks.get_mut(node).into_iter().for_each(|it| it.at = Some(at));
        self.sheet.is_part_of(gesture);
    }
}
