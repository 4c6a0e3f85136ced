//! The Export workspace, and a scene's backdrop.

use super::Window;
use super::minds::open;
use crate::exports::oblong;
use crate::support::{CAMP, EXAMPLE, Folder, parse};
use eframe::egui::{Key, Modifiers};
use egui_kittest::Harness;

#[test]
fn lua_is_exported_with_the_games_own_names_and_again_with_one_click() {
    let (mut window, folder) = open(CAMP);
    window.click("Export").click("Lua");
    assert!(
        window.says("Bodies. Your game walks people about")
            && window.says("Scenes that have doors: 6")
    );
    window.click("Export…").click("Save here");
    assert!(
        window.says("m.lua is up to date") && folder.path("peoplekit_runtime/world.lua").exists()
    );

    std::fs::write(folder.path("peoplekit.lua"), "-- A scripter's own.").unwrap();
    window.click("Refugee: ").type_text("NPC_01");
    assert!(window.says("The model has changed since m.lua was written"));
    assert_eq!(
        window.click("Export again").model().prefab(&"bantu-man".into()).unwrap().1,
        "NPC_01"
    );
    assert!(folder.read("m.lua").contains(r#"prefab = "NPC_01""#));

    window.click("Clips").click("Greet: ").type_text("Hello").click("Model");
    window.press(Modifiers::COMMAND, Key::E);
    assert!(folder.read("m.lua").contains(r#"clip = "Hello""#));
    assert_eq!(folder.read("peoplekit.lua"), "-- A scripter's own.");
}

#[test]
fn the_model_is_put_into_an_artists_file() {
    let (mut window, folder) = open(EXAMPLE);
    let folder = folder.with("set.dae", oblong("", ""));
    window
        .click("Export")
        .click("Collada")
        .click("Add to an artist's file…")
        .click("set.dae")
        .click("Open");
    assert!(folder.read("set.dae").starts_with(oblong("", "").trim_end_matches("</COLLADA>")));
    assert_eq!(parse(&folder.read("set.dae")), parse(EXAMPLE));
}

#[test]
fn a_backdrop_is_chosen_drawn_and_saved_with_the_model() {
    let folder = Folder::new()
        .with("m.xml", CAMP)
        .with("set.dae", oblong("<unit meter='0.01'/>", ""))
        .with("bad.dae", "<COLLADA/>");
    let drawn =
        || Window::built(Harness::builder().wgpu(), Window::options(&folder, Some("m.xml")));
    let mut window = drawn();
    let red = |window: &mut Window| {
        let picture = window.harness.render().unwrap();
        picture.pixels().filter(|pixel| pixel[0] / 4 > pixel[1].max(pixel[2])).count()
    };
    window.click("Preview").click("Plan").click("Backdrop");
    window.click("Choose a file…").click("bad.dae").click("Open");
    assert!(window.says("no surfaces to show") && *window.model() == parse(CAMP));
    window.press(Modifiers::NONE, Key::Escape);
    assert_eq!(red(&mut window), 0);

    window.click("Choose a file…").click("set.dae").click("Open");
    assert!(window.says("It is 2.0 by 0.0 m, and 3.0 m high."));
    let whole = red(&mut window);
    let cut = red(window.click("Cut off its top"));
    let halved = red(window.slide("Scale", 0.25));
    assert!(whole > cut && cut > halved && halved > 200, "{whole} {cut} {halved}");

    window.click("Save");
    std::fs::remove_file(folder.path("set.dae")).unwrap();
    let mut again = drawn();
    assert!(red(again.click("Preview").click("Plan")) > 200);
}

#[test]
fn a_mission_is_published_as_the_command_does_it() {
    let (mut window, _folder) = open(EXAMPLE);
    assert!(window.click("Export").click("Web course").says("This model has no mission yet."));

    let (mut window, folder) = open(crate::missions::CLINIC);
    assert!(window.click("Export").click("Web course").says("English, العربية"));
    assert!(window.click("Publish…").click("Save here").says("m.zip is up to date"));
    folder.run("publish m.xml --mission admission --out same.zip").success();
    let [one, other] = ["m.zip", "same.zip"].map(|name| std::fs::read(folder.path(name)).unwrap());
    assert!(one == other);
}
