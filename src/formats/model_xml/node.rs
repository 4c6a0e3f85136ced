use crate::formats::Fault;
use crate::formats::error::{Faults, excerpt};
use crate::formats::xml::Element;
use crate::locale::{Message, msg};
use crate::model::Colour;
use strum::VariantArray;

/// An element being read. Each part is taken as it is understood, and whatever is left at the end
/// is a fault, because saving would lose it.
pub(super) struct Node<'a> {
    element: Element,
    faults: &'a mut Faults,
}

impl Node<'_> {
    pub fn read<T>(
        element: Element,
        faults: &mut Faults,
        read: impl FnOnce(&mut Node<'_>) -> T,
    ) -> T {
        let mut node = Node { element, faults };
        let value = read(&mut node);
        node.refuse_the_rest();
        value
    }

    pub fn line(&self) -> usize {
        self.element.line
    }

    pub fn fault(&mut self, message: Message) {
        self.faults.add(Fault::at(self.element.line, message));
    }

    /// Reads every child of this name.
    pub fn each(&mut self, name: &str, mut read: impl FnMut(&mut Node<'_>)) {
        for child in self.element.children.extract_if(.., |child| child.name == name) {
            Node::read(child, self.faults, &mut read);
        }
    }

    /// Reads every child that has one of these names, in the order of the file.
    pub fn each_of(&mut self, names: &[&str], mut read: impl FnMut(&str, &mut Node<'_>)) {
        let known = |child: &mut Element| names.contains(&child.name.as_str());
        for child in self.element.children.extract_if(.., known) {
            let name = child.name.clone();
            Node::read(child, self.faults, |node| read(&name, node));
        }
    }

    /// Reads a child that may be there once.
    pub fn one<T>(&mut self, name: &str, mut read: impl FnMut(&mut Node<'_>) -> T) -> Option<T> {
        let mut value = None;
        self.each(name, |node| {
            if value.replace(read(node)).is_some() {
                node.fault(msg!("element-twice", name = name));
            }
        });
        value
    }

    pub fn note(&mut self) -> Option<String> {
        self.one("note", |note| note.content())
    }

    /// The text that it holds.
    pub fn content(&mut self) -> String {
        std::mem::take(&mut self.element.text)
    }

    pub fn text(&mut self, name: &str) -> Option<String> {
        let index = self.element.attributes.iter().position(|(known, _)| known == name)?;
        Some(self.element.attributes.remove(index).1)
    }

    pub fn id<Id: for<'a> From<&'a str>>(&mut self, name: &str) -> Option<Id> {
        self.parsed(name, || msg!("expected-id"), |id| (!id.trim().is_empty()).then(|| id.into()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.element.attribute(name).is_some()
    }

    /// Records a fault if the attribute is missing.
    pub fn require(&mut self, name: &str) -> &mut Self {
        if !self.has(name) {
            self.fault(msg!("attribute-missing", element = &self.element.name, name = name));
        }
        self
    }

    pub fn number(&mut self, name: &str) -> Option<f64> {
        self.parsed(name, || msg!("expected-number"), finite)
    }

    pub fn count(&mut self, name: &str) -> Option<u32> {
        self.parsed(name, || msg!("expected-count"), |text| text.trim().parse().ok())
    }

    pub fn numbers<const COUNT: usize>(&mut self, name: &str) -> Option<[f64; COUNT]> {
        let expected = || msg!("expected-numbers", count = COUNT);
        self.parsed(name, expected, |text| list(text)?.try_into().ok())
    }

    pub fn flag(&mut self, name: &str) -> Option<bool> {
        let read = |text: &str| match text.trim() {
            "true" | "1" => Some(true),
            "false" | "0" => Some(false),
            _ => None,
        };
        self.parsed(name, || msg!("expected-one-of", choices = "true, false"), read)
    }

    pub fn colour(&mut self, name: &str) -> Option<Colour> {
        self.parsed(name, || msg!("expected-colour"), |text| text.trim().parse().ok())
    }

    pub fn choice<T: VariantArray + Copy + Into<&'static str>>(&mut self, name: &str) -> Option<T> {
        self.named(name, T::VARIANTS.iter().map(|&choice| (choice.into(), choice)))
    }

    /// Reads an attribute that must be the word for one of these choices.
    pub fn named<T>(
        &mut self,
        name: &str,
        choices: impl Iterator<Item = (&'static str, T)>,
    ) -> Option<T> {
        let (words, values): (Vec<_>, Vec<_>) = choices.unzip();
        let expected = || msg!("expected-one-of", choices = words.join(", "));
        let read =
            |text: &str| values.into_iter().nth(words.iter().position(|it| *it == text.trim())?);
        self.parsed(name, expected, read)
    }

    pub fn parsed<T>(
        &mut self,
        name: &str,
        expected: impl FnOnce() -> Message,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let text = self.text(name)?;
        let value = read(&text);
        if value.is_none() {
            self.fault(msg!(
                "bad-value",
                name = name,
                value = excerpt(&text),
                expected = expected()
            ));
        }
        value
    }

    fn refuse_the_rest(self) {
        let Element { name: element, line, attributes, children, text } = self.element;
        let is_for_tools = |name: &str| name.starts_with("xmlns") || name.starts_with("xsi:");
        for (name, _) in attributes.iter().filter(|(name, _)| !is_for_tools(name)) {
            let message = msg!("attribute-unknown", element = &element, name = excerpt(name));
            self.faults.add(Fault::at(line, message));
        }
        for child in children {
            let message = msg!("element-unknown", element = &element, name = excerpt(&child.name));
            self.faults.add(Fault::at(child.line, message));
        }
        if !text.trim().is_empty() {
            let message = msg!("stray-text", element = &element, text = excerpt(text.trim()));
            self.faults.add(Fault::at(line, message));
        }
    }
}

/// Numbers with spaces or commas between them.
pub(super) fn list(text: &str) -> Option<Vec<f64>> {
    let parts = text.split(|letter: char| letter == ',' || letter.is_whitespace());
    parts.filter(|part| !part.is_empty()).map(finite).collect()
}

fn finite(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}
