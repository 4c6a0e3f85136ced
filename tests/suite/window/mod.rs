//! The app, driven through the labels that a screen reader would give.

mod analyse;
mod export;
mod fieldwork;
mod files;
mod finger;
mod informant;
mod main_job;
mod minds;
mod mission;
mod preview;
mod recovery;
mod sharing;
mod together;
mod tour;
mod town;
mod work;
mod workbench;

use crate::support::Folder;
use eframe::egui::accesskit::Role;
use eframe::egui::{DroppedFile, Event, Key, Modifiers, PointerButton, Pos2, Rect, ViewportEvent};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, HarnessBuilder};
use peoplekit::app::{App, Options};
use peoplekit::model::Model;
use peoplekit::space::Point;
use std::path::{Path, PathBuf};

pub struct Window {
    harness: Harness<'static, App>,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// A message in the language on screen.
fn said(key: &'static str) -> String {
    peoplekit::locale::Message::new(key).to_string()
}

impl Window {
    pub fn open(folder: &Folder, model: Option<&str>) -> Self {
        Self::built(Harness::builder(), Self::options(folder, model))
    }

    fn options(folder: &Folder, model: Option<&str>) -> Options {
        let model = model.map(|name| folder.path(name));
        Options {
            model,
            folder: folder.path(""),
            own_folder: Some(folder.path("own")),
            ..Options::default()
        }
    }

    fn built(builder: HarnessBuilder<App>, options: Options) -> Self {
        let harness =
            builder.with_size([1280.0, 720.0]).build_eframe(|context| App::new(context, options));
        let mut window = Self { harness };
        window.settle();
        window
    }

    pub fn model(&self) -> &Model {
        self.harness.state().model().unwrap()
    }

    pub fn position(&self, person: &str, other: &str) -> Point {
        self.model().view(&person.into(), &other.into()).position()
    }

    /// Lets jobs finish and popups find their size.
    pub fn settle(&mut self) {
        self.harness.run_steps(3);
        while self.harness.state().is_busy() {
            // Frames that only wait would take a core from the job.
            std::thread::sleep(std::time::Duration::from_millis(20));
            self.harness.step();
        }
        self.harness.run_steps(3);
    }

    /// Runs frames until another thread has brought something about.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let came = (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            self.harness.step();
            holds(self)
        });
        assert!(came, "it never came: {:?}", self.labels());
    }

    fn labels(&self) -> Vec<String> {
        self.harness
            .query_all_by(|_| true)
            .filter_map(|node| node.accesskit_node().label().or(node.value()))
            .collect()
    }

    pub fn says(&self, words: &str) -> bool {
        let describes = |node: &egui_kittest::kittest::AccessKitNode<'_>| {
            node.description().is_some_and(|it| it.contains(words))
        };
        self.harness
            .query_all_by_label_contains(words)
            .chain(self.harness.query_all_by(describes))
            .next()
            .is_some()
    }

    /// Of the controls with this label, or else with a label that holds it, the one drawn last.
    #[track_caller]
    pub fn place(&self, label: &str) -> Rect {
        let is_control = |node: &egui_kittest::Node<'_>| {
            !matches!(node.accesskit_node().role(), Role::Label | Role::TextRun)
        };
        let exact = self.harness.query_all_by_label(label).rfind(is_control);
        let found =
            exact.or_else(|| self.harness.query_all_by_label_contains(label).rfind(is_control));
        let Some(found) = found else { panic!("no {label:?} among {:?}", self.labels()) };
        found.rect()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_at(self.place(label).center())
    }

    pub fn click_at(&mut self, at: Pos2) -> &mut Self {
        self.drag(&[at])
    }

    /// Presses at the first point, passes through the rest, and lets go.
    pub fn drag(&mut self, path: &[Pos2]) -> &mut Self {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.harness.event(Event::PointerMoved(path[0]));
        self.harness.event(button(path[0], true));
        path[1..].iter().for_each(|&at| self.harness.event(Event::PointerMoved(at)));
        self.harness.event(button(path[path.len() - 1], false));
        self.harness.event(Event::PointerGone);
        self.settle();
        self
    }

    #[track_caller]
    pub fn drag_to(&mut self, label: &str, to: Pos2) -> &mut Self {
        let from = self.place(label).center();
        self.drag(&[from, from.lerp(to, 0.5), to, to])
    }

    /// Where a point of the map is on the screen.
    pub fn on_map(&self, affinity: f32, dominance: f32) -> Pos2 {
        self.place("Map of affinity and dominance")
            .lerp_inside([(1.0 + affinity) / 2.0, (1.0 - dominance) / 2.0])
    }

    /// Presses Tab until the keyboard is on this control.
    #[track_caller]
    pub fn tab_to(&mut self, label: &str) -> &mut Self {
        let is_there = |harness: &Harness<'_, App>| {
            harness.query_all_by_label(label).any(|node| node.is_focused())
        };
        let presses = (0..100).find(|_| is_there(&self.press(Modifiers::NONE, Key::Tab).harness));
        assert!(presses.is_some(), "Tab never reaches {label:?}");
        self
    }

    pub fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.into())));
        self.settle();
        self
    }

    pub fn ask_to_close(&mut self) {
        self.harness
            .input_mut()
            .viewports
            .values_mut()
            .for_each(|window| window.events.push(ViewportEvent::Close));
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.harness.event(Event::Text(text.into()));
        self.settle();
        self
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
        self
    }
}
