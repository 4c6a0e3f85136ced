//! Work, made and watched at the window.

use super::Window;
use crate::support::{Folder, wrapped};
use eframe::egui::{Key, Modifiers};

impl Window {
    fn name_new(&mut self, field: &str, name: &str) -> &mut Self {
        self.click(field).type_text(name).press(Modifiers::NONE, Key::Enter)
    }

    fn pick(&mut self, picker: &str, choice: &str) -> &mut Self {
        self.click(picker).click(choice)
    }
}

#[test]
fn a_task_of_three_steps_is_built_from_nothing_and_watched_to_its_end() {
    let folder = Folder::new().with("m.xml", wrapped("<person id='default' name='Joiner'/>"));
    let mut window = Window::open(&folder, Some("m.xml"));
    window.press(Modifiers::COMMAND, Key::Num5).click("New scene").click("Add: Joiner");

    window
        .click("Work")
        .name_new("Name of a new item", "Log")
        .name_new("Name of a new item", "Plank");
    window.name_new("Name of a new item", "Basket").click("More: Room inside");
    window.click("Processes").name_new("Name of a new process", "Saw a plank");
    window.pick("Add what it needs or makes", "Something that is used up");
    window.pick("Add what it needs or makes", "Something that is made").pick("Item", "Plank");

    window.click("Tasks").name_new("Name of a new task", "Stock up").click("Joiner");
    window.pick("Add a step that it needs", "Put one in another").pick("Item", "Plank");
    window.pick("Add a step that it needs", "Make, by a process");
    window.pick("Add a step that it needs", "Get an item");
    window.until(|window| window.says("There is no “Log” in “New scene”"));

    window.click("Plan").click("Items").click("Add: Log").click("Add: Basket");
    assert_eq!(window.model().problems(), []);
    assert_eq!((window.model().work.tasks.len(), window.model().work.dealings.len()), (4, 6));
    window.click("Watch");
    assert!(window.says("Get: Log") && !window.says("Finished"));
    window.click("Play").until(|window| window.says("Finished"));
    window.click("Acts");
    assert!(["Take: Log", "Saw a plank", "Put in Basket: Plank"].iter().all(|it| window.says(it)));
}

#[test]
fn a_step_is_moved_earlier() {
    let work = r#"<work><task id="job" name="Job"><needs task="a"/><needs task="b"/></task>
        <task id="a" name="Wash"></task><task id="b" name="Dry"></task></work>"#;
    let folder = Folder::new().with("m.xml", wrapped(work));
    let mut window = Window::open(&folder, Some("m.xml"));
    window.press(Modifiers::COMMAND, Key::Num5).click("Work").click("Tasks").click("Earlier: Dry");
    assert_eq!(window.model().work.tasks["job"].needs[0].as_str(), "b");
}
