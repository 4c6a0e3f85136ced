use super::Window;
use crate::support::{EXAMPLE, Folder, parse};
use eframe::egui::vec2;
use egui_kittest::Harness;
use peoplekit::formats::samples;
use peoplekit::space::Point;

/// Ratings from −4 to 4 under another tool's headers.
fn ratings(terms: [&str; 3]) -> String {
    let row = |index: usize| {
        format!(
            "Egypt,e{},{},{},{}\n",
            index / 3,
            terms[index % 3],
            (index * 5 % 9) as i32 - 4,
            index % 4
        )
    };
    "culture,informant,term,E,P\n".to_owned() + &(0..24).map(row).collect::<String>()
}

fn import(window: &mut Window, file: &str, term_is: &str) {
    window.click("Import answers…").click(file).click("Open");
    for (meaning, header) in [
        ("The group they speak for", "culture  ("),
        (term_is, "term  ("),
        ("Affinity (hate to love)", "E  ("),
        ("Dominance (their power)", "P  ("),
    ] {
        window.click(meaning).click(header);
    }
    if window.says("Add to the answers already here") {
        window.click("Add to the answers already here");
    }
    window.click("Import").click("Keep as one");
}

#[test]
fn the_main_job_is_done_with_the_mouse_alone() {
    let folder = Folder::new()
        .with("identities.csv", ratings(["police_officer", "guest", "thief"]))
        .with("behaviours.csv", ratings(["help", "mock", "greet"]));
    let mut window = Window::built(Harness::builder().wgpu(), Window::options(&folder, None));
    import(&mut window, "identities.csv", "Whom they rated");
    assert!(window.says("Tree of 8 informants"));
    import(&mut window, "behaviours.csv", "The action they rated");

    let columns = "--scale=-4:4 --column person=culture --column affinity=E --column dominance=P --split never --out m.xml";
    folder.run(&format!("aggregate identities.csv --column other=term {columns}")).success();
    folder
        .run(&format!("aggregate behaviours.csv --column action=term --model m.xml {columns}"))
        .success();
    assert_eq!(*window.model(), parse(&folder.read("m.xml")), "the window and the commands agree");

    window.click("See it on the map");
    window.drag_to("View of Thief", window.on_map(-0.8, -0.6));
    assert_eq!(window.position("egypt", "thief"), Point::new(-0.8, -0.6));
    window
        .click("Cartoon")
        .click("View of Guest")
        .click("I love them")
        .click("they have some power over me");
    assert_eq!(window.position("egypt", "guest"), Point::new(1.0, 0.5));

    window.click("Preview");
    let (view, before) = (window.place("The scene in 3D"), window.harness.render().unwrap());
    window.click("Play").harness.run_steps(40);
    window.click("Pause");
    assert!(window.says("expects to leave") && window.says("now finds"));
    let after = window.harness.render().unwrap();
    let in_view = |(x, y, _): &(u32, u32, _)| view.contains([*x as f32, *y as f32].into());
    let moved = after
        .enumerate_pixels()
        .filter(in_view)
        .filter(|&(x, y, pixel)| before.get_pixel(x, y) != pixel);
    assert!(moved.count() > 2000, "the figures are drawn, and have moved");
    assert!(window.harness.try_run().is_ok(), "a paused window does not repaint");

    window.click("Export").click("Collada").click("Export…").click("Save here");
    window.click("Save").click("Save here");
    assert!(window.says("Saved"));
    assert_eq!(crate::exports::inspect(&folder, "untitled.dae").len(), 5);
    assert_eq!(&parse(&folder.read("untitled.dae")), window.model());
    assert_eq!(&parse(&folder.read("untitled.xml")), window.model());
}

#[test]
fn every_sample_opens_from_the_start_screen_and_shows_in_every_workspace() {
    for model in samples::MODELS.map(|sample| sample.model().unwrap()) {
        let mut window = Window::open(&Folder::new(), None);
        window.click(model.name.as_ref().unwrap());
        for place in ["Cartoon", "Analyse", "Preview", "Export", "Model"] {
            assert!(window.click(place).harness.try_run().is_ok(), "{place} repaints while idle");
        }
        assert_eq!(*window.model(), model);
    }
}

#[test]
fn a_drag_is_one_step_of_undo() {
    let mut window = Window::example();
    window.click("Herder");
    window.drag_to("View of Herder woman", window.on_map(0.5, -0.5));
    assert_eq!(window.position("herder", "herder-woman"), Point::new(0.5, -0.5));
    assert_eq!(*window.click("Undo").model(), parse(EXAMPLE));
    assert_eq!(window.click("Redo").position("herder", "herder-woman"), Point::new(0.5, -0.5));
}

#[test]
fn in_the_cartoon_nearer_is_warmer_and_larger_is_more_powerful() {
    let mut window = Window::example();
    window.click("Cartoon");
    let before = window.place("to drag nearer");
    window.drag_to("to drag nearer", before.center() + vec2(-30.0, -40.0));
    let position = window.position("soldier", "nurse");
    assert!(position.affinity > 0.2 && position.dominance > 0.2, "{position:?}");
    assert!(window.place("to drag nearer").height() > before.height());
}

#[test]
fn a_wrong_table_is_explained_in_the_dialog_and_changes_nothing() {
    let table = "informant,person,affinity,dominance\ni,a,0,0\ni,b,warm,0";
    let folder = Folder::new().with("m.xml", EXAMPLE).with("t.csv", table);
    let mut window = Window::open(&folder, Some("m.xml"));
    window.click("Analyse").click("Import answers…").click("t.csv").click("Open").click("Import");
    assert!(window.says("t.csv, line 3: “warm”"));
    assert_eq!(*window.click("Cancel").model(), parse(EXAMPLE));
}
