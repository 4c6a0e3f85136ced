use crate::generate;
use crate::support::{EXAMPLE, Folder, parse, seeded, wrapped};
use peoplekit::formats::{self, file, model_xml, samples};
use peoplekit::model::Model;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_saved_model_loads_as_it_was(model in generate::model()) {
        let folder = Folder::new();
        formats::save(&model, &folder.path("m.xml")).unwrap();
        let loaded = formats::load(&folder.path("m.xml")).unwrap().model;
        prop_assert_eq!(model_xml::to_string(&loaded), folder.read("m.xml"));
        prop_assert_eq!(loaded, model);
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_line(start in 0..EXAMPLE.len(), length in 0..40_usize, filler in "[<>&\"/=a0 -]{0,3}") {
        let end = (start + length).min(EXAMPLE.len());
        if let Err(faults) = model_xml::from_str(&[&EXAMPLE[..start], &filler, &EXAMPLE[end..]].concat()) {
            prop_assert!(!faults.is_empty() && faults.iter().all(|fault| fault.line.is_some()));
        }
    }
}

#[track_caller]
fn refused(content: impl AsRef<[u8]>, line: usize, cause: &str) {
    let folder = Folder::new().with("bad.xml", content).with("out.dae", "precious");
    for command in ["check bad.xml", "export bad.xml --out out.dae"] {
        folder.run(command).fails_with(1, &[&format!("bad.xml, line {line}: "), cause]);
    }
    assert_eq!(folder.read("out.dae"), "precious");
}

#[test]
fn malformed_xml_is_refused_with_file_line_and_cause() {
    refused("", 1, "empty");
    refused("informant,person", 1, "not an XML file");
    refused("<svg/>", 1, "holds no People Kit model");
    refused("<peoplekit>\n<person id='a'>\n", 3, "<person>, opened on line 2");
    refused("<peoplekit/>\n<peoplekit/>", 2, "after the end");
    refused(wrapped("<person id='a'>\n</action>"), 3, "</action> where </person>");
    refused(wrapped("<person id='a' name='R & D'/>"), 2, "&amp;");
    refused(wrapped("<person id=a/>"), 2, "name=\"value\"");
    refused(wrapped("<person id='a' name='&#1;'/>"), 2, "control character");
    refused(b"<peoplekit>\r\n<person id='\xe9'/></peoplekit>", 2, "not valid UTF-8");
    refused("<!DOCTYPE a [<!ENTITY b 'c'>]><peoplekit/>", 1, "DTD entities");
    refused(wrapped(&"<a>".repeat(300)), 2, "256 levels");
    refused("<peoplekit version='2'><new/></peoplekit>", 1, "newer People Kit");
}

#[test]
fn a_model_that_makes_no_sense_is_refused_with_file_line_and_cause() {
    let in_entry = |inside: &str| {
        wrapped(&format!("<person id='a'><relationship to='a'>\n{inside}</relationship></person>"))
    };
    let entry = |attributes: &str| {
        wrapped(&format!("<person id='a'>\n<relationship {attributes}/></person>"))
    };
    refused(wrapped("<person/>"), 2, "needs the attribute “id”");
    refused(wrapped("<person id=' '/>"), 2, "must be an id");
    refused(wrapped("<person id='a'/>\n<person id='a'/>"), 3, "“a” is used twice");
    refused(wrapped("<persn id='a'/>"), 2, "cannot hold <persn>");
    refused(wrapped("<person id='a' extends='b'/>"), 2, "no Person “b”");
    refused(wrapped("<person id='a' extends='a'/>"), 2, "its own ancestor");
    refused(entry("afinity='1'"), 3, "no attribute “afinity”");
    refused(entry("affinity='high'"), 3, "must be a number");
    refused(entry("affinity='NaN'"), 3, "must be a number");
    refused(entry("dominance='1.5'"), 3, "from -1 to 1");
    refused(entry("to='b'"), 3, "no Person “b”");
    refused(in_entry("<tactic action='sing'/>"), 3, "no action “sing”");
    refused(in_entry("<goal><polygon points='0,0 1,1'/></goal>"), 3, "three corners");
    refused(in_entry("<goal><box affinity='0'/></goal>"), 3, "2 numbers");
    refused(wrapped("<scene id='s'><crowd count='-1'/></scene>"), 2, "whole number");
    refused(wrapped("<scene id='s'><crowd count='1000001'/></scene>"), 2, "at most 1000000");
    refused(
        wrapped("<scene id='s'><crowd/>\n<individual id='i' person='b'/></scene>"),
        3,
        "no Person “b”",
    );
    refused(
        wrapped(&(0..=10_000).map(|id| format!("<person id='{id}'/>")).collect::<String>()),
        2,
        "at most 10000",
    );
}

#[test]
fn a_file_past_the_size_limit_is_refused_unread() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("big.xml")).unwrap().set_len((256 << 20) + 1).unwrap();
    folder.run("check big.xml").fails_with(1, &["big.xml", "256 MB"]);
}

#[test]
fn the_usual_encodings_and_line_endings_give_the_same_model() {
    let text = EXAMPLE.replace("Nurse", "Infirmière");
    let utf16 =
        |text: &str| -> Vec<u8> { text.encode_utf16().flat_map(u16::to_le_bytes).collect() };
    let latin: Vec<u8> =
        text.replace("UTF-8", "ISO-8859-1").chars().map(|letter| letter as u8).collect();
    let marked = format!("\u{feff}{text}");
    let commented = text
        .replace("<scene", "<!-- <person id='x'/> -->\n<scene")
        .replace(r#"id="a" person="herder-woman""#, "person = 'herder-woman'\n\tid='a'");
    assert!(commented.contains("person = "));
    for bytes in [
        commented.into(),
        utf16(&marked),
        utf16(&text),
        marked.into(),
        latin,
        text.replace('\n', "\r\n").into(),
    ] {
        assert_eq!(
            formats::load(&Folder::new().with("m.xml", bytes).path("m.xml")).unwrap().model,
            parse(&text)
        );
    }
}

#[test]
fn a_file_means_only_what_it_says() {
    assert_eq!(parse("<peoplekit/>"), Model::default());
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_no_other() {
    let folder = Folder::new().with("m.xml", EXAMPLE);
    let failure = file::replace(&folder.path("m.xml"), |out| {
        out.write_all(&[b'x'; 100_000])?;
        assert_eq!(folder.read("m.xml"), EXAMPLE);
        Err(std::io::ErrorKind::StorageFull.into())
    });
    assert!(failure.unwrap_err().to_string().ends_with("nothing was changed. The disk is full."));
    assert_eq!((folder.read("m.xml").as_str(), folder.names()), (EXAMPLE, vec!["m.xml".into()]));
}

/// The shell's limit on the size of files kills the program in the middle of its write or, with the
/// signal ignored, refuses the write as a full disk does.
#[cfg(unix)]
#[test]
fn a_save_that_is_killed_or_runs_out_of_room_leaves_the_old_file_whole() {
    for (setup, code) in [("trap '' XFSZ", 1..2), ("ulimit -c 0", 128..256)] {
        let folder = Folder::new().with("new.xml", samples::MODELS[1].text).with("m.xml", EXAMPLE);
        let script = format!("{setup}; ulimit -f 2; \"$0\" export new.xml --out m.xml; exit $?");
        let outcome = folder.outcome(std::process::Command::new("sh").args([
            "-c",
            &script,
            env!("CARGO_BIN_EXE_peoplekit"),
        ]));
        assert!(code.contains(&outcome.code), "{}: {}", outcome.code, outcome.stderr);
        assert_eq!(folder.read("m.xml"), EXAMPLE);
    }
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new().with("real.xml", "");
    std::fs::set_permissions(folder.path("real.xml"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real.xml", folder.path("link.xml")).unwrap();
    formats::save(&Model::starter(), &folder.path("link.xml")).unwrap();
    assert!(folder.path("link.xml").is_symlink());
    assert_eq!(parse(&folder.read("real.xml")), Model::starter());
    assert_eq!(folder.path("real.xml").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn every_sample_is_sound_and_says_what_it_is() {
    for sample in samples::MODELS {
        let loaded = model_xml::from_str(sample.text).unwrap();
        assert_eq!(loaded.problems, [], "{}", sample.file_name);
        assert!(
            loaded
                .model
                .note
                .as_ref()
                .unwrap()
                .contains("illustrative and model-written, not field data")
        );
        assert_eq!(model_xml::to_string(&loaded.model), sample.text, "{}", sample.file_name);
    }
}
