//! A mission, made and played at the window.

use super::{Window, said};
use crate::missions::LANE;
use crate::support::{Folder, wrapped};
use eframe::egui::{Key, Modifiers, vec2};
use egui_kittest::Harness;
use peoplekit::app::{Occasion, Options};
use peoplekit::formats::mission::{Class, Lesson};

impl Window {
    pub fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        self.click(label).press(Modifiers::COMMAND, Key::A).type_text(text)
    }

    /// Waits for each to be offered, and chooses it.
    pub fn choose(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            self.until(|window| window.says(label) && !window.says(&said("player-skip")));
            self.click(label);
        }
        self
    }
}

#[test]
fn a_mission_is_built_from_nothing_played_and_reviewed() {
    let folder = Folder::new().with("m.xml", wrapped("<person id='default' name='Miller'/>"));
    let mut window = Window::open(&folder, Some("m.xml"));
    window.press(Modifiers::COMMAND, Key::Num4).click("New mission");
    window.type_text("The mill").press(Modifiers::NONE, Key::Enter).click("Next");
    window.type_text("Why has it stopped?");
    window.fill("The answer, which", "The race is blocked.").click("Next");
    window.fill("The explanation", "A miller is greeted first.").click("Make the mission");

    // A third opening, which breaks the rule, and is wired to the cold reply.
    window.click("Dialogue").click("Player's line").fill("What is said", "Oi, dusty!");
    window.click("Rule").click("Broken: Greet before business");
    let port = window.place("Oi, dusty!").right_center() + vec2(1.0, 0.0);
    let reply = window.place("That is no way to begin.").center();
    window.drag(&[port, port + vec2(20.0, -10.0), reply]);
    let mission = &window.model().missions[0];
    let line = mission.lines.values().find(|line| line.text == "Oi, dusty!").unwrap();
    assert_eq!(mission.lines[&line.next[0]].text, "That is no way to begin.");
    assert!(mission.flaws(window.model()).is_empty());

    window.click("Play the mission").click("Begin").click("Words only");
    window.choose(&["Talk to Miller", "Oi, dusty!", "Why has it stopped?"]);
    window.until(|window| window.says("I have nothing to tell you."));
    window.choose(&["End the mission", "Go ahead", "See the review"]);
    window.until(|window| window.says("That would have won the mission."));
    assert!(window.says("Lost") && window.says("Oi, dusty!"));
    assert!(window.says("A miller is greeted first."));

    window.choose(&["Play again", "Begin", "Talk to Miller", "Good day.", "Why has it stopped?"]);
    window.until(|window| window.says("Miller trusted you with the answer."));
    window.choose(&["See the review"]).until(|window| window.says("Passed"));
    window.click("Keep as a walkthrough").type_text("polite").press(Modifiers::NONE, Key::Enter);
    assert!(window.model().missions["the-mill"].walkthroughs["polite"].wins);
}

#[test]
fn a_lesson_shows_no_editor_warns_of_a_blunder_and_is_taken_up_again() {
    let folder = Folder::new().with("m.xml", LANE);
    let open = || {
        let lesson = Lesson {
            mission: "m".into(),
            seed: Some(1),
            language: None,
            learner: "Ana".into(),
            xapi: Some(folder.path("x.json")),
            results: Some(folder.path("class")),
        };
        let options = Window::options(&folder, Some("m.xml"));
        Window::built(
            Harness::builder(),
            Options { occasion: Some(Occasion::Lesson(lesson)), ..options },
        )
    };
    let mut window = open();
    assert!(window.says("Ask Ada for her key.") && !window.says("editor"));
    window.click("Begin").click("Words only").choose(&["Talk to Ada", "Chat", "=1+1"]);
    assert!(window.says("Guide stops you."));
    window.choose(&["Think again", "Good day, madam.", "Save and leave"]);

    let mut window = open();
    window.choose(&["Go on where you left off", "Words only"]).click("Ask");
    // It is on the disk as soon as it is over.
    window.until(|window| window.says("See the review"));
    window.settle();
    let class = Class::read(&folder.path("class")).unwrap();
    assert!(class.learners(&"m".into())[0].has_passed());
    assert!(folder.read("x.json").contains("verbs/passed"));
    assert_eq!(folder.read("m.xml"), LANE);
}

#[test]
fn without_a_scene_the_wizard_casts_the_models_own_persons() {
    let persons = "<person id='fisher' name='Fisher'/><person id='buyer' name='Buyer'/>";
    let folder = Folder::new().with("m.xml", wrapped(persons));
    let mut window = Window::open(&folder, Some("m.xml"));
    window.press(Modifiers::COMMAND, Key::Num4).click("New mission");
    window.click("Next").click("Next").click("Next").click("Make the mission");
    let cast = &window.model().scenes[0].individuals;
    let mut persons: Vec<_> = cast.iter().map(|one| one.person.as_str()).collect();
    persons.sort_unstable();
    assert_eq!(persons, ["buyer", "fisher"]);
}

#[test]
fn a_key_that_is_held_chooses_one_reply() {
    let folder = Folder::new().with("m.xml", LANE);
    let mut window = Window::open(&folder, Some("m.xml"));
    window.press(Modifiers::COMMAND, Key::Num4).click("Play the mission").click("Begin");
    window.click("Words only").choose(&["Talk to Ada"]);
    for _ in 0..3 {
        window.harness.key_down(Key::Num1);
        window.settle();
    }
    // The first opens the topic, and any other would choose among its lines.
    assert!(window.says("=1+1") && window.says("Good day, madam."));
}

#[test]
fn the_wizard_passes_over_a_scene_that_is_too_large_for_a_mission() {
    let folder =
        Folder::new().with("m.xml", wrapped("<scene id='s'><crowd count='1500'/></scene>"));
    let mut window = Window::open(&folder, Some("m.xml"));
    window.press(Modifiers::COMMAND, Key::Num4).click("New mission");
    window.click("Next").click("Next").click("Next").click("Make the mission");
    assert_eq!((window.model().missions.len(), window.model().scenes.len()), (1, 2));
}
