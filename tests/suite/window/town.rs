//! A town, begun and watched at the window.

use super::Window;
use crate::support::{Folder, wrapped};
use crate::town::measures::{folk, model};
use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use peoplekit::formats::model_xml;
use peoplekit::model::Model;
use std::sync::Arc;

impl Window {
    fn scroll_to(&mut self, label: &str) -> &mut Self {
        self.harness.query_all_by_label(label).last().unwrap().scroll_to_me();
        self.harness.run_steps(30);
        self
    }
}

/// At the first scene of the sample, with so many townsfolk and a short day.
fn watching(count: u32) -> (Folder, Window) {
    let mut model = Model { missions: Default::default(), ..model() };
    model.scenes.truncate(1);
    let own = folk(Arc::make_mut(&mut model.scenes[0]));
    (own.count, own.day_minutes) = (count, 30.0);
    let folder = Folder::new().with("m.xml", model_xml::to_string(&model));
    let mut window = Window::open(&folder, Some("m.xml"));
    window.press(Modifiers::COMMAND, Key::Num5);
    (folder, window)
}

#[test]
fn a_town_is_begun_in_any_model_and_is_then_ready_to_watch() {
    let folder = Folder::new().with("m.xml", wrapped("<person id='default' name='Miller'/>"));
    let mut window = Window::open(&folder, Some("m.xml"));
    window
        .press(Modifiers::COMMAND, Key::Num5)
        .click("New scene")
        .click("Town")
        .click("Begin a town");
    window
        .click("People")
        .scroll_to("Name of a new job")
        .click("Name of a new job")
        .type_text("Ferryman")
        .press(Modifiers::NONE, Key::Enter);
    assert!(window.model().town.jobs.contains_key("ferryman") && window.says(" homes"));
    assert_eq!(window.model().problems(), []);
    assert!(window.click("Watch").says("Day 1, 08:00"));
}

#[test]
fn a_rumour_is_followed_as_it_spreads() {
    let (_folder, mut window) = watching(30);
    window.click("Play").until(|window| window.says("pushed an old man"));
    window.click("Pause").click("pushed an old man");
    assert!(window.says("Have heard") && window.says("Opinion of the stranger"));
    assert!(window.click("Colour by").click("Colour by: Factions").says("Resources: "));
}

#[test]
fn a_large_town_is_made_ready_behind_a_bar() {
    let (_folder, mut window) = watching(2_100);
    window.until(|window| window.says("Day 1, 08:00"));
    window.click("Play").until(|window| !window.says("Day 1, 08:00"));
}

#[test]
fn the_plan_of_a_large_town_stays_while_it_is_changed() {
    let (_folder, mut window) = watching(2_100);
    window.until(|window| window.says("Day 1, 08:00"));
    window.click("Plan").fill("Name of the scene", "Po").type_text("rt");
    assert_eq!(window.model().scenes[0].name.as_deref(), Some("Port"));
}

#[test]
fn homes_can_be_planned_for_townsfolk_who_have_none() {
    let (_folder, mut window) = watching(30);
    window.click("Town").click("This scene").click("Lay out streets and homes");
    assert!(window.click("Watch").says("have no homes") && window.click("Plan").says("From above"));
}
