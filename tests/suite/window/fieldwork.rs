//! A study, as the researcher sets it up and looks after it.

use super::Window;
use crate::fieldwork::{
    SECRET, answer, begin, change_method, new_study, on_disk, positions_only, reopen, speech,
};
use crate::support::{Folder, border_town};
use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use peoplekit::formats::study::{self, Contents};
use peoplekit::study::{Cue, Steps};

impl Window {
    fn study(&self) -> &study::Folder {
        self.harness.state().study().unwrap()
    }
}

#[test]
fn a_protected_study_is_made_held_and_analysed_in_the_app() {
    let place = Folder::new().with("m.xml", border_town());
    let mut window = Window::open(&place, Some("m.xml"));
    window.click("Interview").click("New study…");
    window.click("Passphrase").type_text(SECRET).click("The same again").type_text(SECRET);
    window.click("Choose its folder…").click("Save here");
    window
        .click("Add a group")
        .type_text("herder w")
        .press(Modifiers::NONE, Key::Enter)
        .click("3 steps")
        .click("Ask about Mayor");
    window.click("Demonstration and practice").click("First sort those treated alike");
    assert!(window.says("Protected by a passphrase") && window.says("23 Others"));

    window
        .click("New interview")
        .click("Village")
        .type_text("Upper Ford")
        .click("Begin the interview");
    assert_eq!(window.study().interviews().count(), 0, "nothing is stored without consent");
    window.click("Agrees to take part").click("Begin the interview");
    window.tap("I hate them").tap("we are equals").tap("That is right");
    window
        .press(Modifiers::NONE, Key::Escape)
        .click("Informant")
        .click("Notes")
        .type_text("Lives behind the mill");
    window.click("Leave");

    let stored = reopen(window.study());
    let interview = stored.interviews().next().unwrap();
    let plan = &interview.opening.as_ref().unwrap().plan;
    assert_eq!((plan.method.steps, plan.others.len()), (Steps::Three, 23));
    assert_eq!(
        (interview.details.attributes["Village"].as_str(), interview.details.notes.as_str()),
        ("Upper Ford", "Lives behind the mill")
    );
    assert!(interview.pseudonym() == interview.id.code() && !interview.may_record());

    window.click("Analyse the answers");
    assert!(window.says("Herder woman: too few to tell"));
    let other = interview.positions().into_keys().next().unwrap().as_str();
    assert!(window.model().reported().all(|value| value.other.as_str() == other));
    let written = on_disk(&place.path("study")) + &on_disk(&place.path("own"));
    assert!(
        ["Upper Ford", "the mill", "measured", SECRET].iter().all(|word| !written.contains(word))
    );
}

#[test]
fn a_pack_is_opened_with_its_passphrase_and_no_other() {
    let place = Folder::new();
    let mut own = new_study(&place, "own-study", Some(SECRET));
    begin(&mut own, "Pseudonym-Z");
    own.send(&place.path("sent.pkpack"), Contents::Answers).unwrap();
    let mut window = Window::open(&place, None);
    window.drop_file(&place.path("sent.pkpack")).click("Save here");
    assert!(window.type_text("eight goats").click("Unlock").says("The passphrase is wrong."));
    assert!(!place.path("sent").exists());
    window.type_text(SECRET).click("Unlock").click("Pseudonym-Z").click("Go on with it");
    assert!(!window.draws_text() && window.model().persons.len() == 25);
    assert!(place.path("sent").is_dir());
}

#[test]
fn a_withdrawal_takes_her_answers_out_of_the_model_too() {
    let place = Folder::new();
    let mut study = new_study(&place, "s", None);
    change_method(&mut study, positions_only);
    let id = begin(&mut study, "Pseudonym-Z");
    answer(&mut study, id, 5);
    let mut window = Window::open(&place, Some("s/study.pkstudy"));
    window.click("Analyse the answers").click("Export");
    assert!(window.says("10 values rest on fewer than"));
    window.click("Model file").click("Leave those values out").click("Export…").click("Save here");
    let exported = place.names().into_iter().find(|name| name.ends_with(".xml")).unwrap();
    assert!(!place.read(&exported).contains("measured") && window.model().reported().count() == 10);

    window
        .click("Interview")
        .click("Pseudonym-Z")
        .click("Withdraw this informant…")
        .click("Cancel");
    assert!(on_disk(study.path()).contains("Pseudonym-Z"));
    window.click("Withdraw this informant…").click("Erase everything").click("Clear those values");
    assert!(
        !on_disk(study.path()).contains("Pseudonym-Z") && window.model().reported().count() == 0
    );
}

#[test]
fn what_an_assistant_sends_is_merged() {
    let place = Folder::new();
    new_study(&place, "s", None);
    let mut window = Window::open(&place, Some("s/study.pkstudy"));
    window.click("Send…").click("The questions alone").click("Write the file…").click("Save here");
    let mut assistant =
        study::Folder::unpack(&place.path("study.pkpack"), &place.path("b"), None).unwrap();
    begin(&mut assistant, "Pseudonym-Z");
    assistant.send(&place.path("back.pkpack"), Contents::Everything).unwrap();
    window.click("Merge…").click("back.pkpack").click("Open");
    assert_eq!(window.drop_file(&place.path("back.pkpack")).study().interviews().count(), 1);
}

#[test]
fn notes_that_a_merge_brings_show_at_once() {
    let place = Folder::new();
    let mut own = new_study(&place, "s", None);
    let id = begin(&mut own, "Pseudonym-Z");
    own.send(&place.path("out.pkpack"), Contents::Everything).unwrap();
    drop(own);
    let mut other =
        study::Folder::unpack(&place.path("out.pkpack"), &place.path("b"), None).unwrap();
    let mut details = other.interview(id).unwrap().details.clone();
    details.notes = "Has moved to the ford".into();
    other.record(id, peoplekit::study::Entry::Details(details)).unwrap();
    other.send(&place.path("back.pkpack"), Contents::Everything).unwrap();

    let mut window = Window::open(&place, Some("s/study.pkstudy"));
    let shows =
        |window: &Window, notes: &str| window.harness.query_all_by_value(notes).next().is_some();
    assert!(shows(window.click("Pseudonym-Z"), "Lives behind the mill"));
    assert!(shows(window.drop_file(&place.path("back.pkpack")), "Has moved to the ford"));
}

#[test]
fn a_prompt_is_imported_and_a_bad_sound_file_is_refused() {
    let place =
        Folder::new().with("good.wav", speech("spoken").to_wav()).with("bad.wav", "RIFF....WAVE");
    new_study(&place, "s", None);
    let mut window = Window::open(&place, Some("s/study.pkstudy"));
    window.click("Spoken prompts");
    let import = "Import a sound: How do you wish";
    assert!(window.click(import).click("bad.wav").click("Open").says("not a WAV, MP3 or FLAC"));
    window.click("OK").click(import).click("good.wav").click("Open");
    let sound = window.study().study().voice("", Cue::Goal).unwrap();
    assert_eq!(window.study().fetch(None, sound).unwrap(), speech("spoken").to_wav());
}

#[test]
fn new_words_of_consent_are_a_new_version() {
    let place = Folder::new();
    new_study(&place, "s", None);
    let mut window = Window::open(&place, Some("s/study.pkstudy"));
    window
        .click("Consent and details")
        .click("The consent script")
        .press(Modifiers::COMMAND, Key::A)
        .type_text("May we ask?");
    assert_eq!(window.study().study().script.version, 1);
    let script = &window.click("Keep as version").study().study().script;
    assert_eq!((script.version, script.text.as_str()), (2, "May we ask?"));
}
