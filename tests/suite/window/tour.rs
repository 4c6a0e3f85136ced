//! Every view at the smallest supported size, in each language and theme. With
//! `PEOPLEKIT_SCREENSHOTS` set to a folder, a picture of each is saved there.

use super::{Window, said};
use crate::fieldwork::{answer, begin, new_study};
use crate::missions::CLINIC;
use crate::support::parse;
use crate::support::{Folder, border_town};
use eframe::egui::accesskit::Role;
use eframe::egui::{Key, Modifiers, Theme};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use peoplekit::app::Options;
use peoplekit::locale::Message;
use peoplekit::mission::Script;

struct Tour {
    window: Window,
    name: String,
}

impl Tour {
    fn new(folder: &Folder, language: &str, theme: Theme) -> Self {
        let mut builder = Harness::builder().with_theme(theme);
        if std::env::var_os("PEOPLEKIT_SCREENSHOTS").is_some() {
            builder = builder.wgpu();
        }
        let options = Options {
            language: Some(language.into()),
            offers_guide: true,
            ..Window::options(folder, None)
        };
        Self {
            window: Window::built(builder, options),
            name: format!("{language}-{theme:?}").to_lowercase(),
        }
    }

    fn keys(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().for_each(|&key| _ = self.window.press(Modifiers::NONE, key));
        self
    }

    fn click(&mut self, key: &'static str) -> &mut Self {
        self.window.click(&said(key));
        self
    }

    fn click_about(&mut self, key: &'static str, argument: &'static str, name: &str) -> &mut Self {
        self.window.click(&Message::new(key).with(argument, name).to_string());
        self
    }

    fn pick(&mut self, label: &str) -> &mut Self {
        self.window.click(label);
        self
    }

    fn escape(&mut self) -> &mut Self {
        self.window.press(Modifiers::NONE, Key::Escape);
        self
    }

    /// The window must come to rest.
    fn rest(&mut self, view: &str) -> &mut Self {
        let (harness, place) = (&mut self.window.harness, format!("{}-{view}", self.name));
        harness.run_steps(12);
        assert!(harness.try_run().is_ok(), "{place} repaints while idle");
        if let Some(folder) = std::env::var_os("PEOPLEKIT_SCREENSHOTS") {
            harness
                .render()
                .unwrap()
                .save(std::path::Path::new(&folder).join(format!("{place}.png")))
                .unwrap();
        }
        self
    }

    /// At rest, with a name on every control and no text past the window's sides.
    fn look(&mut self, view: &str) -> &mut Self {
        assert!(!self.rest(view).window.has_clash(), "{view} uses an id twice");
        let (harness, place) = (&self.window.harness, format!("{}-{view}", self.name));
        for node in harness.query_all_by(|_| true) {
            let facts = node.accesskit_node();
            let is_control = matches!(
                facts.role(),
                Role::Button
                    | Role::RadioButton
                    | Role::CheckBox
                    | Role::ComboBox
                    | Role::Slider
                    | Role::TextInput
                    | Role::MultilineTextInput
                    | Role::SpinButton
            );
            assert!(
                !is_control || facts.label().is_some_and(|label| !label.trim().is_empty()),
                "{place}: {node:?} has no name"
            );
            if facts.role() == Role::Label && facts.bounding_box().is_some() {
                assert!(
                    node.rect().left() >= 0.0 && node.rect().right() <= 1280.0,
                    "{place}: {node:?} is cut off"
                );
                assert!(
                    !facts.value().unwrap_or_default().contains("{$"),
                    "{place}: {node:?} lacks an argument"
                );
            }
        }
        self
    }
}

fn tour(language: &str, theme: Theme) {
    let town = border_town();
    let copy = town
        .replace("\"0.55\"", "\"0.4\"")
        .replace("refugee-mother", "widow")
        .replace("Refugee mother", "أرملة 15");
    let folder = Folder::new()
        .with("copy.xml", copy)
        .with("broken.xml", town.replace(r#"id="nurse""#, r#"id="midwife""#));
    let mut tour = Tour::new(&folder, language, theme);

    tour.look("01-start").click("language").look("02-languages").escape();
    tour.pick("Border town").look("03-guide").click("guide-skip");
    tour.pick("Herder woman")
        .click_about("face-label", "other", "Soldier")
        .click("details-mirror")
        .look("04-map");
    tour.click("goal").click("goal-draw-shape").look("05-goal").escape();
    tour.click("tactics").look("06-tactics").pick("Ask for help").look("07-tactic");
    tour.click("view-cartoon").look("08-cartoon-response").click("goal").look("09-cartoon-goal");
    tour.click("position").click("view-everyone").look("10-everyone");
    tour.click("view-tree")
        .look("11-tree")
        .click_about("tree-private", "person", "Herder woman")
        .look("12-private-tree");
    tour.click("view-map").click("tactics").click("tactic-add").look("13-library");
    tour.click("library-make").look("14-action").escape();
    tour.click_about("people-menu", "person", "Herder woman")
        .look("15-person-menu")
        .click("people-edit");
    tour.window.type_text("امرأة من 15 خيمة");
    tour.look("16-person").click("cancel");
    tour.pick("Herder")
        .click_about("people-menu", "person", "Herder")
        .click("people-delete")
        .look("17-delete")
        .escape();
    tour.click("menu").look("18-menu").click("command-merge");
    // The built-in file dialog is another crate's, and leaves its filter unnamed.
    tour.rest("19-chooser");
    tour.pick("copy.xml").click("chooser-open").look("20-merge").click("merge-button");
    tour.click("workspace-analyse")
        .look("21-no-answers")
        .click("analyse-try-sample")
        .look("22-import");
    tour.click("import-wide").look("22-import-wide").click("import-long");
    tour.click("import-button").look("23-analyse").click("analyse-figures").look("23-evidence");
    tour.pick("Herder")
        .click("report-informants")
        .look("23-informants")
        .click("kept-review")
        .look("23-kept")
        .escape();
    tour.pick("Trader")
        .click("analyse-spread")
        .look("23-too-few")
        .click("report-open")
        .look("23-report")
        .escape();
    tour.click("workspace-preview").click("preview-play").window.harness.run_steps(20);
    tour.click("preview-pause").look("24-preview").click("preview-rules").look("25-rules");
    tour.click("workspace-export").look("26-export");
    tour.click("format-lua").click("names-clips").look("26-export-lua");
    tour.window.drop_file(&folder.path("broken.xml"));
    tour.look("27-unsaved").click("unsaved-discard");
    let count = tour.window.model().problems().len();
    tour.pick(&Message::new("status-problems").with("count", count).to_string())
        .look("28-problems");
    fieldwork(language, theme);
    camp(language, theme);
    mission(language, theme);
    work(language, theme);
    town_life(language, theme);
    together(language, theme);
}

fn camp(language: &str, theme: Theme) {
    let folder = Folder::new();
    let mut tour = Tour::new(&folder, language, theme);
    tour.pick("Refugee camp")
        .click("guide-skip")
        .click("goal")
        .pick("Leave the talking to the leader");
    tour.window
        .reach(&said("condition-add"))
        .press(Modifiers::NONE, Key::Tab)
        .press(Modifiers::NONE, Key::Enter);
    tour.look("60-strategy").click("temperament-open").look("61-temperament").escape();
    tour.pick("Cushite woman").click("tactics").pick("Back");
    tour.window
        .tab_to(&said("scale"))
        .press(Modifiers::NONE, Key::Tab)
        .press(Modifiers::NONE, Key::Tab);
    tour.look("62-scale").click("workspace-preview").pick("The argument").click("preview-play");
    tour.window.harness.run_steps(40);
    tour.click("preview-pause").look("63-events").click("preview-inner").look("64-inner");
    tour.click("feed-why").look("70-why").click("why-edit").look("71-away").click("why-return");
    tour.click("overlays")
        .click("overlay-sight")
        .click("overlay-liking")
        .look("72-overlays")
        .escape();
    tour.click("camera-eyes").look("73-eyes").click("preview-plan").look("65-plan");
    tour.click("shelf-building").look("74-build").click("shelf-indoors").look("75-indoors");
    tour.pick("Marine who stands by").look("76-individual").click("preview-runs");
    for count in (40..=200).rev().step_by(20) {
        let words = Message::new("runs-count").with("count", count as u32);
        tour.pick(&Message::new("stepper-less").with("words", words).to_string());
    }
    let start = |count: u32| Message::new("runs-start").with("count", count).to_string();
    tour.click("runs-compare").pick(&start(40)).look("66-compare");
    tour.click("question").click("measure-hostile").look("67-histogram");
    tour.click("runs-sweep").pick(&start(220)).look("68-sweep");
}

fn fieldwork(language: &str, theme: Theme) {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter};
    let folder = Folder::new();
    let mut study = new_study(&folder, "s", None);
    for (pseudonym, count) in [("A", 6 + 24 + 3), ("B", 6 + 24 + 3 + 10)] {
        let id = begin(&mut study, pseudonym);
        answer(&mut study, id, count);
    }
    let mut tour = Tour::new(&folder, language, theme);
    tour.pick("Border town").click("guide-skip").click("workspace-interview").look("30-no-study");
    tour.click("study-new").look("31-new-study").escape();
    tour.window.drop_file(study.file());
    tour.look("32-sampling").click("study-consent").look("33-consent");
    tour.click("study-voices").look("34-voices").click("study-send").look("35-send").escape();
    tour.click("interview-new").click("consent-agrees").look("36-intake").click("intake-begin");
    tour.window.harness.run_steps(90);
    tour.look("37-demonstration")
        .keys(&[Enter, ArrowDown])
        .look("38-practice")
        .keys(&[Enter, ArrowRight]);
    tour.look("39-practice")
        .keys(&[Enter, Enter, Enter])
        .look("40-missed")
        .click("sitting-hand-back");
    tour.pick("Border guard")
        .pick("Soldier")
        .pick("Police officer")
        .pick("Soldier")
        .pick("Nurse")
        .look("41-sorting");
    tour.keys(&[Enter, ArrowLeft, ArrowUp, ArrowUp]).look("42-position").escape().look("43-panel");
    tour.click("view-map")
        .look("44-map")
        .click("sitting-informant")
        .look("45-informant")
        .click("sitting-leave");
    tour.pick("A")
        .look("46-record")
        .click("interview-resume")
        .keys(&[ArrowRight, ArrowDown])
        .look("47-goal");
    tour.escape().click("sitting-leave").pick("B").click("interview-resume");
    tour.keys(&[ArrowLeft, ArrowUp])
        .look("48-response")
        .keys(&[Enter, ArrowUp])
        .look("49-willingness");
    tour.escape()
        .click("sitting-wind-up")
        .escape()
        .look("50-line-up")
        .keys(&[Enter])
        .look("51-thanks");
}

fn mission(language: &str, theme: Theme) {
    let folder = Folder::new();
    let mut tour = Tour::new(&folder, language, theme);
    tour.pick("The clinic").click("guide-skip").window.press(Modifiers::COMMAND, Key::Num4);
    tour.look("80-briefing").click("page-people").look("81-people");
    tour.click("page-objectives").look("82-objectives").click("page-rules").look("83-rules");
    tour.click("page-dialogue").look("84-dialogue").click("dialogue-try").look("85-trial").escape();
    tour.click("page-events").look("86-events").click("page-words").look("87-words");
    tour.click("page-checks").window.until(|window| window.says(&said("checks-clear")));
    tour.click("page-results").look("89-results");
    tour.click("mission-play").look("90-briefing").click("player-begin").click("view-words");
    let script = Script::new(
        &parse(CLINIC).into(),
        &"admission".into(),
        Some(language).filter(|it| *it == "ar"),
    )
    .unwrap();
    let [doran, reply] =
        ["individual:doran", "line:doran-busy"].map(|key| script.words(&key.into()));
    tour.window.choose(&[&doran, &reply]);
    tour.window.choose(&[&said("step-give-up"), &said("player-anyway"), &said("player-to-review")]);
    tour.window.until(|window| window.says(&said("review-turns-help")));
    tour.look("92-turns").click("review-score").look("93-score");
    tour.click("review-choices").look("94-choices");
}

fn work(language: &str, theme: Theme) {
    let folder = Folder::new();
    let mut tour = Tour::new(&folder, language, theme);
    tour.pick("The kitchen").click("guide-skip").window.press(Modifiers::COMMAND, Key::Num5);
    tour.look("95-tasks")
        .click("preview-work")
        .look("96-items")
        .click("work-processes")
        .look("97-processes");
    tour.click("work-changes")
        .look("98-changes")
        .click("work-tasks")
        .look("99-graph")
        .click("work-dealings")
        .look("9a-manners");
}

fn town_life(language: &str, theme: Theme) {
    let folder = Folder::new();
    let mut tour = Tour::new(&folder, language, theme);
    tour.pick("Market town").click("guide-skip").window.press(Modifiers::COMMAND, Key::Num5);
    tour.look("a0-town").click("preview-plan").click("preview-town").look("a1-scene");
    for page in ["town-people", "table-errands", "town-talk", "table-council", "town-sound"] {
        tour.click(page).look(&format!("a2-{page}"));
    }
}

fn together(language: &str, theme: Theme) {
    let folder = Folder::new();
    let mut tour = Tour::new(&folder, language, theme);
    tour.click("command-join").look("b0-join").escape();
    tour.pick("The food line").click("guide-skip").window.press(Modifiers::COMMAND, Key::Num5);
    tour.click("preview-meanings").look("b1-meanings").window.host("Ana");
    tour.look("b2-lobby").click("together-overview").look("b3-overview");
}

#[test]
fn in_english() {
    tour("en", Theme::Light);
}

#[test]
fn in_english_in_the_dark() {
    tour("en", Theme::Dark);
}

#[test]
fn in_french() {
    tour("fr-CA", Theme::Light);
}

#[test]
fn in_arabic() {
    tour("ar", Theme::Light);
}
