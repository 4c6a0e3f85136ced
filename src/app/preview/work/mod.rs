//! The editors of everyday work. Each page changes a draft of it, which then becomes one edit.

mod changes;
mod dealings;
mod graph;
mod items;
mod processes;
mod step;
mod tasks;

use super::Cast;
use crate::app::Desk;
use crate::app::desk::Revision;
use crate::app::form::{Fields, help, new_name};
use crate::locale::tr;
use crate::model::work::{Entry, Work};
use crate::model::{Edit, ItemId, Model, Place, Problem, Scene, SceneId};
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Choice, Row, layout, segments};
use egui::Ui;
use egui_phosphor::regular as icons;
use std::cell::RefCell;
use std::sync::Arc;

#[derive(Default)]
pub struct Workroom {
    page: Page,
    /// What is selected on the pages that are lists.
    entry: Option<Entry>,
    tasks: tasks::Tasks,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Items,
    Processes,
    Changes,
    Tasks,
    Dealings,
}

/// What every page is given for one frame.
struct Sheet<'a> {
    desk: &'a Desk,
    /// As it was before this frame.
    model: &'a Model,
    /// The one that is chosen in the list.
    scene: Option<(&'a SceneId, &'a Arc<Scene>)>,
    fields: Fields<Entry>,
    /// What goes with the change to the work.
    more: RefCell<Vec<Edit>>,
}

impl Workroom {
    pub fn visit(&mut self, model: &Model, entry: Entry) {
        self.page = match &entry {
            Entry::Whole => Page::Dealings,
            Entry::Item(_) => Page::Items,
            Entry::Process(_) => Page::Processes,
            Entry::Change(_) => Page::Changes,
            Entry::Task(id) => {
                self.tasks.visit(&model.work, id);
                Page::Tasks
            }
        };
        self.entry = Some(entry);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        (cast, problems): (&Cast, &[Problem]),
        heading: &mut dyn FnMut(&mut Ui),
    ) {
        let own = |it: &Problem| {
            if let Place::Work(entry) = &it.place {
                Some((entry.clone(), it.message.clone()))
            } else {
                None
            }
        };
        let (model, page) = (&*desk.model, self.page);
        let scene = model.scenes.iter().find(|(id, _)| cast.is(id));
        let sheet = Sheet {
            desk,
            model,
            scene,
            fields: Fields::new(problems.iter().filter_map(own).collect()),
            more: RefCell::default(),
        };
        let mut work = Work::clone(&model.work);
        match (page, &self.entry) {
            (Page::Items, Some(Entry::Item(id))) => items::details(ui, &sheet, &mut work, id),
            (Page::Processes, Some(Entry::Process(id))) => {
                processes::details(ui, &sheet, &mut work, id)
            }
            (Page::Changes, Some(Entry::Change(id))) => changes::details(ui, &sheet, &mut work, id),
            (Page::Tasks, _) => self.tasks.details(ui, &sheet, &mut work),
            _ => {}
        }
        layout::centre(ui, |ui| {
            heading(ui);
            let pages = [
                (Page::Items, tr!("work-items")),
                (Page::Processes, tr!("work-processes")),
                (Page::Changes, tr!("work-changes")),
                (Page::Tasks, tr!("work-tasks")),
                (Page::Dealings, tr!("work-dealings")),
            ];
            if layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut self.page, pages)) {
                ui.ctx().request_repaint();
            }
            match page {
                Page::Items => items::list(ui, &sheet, &mut work, &mut self.entry),
                Page::Processes => processes::list(ui, &sheet, &mut work, &mut self.entry),
                Page::Changes => changes::list(ui, &sheet, &mut work, &mut self.entry),
                Page::Tasks => self.tasks.show(ui, &sheet, &mut work),
                Page::Dealings => dealings::show(ui, &sheet, &mut work),
            }
        });
        let (gesture, mut edits) = (sheet.gesture(), sheet.more.into_inner());
        if work != *model.work {
            // A model's first piece of work brings the actions that it can be taken as.
            edits.extend(
                model
                    .work
                    .is_empty()
                    .then(|| model.usual_dealings())
                    .filter(|_| work.dealings.is_empty()),
            );
            edits.insert(0, Edit::PutWork(work.into()));
        }
        if !edits.is_empty() {
            desk.revise(Revision { value: Edit::Several(edits), gesture });
        }
    }
}

impl std::ops::Deref for Sheet<'_> {
    type Target = Fields<Entry>;

    fn deref(&self) -> &Fields<Entry> {
        &self.fields
    }
}

impl Sheet<'_> {
    fn items(&self) -> Vec<Choice<ItemId>> {
        Choice::items(self.model)
    }

    /// With the one that is chosen now, whatever it is.
    fn containers(&self, chosen: Option<&ItemId>) -> Vec<Choice<ItemId>> {
        let is_one = |it: &Choice<ItemId>| {
            self.model.work.items[&it.value].capacity > 0 || Some(&it.value) == chosen
        };
        self.items().into_iter().filter(is_one).collect()
    }

    /// Entries, each with its title and a line about it. One is always selected.
    fn rows(&self, ui: &mut Ui, rows: Vec<(Entry, String, String)>, selected: &mut Option<Entry>) {
        if !rows.iter().any(|(entry, ..)| Some(entry) == selected.as_ref()) && !rows.is_empty() {
            *selected = rows.first().map(|(entry, ..)| entry.clone());
            ui.ctx().request_repaint();
        }
        layout::scrolling(ui, ui.available_height(), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (entry, title, detail) in rows {
                let row = Row::new(title)
                    .detail(Some(detail).filter(|it| !it.is_empty()))
                    .selected(Some(&entry) == selected.as_ref());
                let picture =
                    if let Entry::Item(id) = &entry { self.model.work.items.get(id) } else { None };
                let row = if picture.is_some() { row.indent(items::PICTURE.x + 8.0) } else { row };
                let response =
                    ui.add(if self.is_flawed(&entry) { row.icon(icons::WARNING) } else { row });
                picture
                    .filter(|_| ui.is_rect_visible(response.rect))
                    .into_iter()
                    .for_each(|it| items::paint_beside(ui, response.rect, it));
                if response.clicked() {
                    *selected = Some(entry);
                    ui.ctx().request_repaint();
                }
            }
        });
    }
}
