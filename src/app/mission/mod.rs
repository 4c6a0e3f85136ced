//! The Mission workspace. Each page changes a draft of the mission, which then becomes one edit.

mod briefing;
mod checks;
mod customs;
mod dialogue;
mod effects;
mod form;
mod incidents;
mod objectives;
mod people;
mod results;
mod vocabulary;
mod wizard;
mod words;

use super::Desk;
use super::desk::{Request, Revision};
use crate::app::form::invitation;
use crate::formats::mission::Class;
use crate::locale::{Message, msg, tr};
use crate::mission::Script;
use crate::model::mission::{Mission, Part, TextKey};
use crate::model::{Edit, MissionId, Model, Place, Problem};
use crate::player::{Cue, Player};
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, Choice, Picker, Row, layout};
use egui::Ui;
use egui_phosphor::regular as icons;
use form::Form;
use std::path::PathBuf;
use std::sync::Arc;
use strum::VariantArray;

#[derive(Default)]
pub struct Missions {
    current: Option<MissionId>,
    page: Page,
    /// What is selected on the pages that are lists.
    part: Option<Part>,
    people: people::People,
    dialogue: dialogue::Dialogue,
    words: words::Words,
    results: Option<(PathBuf, Arc<Class>)>,
    wizard: Option<wizard::Wizard>,
}

/// What the shell is asked to do.
pub enum Errand {
    Play(Result<Box<Player>, Message>),
    Host(MissionId),
    /// It asks where, for a file with this extension.
    Save(Paper, &'static str),
    /// From the app's own folder, unless it asks for another.
    ReadResults {
        asks: bool,
    },
    ImportTranslations(MissionId),
    /// In place of whatever is being said.
    Hear(Cue),
    Record,
    KeepRecording(Slot),
    DropRecording,
    ImportSound(Slot),
}

pub enum Paper {
    Script(Arc<Script>),
    /// With empty columns for these languages too.
    Translations(Arc<Script>, Vec<String>),
    Class(Arc<Class>),
}

/// Where a recording goes.
#[derive(Clone, PartialEq)]
pub struct Slot {
    pub mission: MissionId,
    pub language: String,
    pub key: TextKey,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, VariantArray)]
enum Page {
    #[default]
    Briefing,
    People,
    Objectives,
    Customs,
    Dialogue,
    Incidents,
    Words,
    Checks,
    Results,
}

impl Missions {
    pub fn visit(&mut self, model: &Model, id: MissionId, part: Part) {
        self.page = match &part {
            Part::Whole => Page::Briefing,
            Part::Objective(_) => Page::Objectives,
            Part::Custom(_) => Page::Customs,
            Part::Incident(_) => Page::Incidents,
            Part::Topic(_) | Part::Line(_) => Page::Dialogue,
            Part::Walkthrough(_) => Page::Checks,
        };
        model.missions.get(&id).into_iter().for_each(|mission| self.dialogue.visit(mission, &part));
        (self.current, self.part) = (Some(id), Some(part));
    }

    pub fn show_results(&mut self, folder: PathBuf, class: Class) {
        self.results = Some((folder, Arc::new(class)));
    }

    pub fn forget_results(&mut self) {
        self.results = None;
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk, problems: Arc<Vec<Problem>>) {
        let model = &desk.model;
        if let Some(made) = self.wizard.as_mut().and_then(|wizard| wizard.show(ui, desk)) {
            self.wizard = None;
            if made.is_some() {
                *self = Self { current: made, page: Page::Dialogue, ..Self::default() };
            }
        }
        let current = self.current.as_ref().and_then(|id| model.missions.get_key_value(id));
        let Some((id, mission)) = current.or(model.missions.first()) else {
            return self.invite(ui, desk);
        };
        let own = |problem: &'_ Problem| match &problem.place {
            Place::Mission(own, part) if own == id => Some((part.clone(), problem.message.clone())),
            _ => None,
        };
        let form = Form::new(desk, id, mission, problems.iter().filter_map(own).collect());
        layout::list_panel(ui, |ui| self.pages(ui, &form));
        let mut draft = Mission::clone(mission);
        let mut scene = None;
        match self.page {
            Page::Briefing => briefing::show(ui, &form, &mut draft),
            Page::People => scene = self.people.show(ui, &form, &mut draft),
            Page::Objectives => objectives::show(ui, &form, &mut draft, &mut self.part),
            Page::Customs => customs::show(ui, &form, &mut draft, &mut self.part),
            Page::Dialogue => self.dialogue.show(ui, &form, &mut draft),
            Page::Incidents => incidents::show(ui, &form, &mut draft, &mut self.part),
            Page::Words => self.words.show(ui, &form, &mut draft),
            Page::Checks => checks::show(ui, &form, &mut draft),
            Page::Results => results::show(ui, &form, self.results.as_ref()),
        }
        if draft != **mission || scene.is_some() {
            let edits = scene.map(|scene| Edit::PutScene(draft.scene.clone(), scene)).into_iter();
            let value = Edit::Several(
                edits.chain([Edit::PutMission(id.clone(), Arc::new(draft))]).collect(),
            );
            desk.revise(Revision { value, gesture: form.gesture() });
        }
    }

    fn invite(&mut self, ui: &mut Ui, desk: &Desk) {
        layout::centre(ui, |ui| {
            invitation(ui, [msg!("mission-none"), msg!("mission-none-help")], |ui| {
                if Button::primary(tr!("mission-new")).icon(icons::MAGIC_WAND).pressed(ui) {
                    self.wizard = Some(wizard::Wizard::new(&desk.model));
                }
            });
        });
    }

    fn pages(&mut self, ui: &mut Ui, form: &Form<'_>) {
        let model = &form.desk.model;
        layout::footer(ui, "play", |ui| {
            if Button::primary(tr!("mission-play")).icon(icons::PLAY).wide().pressed(ui) {
                form.ask(Errand::Play(Player::new(model, form.id).map(Box::new)));
            }
            if Button::plain(tr!("together-host")).icon(icons::USERS_THREE).wide().pressed(ui) {
                form.ask(Errand::Host(form.id.clone()));
            }
        });
        layout::line_from_end(ui, CONTROL, |ui| {
            if Button::quiet(tr!("mission-new")).icon_only(icons::PLUS).pressed(ui) {
                self.wizard = Some(wizard::Wizard::new(model));
            }
            let all = || {
                model
                    .missions
                    .keys()
                    .map(|id| Choice::new(id.clone(), model.mission_name(id)))
                    .collect()
            };
            if let Some(id) = layout::rest(ui, |ui| {
                Picker::new(tr!("workspace-mission"), model.mission_name(form.id)).show(ui, all)
            }) {
                *self = Self { current: Some(id), page: self.page, ..Self::default() };
            }
        });
        ui.add_space(GAP / 2.0);
        layout::scrolling(ui, ui.available_height(), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for &page in Page::VARIANTS {
                let (name, icon, count) = page.describe(form);
                if ui
                    .add(
                        Row::new(name)
                            .icon(icon)
                            .trailing(Some(count).filter(|&it| it > 0))
                            .selected(page == self.page),
                    )
                    .clicked()
                {
                    self.page = page;
                    if page == Page::Results && self.results.is_none() {
                        form.desk.ask(Request::Mission(Errand::ReadResults { asks: false }));
                    }
                }
            }
        });
    }
}

impl Page {
    fn describe(self, form: &Form<'_>) -> (Message, &'static str, usize) {
        let mission = form.words.mission;
        match self {
            Self::Briefing => (msg!("page-briefing"), icons::SCROLL, 0),
            Self::People => (msg!("page-people"), icons::USERS, 0),
            Self::Objectives => (msg!("page-objectives"), icons::FLAG, mission.objectives.len()),
            Self::Customs => (msg!("page-rules"), icons::HANDSHAKE, mission.customs.len()),
            Self::Dialogue => (msg!("page-dialogue"), icons::CHATS, mission.lines.len()),
            Self::Incidents => (msg!("page-events"), icons::LIGHTNING, mission.incidents.len()),
            Self::Words => (msg!("page-words"), icons::TRANSLATE, 0),
            Self::Checks => (
                msg!("page-checks"),
                if form.problems.is_empty() { icons::CHECK_CIRCLE } else { icons::WARNING },
                form.problems.len(),
            ),
            Self::Results => (msg!("page-results"), icons::CHART_BAR, 0),
        }
    }
}
