use super::{Mark, required};
use crate::formats::model_xml::node::Node;
use crate::formats::model_xml::write::unusual;
use crate::formats::xml::{Element, spaced};
use crate::locale::msg;
use crate::model::mission::{Chore, Move, Part, Step, Walkthrough};
use crate::model::{Ground, WalkthroughId};

const STEPS: [&str; 21] = [
    "go",
    "walk",
    "head",
    "talk",
    "raise",
    "say",
    "do",
    "leave",
    "break-off",
    "guess",
    "order",
    "ask",
    "wait",
    "give-up",
    "take",
    "drop",
    "store",
    "give",
    "request",
    "process",
    "look",
];

pub(super) fn read(node: &mut Node<'_>, id: &WalkthroughId, mark: Mark<'_>) -> Walkthrough {
    mark(Part::Walkthrough(id.clone()), node);
    let mut moves = Vec::new();
    node.each_of(&STEPS, |name, node| {
        let cut = node.number("cut");
        moves.extend(step(name, node).map(|step| Move { step, cut }));
    });
    Walkthrough {
        seed: node
            .parsed("seed", || msg!("expected-count"), |text| text.trim().parse().ok())
            .unwrap_or(1),
        wins: node.require("wins").flag("wins").unwrap_or(false),
        score: node.count("score"),
        moves,
    }
}

fn step(name: &str, node: &mut Node<'_>) -> Option<Step> {
    Some(match name {
        "go" => Step::Go(required(node, "place")),
        "walk" => node.require("to").numbers("to").map(|[x, y]| Step::Walk(Ground::new(x, y)))?,
        "head" => Step::Head(node.require("bearing").number("bearing")?),
        "talk" => Step::Talk(required(node, "to"), node.choice("stand").unwrap_or_default()),
        "raise" => Step::Raise(required(node, "topic")),
        "say" => Step::Say(required(node, "line")),
        "do" => Step::Do(required(node, "action")),
        "leave" => Step::Leave,
        "break-off" => Step::BreakOff,
        "guess" => Step::Guess(node.require("mood").choice("mood")?),
        "order" => Step::Order(node.require("to").choice("to")?),
        "ask" => Step::Ask,
        "wait" => Step::Wait(node.require("seconds").number("seconds")?),
        "give-up" => Step::GiveUp,
        _ => Step::Handle(read_chore(name, node)),
    })
}

fn read_chore(name: &str, node: &mut Node<'_>) -> Chore {
    match name {
        "take" => Chore::Take(required(node, "item"), node.id("from")),
        "drop" => Chore::Drop(required(node, "item")),
        "store" => Chore::Store(required(node, "item"), required(node, "in")),
        "give" => Chore::Give(required(node, "item"), required(node, "to")),
        "request" => {
            Chore::Request(required(node, "item"), required(node, "from"), node.id("offer"))
        }
        "process" => Chore::Process(required(node, "process")),
        _ => Chore::Look(required(node, "item")),
    }
}

fn chore(chore: &Chore) -> Element {
    let of = |name, item| Element::new(name).with("item", item);
    match chore {
        Chore::Take(item, from) => of("take", item).with_some("from", from.as_ref()),
        Chore::Drop(item) => of("drop", item),
        Chore::Store(item, container) => of("store", item).with("in", container),
        Chore::Give(item, to) => of("give", item).with("to", to),
        Chore::Request(item, from, offer) => {
            of("request", item).with("from", from).with_some("offer", offer.as_ref())
        }
        Chore::Process(process) => Element::new("process").with("process", process),
        Chore::Look(item) => of("look", item),
    }
}

pub(super) fn element(id: &WalkthroughId, walkthrough: &Walkthrough) -> Element {
    let moves = walkthrough.moves.iter().map(|Move { step, cut }| {
        let element = match step {
            Step::Go(place) => Element::new("go").with("place", place),
            Step::Walk(to) => Element::new("walk").with("to", spaced([to.x, to.y])),
            Step::Head(bearing) => Element::new("head").with("bearing", bearing),
            Step::Talk(who, nearness) => {
                Element::new("talk").with("to", who).with_some("stand", unusual(*nearness))
            }
            Step::Raise(topic) => Element::new("raise").with("topic", topic),
            Step::Say(line) => Element::new("say").with("line", line),
            Step::Do(action) => Element::new("do").with("action", action),
            Step::Leave => Element::new("leave"),
            Step::BreakOff => Element::new("break-off"),
            Step::Guess(mood) => Element::new("guess").with("mood", <&str>::from(mood)),
            Step::Order(order) => Element::new("order").with("to", <&str>::from(order)),
            Step::Ask => Element::new("ask"),
            Step::Wait(seconds) => Element::new("wait").with("seconds", seconds),
            Step::GiveUp => Element::new("give-up"),
            Step::Handle(own) => chore(own),
        };
        element.with_some("cut", *cut)
    });
    (Element::new("walkthrough").with("id", id).with("seed", walkthrough.seed))
        .with("wins", walkthrough.wins)
        .with_some("score", walkthrough.score)
        .children(moves)
}
