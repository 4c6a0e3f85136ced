//! What is on the canvas as a list of elements, in the order in which they are read. The page lays them over
//! it unseen, so that the browser's own keyboard handling and any screen reader work.

use crate::ui::widgets::layout;
use egui::accesskit::{self, NodeId, Role, Toggled, TreeUpdate};
use egui::{Context, Order, Rangef, Rect, WidgetRect};
use rustc_hash::FxHashMap;
use serde::Serialize;

/// Things that overlap by less than this many points are one after the other.
const GRAZE: f32 = 3.0;

#[derive(Default)]
pub struct Mirror {
    elements: Vec<Element>,
    focus: Option<NodeId>,
}

#[derive(Default, Serialize)]
pub struct Reflection {
    /// None if they are as they were.
    elements: Option<Vec<Element>>,
    /// Whether they are those of a dialog or a menu, which hides the rest.
    is_dialog: bool,
    /// Where the player has just put the focus.
    focus: Option<String>,
}

#[derive(Clone, PartialEq, Serialize)]
struct Element {
    #[serde(skip)]
    node: NodeId,
    id: String,
    kind: Kind,
    label: String,
    value: Option<String>,
    description: Option<String>,
    is_pressed: Option<bool>,
    is_disabled: bool,
    /// Left, top, width and height of as much as is in view.
    place: Option<[f32; 4]>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Heading,
    Text,
    News,
    Button,
    Picker,
    Field,
    Slider,
    Picture,
    Scene,
}

/// Elements that are read together.
struct Group {
    /// Of those in view, and of all.
    seen: Rect,
    whole: Rect,
    elements: Vec<Element>,
}

struct Tree<'a> {
    nodes: FxHashMap<NodeId, &'a accesskit::Node>,
    /// Only those that can be used now.
    widgets: FxHashMap<NodeId, WidgetRect>,
}

impl Mirror {
    pub fn find(&self, id: &str) -> Option<NodeId> {
        self.elements.iter().find(|it| it.id == id).map(|it| it.node)
    }

    pub fn reflect(&mut self, context: &Context, update: Option<TreeUpdate>) -> Reflection {
        let Some((update, root)) =
            update.as_ref().and_then(|it| Some((it, it.tree.as_ref()?.root)))
        else {
            return Reflection::default();
        };
        let layers: Vec<_> = context.memory(|memory| memory.layer_ids().collect());
        let (widgets, is_dialog) = context.viewport(|viewport| {
            let all = &viewport.prev_pass.widgets;
            let is_up = |it: &&egui::LayerId| {
                it.order == Order::Foreground && all.get_layer(**it).next().is_some()
            };
            let top = layers.iter().rfind(is_up);
            let shown = all.layers().filter(|(layer, _)| {
                top.map_or(layer.order != Order::Tooltip, |top| top == *layer)
            });
            (
                shown.flat_map(|(_, all)| all).map(|it| (it.id.accesskit_id(), *it)).collect(),
                top.is_some(),
            )
        });
        let tree =
            Tree { nodes: update.nodes.iter().map(|(id, node)| (*id, node)).collect(), widgets };
        let elements = tree.group(root).map_or_else(Vec::new, |it| it.elements);
        let has_moved = self.focus.replace(update.focus) != Some(update.focus);
        let focus =
            elements.iter().find(|it| has_moved && it.node == update.focus).map(|it| it.id.clone());
        let changed = (elements != self.elements).then(|| elements.clone());
        self.elements = elements;
        Reflection { elements: changed, is_dialog, focus }
    }
}

impl Tree<'_> {
    fn group(&self, id: NodeId) -> Option<Group> {
        let node = self.nodes.get(&id)?;
        if let Some(kind) = Kind::of(node) {
            return self.widgets.get(&id).map(|widget| Group::one(node, kind, widget));
        }
        let groups = node.children().iter().filter_map(|&child| self.group(child)).collect();
        let rows = bands(groups, |place| place.y_range());
        let along = |place: Rect| match layout::is_mirrored() {
            true => Rangef::new(-place.right(), -place.left()),
            false => place.x_range(),
        };
        let columns = rows.into_iter().flat_map(|row| bands(row, along));
        columns
            .flat_map(|column| bands(column, |place| place.y_range()))
            .flatten()
            .reduce(Group::then)
    }
}

impl Kind {
    fn of(node: &accesskit::Node) -> Option<Self> {
        Some(match node.role() {
            Role::Label if node.level().is_some() => Self::Heading,
            Role::Label => Self::Text,
            Role::Status => Self::News,
            Role::Button | Role::CheckBox => Self::Button,
            Role::ComboBox => Self::Picker,
            Role::TextInput => Self::Field,
            Role::Slider => Self::Slider,
            Role::Image => Self::Picture,
            Role::Unknown if node.label().is_some() => Self::Scene,
            _ => return None,
        })
    }
}

impl Group {
    fn one(node: &accesskit::Node, kind: Kind, widget: &WidgetRect) -> Self {
        let seen = Some(widget.interact_rect).filter(Rect::is_positive);
        let id = widget.id.accesskit_id();
        let element = Element {
            node: id,
            id: format!("{:x}", id.0),
            kind,
            label: node.label().or(node.value()).unwrap_or_default().into(),
            value: node
                .label()
                .and(node.value())
                .map(String::from)
                .or(node.numeric_value().map(|it| it.round().to_string())),
            description: node.description().map(String::from),
            is_pressed: node.toggled().map(|it| it == Toggled::True),
            is_disabled: node.is_disabled(),
            place: seen.map(|it| [it.left(), it.top(), it.width(), it.height()].map(f32::round)),
        };
        Self { seen: seen.unwrap_or(Rect::NOTHING), whole: widget.rect, elements: vec![element] }
    }

    fn then(mut self, next: Self) -> Self {
        self.elements.extend(next.elements);
        Self { seen: self.seen.union(next.seen), whole: self.whole.union(next.whole), ..self }
    }

    /// A list that scrolls counts as no larger than its window.
    fn place(&self) -> Rect {
        if self.seen.is_positive() { self.seen } else { self.whole }
    }
}

/// In order along one axis, with those that overlap on it together.
fn bands(mut groups: Vec<Group>, span: impl Fn(Rect) -> Rangef) -> Vec<Vec<Group>> {
    groups.sort_by(|one, other| span(one.place()).min.total_cmp(&span(other.place()).min));
    let (mut bands, mut end) = (Vec::<Vec<Group>>::new(), f32::NEG_INFINITY);
    for group in groups {
        let own = span(group.place());
        match bands.last_mut() {
            Some(band) if own.min < end - GRAZE => band.push(group),
            _ => bands.push(vec![group]),
        }
        end = end.max(own.max);
    }
    bands
}
