//! Each reader that is ours, with what is first done to whatever it accepts. None may panic, whatever it is given.
//! The fuzzer in `tests/fuzz` runs this same file.

use peoplekit::formats::media::Media;
use peoplekit::formats::study::{self, Folder};
use peoplekit::formats::table::{Mapping, Table};
use peoplekit::formats::{self, model_xml, protocol};
use peoplekit::link::{Bill, Hub, Progress, Replica, Terms};
use peoplekit::mind::Tick;
use peoplekit::mission::{Play, Script};
use peoplekit::model::{Model, Scene};
use peoplekit::study::Answers;
use peoplekit::world::{Senses, Stage, World};
use std::io::{Cursor, Write};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

pub type Reader = fn(&[u8]);

/// Each with its name.
pub const READERS: [(&str, Reader); 7] = [
    ("model", model),
    ("collada", artwork),
    ("gltf", artwork),
    ("table", table),
    ("interview", interview),
    ("pack", pack),
    ("message", messages),
];

fn parsed(text: &str) -> Model {
    model_xml::from_str(text).unwrap().model
}

fn model(bytes: &[u8]) {
    let Ok(loaded) = formats::from_bytes(bytes, "m.xml".as_ref()) else { return };
    assert_eq!(
        parsed(&model_xml::to_string(&loaded.model)),
        loaded.model,
        "it is saved as another"
    );
    let Ok(loaded) = loaded.sound("m.xml".as_ref()) else { return };
    let model = Arc::new(loaded.model);
    let is_small = |scene: &Scene| scene.population() <= 30;
    for (id, _) in model.scenes.iter().filter(|(_, it)| is_small(it)).take(2) {
        if let Ok(stage) = Stage::of_scene(model.clone(), id) {
            World::new(Arc::new(stage), 1, Senses::Bodily).run_until(Tick(60), drop);
        }
    }
    for (id, _) in
        model.missions.iter().filter(|(_, it)| is_small(&model.scenes[&it.scene])).take(1)
    {
        let Ok(mut play) = Script::new(&model, id, None).map(|it| Play::new(it, 1)) else {
            continue;
        };
        for _ in 0..30 {
            let offer = play.offers().into_iter().next().filter(|_| !play.is_busy());
            offer.into_iter().for_each(|it| _ = play.take(it.step));
            play.tick(&mut Vec::new());
        }
    }
}

fn artwork(bytes: &[u8]) {
    static SHOWN: LazyLock<Model> = LazyLock::new(|| {
        parsed("<peoplekit><scene id='s'><backdrop file='a.dae'/></scene></peoplekit>")
    });
    let _ = Media::from_iter([("a.dae".into(), bytes.into())]).with_artworks(&SHOWN);
    let _ = formats::from_bytes(bytes, "a.dae".as_ref());
}

fn table(bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(if bytes.starts_with(b"<") { "t.graphml" } else { "t.csv" });
    std::fs::write(&path, bytes).unwrap();
    for table in Table::sheets(&path).into_iter().flatten() {
        table.summaries();
        let _ = Mapping::default()
            .completed(&table)
            .and_then(|it| table.read_into(&mut Answers::default(), &it));
    }
}

/// With each line's checksum made right, or none that was changed would be read.
fn signed(bytes: &[u8]) -> Vec<u8> {
    let contents =
        bytes.split(|&it| it == b'\n').map(|line| line.split(|&it| it == b'\t').next().unwrap());
    contents
        .flat_map(|it| {
            [it, format!("\t{:08x}\n", crc32fast::hash(it.trim_ascii())).as_bytes()].concat()
        })
        .collect()
}

fn interview(bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["study.pkstudy", "a.pkinterview"].map(|name| folder.path().join(name));
    paths.iter().for_each(|path| std::fs::write(path, signed(bytes)).unwrap());
    if let Ok(gathered) = study::gather(&[folder.path().into()], None) {
        Answers::default().add_interviews(&gathered.interviews.iter().collect::<Vec<_>>());
    }
}

/// A zip is taken as it is. Anything else is files with a zero byte after each, whose first lines are their names.
fn pack(bytes: &[u8]) {
    let (folder, mut zip) =
        (tempfile::tempdir().unwrap(), zip::ZipWriter::new(Cursor::new(Vec::new())));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for file in bytes.split(|&it| it == 0).take(8) {
        let (name, content) = file.split_at(file.iter().position(|&it| it == b'\n').unwrap_or(0));
        if zip.start_file(String::from_utf8_lossy(&name[..name.len().min(200)]), stored).is_ok() {
            zip.write_all(&signed(content.trim_ascii())).unwrap();
        }
    }
    let (path, made) = (folder.path().join("p.pkpack"), zip.finish().unwrap().into_inner());
    std::fs::write(&path, if bytes.starts_with(b"PK") { bytes } else { &made }).unwrap();
    let _ = Folder::unpack(&path, &folder.path().join("study"), None)
        .and_then(|mut it| it.receive(&path));
    let names = std::fs::read_dir(folder.path()).unwrap().map(|it| it.unwrap().file_name());
    assert!(
        names.into_iter().all(|it| it == "study" || it == "p.pkpack"),
        "it wrote outside its folder"
    );
}

/// Each line is given to a host, and to a copy of a world. Those that name the visitor go to a kitchen.
fn messages(bytes: &[u8]) {
    static WORLDS: LazyLock<[(Model, Bill); 2]> = LazyLock::new(|| {
        [
            (parsed(include_str!("../../fixtures/lane.xml")), Bill::Mission("m".into())),
            (
                parsed(include_str!("../../../sample-models/kitchen.xml")),
                Bill::Scene("kitchen-visit".into()),
            ),
        ]
    });
    let lines = || bytes.split(|&it| it == b'\n').take(40);
    let (model, bill) = &WORLDS[usize::from(bytes.windows(7).any(|it| it == b"visitor"))];
    let mut hub = Hub::new(model, bill, Terms { clients: Some(0), ..Terms::default() }).unwrap();
    let client = hub.connect(Duration::ZERO);
    for line in lines() {
        hub.receive(client, line, Duration::ZERO);
        (0..5).for_each(|_| _ = hub.tick(Duration::ZERO));
    }
    let (mut replica, mut reports) =
        (Replica::new("en"), lines().filter_map(|it| protocol::read(it).ok()).map(Ok));
    (0..200)
        .take_while(|_| {
            matches!(replica.advance(|| reports.next()), Ok(Progress::Noted | Progress::Ticked(_)))
        })
        .for_each(drop);
}
