//! Counting what a large file holds before any of it is kept, so that one past a limit takes no memory to refuse.

use super::ROOT;
use crate::formats::Fault;
use crate::formats::file::Lines;
use crate::formats::xml::MAX_DEPTH;
use crate::locale::msg;
use crate::model::{MAX_INDIVIDUALS, MAX_PERSONS, MAX_THINGS};
use quick_xml::Reader;
use quick_xml::events::Event;

/// A shorter text is simply read.
const LARGE: usize = 1 << 22;
/// Elements and attributes together. No model of the largest size has so many.
const MOST_PARTS: usize = 24_000_000;
const THINGS: [&str; 6] = ["wall", "obstacle", "building", "door", "prop", "place"];

/// What is malformed is left for the reader to find.
pub(super) fn check(text: &str) -> Result<(), Fault> {
    let mut reader = Reader::from_str(if text.len() > LARGE { text } else { "" });
    reader.config_mut().expand_empty_elements = true;
    // How deep it is within the model, and how many there are of each thing that has a limit.
    let (mut depth, mut parts, mut persons, mut individuals, mut things) = (0_usize, 0, 0, 0, 0);
    loop {
        let element = match reader.read_event() {
            Ok(Event::Start(element)) => element,
            Ok(Event::End(_)) => {
                depth = depth.saturating_sub(1);
                continue;
            }
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => continue,
        };
        match (depth, element.local_name().as_ref()) {
            (0, name) if name != ROOT => continue,
            (1, "person") => persons += 1,
            (1, _) => (individuals, things) = (0, 0),
            (2, "individual") => individuals += 1,
            (2, name) if THINGS.contains(&name) => things += 1,
            _ => {}
        }
        (depth, parts) = (
            depth + 1,
            parts + 1 + element.attributes().with_checks(false).take(MOST_PARTS).count(),
        );
        let message = match () {
            () if persons > MAX_PERSONS => msg!("too-many-persons", limit = MAX_PERSONS),
            () if individuals > MAX_INDIVIDUALS => {
                msg!("too-many-individuals", limit = MAX_INDIVIDUALS)
            }
            () if things > MAX_THINGS => msg!("too-many-things", limit = MAX_THINGS),
            () if parts > MOST_PARTS => msg!("too-many-parts", limit = MOST_PARTS),
            () if depth > MAX_DEPTH => return Ok(()),
            () => continue,
        };
        return Err(Fault::at(Lines::new(text).at(reader.buffer_position() as usize), message));
    }
}
