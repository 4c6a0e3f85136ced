//! Pages that need no other file. Each is built as a tree of elements, so no text can become markup.

use super::xml::Element;
use crate::locale::{Language, Message};

/// In the language on screen, with `style` added to the usual.
pub(super) fn page(title: &str, style: &str, body: Element) -> String {
    document(title, [text("style", include_str!("style.css").to_owned() + style)], body)
}

/// In the language on screen, with `more` in its head.
pub(super) fn document(
    title: &str,
    more: impl IntoIterator<Item = Element>,
    body: Element,
) -> String {
    let usual = [
        Element::new("meta").with("charset", "utf-8"),
        Element::new("meta").with("name", "viewport").with("content", "width=device-width"),
        text("title", title),
    ];
    let head = Element::new("head").children(usual).children(more);
    let direction = if Language::screen_is_right_to_left() { "rtl" } else { "ltr" };
    Element::new("html")
        .with("lang", Language::screen_code())
        .with("dir", direction)
        .children([head, body])
        .to_page()
}

pub(super) fn table(
    headers: impl IntoIterator<Item = Message>,
    rows: impl IntoIterator<Item = Vec<Element>>,
) -> Element {
    let row = |cells: Vec<Element>| Element::new("tr").children(cells);
    let headers: Vec<_> = headers.into_iter().map(|header| text("th", header)).collect();
    let head = (!headers.is_empty()).then(|| Element::new("thead").child(row(headers)));
    Element::new("table")
        .children(head)
        .child(Element::new("tbody").children(rows.into_iter().map(row)))
}

pub(super) fn cells(texts: impl IntoIterator<Item = impl ToString>) -> Vec<Element> {
    texts.into_iter().map(|one| text("td", one)).collect()
}

pub(super) fn note(words: Message) -> Element {
    text("p", words).with("class", "note")
}

pub(super) fn text(name: &str, words: impl ToString) -> Element {
    Element::new(name).text(words)
}
