//! Putting a model into an artist's document, of which no other byte changes.

use super::{COLLADA_NAMESPACE, NAMESPACE, extension, is_model};
use crate::formats::error::excerpt;
use crate::formats::{Fault, file, model_xml, xml};
use crate::locale::msg;
use crate::model::Model;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The document with this model in place of any that it held, in its own encoding and line endings.
pub fn into(document: &[u8], model: &Model) -> Result<Vec<u8>, Fault> {
    let text = xml::decode(document)?;
    let found = xml::find(&text, is_model)?;
    if found.root != "COLLADA" {
        return Err(Fault::at(1, msg!("not-collada", root = excerpt(&found.root))));
    }
    let element = model_xml::element(model, Some(NAMESPACE));
    let (span, new) = match (&found.element, text[found.root_end..].strip_prefix("</")) {
        (Some(_), _) => (found.span, element.to_fragment(3).trim().to_owned()),
        (None, Some(end_tag)) => {
            let mut extra = extension(element);
            if !end_tag.starts_with("COLLADA") {
                // The root has a prefix, so what we write would otherwise be in no namespace.
                let root =
                    xml::find(&text, |_, parent| parent.is_none())?.element.unwrap_or_default();
                let declaration =
                    format!("xmlns:{}", end_tag.split(':').next().unwrap_or_default());
                extra =
                    extra.with("xmlns", root.attribute(&declaration).unwrap_or(COLLADA_NAMESPACE));
            }
            (found.root_end..found.root_end, extra.to_fragment(1))
        }
        (None, None) => return Err(Fault::at(1, msg!("file-empty"))),
    };
    let new = if text.contains("\r\n") { new.replace('\n', "\r\n") } else { new };

    let (encoding, mark) =
        file::evident_encoding(document).unwrap_or((xml::declared_encoding(document), 0));
    let [start, end] =
        [span.start, span.end].map(|offset| mark + encoded(&text[..offset], encoding).len());
    let is_unicode = [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    let new = encoded(&if is_unicode { new } else { in_ascii(&new) }, encoding);
    // Some old encodings can write one text in several ways, and then we cannot tell where we are.
    match document.get(mark..end).is_some_and(|own| own == encoded(&text[..span.end], encoding)) {
        true => Ok([&document[..start], &new, &document[end..]].concat()),
        false => Err(msg!("bad-encoding", encoding = encoding.name()).into()),
    }
}

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(text).0.into_owned(),
    }
}

/// Tools disagree on what some labels of old encodings stand for, but not on character references.
fn in_ascii(markup: &str) -> String {
    let spelt = |letter: char| match letter.is_ascii() {
        true => letter.to_string(),
        false => format!("&#{};", u32::from(letter)),
    };
    markup.chars().map(spelt).collect()
}
