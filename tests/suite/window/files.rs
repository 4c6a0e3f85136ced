use super::Window;
use crate::support::{EXAMPLE, Folder, parse};

fn edited(folder: &Folder, file: &str) -> Window {
    let mut window = Window::open(folder, Some(file));
    window.add("Trader");
    assert!(window.model().persons.contains_key("trader"));
    window
}

#[test]
fn leaving_with_changes_asks_first_and_cancel_changes_nothing() {
    let folder = Folder::new().with("m.xml", EXAMPLE);
    let mut window = edited(&folder, "m.xml");
    window.click("Menu").click("Start screen").click("Cancel");
    window.click("Menu").click("Save as…").click("Cancel");
    assert_eq!(folder.read("m.xml"), EXAMPLE);

    window.click("Menu").click("Start screen").click("Save changes");
    assert!(window.harness.state().model().is_none());
    assert!(
        window.click("m.xml").model().persons.contains_key("trader"),
        "it opens from the recent files"
    );
}

#[test]
fn a_file_that_another_has_changed_is_not_overwritten_unasked() {
    let folder = Folder::new().with("m.xml", EXAMPLE);
    let mut window = edited(&folder, "m.xml");
    let folder = folder.with("m.xml", "<peoplekit/>");
    assert!(window.click("Save").says("The file has changed"));
    assert_eq!(folder.read("m.xml"), "<peoplekit/>");
    assert_eq!(window.click("Replace").model(), &parse(&folder.read("m.xml")));
}

#[test]
fn an_export_that_was_opened_is_never_saved_over() {
    let folder = Folder::new().with("m.xml", EXAMPLE);
    folder.run("export m.xml --out m.dae").success();
    let export = folder.read("m.dae");
    edited(&folder, "m.dae").click("Save").click("Save here");
    assert_eq!(folder.read("m.dae"), export);
    assert!(folder.read("at-the-well.xml").contains("Trader"));
}

#[test]
fn a_malformed_file_is_explained_and_one_with_broken_references_opens() {
    let folder = Folder::new()
        .with("bad.xml", "<peoplekit>\n<persn/></peoplekit>")
        .with("broken.xml", EXAMPLE.replace(r#"id="soldier""#, r#"id="x""#));
    assert!(Window::open(&folder, Some("bad.xml")).says("bad.xml, line 2"));
    let mut window = Window::open(&folder, Some("broken.xml"));
    assert!(window.says("4 problems"));
    assert!(window.click("Preview").says("There is no Person “soldier”"));
}

#[test]
fn typing_the_models_name_or_note_is_one_step_of_undo_each() {
    let mut window = Window::example();
    window.click("Menu").click("Name of the model").type_text(" at").type_text(" dusk");
    window.click("Note").type_text("Two").type_text(" words");
    assert_eq!(
        [&window.model().name, &window.model().note].map(Option::as_deref),
        [Some("At the well at dusk"), Some("Two words")]
    );
    assert_eq!(window.click("Undo").model().note, None);
    assert_eq!(*window.click("Undo").model(), parse(EXAMPLE));
}
