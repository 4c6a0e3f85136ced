//! The two forms of a message, and their published schemas.

use super::{ALL, FOOD_LINE, Table};
use crate::support::{Folder, root};
use peoplekit::formats::protocol::{self, Form, Report, Request};
use peoplekit::link::{Bill, Terms};
use serde_json::{Value, json};
use std::process::Command;

/// In pairs that say the same.
pub const REQUESTS: [&str; 6] = [
    r#"{"type":"act","ref":"7","re":3,"by":"ann","to":"bo","perceptual":{"sound":"a.wav"},"literal":{"words":"<b>\"1\" & \n2","toward":{"x":1,"y":-0.5}},"semantic":{"act":"demand","place":"gate","proposition":{"predicate":"required","arguments":[{"role":"what","proposition":{"predicate":"leave","arguments":[{"role":"agent","value":"12"}]}}]}},"interpreted":{"intent":"clear","grievance":2,"effects":[{"quality":"respect","amount":-0.5,"on":"bo","from":"cy"}]}}"#,
    r#"<act ref="7" re="3" by="ann" to="bo"><perceptual sound="a.wav"/><literal words='&lt;b>"1" &amp; &#10;2'><toward x="1" y="-.5"/></literal><semantic act="demand" place="gate"><proposition predicate="required"><argument role="what"><proposition predicate="leave"><argument role="agent" value="12"/></proposition></argument></proposition></semantic><interpreted intent="clear" grievance="+2"><effect quality="respect" amount="-0.5" on="bo" from="cy"/></interpreted></act>"#,
    "\u{feff}{\"type\":\"hello\",\"protocol\":1,\"name\":\"1\",\"reads\":[\"literal\",\"semantic\"],\"claims\":[\"a b\"]}\r",
    "<?xml version='1.0'?><hello name='1' protocol='1'><reads>literal</reads><claims>a b</claims><reads>semantic</reads></hello>\r",
    r#"{"type":"claim","claims":["cy","dee"]}"#,
    "<claim><claims>cy</claims> <claims>dee</claims></claim>",
];

/// Returns the lines that a schema refuses.
pub fn refused(lines: &[Vec<u8>]) -> Vec<String> {
    let (xml, json): (Vec<_>, Vec<_>) =
        lines.iter().cloned().partition(|it| Form::of(it) == Form::Xml);
    let folder = xml
        .iter()
        .enumerate()
        .fold(Folder::new(), |all, (index, line)| all.with(&format!("{index}.xml"), line));
    let (schemas, mut xmllint) = (root().join("exports/schema"), Command::new("xmllint"));
    let complaints = folder
        .outcome(
            xmllint
                .args(["--noout", "--schema"])
                .arg(schemas.join("message.xsd"))
                .args(folder.names()),
        )
        .stderr;
    assert_eq!(
        complaints
            .lines()
            .filter(|it| it.ends_with("validates") || it.ends_with("to validate"))
            .count(),
        xml.len()
    );
    let folder = folder.with("all.jsonl", json.join(&b'\n'));
    let bad = folder
        .python(
            "validate_messages.py",
            &[schemas.join("message.schema.json").to_str().unwrap(), "all.jsonl"],
        )
        .success();
    bad.lines()
        .chain(complaints.lines().filter(|it| it.contains("validity error")))
        .map(String::from)
        .collect()
}

#[test]
fn xml_and_json_say_the_same_and_text_stays_text() {
    for pair in REQUESTS.chunks(2) {
        let request: Request = protocol::read(pair[0].as_bytes()).unwrap();
        assert_eq!(protocol::read(pair[1].as_bytes()), Ok(request.clone()));
        for line in [Form::Json, Form::Xml].map(|it| it.write(&request)) {
            assert_eq!(line.iter().position(|&it| it == b'\n'), Some(line.len() - 1));
            assert_eq!(protocol::read(&line), Ok(request.clone()));
        }
    }
}

#[test]
fn the_schemas_accept_all_that_is_said_and_refuse_what_the_host_does() {
    let terms = Terms { walkthrough: Some("naive".into()), ..Terms::default() };
    let mut table = Table::new(FOOD_LINE, Bill::Mission("moderate".into()), terms);
    let [engine, watcher] =
        [table.engine(&["leader"]), table.join(json!({"role": "instructor", "reads": ALL}))];
    table.say(engine, json!({"type": "claim", "claims": ["agitator"]}));
    table.act(engine, json!({"by": "agitator", "ref": "a", "semantic": {"place": "well"}}));
    table.act(engine, json!({"by": "sergeant", "ref": "b"}));
    table.run(8.0);
    table.say(engine, "?");
    let reports = table.lines[&engine].iter().map(|it| protocol::read::<Report>(it).unwrap());
    let as_xml = reports.map(|report| {
        let line = Form::Xml.write(&report);
        assert_eq!(protocol::read(&line), Ok(report));
        line
    });
    let asked =
        REQUESTS.iter().map(|it| it.trim_start_matches('\u{feff}').trim().as_bytes().to_vec());
    let all: Vec<_> = as_xml
        .chain(asked)
        .chain([engine, watcher].iter().flat_map(|it| table.lines[it].clone()))
        .collect();
    assert!(
        ["welcome", "holds", "act", "ended", "sight", "refused", "tick", "bye"]
            .iter()
            .all(|it| !table.heard(engine, it).is_empty())
    );
    assert_eq!(refused(&all), [""; 0]);

    let bad = [
        r#"{"type":"act"}"#,
        r#"{"type":"ready","t":1,"x":2}"#,
        "<act by='a'><literal word='x'/></act>",
        "<hello protocol='1'/>",
    ];
    assert_eq!(refused(&bad.map(|it| it.as_bytes().to_vec())).len(), bad.len());
    assert!(bad.iter().all(|it| protocol::read::<Request>(it.as_bytes()).is_err()));
}

/// Later releases may add to what is said, and take nothing from it.
#[test]
fn a_client_of_version_1_is_told_all_that_it_was() {
    fn holds(new: &Value, old: &Value) -> bool {
        match old {
            Value::Object(all) => all.iter().all(|(key, old)| holds(&new[key], old)),
            Value::Array(all) => all
                .iter()
                .all(|old| new.as_array().is_some_and(|new| new.iter().any(|it| holds(it, old)))),
            _ => new == old,
        }
    }
    let mut table = Table::yard();
    let (client, other) = (table.hub.connect(table.now), table.engine(&["bo"]));
    for line in
        std::fs::read_to_string(root().join("tests/fixtures/protocol-1/said.txt")).unwrap().lines()
    {
        table.say(client, line);
        table.act(other, json!({"by": "bo", "to": "ann", "semantic": {"action": "feed"}}));
        table.run(2.5);
    }
    let lines = table.lines[&client].iter().map(|it| String::from_utf8_lossy(it));
    let told: String =
        lines.filter(|it| !it.contains(r#""tick""#) || it.contains(":0.1}")).collect();
    let [new, old] =
        [told.clone(), crate::frozen::kept("protocol-1/told.jsonl", &told)].map(|all| {
            all.lines().map(|it| serde_json::from_str::<Value>(it).unwrap()).collect::<Value>()
        });
    assert!(holds(&new, &old) && old.as_array().unwrap().len() > 15, "{told}");
}
