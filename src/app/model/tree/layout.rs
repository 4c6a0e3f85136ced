use crate::model::PersonId;
use crate::ui::widgets::Row;
use egui::{Pos2, Rect, Vec2, pos2, vec2};
use egui_snarl::{InPinId, OutPinId, Snarl};
use std::collections::{BTreeMap, BTreeSet};

pub const NODE: Vec2 = vec2(176.0, Row::HEIGHT);
const PITCH: Vec2 = vec2(NODE.x + 34.0, NODE.y + 12.0);

pub struct Node {
    pub id: PersonId,
    pub at: Pos2,
    /// By index among the nodes.
    parent: Option<usize>,
}

/// A column for each generation and a row for each leaf, with a parent level with its first child.
/// `family` is in the order of `Model::family`.
pub fn arrange(family: Vec<(PersonId, usize)>) -> Vec<Node> {
    let (mut line, mut row) = (Vec::new(), 0);
    let node = |(index, (id, depth)): (usize, (PersonId, usize))| {
        row += usize::from(depth < line.len());
        line.truncate(depth);
        let node = Node {
            id,
            at: pos2(depth as f32 * PITCH.x, row as f32 * PITCH.y),
            parent: line.last().copied(),
        };
        line.push(index);
        node
    };
    family.into_iter().enumerate().map(node).collect()
}

/// The graph of those in sight, with enough of the rest for their wires to lead the right way.
/// The widget lays out every node that it is given, which for hundreds would take too long.
pub fn visible(nodes: &[Node], seen: Rect) -> Snarl<usize> {
    let in_sight = |index: &usize| {
        seen.intersects(Rect::from_min_size(nodes[*index].at, NODE).expand(PITCH.y))
    };
    let mut wanted: BTreeSet<usize> = (0..nodes.len()).filter(in_sight).collect();
    let last_children: BTreeMap<usize, usize> =
        nodes.iter().enumerate().filter_map(|(index, node)| Some((node.parent?, index))).collect();
    let parents: Vec<usize> = wanted.iter().filter_map(|&index| nodes[index].parent).collect();
    wanted
        .extend(wanted.clone().iter().filter_map(|index| last_children.get(index)).chain(&parents));

    let mut snarl = Snarl::new();
    let ids: BTreeMap<_, _> = wanted
        .into_iter()
        .map(|index| (index, snarl.insert_node(nodes[index].at, index)))
        .collect();
    for (index, &child) in &ids {
        if let Some(&parent) = nodes[*index].parent.and_then(|parent| ids.get(&parent)) {
            snarl.connect(OutPinId { node: parent, output: 0 }, InPinId { node: child, input: 0 });
        }
    }
    snarl
}
