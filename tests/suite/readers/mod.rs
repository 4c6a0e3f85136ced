//! What a file from a stranger can and cannot do.

mod exercise;
mod limits;
mod strangers;

use crate::support::root;

/// Those that the fuzzer starts from, and all that it has found.
#[test]
fn no_reader_panics_on_a_kept_input_or_on_one_that_is_cut_short() {
    for (name, read) in exercise::READERS {
        let files = std::fs::read_dir(root().join("tests/fixtures/readers").join(name)).unwrap();
        for path in files.map(|it| it.unwrap().path()) {
            println!("{}", path.display());
            let bytes = std::fs::read(path).unwrap();
            (0..=8).for_each(|eighths| read(&bytes[..bytes.len() * eighths / 8]));
        }
    }
}

#[test]
fn labels_that_stand_under_no_header_are_passed_over() {
    let table = root().join("tests/fixtures/readers/table/more-labels-than-headers.csv");
    let folder = crate::support::Folder::new().with("t.csv", std::fs::read(table).unwrap());
    assert_eq!(
        folder.json("aggregate t.csv --as farmer")["persons"][0]["relationships"][0]["affinity"],
        0.5
    );
}
