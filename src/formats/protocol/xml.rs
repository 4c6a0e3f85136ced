//! A message as XML is its JSON by one rule. Its type is its name, a plain value is an attribute, an object is a child,
//! and a list is a child for each of its items.

use crate::formats::error::excerpt;
use crate::formats::xml::{self, Element};
use crate::locale::{Message, msg};
use serde_json::{Map, Value};

/// The keys of lists, and what their items are called.
const LISTS: &[(&str, &str)] = &[
    ("reads", "reads"),
    ("writes", "writes"),
    ("claims", "claims"),
    ("noticed_by", "noticed-by"),
    ("effects", "effect"),
    ("arguments", "argument"),
    ("individuals", "individual"),
    ("places", "place"),
    ("actions", "action"),
    ("gestures", "gesture"),
    ("bodies", "body"),
    ("items", "item"),
    ("processes", "process"),
    ("needs", "needs"),
    ("makes", "makes"),
    ("things", "thing"),
];
/// The attributes that are numbers or switches. All others are text.
const UNQUOTED: &[&str] = &[
    "protocol",
    "client",
    "t",
    "lock-step",
    "patience",
    "seed",
    "population",
    "number",
    "re",
    "amount",
    "grievance",
    "x",
    "y",
    "thing",
    "in",
    "portable",
    "capacity",
    "closed",
    "seconds",
];
const DEEPEST: usize = 64;

pub(super) fn write(message: &Value) -> String {
    let mut element = element(message["type"].as_str().unwrap_or_default(), message);
    element.attributes.retain(|(name, _)| name != "type");
    element.to_line()
}

pub(super) fn read(text: &str) -> Result<Value, Message> {
    let found = xml::find(text, |_, parent| parent.is_none()).map_err(|fault| fault.message)?;
    let root = found.element.unwrap_or_default().with("type", found.root);
    value(root, 0)
}

fn element(name: &str, value: &Value) -> Element {
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let Value::Object(fields) = value else { return Element::new(name).text(plain(value)) };
    fields.iter().fold(Element::new(name), |all, (key, value)| match value {
        Value::Object(_) => all.child(element(key, value)),
        Value::Array(items) => {
            let name = LISTS.iter().find(|it| it.0 == key).map_or(key.as_str(), |it| it.1);
            all.children(items.iter().map(|item| element(name, item)))
        }
        _ => all.with(&key.replace('_', "-"), plain(value)),
    })
}

fn value(
    Element { name, attributes, children, text, .. }: Element,
    depth: usize,
) -> Result<Value, Message> {
    match (text.trim(), attributes.is_empty() && children.is_empty()) {
        _ if depth > DEEPEST => return Err(msg!("xml-too-deep", limit = DEEPEST)),
        ("", _) => {}
        (_, true) => return Ok(text.into()),
        (stray, false) => {
            return Err(msg!("stray-text", element = excerpt(&name), text = excerpt(stray)));
        }
    }
    let mut fields = Map::new();
    for (name, text) in
        attributes.into_iter().filter(|it| !it.0.starts_with("xmlns") && !it.0.starts_with("xsi:"))
    {
        let number =
            || text.trim().parse::<f64>().ok().filter(|it| it.is_finite()).map(Value::from);
        let unquoted = UNQUOTED.contains(&name.as_str()).then(|| text.parse().ok().or_else(number));
        fields.insert(name.replace('-', "_"), unquoted.flatten().unwrap_or_else(|| text.into()));
    }
    for child in children {
        let (name, child) = (child.name.clone(), value(child, depth + 1)?);
        let list = LISTS
            .iter()
            .find(|it| it.1 == name)
            .map(|it| fields.entry(it.0).or_insert_with(|| Value::Array(Vec::new())));
        if let Some(Value::Array(items)) = list {
            items.push(child);
        } else if fields.insert(name.clone(), child).is_some() {
            return Err(msg!("element-twice", name = excerpt(&name)));
        }
    }
    Ok(fields.into())
}
