//! Hosting and joining at the window, and the editors of meanings.

use super::Window;
use crate::missions::LANE;
use crate::support::{EXAMPLE, Folder};
use eframe::egui::{Key, Modifiers};
use peoplekit::formats::mission::Class;
use peoplekit::mission::Play;

impl Window {
    fn shared_play(&self) -> &Play {
        self.harness.state().replica().unwrap().venue().unwrap().play().unwrap()
    }

    /// Hosts the first mission on any free port, and returns its address.
    pub fn host(&mut self, name: &str) -> String {
        let said = super::said;
        self.press(Modifiers::COMMAND, Key::Num4).click(&said("together-host"));
        self.fill(&said("player-name"), name)
            .fill(&said("together-port"), "0")
            .click(&said("together-open"));
        self.until(|window| window.says(&said("together-start")));
        let found = self
            .labels()
            .into_iter()
            .find_map(|it| crate::conventions::matches(r"(127\.0\.0\.1:\d+)", &it).pop_first());
        found.unwrap()
    }

    fn join(&mut self, name: &str, role: &str, address: &str) -> &mut Self {
        self.click("Join others")
            .fill("Your name", name)
            .click(role)
            .fill("Address", address)
            .click("Join")
    }
}

/// Each click shows only once the host has taken it in.
fn greet_ada(window: &mut Window) -> &mut Window {
    window.choose(&["Talk to Ada", "Chat"]).until(|window| window.shared_play().is_in_thread());
    window.click("Good day, madam.").until(|window| !window.shared_play().is_in_thread());
    window.until(|window| window.says("Take your leave"));
    window
}

#[test]
fn two_apps_finish_a_mission_together_with_an_instructor_watching() {
    let folders = [Folder::new().with("m.xml", LANE), Folder::new(), Folder::new()];
    let mut ana = Window::open(&folders[0], Some("m.xml"));
    let [mut ben, mut teacher] = [1, 2].map(|it| Window::open(&folders[it], None));
    let address = ana.host("Ana");
    ben.join("Ben", "Player", &address).until(|window| window.says("Waiting for the start"));
    teacher.join("Tam", "Instructor", &address).until(|window| window.says("Ana, Ben, Tam"));
    assert!(ben.says("Ask Ada for her key.") && !ben.says("Start for everyone"));
    [&mut ana, &mut ben].into_iter().for_each(|it| _ = it.click("Words only"));
    ana.click("Start for everyone");

    greet_ada(&mut ben).click("Take your leave");
    greet_ada(&mut ana).click("Ask");
    ana.choose(&["See the review"]);
    ben.choose(&["See the review"]);
    teacher.until(|window| window.says("Review: Ben") && window.says("It is over."));
    assert!(
        teacher.says("Literal") && teacher.says("Semantic") && teacher.says("Good day, madam.")
    );
    teacher.click("Review: Ben");

    // Each copy was checked against the host's events at every tick. Here they are replayed, and held against each other.
    let events = [&mut ana, &mut ben, &mut teacher].map(|window| {
        window.until(|window| window.says("pass mark"));
        let play = window.shared_play();
        let attempt =
            peoplekit::formats::mission::Attempt::of(play, "", jiff::Timestamp::UNIX_EPOCH);
        assert_eq!(play.outcome(), Some(true));
        (
            attempt.events_json(play.script().model()).unwrap()["events"].clone(),
            play.world().bodies().to_vec(),
            play.world().now(),
        )
    });
    assert_eq!([&events[1], &events[2]], [&events[0]; 2]);
    let moved = events[0]
        .0
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["event"] == "view" && it["who"] == "ada");
    assert!(moved.map(|it| &it["other"]).eq(["guard", "me"]));
    let kept =
        folders.each_ref().map(|it| Class::read(&it.path("own/results")).unwrap().attempts.len());
    assert_eq!(kept, [2, 1, 2]);
}

#[test]
fn a_guest_is_told_when_the_host_has_gone_and_the_host_is_asked_first() {
    let folders = [Folder::new().with("m.xml", LANE), Folder::new()];
    let (mut ana, mut ben) =
        (Window::open(&folders[0], Some("m.xml")), Window::open(&folders[1], None));
    let address = ana.host("Ana");
    ben.join("Ben", "Player", &address);
    ana.until(|window| window.says("Ana, Ben"));
    ana.click("Leave").click("Close it for everyone");
    assert!(ana.says("Play with others"));
    ben.until(|window| window.says("The host has closed it."));
    assert!(ben.says("Join again") && ben.click("Leave").says("Join others"));
}

#[test]
fn the_tables_and_the_meaning_of_an_action_are_made_by_forms() {
    let folder = Folder::new().with("m.xml", EXAMPLE);
    let mut window = Window::open(&folder, Some("m.xml"));
    window
        .press(Modifiers::COMMAND, Key::Num5)
        .click("Meanings")
        .click("The meaning of")
        .click("Threaten");
    window
        .fill("Words", "Or else!")
        .fill("Proposition", "harm")
        .click("Add a quality")
        .click("security");
    window
        .click("Start from the usual tables")
        .fill("A new quality", "Honour")
        .press(Modifiers::NONE, Key::Enter);
    let (meaning, lexicon) = (&window.model().actions["threaten"].meaning, &window.model().lexicon);
    assert_eq!(
        (&*meaning.words, &*meaning.predicate, meaning.effects["security"]),
        ("Or else!", "harm", 0.5)
    );
    assert!(
        lexicon.qualities.keys().eq(["respect", "security", "food", "honour"])
            && lexicon.stances.len() == 5
    );
}
