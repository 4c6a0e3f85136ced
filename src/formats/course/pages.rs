//! The two documents of a package: the page that starts the player, and the manifest.

use crate::figure::fingerprint;
use crate::formats::html::{document, text};
use crate::formats::xml::Element;
use crate::locale::msg;
use crate::mission::Script;

pub(super) const INDEX: &str = "index.html";
/// In characters, as the manifest's schema has it.
const LONGEST_TITLE: usize = 200;

/// Where in the package the page finds things.
pub(super) struct Places {
    /// A folder.
    pub player: String,
    pub mission: String,
    /// How much is fetched before play can start.
    pub bytes: usize,
}

/// It has the words that may be needed before the player is there to say them.
pub(super) fn index(title: &str, places: &Places) -> String {
    let own = |name: &str| format!("{}/{name}", places.player);
    let head = [
        Element::new("link").with("rel", "icon").with("href", "data:,"),
        Element::new("link").with("rel", "stylesheet").with("href", own("style.css")),
        Element::new("script").with("type", "module").with("src", own("main.js")),
    ];
    let cover =
        Element::new("div").with("id", "cover").with("data-mission", &places.mission).children([
            text("h1", title).with("dir", "auto"),
            Element::new("progress")
                .with("max", places.bytes)
                .with("aria-label", msg!("web-loading")),
            // The script replaces these words as soon as it runs.
            text("p", msg!("web-unstarted"))
                .with("role", "status")
                .with("data-loading", msg!("web-loading"))
                .with("data-failed", msg!("web-failed")),
            text("button", msg!("web-reload")).with("hidden", ""),
        ]);
    document(title, head, Element::new("body").child(Element::new("main").child(cover)))
}

/// It gives no mastery score, by which a system would pass a trainee who scored well and still lost.
pub(super) fn manifest<'a>(script: &Script, files: impl Iterator<Item = &'a String>) -> String {
    let title = || text("title", script.title().chars().take(LONGEST_TITLE).collect::<String>());
    let item = Element::new("item")
        .with("identifier", "mission")
        .with("identifierref", "player")
        .child(title());
    let resource = Element::new("resource")
        .with("identifier", "player")
        .with("type", "webcontent")
        .with("adlcp:scormtype", "sco")
        .with("href", INDEX)
        .children(files.map(|name| Element::new("file").with("href", name)));
    Element::new("manifest")
        .with(
            "identifier",
            format!("peoplekit-{:016x}", fingerprint(script.id.as_str().as_bytes())),
        )
        .with("version", "1")
        .with("xmlns", "http://www.imsproject.org/xsd/imscp_rootv1p1p2")
        .with("xmlns:adlcp", "http://www.adlnet.org/xsd/adlcp_rootv1p2")
        .children([
            Element::new("metadata")
                .children([text("schema", "ADL SCORM"), text("schemaversion", "1.2")]),
            Element::new("organizations").with("default", "course").child(
                Element::new("organization").with("identifier", "course").children([title(), item]),
            ),
            Element::new("resources").child(resource),
        ])
        .to_document()
}
