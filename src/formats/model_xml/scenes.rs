//! The `scene` element, read and written.

use super::node::Node;
use super::read::{Lines, by_id, required};
use super::town;
use super::work::{packed, read_ids, read_packed};
use super::write::{set, unless, unusual};
use crate::formats::xml::{Element, spaced};
use crate::model::work::Article;
use crate::model::{
    Backdrop, Barrier, Building, Crowd, Door, Faction, Ground, Individual, IndividualId,
    NamedPlace, PersonId, Place, Prop, Scene, SceneId,
};

/// A thing that does not say which way it faces looks toward the foot of the plan.
const FRONT: f64 = -90.0;

pub(super) fn read(node: &mut Node<'_>, id: &SceneId, lines: &mut Lines) -> Scene {
    lines.insert(Place::Scene(id.clone()), node.line());
    let (name, terrain) = (node.text("name"), node.choice("terrain").unwrap_or_default());
    let (mut scene, mut members) = (Scene { name, terrain, ..Scene::default() }, 0..);
    let mut person = |node: &mut Node<'_>| {
        lines.extend(
            members.next().map(|index| (Place::Member { scene: id.clone(), index }, node.line())),
        );
        node.id("person").unwrap_or_else(PersonId::root)
    };
    let individuals = by_id(node, "individual", |node, id| Individual {
        id: Clone::clone(id),
        person: person(node),
        name: node.text("name"),
        gender: node.choice("gender").unwrap_or_default(),
        at: ground(node, "at"),
        facing: node.number("facing"),
        rest: node.choice("posture").unwrap_or_default(),
        goes_to: node.id("goes-to"),
        tasks: read_ids(node, "duty", "task"),
        carries: read_packed(node),
    });
    scene.individuals = individuals.into_values().collect();
    node.each("crowd", |node| {
        let area = node
            .numbers("area")
            .map(|[x, y, far_x, far_y]| [Ground::new(x, y), Ground::new(far_x, far_y)]);
        let (person, count) = (person(node), node.count("count").unwrap_or(1));
        scene.crowds.push(Crowd { person, count, area });
    });
    scene.townsfolk = node.one("townsfolk", town::read_townsfolk);
    read_scenery(node, &mut scene);
    scene.factions = by_id(node, "faction", |node, _| {
        let mut faction = Faction {
            name: node.text("name"),
            share: node.number("share").unwrap_or(0.0),
            resources: node.number("resources"),
            opinions: town::read_opinions(node),
            ..Faction::default()
        };
        node.each("member", |node| match node.has("person") {
            true => faction.persons.extend(node.id::<PersonId>("person")),
            false => faction
                .individuals
                .extend(node.require("individual").id::<IndividualId>("individual")),
        });
        faction
    });
    scene.backdrop = node.one("backdrop", |node| Backdrop {
        file: node.require("file").text("file").unwrap_or_default(),
        at: ground(node, "at").unwrap_or_default(),
        lift: node.number("lift").unwrap_or(0.0),
        turn: node.number("turn").unwrap_or(0.0),
        scale: node.number("scale").unwrap_or(1.0),
        cut: node.number("cut"),
    });
    scene
}

fn read_scenery(node: &mut Node<'_>, scene: &mut Scene) {
    let spot = |node: &mut Node<'_>, name| ground(node.require(name), name).unwrap_or_default();
    let stance = |node: &mut Node<'_>| (spot(node, "at"), node.number("facing").unwrap_or(FRONT));
    node.each_of(&["wall", "obstacle"], |name, node| {
        scene.barriers.push(match name {
            "wall" => Barrier::Wall([spot(node, "from"), spot(node, "to")]),
            _ => Barrier::Obstacle {
                at: spot(node, "at"),
                radius: node.require("radius").number("radius").unwrap_or_default(),
            },
        });
    });
    node.each("building", |node| {
        let ((at, facing), kind) = (stance(node), node.choice("kind").unwrap_or_default());
        let size = node.numbers("size").unwrap_or(Building::USUAL_SIZE);
        scene.buildings.push(Building {
            kind,
            at,
            facing,
            size,
            is_home: node.flag("home").unwrap_or(false),
        });
    });
    node.each("door", |node| {
        let ((at, facing), kind) = (stance(node), node.choice("kind").unwrap_or_default());
        scene.doors.push(Door { kind, at, facing });
    });
    node.each("prop", |node| {
        let ((at, facing), kind) = (stance(node), node.require("kind").choice("kind"));
        scene.props.push(Prop { kind: kind.unwrap_or_default(), at, facing });
    });
    let places = by_id(node, "place", |node, id| NamedPlace {
        id: Clone::clone(id),
        name: node.text("name"),
        at: spot(node, "at"),
        radius: node.number("radius").unwrap_or(NamedPlace::USUAL_RADIUS),
        venue: node.id("venue"),
    });
    scene.places = places.into_values().collect();
    node.each("thing", |node| {
        let ((at, facing), item) = (stance(node), required(node, "item"));
        scene.articles.push(Article {
            item,
            at,
            facing,
            owner: node.id("owner"),
            holds: read_packed(node),
        });
    });
}

fn ground(node: &mut Node<'_>, name: &str) -> Option<Ground> {
    node.numbers(name).map(|[x, y]| Ground::new(x, y))
}

pub(super) fn element(id: &SceneId, scene: &Scene) -> Element {
    let individuals = scene.individuals.iter().map(|one| {
        Element::new("individual")
            .with("id", &one.id)
            .with("person", &one.person)
            .with_some("name", one.name.as_ref())
            .with_some("gender", unusual(one.gender))
            .with_some("at", one.at.map(spot))
            .with_some("facing", one.facing)
            .with_some("posture", unusual(one.rest))
            .with_some("goes-to", one.goes_to.as_ref())
            .children(one.tasks.iter().map(|id| Element::new("duty").with("task", id)))
            .children(one.carries.iter().map(packed))
    });
    let crowds = scene.crowds.iter().map(|crowd| {
        Element::new("crowd")
            .with("person", &crowd.person)
            .with("count", crowd.count)
            .with_some("area", crowd.area.map(|[near, far]| spaced([near.x, near.y, far.x, far.y])))
    });
    (Element::new("scene").with("id", id).with_some("name", scene.name.as_ref()))
        .with_some("terrain", unusual(scene.terrain))
        .children(individuals)
        .children(crowds)
        .children(scene.townsfolk.as_ref().map(town::townsfolk))
        .children(scene.factions.iter().map(|(id, faction)| {
            (Element::new("faction").with("id", id).with_some("name", faction.name.as_ref()))
                .with_some("share", unless(faction.share, 0.0))
                .with_some("resources", faction.resources)
                .children(town::opinions(&faction.opinions))
                .children(
                    faction.persons.iter().map(|id| Element::new("member").with("person", id)),
                )
                .children(
                    faction
                        .individuals
                        .iter()
                        .map(|id| Element::new("member").with("individual", id)),
                )
        }))
        .children(scenery(scene))
        .children(scene.backdrop.as_ref().map(backdrop))
}

fn backdrop(backdrop: &Backdrop) -> Element {
    (Element::new("backdrop").with("file", &backdrop.file).with("at", spot(backdrop.at)))
        .with("lift", backdrop.lift)
        .with("turn", backdrop.turn)
        .with("scale", backdrop.scale)
        .with_some("cut", backdrop.cut)
}

fn scenery(scene: &Scene) -> impl Iterator<Item = Element> {
    let barriers = scene.barriers.iter().map(|barrier| match *barrier {
        Barrier::Wall([from, to]) => {
            Element::new("wall").with("from", spot(from)).with("to", spot(to))
        }
        Barrier::Obstacle { at, radius } => {
            Element::new("obstacle").with("at", spot(at)).with("radius", radius)
        }
    });
    let thing = |name, kind: &str, at, facing: f64| {
        Element::new(name).with("kind", kind).with("at", spot(at)).with("facing", facing)
    };
    let buildings = scene.buildings.iter().map(move |one| {
        thing("building", one.kind.into(), one.at, one.facing)
            .with("size", spaced(one.size))
            .with_some("home", set(one.is_home))
    });
    let doors =
        scene.doors.iter().map(move |one| thing("door", one.kind.into(), one.at, one.facing));
    let props =
        scene.props.iter().map(move |one| thing("prop", one.kind.into(), one.at, one.facing));
    let places = scene.places.iter().map(|one| {
        (Element::new("place").with("id", &one.id).with_some("name", one.name.as_ref()))
            .with("at", spot(one.at))
            .with("radius", one.radius)
            .with_some("venue", one.venue.as_ref())
    });
    let articles = scene.articles.iter().map(|one| {
        (Element::new("thing").with("item", &one.item).with("at", spot(one.at)))
            .with_some("facing", Some(one.facing).filter(|&it| it != FRONT))
            .with_some("owner", one.owner.as_ref())
            .children(one.holds.iter().map(packed))
    });
    barriers.chain(buildings).chain(doors).chain(props).chain(places).chain(articles)
}

fn spot(spot: Ground) -> String {
    spaced([spot.x, spot.y])
}
