//! Nothing outside a model's or a study's own folder is read or written on its say-so.
#![cfg(unix)]

use crate::support::{Folder, root, wrapped};
use peoplekit::formats::study;
use std::io::{Cursor, Read, Write};
use std::os::unix::fs::symlink;
use std::process::Command;

const SECRET: &str = "the neighbour's secret";

#[test]
fn no_file_that_a_model_names_is_taken_from_outside_or_waited_for() {
    let namings = [
        ("png", "<person id='a' photo='PATH'/>"),
        ("dae", "<scene id='b'><backdrop file='PATH'/></scene>"),
        ("wav", "<town><sound voice='crowd' file='PATH'/></town>"),
    ];
    for (extension, naming) in namings {
        let folder = Folder::new().with(&format!("secret.{extension}"), SECRET);
        ["theirs", "out"].iter().for_each(|it| std::fs::create_dir(folder.path(it)).unwrap());
        symlink(format!("../secret.{extension}"), folder.path(&format!("theirs/link.{extension}")))
            .unwrap();
        symlink("..", folder.path("theirs/up")).unwrap();
        folder.outcome(Command::new("mkfifo").arg(format!("theirs/pipe.{extension}"))).success();
        let absolute = folder.path("secret").display().to_string();
        for stem in
            ["../secret", "..\\secret", "a/../../secret", &absolute, "link", "up/secret", "pipe"]
        {
            std::fs::write(
                folder.path("theirs/m.xml"),
                wrapped(&naming.replace("PATH", &format!("{stem}.{extension}"))),
            )
            .unwrap();
            let outcome = folder.run("export theirs/m.xml --out out/m.xml");
            assert!(
                outcome.stderr.contains(&format!(".{extension}")),
                "{stem}: {}",
                outcome.stderr
            );
            assert!(
                std::fs::read_dir(folder.path("out"))
                    .unwrap()
                    .all(|it| it.unwrap().file_name() == "m.xml"),
                "{stem}"
            );
        }
    }
}

#[test]
fn a_pack_writes_nothing_under_a_name_of_its_own_choosing() {
    let mut theirs = zip::ZipArchive::new(
        std::fs::File::open(root().join("tests/fixtures/study-1/open.pkpack")).unwrap(),
    )
    .unwrap();
    let (folder, mut zip) = (Folder::new(), zip::ZipWriter::new(Cursor::new(Vec::new())));
    for index in 0..theirs.len() {
        let (mut file, mut bytes) = (theirs.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        let name = file.name().unwrap();
        for name in [format!("../{name}"), folder.path(&format!("x{name}")).display().to_string()] {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(&bytes).unwrap();
        }
    }
    let folder = folder.with("p.pkpack", zip.finish().unwrap().into_inner());
    let study =
        study::Folder::unpack(&folder.path("p.pkpack"), &folder.path("study"), None).unwrap();
    assert!(study.interviews().any(|it| it.pseudonym() == "A"));
    assert_eq!(folder.names(), ["p.pkpack", "study"]);
}

#[test]
fn a_link_in_a_strangers_study_is_not_followed() {
    let (folder, pack) = (
        Folder::new().with("secret", SECRET.repeat(9)),
        root().join("tests/fixtures/study-1/open.pkpack"),
    );
    let [_, mut ours] =
        ["theirs", "ours"].map(|it| study::Folder::unpack(&pack, &folder.path(it), None).unwrap());
    let picture = "study-b05ce972072fd5a2d9e88392f3a0d82c.pkmedia";
    std::fs::remove_file(folder.path("theirs").join(picture)).unwrap();
    symlink("../secret", folder.path("theirs").join(picture)).unwrap();
    assert!(
        study::Folder::open(&folder.path("theirs"), None)
            .err()
            .unwrap()
            .to_string()
            .contains(picture)
    );
    assert_eq!(ours.receive(&folder.path("theirs")).unwrap().damage.len(), 1);
    assert!(
        !String::from_utf8_lossy(&std::fs::read(folder.path("ours").join(picture)).unwrap())
            .contains(SECRET)
    );
}
