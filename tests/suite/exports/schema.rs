//! The published schema, held against the program's own reader and writer.

use crate::generate;
use crate::support::{EXAMPLE, Folder, Outcome, root, wrapped};
use peoplekit::formats::{model_xml, samples};
use std::process::Command;

fn validate(documents: impl IntoIterator<Item = String>) -> Outcome {
    let add = |folder: Folder, (index, text)| folder.with(&format!("{index}.xml"), text);
    let folder = documents.into_iter().enumerate().fold(Folder::new(), add);
    let mut xmllint = Command::new("xmllint");
    xmllint
        .args(["--nonet", "--noout", "--schema"])
        .arg(root().join("exports/schema/peoplekit.xsd"));
    folder.outcome(xmllint.args(folder.names()))
}

#[test]
fn it_accepts_whatever_is_written() {
    let written = generate::some(generate::model(), 200).map(|model| model_xml::to_string(&model));
    let shipped = samples::MODELS.iter().map(|sample| sample.text).chain([EXAMPLE]);
    validate(shipped.map(String::from).chain(written)).success();
}

#[test]
fn it_refuses_what_the_program_refuses() {
    for inside in [
        "<people/>",
        "<person/>",
        "<person id='a' colour='red'/>",
        "<person id='a'><relationship affinity='1.5'/></person>",
        "<person id='a'><look age='ancient'/></person>",
        "<person id='a'><look skin='brown'/></person>",
        "<action id='a' seconds='0'/>",
        "<settings near-tie='0.9'/>",
        "<scene id='s'><prop kind='spaceship' at='0 0'/></scene>",
        "<scene id='s'><individual id='i' at='1'/></scene>",
    ] {
        let text = wrapped(inside);
        let loaded = model_xml::from_str(&text).ok().and_then(|it| it.sound("m".as_ref()).ok());
        assert!(loaded.is_none(), "{inside}");
        assert_ne!(validate([text]).code, 0, "{inside}");
    }
}
