//! Laying out a scene, watching it, asking why, and composing actions.

use super::Window;
use super::minds::open;
use crate::support::{CAMP, EXAMPLE, parse};
use eframe::egui::{Key, Modifiers, Vec2};
use peoplekit::model::{Barrier, Countenance, DoorKind, Ground, Posture, Range, Rest, Scene};

impl Window {
    fn scene(&self, id: &str) -> &Scene {
        &self.model().scenes[id]
    }

    /// Clicks this share of the way along the timeline.
    fn scrub(&mut self, share: f32) -> &mut Self {
        self.click_at(self.place("Timeline").lerp_inside([share, 0.5]))
    }

    /// The entries of the feed, the latest first.
    fn acts(&self) -> Vec<String> {
        self.labels().into_iter().filter(|label| label.starts_with("Why? ")).collect()
    }
}

#[test]
fn a_person_is_placed_and_asked_why_and_acts_otherwise_once_the_tactic_is_changed() {
    let (mut window, _folder) =
        open(&EXAMPLE.replace(r#"<crowd person="herder" count="12" area="-10 -10 10 10"/>"#, ""));
    window.click("Preview").click("Plan");
    let spot = window.click("From above").place("Soldier").center();
    let metre = (spot.x - window.place("Herder woman").center().x) / 2.0;
    let spot = spot + Vec2::new(-1.0, 1.4) * metre;
    window.drag_to("Add: Nurse", spot);
    let nurse = window.scene("well").individuals[2].clone();
    assert!(
        nurse.person.as_str() == "nurse"
            && nurse.at.unwrap().distance(Ground::new(1.0, -1.4)) < 0.5,
        "{nurse:?}"
    );

    window.click("Watch").click("Play").harness.run_steps(16);
    let first =
        window.click("Pause").acts().into_iter().rfind(|act| act.contains("Nurse: Greet")).unwrap();
    window.reach(&first);
    assert!(
        window.says("Nurse chose “Greet”, expecting it to leave") && window.says("Passed over: 1")
    );
    let time = |window: &Window| {
        window.labels().into_iter().find(|label| label.starts_with("0:") && label.contains('.'))
    };
    let moment = time(&window).unwrap();

    window.click("Change this tactic");
    assert!(window.says("How Nurse sees") && window.says("the scene will be run again up to"));
    // She now takes greeting to be unwelcome, and so threatening, which she takes kindly, is what she tries.
    window
        .slide("Affinity", 0.3)
        .reach("Threaten")
        .slide("Affinity", 0.7)
        .click("Back to the scene");
    assert_eq!(time(&window), Some(moment));
    assert!(
        window.says("Before your change: “Greet” to") && window.says("Now: “Threaten” to"),
        "{:?}",
        window.labels()
    );
    assert!(window.says("Nurse chose “Threaten”"));
}

#[test]
fn the_timeline_scrubs_both_ways_and_steps_and_takes_a_seed() {
    let (mut window, _folder) = open(CAMP);
    window.click("Preview").click("The argument, met with force");
    let early = window.scrub(0.1).acts();
    let late = window.scrub(0.6).acts();
    assert!(early.len() > 3 && late != early && window.scrub(0.1).acts() == early);
    window
        .click("Start again")
        .click("A tenth of a second on")
        .click("A tenth of a second on")
        .click("A tenth of a second back");
    assert!(window.says("0:00.1") && window.acts().is_empty());

    window
        .click("Seed")
        .press(Modifiers::COMMAND, Key::A)
        .type_text("٤٢")
        .press(Modifiers::NONE, Key::Enter);
    assert!(window.scrub(0.1).acts() != early && window.labels().contains(&"42".into()));
}

#[test]
fn a_click_on_someone_shows_their_own_map_and_the_camera_can_follow_them() {
    let (mut window, folder) = open(CAMP);
    window
        .click("Preview")
        .click("The argument")
        .scrub(0.2)
        .click("Their view")
        .click("Whose view")
        .click("Marine who stands by");
    window.click("Follow").click("What happens");
    assert!(!window.says("Anger: "));
    window.click("The scene in 3D");
    assert!(
        window.says("Anger: ")
            && window.says("Aggrieved Bantu man: I ")
            && !window.says("Marine who stands by: I ")
    );

    window
        .click("Their eyes")
        .click("Save a picture or a clip")
        .click("A picture of this moment")
        .click("Save here");
    let picture = image::open(folder.path("m.png")).unwrap();
    assert!(picture.height() == 1200 && window.says("m.png"));
}

#[test]
fn a_furnished_room_is_dropped_in_and_a_visitor_is_sent_to_knock() {
    let (mut window, _folder) =
        open(&EXAMPLE.replace(r#"<crowd person="herder" count="12" area="-10 -10 10 10"/>"#, ""));
    window.click("Preview").click("Plan").click("Build").click("Add: Office").click("From above");
    assert!(
        window.scene("well").props.len() > 5
            && window.scene("well").doors[0].kind == DoorKind::Knock
    );
    window.drag_to("Soldier", window.place("Office chair 2").center());
    assert_eq!(window.scene("well").individuals[1].rest, Rest::Sitting);
    window.click("Done");
    window.drag_to("Add: Place", window.place("Flat roof 1").center());
    window.click("Name of the place").press(Modifiers::COMMAND, Key::A).type_text("Reception");
    window.click("Herder woman").click("When free, walks to").click("Reception");
    window.click("Watch").scrub(0.5);
    assert!(window.says("Knocks") && window.says("Reaches Reception"), "{:?}", window.labels());
}

#[test]
fn a_copy_of_a_scene_is_recast_and_rearranged_and_each_drag_is_one_step_of_undo() {
    let (mut window, _folder) = open(EXAMPLE);
    window.click("Preview").click("Copy this scene").click("Plan").click("From above");
    window.click("Soldier").click("Their Person").click("Nurse");
    let (face, before) = (window.place("Nurse").center(), window.model().clone());
    window.drag_to("Nurse", face + Vec2::new(60.0, -60.0));
    window.drag_to("Turn Nurse", window.place("Nurse").center() + Vec2::new(0.0, 80.0));
    let nurse = &window.scene("copy-of-the-well").individuals[1];
    assert!(
        nurse.person.as_str() == "nurse" && nurse.at.unwrap().x > 4.0 && nurse.at.unwrap().y > 2.0,
        "{nurse:?}"
    );
    assert_eq!(nurse.facing, Some(-90.0));
    assert_eq!(*window.click("Undo").click("Undo").model(), before);

    window
        .click("Done")
        .click("Build")
        .click("Add: Wall")
        .tab_to("Wall 1")
        .press(Modifiers::NONE, Key::ArrowUp);
    window.drag_to("Handle 1 of Wall 1", face + Vec2::new(20.0, -100.0));
    let walls = &window.scene("copy-of-the-well").barriers;
    assert!(
        matches!(walls[..], [Barrier::Wall([from, to])] if from.y > 4.0 && to.y < 4.0),
        "{walls:?}"
    );
    assert!(
        window.press(Modifiers::NONE, Key::Delete).scene("copy-of-the-well").barriers.is_empty()
    );
    assert_eq!(window.model().scenes["well"], parse(EXAMPLE).scenes["well"]);
}

#[test]
fn a_new_scene_can_be_watched_while_empty_and_is_filled_by_the_keyboard() {
    let (mut window, _folder) = open(EXAMPLE);
    window
        .click("Preview")
        .click("New scene")
        .click("Watch")
        .click("Their view")
        .scrub(0.5)
        .click("Plan");
    for tile in ["Add: Nurse", "Add: Soldier", "Add: A crowd"] {
        window.tab_to(tile).press(Modifiers::NONE, Key::Enter);
    }
    let scene = window.slide("How many", 0.5).scene("new-scene");
    let [nurse, soldier] = [0, 1].map(|index| scene.individuals[index].at.unwrap());
    assert!(
        (0.6..2.0).contains(&nurse.distance(soldier)) && (24..27).contains(&scene.crowds[0].count),
        "{scene:?}"
    );
}

#[test]
fn the_library_is_searched_and_browsed_and_an_action_is_composed() {
    let (mut window, _folder) = open(EXAMPLE);
    window.click("Tactics").click("Add a tactic").click("Hospitality and gifts");
    assert!(window.says("Serve food") && !window.says("Shake hands"));
    window.click("Search").type_text("kneel").press(Modifiers::NONE, Key::Enter);
    assert_eq!(window.model().actions["kneel-to"].posture, Posture::Kneeling);

    window
        .reach("Edit the action…")
        .click("Salute")
        .click("Posture")
        .click("Crouching")
        .click("Face")
        .click("Worried");
    assert!(window.says("The action, performed"));
    let action = &window.click("close up").click("OK").model().actions["kneel-to"];
    assert_eq!(
        (action.gesture.as_deref(), action.posture, action.expression, action.range),
        (Some("salute"), Posture::Crouching, Some(Countenance::Worried), Range::Close)
    );
}

#[test]
fn a_cast_is_kept_under_a_short_id_and_a_second_click_there_deletes_nothing() {
    let (mut window, _folder) = open(EXAMPLE);
    let keep =
        window.click("Preview").click("A cast of your own").place("Keep as a scene").center();
    assert_eq!(window.click_at(keep).scene("cast").population(), 3);
    assert!(window.click_at(keep).model().scenes.contains_key("cast"));
}
