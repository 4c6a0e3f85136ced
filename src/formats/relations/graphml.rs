use super::{COLUMNS, cells, pairs};
use crate::figure::Appearance;
use crate::formats::spreadsheet::Cell;
use crate::formats::xml::Element;
use crate::model::{Model, PersonId};

/// A node for each Person, and an edge from each to each. Gephi reads `label`, `r`, `g` and `b`.
pub fn graphml(model: &Model) -> String {
    let key = |owner: &str, name: &str, kind: &str| {
        (Element::new("key").with("id", name).with("for", owner))
            .with("attr.name", name)
            .with("attr.type", kind)
    };
    let data = |key: &str, value: String| Element::new("data").with("key", key).text(value);
    // An id here may hold no spaces, and one of ours may.
    let number = |id: &PersonId| format!("n{}", model.persons.get_index_of(id).unwrap_or_default());
    let node_keys =
        (["person", "label", "parent"].map(|name| key("node", name, "string")).into_iter())
            .chain(["r", "g", "b"].map(|name| key("node", name, "int")));
    let nodes = model.persons.keys().map(|id| {
        let colour = ["r", "g", "b"].into_iter().zip(Appearance::of(model, id).clothes.0);
        (Element::new("node").with("id", number(id)))
            .children([data("person", id.to_string()), data("label", model.person_name(id).into())])
            .children(model.parent(id).map(|parent| data("parent", parent.to_string())))
            .children(colour.map(|(name, level)| data(name, level.to_string())))
    });
    // The nodes have the names.
    let columns = || COLUMNS.into_iter().enumerate().skip(2);
    let edge_keys = columns()
        .map(|(_, (name, counts))| key("edge", name, if counts { "double" } else { "string" }));
    let edges = pairs(model).map(|(pair, view)| {
        let cells = cells(model, pair, &view);
        let values = columns().filter_map(|(index, (name, _))| match &cells[index] {
            Cell::Empty => None,
            Cell::Text(text) => Some(data(name, text.clone())),
            Cell::Number(value) => Some(data(name, value.to_string())),
        });
        Element::new("edge")
            .with("source", number(pair[0]))
            .with("target", number(pair[1]))
            .children(values)
    });
    // There may be a million edges, so each is made text at once.
    let mut document = (Element::new("graphml")
        .with("xmlns", "http://graphml.graphdrawing.org/xmlns"))
    .children(node_keys.chain(edge_keys))
    .child(Element::new("graph").with("edgedefault", "directed").children(nodes))
    .to_document();
    let ending = document.split_off(document.rfind("  </graph>").unwrap_or_default());
    document.extend(edges.map(|edge| edge.to_fragment(2)));
    document + &ending
}
