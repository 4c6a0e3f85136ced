use super::Element;
use crate::formats::Fault;
use crate::formats::error::excerpt;
use crate::formats::file::{self, Lines};
use crate::locale::{Message, msg};
use crate::model::check_text;
use encoding_rs::{Encoding, UTF_8};
use quick_xml::errors::{Error, IllFormedError};
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use std::ops::Range;

pub const MAX_DEPTH: usize = 256;

/// What a search of a document found.
#[derive(Default)]
pub struct Found {
    /// The name of the document's root.
    pub root: String,
    pub element: Option<Element>,
    /// The line of the first comment.
    pub comment: Option<usize>,
    /// The bytes of the text that the element takes up.
    pub span: Range<usize>,
    /// Where the root's end tag starts, or where the root ends if it closes itself.
    pub root_end: usize,
}

/// The text of an XML file, in the encoding that it declares.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    file::decode(bytes, declared_encoding(bytes))
}

pub fn declared_encoding(bytes: &[u8]) -> &'static Encoding {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let declared = match Reader::from_str(&start).read_event() {
        Ok(Event::Decl(declaration)) => {
            declaration.encoding().and_then(Result::ok).map(String::from)
        }
        _ => None,
    };
    let encoding = declared.and_then(|label| Encoding::for_label(label.as_bytes()));
    // A declaration that could be read a byte at a time is not in UTF-16, whatever it says.
    encoding.map_or(UTF_8, Encoding::output_encoding)
}

/// Checks a whole document, and keeps only the first element that `wanted` accepts. That is given
/// each element without its content, and the element's parent.
pub fn find(
    text: &str,
    wanted: impl Fn(&Element, Option<&Element>) -> bool,
) -> Result<Found, Fault> {
    let (mut reader, mut lines) = (Reader::from_str(text), Lines::new(text));
    reader.config_mut().expand_empty_elements = true;
    let mut search = Search::default();
    loop {
        let offset = reader.buffer_position() as usize;
        let line = lines.at(offset);
        let event = reader.read_event().map_err(|error| {
            Fault::at(lines.at(reader.error_position() as usize), explain(&error))
        })?;
        let outcome = match event {
            Event::Start(start) => search.open(&start, (line, offset), &wanted),
            Event::End(_) => {
                search.close(offset..reader.buffer_position() as usize);
                Ok(())
            }
            Event::Text(text) => search.add_text(&text.xml10_content()),
            Event::CData(text) => search.add_text(&text.xml10_content()),
            Event::GeneralRef(name) => resolve(&name).and_then(|text| search.add_text(&text)),
            Event::Comment(_) => {
                search.found.comment.get_or_insert(line);
                Ok(())
            }
            Event::DocType(text) if text.contains("<!ENTITY") => Err(msg!("xml-entities")),
            Event::Eof => return search.finish(line),
            _ => Ok(()),
        };
        outcome.map_err(|message| Fault::at(line, message))?;
    }
}

#[derive(Default)]
struct Search {
    open: Vec<Element>,
    /// How many elements are open around the wanted one, while it is being read.
    wanted_at: Option<usize>,
    found: Found,
}

impl Search {
    fn open(
        &mut self,
        start: &BytesStart<'_>,
        (line, offset): (usize, usize),
        wanted: impl Fn(&Element, Option<&Element>) -> bool,
    ) -> Result<(), Message> {
        let mut element = Element { line, ..Element::new(start.local_name().as_ref()) };
        for attribute in start.attributes() {
            let attribute = attribute.map_err(|error| explain(&error.into()))?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.map_err(|error| explain(&error))?;
            check_text(&value)?;
            element.attributes.push((attribute.key.0.to_owned(), value.into_owned()));
        }
        match self.open.len() {
            0 if self.found.root.is_empty() => self.found.root.clone_from(&element.name),
            0 => return Err(msg!("xml-after-end")),
            MAX_DEPTH.. => return Err(msg!("xml-too-deep", limit = MAX_DEPTH)),
            _ => {}
        }
        let searching = self.wanted_at.is_none() && self.found.element.is_none();
        if searching && wanted(&element, self.open.last()) {
            (self.wanted_at, self.found.span.start) = (Some(self.open.len()), offset);
        }
        self.open.push(element);
        Ok(())
    }

    fn close(&mut self, tag: Range<usize>) {
        self.found.root_end = tag.start;
        let (Some(element), Some(depth)) = (self.open.pop(), self.wanted_at) else { return };
        match self.open.get_mut(depth..).and_then(<[_]>::last_mut) {
            Some(parent) => parent.children.push(element),
            None => {
                (self.found.element, self.found.span.end, self.wanted_at) =
                    (Some(element), tag.end, None)
            }
        }
    }

    fn add_text(&mut self, text: &str) -> Result<(), Message> {
        match self.open.last_mut() {
            Some(element) if self.wanted_at.is_some() => {
                element.text.push_str(text);
                check_text(text)
            }
            Some(_) => Ok(()),
            None if text.trim().is_empty() => Ok(()),
            None if self.found.root.is_empty() => Err(msg!("xml-not-xml")),
            None => Err(msg!("xml-after-end")),
        }
    }

    fn finish(self, line: usize) -> Result<Found, Fault> {
        match self.open.last() {
            Some(open) => {
                let name = excerpt(&open.name);
                Err(Fault::at(line, msg!("xml-cut-off", name = name, line = open.line)))
            }
            None if self.found.root.is_empty() => Err(Fault::at(1, msg!("file-empty"))),
            None => Ok(self.found),
        }
    }
}

fn resolve(reference: &BytesRef<'_>) -> Result<String, Message> {
    match reference.resolve_char_ref().map_err(|error| explain(&error))? {
        Some(letter) => Ok(letter.into()),
        None => {
            resolve_xml_entity(reference).map(String::from).ok_or_else(|| msg!("xml-ampersand"))
        }
    }
}

fn explain(error: &Error) -> Message {
    match error {
        Error::IllFormed(IllFormedError::MismatchedEndTag { expected, found }) => {
            msg!("xml-mismatch", expected = excerpt(expected), found = excerpt(found))
        }
        Error::Escape(_) | Error::IllFormed(IllFormedError::UnclosedReference) => {
            msg!("xml-ampersand")
        }
        Error::InvalidAttr(_) => msg!("xml-attribute"),
        Error::Syntax(_) => msg!("xml-unclosed-tag"),
        other => msg!("xml-malformed", cause = excerpt(&other.to_string())),
    }
}
