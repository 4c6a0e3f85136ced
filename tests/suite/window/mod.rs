//! The app, driven through the labels that a screen reader would give.

mod files;
mod main_job;

use crate::support::Folder;
use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect};
use egui_kittest::kittest::Queryable;
use egui_kittest::{Harness, HarnessBuilder};
use peoplekit::app::{App, Options};
use peoplekit::model::Model;
use peoplekit::space::Point;

pub struct Window {
    harness: Harness<'static, App>,
}

impl Window {
    pub fn open(folder: &Folder, model: Option<&str>) -> Self {
        Self::built(Harness::builder(), folder, model)
    }

    fn built(builder: HarnessBuilder<App>, folder: &Folder, model: Option<&str>) -> Self {
        let options = Options {
            model: model.map(|name| folder.path(name)),
            folder: folder.path(""),
            ..Options::default()
        };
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
            std::thread::yield_now();
            self.harness.step();
        }
        self.harness.run_steps(3);
    }

    pub fn says(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    /// Of the controls with this label, or else with a label that holds it, the one drawn last.
    #[track_caller]
    pub fn place(&self, label: &str) -> Rect {
        use egui_kittest::kittest::NodeT;
        let is_control = |node: &egui_kittest::Node<'_>| {
            !matches!(node.accesskit_node().role(), Role::Label | Role::TextRun)
        };
        let exact = self.harness.query_all_by_label(label).rfind(is_control);
        let found =
            exact.or_else(|| self.harness.query_all_by_label_contains(label).rfind(is_control));
        found.unwrap_or_else(|| panic!("no {label:?} in {:#?}", self.harness.root())).rect()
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
