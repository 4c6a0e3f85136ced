use super::{Mark, circumstances, filled, required, set, words};
use crate::formats::model_xml::node::Node;
use crate::formats::model_xml::write::unusual;
use crate::formats::xml::{Element, spaced};
use crate::locale::msg;
use crate::model::mission::{Line, Mission, Part, Party, Secret, Topic};
use crate::model::{LineId, TopicId};
use indexmap::IndexMap;

/// Adds the topic's own to `lines`.
pub(super) fn read(
    node: &mut Node<'_>,
    topic: &TopicId,
    lines: &mut IndexMap<LineId, Line>,
    mark: Mark<'_>,
) -> Topic {
    mark(Part::Topic(topic.clone()), node);
    node.each("line", |node| {
        let id: LineId = required(node, "id");
        mark(Part::Line(id.clone()), node);
        let line = Line {
            topic: topic.clone(),
            by: node.choice("by").unwrap_or_default(),
            text: words(node, "text"),
            when: circumstances::read(node),
            action: node.id("action"),
            secret: node.one("secret", |node| Secret {
                tells: required(node, "tells"),
                lie: words(node, "lie"),
                misleads: node.id("misleads"),
                refusal: words(node, "refusal"),
            }),
            effects: circumstances::read_effects(node),
            next: read_wires(node),
            at: node.numbers("at"),
        };
        if lines.insert(id.clone(), line).is_some() {
            node.fault(msg!("duplicate-id", id = &id));
        }
    });
    Topic {
        name: words(node, "name"),
        with: circumstances::party(node, "with").unwrap_or_default(),
        when: circumstances::read(node),
        opens: node.flag("opens").unwrap_or(false),
        repeats: node.flag("repeats").unwrap_or(false),
        usage: node.choice("for").unwrap_or_default(),
        starts: read_wires(node),
    }
}

pub(super) fn element(id: &TopicId, topic: &Topic, mission: &Mission) -> Element {
    let lines = mission.lines_of(id).map(|(id, line)| {
        let secret = line.secret.iter().map(|secret| {
            (Element::new("secret")
                .with("tells", &secret.tells)
                .with_some("lie", filled(&secret.lie)))
            .with_some("misleads", secret.misleads.as_ref())
            .with_some("refusal", filled(&secret.refusal))
        });
        (Element::new("line").with("id", id).with_some("by", unusual(line.by)))
            .with_some("action", line.action.as_ref())
            .with_some("text", filled(&line.text))
            .with_some("at", line.at.map(spaced))
            .children(circumstances::element(&line.when))
            .children(secret)
            .children(line.effects.iter().map(circumstances::effect))
            .children(wires(&line.next))
    });
    (Element::new("topic").with("id", id).with_some("name", filled(&topic.name)))
        .with_some("with", Some(&topic.with).filter(|&with| *with != Party::default()))
        .with_some("for", unusual(topic.usage))
        .with_some("opens", set(topic.opens))
        .with_some("repeats", set(topic.repeats))
        .children(circumstances::element(&topic.when))
        .children(wires(&topic.starts))
        .children(lines)
}

fn read_wires(node: &mut Node<'_>) -> Vec<LineId> {
    let mut all = Vec::new();
    node.each("next", |node| all.push(required(node, "line")));
    all
}

fn wires(all: &[LineId]) -> impl Iterator<Item = Element> {
    all.iter().map(|id| Element::new("next").with("line", id))
}
