//! From a table of answers to types in the model.

use super::Window;
use crate::analysis::{divided, runs, types};
use crate::support::{Folder, border_town, parse};
use eframe::egui::{Key, Modifiers, vec2};
use peoplekit::analysis::Finding;

impl Window {
    fn finding(&self) -> &Finding {
        &self.harness.state().analysis().unwrap().findings[0]
    }

    fn importing(folder: &Folder) -> Self {
        let mut window = Self::open(folder, None);
        window.drop_file(&folder.path("t.csv")).click("Import");
        window
    }
}

#[test]
fn the_angry_minority_is_a_person_in_the_preview_after_one_click() {
    let folder = Folder::new().with("m.xml", border_town());
    let mut window = Window::open(&folder, Some("m.xml"));
    window.click("Analyse").click("Try made-up answers").click("Import");
    assert!(window.says("Farmer: they do not speak with one voice"));
    assert!(window.says("Herder: 11 say “I like them”, but 4 say “I dislike them”."));
    let before = window.model().clone();
    assert_eq!(
        before.persons["farmer"],
        parse(border_town()).persons["farmer"],
        "it waits to be asked"
    );

    window.click("Add “Angry Farmer”");
    assert!(window.says("The scene in 3D") && window.says("Take out Angry Farmer"));
    assert_eq!(*window.click("Undo").model(), before);

    window.click("Redo").click("Analyse").click("Review them…");
    assert_eq!(window.position("farmer", "herder").affinity, 0.1);
    window.click("Farmer → Herder: Affinity").click("Replace those ticked");
    assert!(window.position("farmer", "herder").affinity > 0.35);
    assert_eq!(window.position("farmer", "herder").dominance, 0.4);
}

#[test]
fn the_cut_is_dragged_or_keyed_and_the_group_can_be_kept_as_one() {
    let folder = divided(1).folder();
    let mut window = Window::importing(&folder);
    let (cut, tree) = (window.place("The cut").center(), window.place("Tree of 15"));
    window.drag_to("The cut", vec2(cut.x, tree.top()).to_pos2());
    assert_eq!((types(window.finding()), window.says("kept as one")), (runs(&[15]), true));
    window.drag_to("The cut", cut).tab_to("The cut. Drag it to choose how many types there are");
    assert_eq!(types(window.finding()), runs(&[11, 15]));
    assert!(window.press(Modifiers::NONE, Key::ArrowDown).says("3 types, by your cut"));

    window.click("Follow the evidence").click("Keep as one");
    folder.run("aggregate t.csv --split never --out m.xml").success();
    assert_eq!(*window.model(), parse(&folder.read("m.xml")));
}

#[test]
fn an_informant_picked_on_the_map_is_found_in_the_list_and_can_be_left_out() {
    let mut study = divided(1);
    study.views[5].iter_mut().take(3).for_each(|view| view[1] = -0.9);
    study.views[5].iter_mut().take(3).for_each(|view| view[0] = 0.5);
    let folder = study.folder();
    let mut window = Window::importing(&folder);
    let dot = window.on_map(0.5, -0.9);
    window.click("Informants").click_at(dot);
    assert!(window.click("Leave out: i005").says("Left out by the researcher"));
    assert_eq!(window.finding().counted(), 14);
    window.click("Angry Farmer (4)").click("Leave out the 4 who are picked");
    assert!(window.says("they speak with one voice"));

    window.drop_file(&folder.path("t.csv")).click("Import");
    assert_eq!(window.finding().counted(), 10, "what he chose holds for the next import");
}

#[test]
fn sharpening_and_reports_are_as_on_the_command_line() {
    let folder = divided(1).folder();
    let mut window = Window::importing(&folder);
    window
        .click("Sharpen the model's views")
        .click("2 times as strong")
        .click("Add “Angry Farmer”");
    window
        .click("Analyse")
        .click("Report…")
        .click("Plain tables")
        .click("Write the file…")
        .click("Save here");
    folder.run("aggregate t.csv --sharpen 2 --out m.xml --report r.csv").success();
    assert_eq!(*window.model(), parse(&folder.read("m.xml")));
    assert_eq!(folder.read("report-types.csv"), folder.read("r-types.csv"));
}

#[test]
fn a_wide_table_is_mapped_by_hand_and_the_mapping_serves_the_command_line() {
    let folder = Folder::new().with("t.csv", "when,Q1,Q2\nMay,1,Strong\nJune,5,99\nJuly,4,2\n");
    let mut window = Window::open(&folder, None);
    window.drop_file(&folder.path("t.csv")).click("A row for each informant");
    window
        .click("The group they speak for")
        .click("All speak for one group")
        .click("The name of their group")
        .type_text("Farmer");
    for (header, axis) in [("Q1", "Affinity"), ("Q2", "Dominance")] {
        window
            .click(&format!("Holds: {header}"))
            .click(axis)
            .click(&format!("Whom they rated: {header}"))
            .type_text("Herder");
    }
    assert!(window.says("line 2: “Strong” under “Q2” is not a number"));
    assert!(window.click("“strong”").click("5").says("Farmer → Herder (t.csv:2)"));
    window.click("Save the mapping…").click("Save here").click("Import");
    assert_eq!(window.position("farmer", "herder").dominance, 0.25);
    folder.run("aggregate t.csv --mapping mapping.json --out m.xml").success();
    assert_eq!(*window.model(), parse(&folder.read("m.xml")));

    let mut again = Window::open(&folder, None);
    again
        .drop_file(&folder.path("t.csv"))
        .click("Load a mapping…")
        .click("mapping.json")
        .click("Open")
        .click("Import");
    assert_eq!(again.model(), window.model());
}

#[test]
fn a_second_table_adds_to_the_first_and_misspellings_can_be_mended() {
    let header = "informant,person,other,affinity,dominance\n";
    let folder = Folder::new()
        .with("t.csv", format!("{header}a,Farmer,Soldier,1,0\na,Farmer,Herder,1,0\n"))
        .with("u.csv", format!("{header}b,Farmer,Solider,0,0\nb,Farmer,Herders,0,0\n"));
    let mut window = Window::importing(&folder);
    window
        .drop_file(&folder.path("u.csv"))
        .click("Import")
        .click("They are one")
        .click("They are one");
    assert_eq!(["soldier", "herder"].map(|it| window.position("farmer", it).affinity), [0.5; 2]);
    assert!(!window.says("They are one"));
    assert!(!window.model().persons.contains_key("solider"));
}

#[test]
fn beside_pluses_dashes_are_offered_as_steps_of_the_scale() {
    let table =
        "informant,person,other,affinity,dominance\na,Farmer,Herder,++,--\nb,Farmer,Herder,+,-\n";
    let folder = Folder::new().with("t.csv", table);
    let window = Window::open(&folder, Some("t.csv"));
    assert!(window.says("“--”") && window.says("“-”"));
}

#[test]
fn made_up_answers_are_not_added_to_real_ones() {
    let folder = divided(1).folder().with("m.xml", "<peoplekit/>");
    let mut window = Window::open(&folder, Some("m.xml"));
    window.click("Analyse").click("Try made-up answers").click("Import");
    window.drop_file(&folder.path("t.csv")).click("Import");
    assert_eq!(types(window.finding()), runs(&[11, 15]));
}

#[test]
fn made_up_answers_are_not_offered_for_a_model_of_one_s_own() {
    let folder = Folder::new().with("m.xml", "<peoplekit><person id='skipper'/></peoplekit>");
    let mut window = Window::open(&folder, Some("m.xml"));
    window.click("Analyse");
    assert!(window.says("Choose a table") && !window.says("Try made-up answers"));
}
