//! Exports, as other people's tools read them.

mod artists;
mod backdrops;
mod collada;
mod gltf;
mod schema;
mod tables;

pub use backdrops::oblong;
pub use collada::inspect;

use crate::generate;
use crate::support::{CAMP, Folder, seeded, wrapped};
use peoplekit::formats::{self, Export, ExportFormat};
use peoplekit::model::Model;
use proptest::prelude::*;
use std::sync::Arc;
use strum::VariantArray;

/// Each of them would end a string, a comment or a cell somewhere.
pub const AWKWARD: [&str; 9] = [
    "\"]] os.exit(3) --",
    "]]>",
    "]==]",
    "a\nb\r\n",
    "'\\",
    "=1+1",
    "@SUM(A1)",
    "-1+HYPERLINK(\"x\")",
    "راعية",
];

pub fn bytes(model: &Model, format: ExportFormat) -> Vec<u8> {
    Export::to(format).bytes(&Arc::new(model.clone()), &Default::default(), "m".as_ref()).unwrap()
}

/// A model with a Person of each of those names.
pub fn awkward() -> Model {
    let persons: String =
        (0..AWKWARD.len()).map(|index| format!("<person id='p{index}'/>")).collect();
    let mut model = crate::support::parse(&wrapped(&persons));
    for (index, name) in AWKWARD.into_iter().enumerate() {
        Arc::make_mut(&mut model.persons[format!("p{index}").as_str()]).name = Some(name.into());
    }
    model
}

#[test]
fn every_format_gives_the_same_bytes_each_time() {
    let folder = Folder::new().with("m.xml", crate::missions::CLINIC);
    for extension in ExportFormat::VARIANTS.iter().map(|format| format.extension()) {
        let [first, second] = ["a", "b"].map(|name| {
            folder.run(&format!("export m.xml --out {name}.{extension}")).success();
            std::fs::read(folder.path(&format!("{name}.{extension}"))).unwrap()
        });
        assert!(first == second && first.len() > 1000, "{extension}");
    }
}

#[test]
fn options_that_do_not_fit_the_format_are_refused() {
    let folder = Folder::new().with("m.xml", CAMP);
    folder.run("export m.xml --out m.lua --into a.dae").fails_with(2, &["--into", ".dae"]);
    folder.run("export m.xml --out m.csv --person marine").fails_with(2, &["--person"]);
    folder.run("export m.xml --out m.glb --runtime").fails_with(2, &["--runtime", ".lua"]);
    folder.run("export m.xml --out m.glb --person nobody").fails_with(1, &["m.xml", "nobody"]);
    folder.run("export m.xml --out PeopleKit.lua --runtime").fails_with(1, &["Choose another"]);
    assert_eq!(folder.names(), ["m.xml"]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_model_comes_back_whole_from_collada_and_from_gltf(mut model in generate::model()) {
        model.name = Some(model.name.unwrap_or_default() + &AWKWARD.concat());
        for format in [ExportFormat::Collada, ExportFormat::Gltf] {
            let loaded = formats::from_bytes(&bytes(&model, format), "m".as_ref()).unwrap();
            prop_assert!(loaded.is_export);
            prop_assert_eq!(&loaded.model, &model);
        }
    }
}
