use super::Window;
use crate::support::{EXAMPLE, Folder, parse};
use eframe::egui::{Key, Modifiers, vec2};
use peoplekit::model::{Age, Headwear, Model, Standing, Tactic};
use peoplekit::space::{Area, Point, Shift};

impl Window {
    pub fn example() -> Self {
        Self::unsaved(EXAMPLE)
    }

    /// For a test that never saves: the file is gone once it has been read, and no copy is kept.
    fn unsaved(model: &str) -> Self {
        let folder = Folder::new().with("m.xml", model);
        Self::built(
            egui_kittest::Harness::builder(),
            peoplekit::app::Options { own_folder: None, ..Self::options(&folder, Some("m.xml")) },
        )
    }

    pub fn add(&mut self, name: &str) -> &mut Self {
        self.click("Add").type_text(name).click("Add this Person")
    }

    fn menu_of(&mut self, person: &str, entry: &str) -> &mut Self {
        self.click(person).click(&format!("Change {person}")).click(entry)
    }

    fn put(&mut self, other: &str, affinity: f32, dominance: f32) -> &mut Self {
        let label = format!("View of {other}");
        if !self.labels().contains(&label) {
            // They are in a pile, which selecting them spreads out.
            self.click("Whom they see").click(other);
        }
        self.drag_to(&label, self.on_map(affinity, dominance))
    }

    fn tactic(&self, person: &str, other: &str, action: &str) -> Option<Tactic> {
        let view = self.model().view(&person.into(), &other.into());
        view.tactics().find(|(id, _)| id.as_str() == action).map(|(_, set)| set.value.clone())
    }

    fn areas(&self, person: &str, other: &str) -> Vec<Area> {
        self.model().view(&person.into(), &other.into()).goal().areas.clone()
    }

    /// From the dot on the left of one node to the middle of another.
    fn wire(&mut self, child: &str, parent: &str) -> &mut Self {
        let [from, to] = [child, parent].map(|name| self.place(&format!("{name}, in the tree")));
        let (from, to) = (from.left_center() - vec2(9.0, 0.0), to.center());
        self.drag(&[from, from.lerp(to, 0.5), to, to])
    }
}

#[test]
fn a_clan_woman_is_built_from_an_empty_model_and_undone_to_it() {
    let mut window = Window::unsaved("<peoplekit/>");
    assert_eq!(*window.model(), Model::default());
    window.add("Clan").add("Other group").add("Soldier");
    window
        .menu_of("Clan", "Add a kind of them…")
        .type_text("Elder")
        .click("Age: elder")
        .click("Add this Person");
    window
        .menu_of("Clan", "Add a kind of them…")
        .type_text("Woman")
        .click("Headwear: headscarf")
        .click("Add this Person");
    window.click("Clan").put("Other group", -0.6, -0.6).put("Soldier", -0.2, 0.8);

    window.click("Woman").put("Woman", 0.7, -0.3).put("Elder", 0.4, 0.8).put("Soldier", -0.7, 0.8);
    window.click("Goal").click("Draw a shape");
    let corners = [(0.1, 0.3), (0.7, 0.2), (0.3, -0.3)];
    for (x, y) in corners.into_iter().chain([corners[0]]) {
        window.click_at(window.on_map(x, y));
    }
    assert!(window.says("No tactic can reach the goal"));
    window.click("Tactics").click("Add a tactic…").type_text("gift").click("Give a gift");
    let tip = window.place("Give a gift: When I do it").center();
    window.drag_to("Give a gift: When I do it", tip + vec2(6.0, 30.0));
    assert!(window.says("I would choose “Give a gift” now, and expect to reach my goal"));

    let model = window.model();
    assert_eq!(model.parent(&"woman".into()), Some(&"clan".into()));
    assert_eq!(
        (model.look(&"woman".into()).headwear, model.look(&"elder".into()).age),
        (Some(Headwear::Headscarf), Some(Age::Elder))
    );
    let of = |other: &str| model.placing(&"woman".into(), &other.into());
    assert_eq!(
        ["woman", "elder", "other-group", "soldier"].map(|other| of(other).position),
        [(0.7, -0.3), (0.4, 0.8), (-0.6, -0.6), (-0.7, 0.8)].map(|(x, y)| Point::new(x, y))
    );
    assert_eq!(of("other-group").standing, Standing::Inherited, "her scorn is her clan's");
    assert_eq!(
        window.areas("woman", "soldier"),
        [Area::Polygon(corners.map(|(x, y)| Point::new(x.into(), y.into()).rounded()).into())]
    );
    assert!(
        window.tactic("woman", "soldier", "give-a-gift").unwrap().response.dominance > 0.15,
        "pulling her hope down raises the response"
    );

    let built = window.model().clone();
    let steps = (1..30).find(|_| *window.click("Undo").model() == Model::default());
    assert_eq!(steps, Some(13), "each dialog and each gesture is one step");
    (0..13).for_each(|_| _ = window.click("Redo"));
    assert_eq!(*window.model(), built);
}

#[test]
fn a_rename_keeps_every_reference() {
    let mut window = Window::example();
    window
        .menu_of("Soldier", "Rename or restyle…")
        .type_text("جندي <1>")
        .press(Modifiers::NONE, Key::Enter);
    assert_eq!(*window.model(), parse(&EXAMPLE.replace("\"Soldier\"", "\"جندي &lt;1>\"")));
    assert!(window.click("Herder").says("View of \u{2068}جندي <1>\u{2069}"));
}

#[test]
fn cancelling_any_dialog_or_drawing_changes_nothing() {
    let mut window = Window::example();
    window.click("Add").type_text("Ghost").click("Age: child").click("Cancel");
    window
        .menu_of("Nurse", "Rename or restyle…")
        .type_text("Ghost")
        .click("Beard: full")
        .click("Cancel");
    window.menu_of("Herder", "Duplicate…").click("Cancel");
    window.click("Change Herder").click("Delete…").click("Cancel");
    window
        .click("Change Herder")
        .click("Move to another parent…")
        .click("A kind of")
        .click("Nurse")
        .click("Cancel");
    window
        .click("Tactics")
        .click("Add a tactic…")
        .click("Make a new action…")
        .type_text("Spit")
        .click("Cancel");
    window.click("Goal").click("Draw a shape");
    window.click_at(window.on_map(0.1, 0.1)).click("Cancel");
    assert_eq!(*window.model(), parse(EXAMPLE));
    assert!(window.says("Saved"));
}

#[test]
fn deleting_and_moving_show_their_consequences_first() {
    let mut window = Window::example();
    window.menu_of("Herder", "Delete…");
    for words in [
        "inherit from Anyone instead: Herder woman",
        "2 relationships",
        "12 individuals",
        "1 view changes through inheritance: Herder woman → Soldier",
    ] {
        assert!(window.says(words), "{words}");
    }
    assert!(
        window.click("Delete").model().problems().is_empty()
            && !window.model().persons.contains_key("herder")
    );

    window
        .click("Undo")
        .menu_of("Herder", "Move to another parent…")
        .click("A kind of")
        .click("Herder woman");
    assert!(window.says("who already inherits from them"));
    assert_eq!(*window.click("Move").model(), parse(EXAMPLE));
}

#[test]
fn a_duplicate_sees_and_is_seen_as_its_original() {
    let mut window = Window::example();
    window.menu_of("Soldier", "Duplicate…").click("Add this Person");
    assert_eq!(window.position("herder", "copy-of-soldier"), Point::new(-0.4, 0.6));
    window.menu_of("Herder", "Duplicate…").click("Add this Person");
    assert_eq!(window.position("copy-of-herder", "nurse"), Point::new(0.1, 0.6));
}

#[test]
fn faces_on_one_spot_can_each_be_picked_and_a_field_can_be_reset() {
    let mut window = Window::example();
    window.click("Herder").click("View of Nurse");
    assert!(window.says("From Herder → Soldier"));
    window.click("Reset: Affinity");
    assert_eq!(window.position("herder", "nurse"), window.position("herder", "soldier"));
    window.put("Soldier", 0.5, -0.5).put("Nurse", -0.5, -0.5);
    assert_eq!(
        [window.position("herder", "soldier"), window.position("herder", "nurse")],
        [Point::new(0.5, -0.5), Point::new(-0.5, -0.5)]
    );
}

#[test]
fn zooming_spreads_faces_and_a_drag_still_lands_where_it_is_dropped() {
    let mut window = Window::example();
    window.click("Herder").click("View of Soldier");
    let gap = |window: &Window| {
        window.place("View of Soldier").center().distance(window.place("View of Nurse").center())
    };
    let before = gap(&window);
    assert!((gap(window.click("Zoom in")) / before - 1.6).abs() < 0.01);
    let nurse = window.place("View of Nurse").center();
    window.drag_to("View of Soldier", nurse);
    assert_eq!(window.position("herder", "soldier"), Point::new(0.1, 0.6));
}

#[test]
fn a_goal_takes_presets_several_areas_and_moved_corners() {
    let mut window = Window::example();
    window.click("Goal").click("Choose a ready-made goal").click("Keep them down");
    let lower = Area::spanning(Point::new(-1.0, -1.0), Point::new(1.0, -0.4));
    assert_eq!(window.areas("soldier", "nurse"), std::slice::from_ref(&lower));
    let path = [window.on_map(0.2, 0.8), window.on_map(0.4, 0.6), window.on_map(0.6, 0.4)];
    window.click("Draw a box").drag(&path);
    window.drag_to("Corner 1 of area 2", window.on_map(0.9, 0.9));
    assert_eq!(
        window.areas("soldier", "nurse"),
        [lower, Area::spanning(Point::new(0.6, 0.8), Point::new(0.9, 0.9))]
    );
    assert_eq!(window.click("Remove area 1").areas("soldier", "nurse").len(), 1);
    assert_eq!(*window.click("Reset: Goal").model(), parse(EXAMPLE));
}

#[test]
fn a_tactic_is_made_marked_removed_and_restored() {
    let mut window = Window::example();
    window
        .click("Tactics")
        .click("Add a tactic…")
        .type_text("Pour tea")
        .click("Make a new action…")
        .click("Give")
        .click("OK");
    assert_eq!(window.model().actions["pour-tea"].gesture.as_deref(), Some("present"));
    assert!(
        window.says("When they do this to me, I find them warmer")
            && window.says("I expect to leave them warmer")
    );
    assert!(
        !window
            .click("I only react, and never do it")
            .tactic("soldier", "nurse", "pour-tea")
            .unwrap()
            .performs
    );

    window.click("Undo").click("Undo").click("Greet").click("Remove");
    assert_eq!(window.tactic("soldier", "nurse", "greet"), None);
    assert!(window.tactic("soldier", "herder", "greet").is_some());
    assert_eq!(*window.click("Restore Greet").model(), parse(EXAMPLE));
}

#[test]
fn the_cartoon_edits_the_same_goal_and_response_as_the_map() {
    let mut window = Window::example();
    window
        .click("Cartoon")
        .click("Goal")
        .click("I like them")
        .click("they have some power over me");
    assert_eq!(
        window.areas("soldier", "nurse"),
        [Area::spanning(Point::new(0.25, 0.25), Point::new(0.75, 0.75))]
    );
    window.click("Tactics").click("much colder").click("less in control");
    assert_eq!(
        window.tactic("soldier", "nurse", "greet").unwrap().response,
        Shift::new(-0.5, -0.25)
    );
    assert_eq!(window.position("soldier", "nurse"), Point::new(0.0, 0.0));
}

#[test]
fn the_matrix_leads_to_the_worst_misreading() {
    let mut window = Window::example();
    window.put("Herder", 0.6, 0.0).click("Everyone").click("Herder → Nurse");
    assert!(window.says("From Herder → Soldier"));
    assert!(window.click("Herder and Soldier").says("Soldier sees it differently"));
}

#[test]
fn wires_change_either_tree_and_a_circle_is_refused_with_its_reason() {
    let mut window = Window::example();
    window.click("Family tree").wire("Herder", "Herder woman");
    assert!(window.says("Herder cannot be a kind of Herder woman"));
    window.click("OK").wire("Nurse", "Soldier").click("Move");
    assert_eq!(window.model().parent(&"nurse".into()), Some(&"soldier".into()));

    window.click("Undo").click("Herder").click("As Herder treats them").wire("Soldier", "Nurse");
    assert!(window.says("Soldier cannot be treated like Nurse"));
    assert_eq!(*window.click("OK").model(), parse(EXAMPLE));
    window.wire("Herder woman", "Soldier");
    assert_eq!(window.position("herder", "herder-woman"), Point::new(-0.4, 0.6));
    assert_eq!(window.model().parent(&"herder-woman".into()), Some(&"herder".into()));
}

#[test]
fn faces_corners_arrows_and_nodes_are_reached_and_moved_by_keyboard() {
    let mut window = Window::example();
    window.tab_to("Corner 1 of area 1").press(Modifiers::NONE, Key::ArrowRight);
    assert_eq!(window.areas("soldier", "nurse")[0].corners()[0], Point::new(0.25, -1.0));
    window
        .tab_to("View of Nurse")
        .press(Modifiers::NONE, Key::ArrowUp)
        .press(Modifiers::NONE, Key::ArrowUp);
    assert_eq!(window.position("soldier", "nurse"), Point::new(0.0, 0.1));
    window.tab_to("Greet: When I do it").press(Modifiers::NONE, Key::ArrowDown);
    assert_eq!(
        window.tactic("soldier", "nurse", "greet").unwrap().response,
        Shift::new(0.15, 0.02)
    );
    window
        .tab_to("Family tree")
        .press(Modifiers::NONE, Key::Enter)
        .tab_to("Herder woman, in the tree")
        .press(Modifiers::NONE, Key::Enter);
    assert!(window.says("Change Herder woman"));
    window
        .tab_to("Everyone")
        .press(Modifiers::NONE, Key::Enter)
        .tab_to("Position")
        .press(Modifiers::NONE, Key::Enter);
    window.tab_to("Matrix of all views").press(Modifiers::NONE, Key::ArrowUp);
    assert!(window.says("From Herder → Soldier"));
}

#[test]
fn a_problem_leads_to_its_place_and_can_be_mended() {
    let folder = Folder::new().with(
        "m.xml",
        EXAMPLE
            .replace(r#"<action id="greet" name="Greet"/>"#, "")
            .replace(r#"affinity="0.1""#, r#"affinity="7""#),
    );
    let mut window = Window::open(&folder, Some("m.xml"));
    window.click("3 problems").click("affinity is 7");
    assert!(window.says("How Herder sees others") && window.says("Reset: Affinity"));
    window.click("Reset: Affinity").click("2 problems").click("Create “greet”");
    assert!(window.says("No problems"));
}

#[test]
fn a_file_of_absurd_numbers_shows_in_every_view() {
    let mut model = EXAMPLE.replace(
        "<action id=\"greet\"",
        "<settings sight-range='-1' turn-seconds='0' near-tie='9'/><action id=\"greet\"",
    );
    for (sane, absurd) in [
        ("\"0.15\"", "\"1e300\""),
        ("\"0.6\"", "\"-1e308\""),
        ("0.7,0.2", "1e308,-1e308"),
        ("\"2 0\"", "\"1e300 0\""),
    ] {
        model = model.replace(sane, absurd);
    }
    let mut window = Window::unsaved(&model);
    window.click("Herder").click("Whom they see").click("Soldier");
    for view in ["Map", "Cartoon", "Everyone", "Family tree"] {
        window.click(view).click("Goal").click("Tactics").click("Greet").click("Position");
    }
    assert!(window.click("Preview").says("must be from -100000 to 100000"));
    window.click("A cast of your own").click("Play").harness.run_steps(20);
    assert!(window.says("expects to leave"));
}

#[test]
fn a_blank_name_keeps_the_keyboard_and_a_taken_one_is_pointed_out() {
    let mut window = Window::example();
    window.click("Add").type_text("  ").press(Modifiers::NONE, Key::Enter).type_text("nurse");
    assert!(window.says("Another Person has this name"));
    assert!(window.press(Modifiers::NONE, Key::Enter).model().persons.contains_key("nurse-2"));
    assert!(window.press(Modifiers::NONE, Key::F2).says("Name and look"));
}
