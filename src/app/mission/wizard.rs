//! A first, playable mission from a few questions.

use crate::app::Desk;
use crate::locale::{Message, msg, tr};
use crate::model::mission::{MAX_CAST, Mission, Outline, Phrasing};
use crate::model::{IndividualId, MissionId, Model, PersonId, SceneId};
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Choice, Face, Picker, TextField, layout};
use egui::{Id, Ui};

const STEPS: usize = 4;

pub struct Wizard {
    outline: Outline,
    step: usize,
}

impl Wizard {
    pub fn new(model: &Model) -> Self {
        let mut wizard = Self { outline: Outline::new(scenes(model).next().cloned()), step: 0 };
        wizard.recast(model);
        wizard
    }

    /// Once it is over, gives the mission that was made, if one was.
    pub fn show(&mut self, ui: &Ui, desk: &Desk) -> Option<Option<MissionId>> {
        let titles =
            [msg!("wizard-where"), msg!("wizard-who"), msg!("wizard-what"), msg!("wizard-how")];
        let (is_last, mut answer) = (self.step + 1 == STEPS, None);
        let is_dismissed = layout::dialog(ui, tr!("mission-new"), 560.0, |ui| {
            ui.add(Style::Heading.text(tr!(
                "wizard-step",
                step = self.step + 1,
                steps = STEPS,
                title = titles[self.step].clone()
            )));
            let is_entered = self.questions(ui, &desk.model);
            let is_ready = self.step != 1
                || self.outline.player.is_err()
                || self.outline.player != self.outline.informant;
            answer = layout::confirm(
                ui,
                if is_last { tr!("wizard-make") } else { tr!("wizard-next") },
                is_ready,
                |ui| {
                    if self.step > 0 && Button::quiet(tr!("wizard-back")).pressed(ui) {
                        self.step -= 1;
                    }
                },
            )
            .or(is_entered.then_some(true));
        });
        match answer.or(is_dismissed.then_some(false))? {
            false => Some(None),
            true if is_last => {
                let built = self.outline.clone().build(&desk.model);
                desk.attempt(built.clone().map(|(_, edit)| edit));
                Some(built.ok().map(|(id, _)| id))
            }
            true => {
                self.step += 1;
                None
            }
        }
    }

    /// Returns whether Enter was pressed in the last field.
    fn questions(&mut self, ui: &mut Ui, model: &Model) -> bool {
        let (stock, outline) = (Outline::new(None).completed(), &mut self.outline);
        let mut last = None;
        let mut field = |ui: &mut Ui, label: Message, text: &mut String, hint: &str| {
            ui.add(Style::Caption.text(&label));
            let field = TextField::new(Id::new(label.key()), text, label).hint(hint);
            last = Some(ui.add(if last.is_none() { field.first() } else { field }));
        };
        match self.step {
            0 => {
                field(ui, msg!("wizard-name"), &mut outline.name, &stock.name);
                let name = |scene: Option<&_>| {
                    scene.map_or_else(|| tr!("wizard-new-scene"), |id| model.scene_name(id).into())
                };
                let fit = scenes(model).map(Some);
                ui.add(Style::Caption.text(tr!("wizard-scene")));
                let all =
                    || fit.chain([None]).map(|id| Choice::new(id.cloned(), name(id))).collect();
                if let Some(scene) =
                    Picker::new(tr!("wizard-scene"), name(outline.scene.as_ref())).show(ui, all)
                {
                    outline.scene = scene;
                    self.recast(model);
                }
            }
            1 => {
                let scene = outline.scene.clone();
                for (label, part) in [
                    (msg!("wizard-player"), &mut outline.player),
                    (msg!("wizard-informant"), &mut outline.informant),
                ] {
                    let all = cast(model, scene.as_ref());
                    let shown = all
                        .iter()
                        .find(|choice| choice.value == *part)
                        .map(|choice| choice.name.clone());
                    ui.add(Style::Caption.text(&label));
                    Picker::new(label, shown.unwrap_or_default())
                        .show(ui, || all)
                        .into_iter()
                        .for_each(|chosen| *part = chosen);
                }
            }
            2 => {
                field(ui, msg!("wizard-question"), &mut outline.question, &stock.question);
                field(ui, msg!("wizard-answer"), &mut outline.answer, &stock.answer);
            }
            _ => {
                field(ui, msg!("wizard-rule"), &mut outline.custom, &stock.custom);
                field(ui, msg!("rule-explanation"), &mut outline.explanation, &stock.explanation);
                field(ui, msg!("wizard-polite"), &mut outline.polite, &stock.polite);
                field(ui, msg!("wizard-rude"), &mut outline.rude, &stock.rude);
            }
        }
        last.is_some_and(|it| TextField::is_entered(&it))
    }

    /// The first of the scene is asked, and the last of the others plays. The model's own Persons fill in.
    fn recast(&mut self, model: &Model) {
        let scene = self.outline.scene.as_ref().and_then(|id| model.scenes.get(id));
        let mut present = scene.into_iter().flat_map(|it| &it.individuals).map(|it| it.id.clone());
        let mut persons = model.persons.keys().filter(|id| **id != PersonId::root()).cloned();
        let mut newcomer = || persons.next().unwrap_or_else(PersonId::root);
        self.outline.informant = present.next().ok_or_else(&mut newcomer);
        self.outline.player = present.next_back().ok_or_else(newcomer);
    }
}

/// Those of a scene, and then a newcomer of each Person.
fn cast(model: &Model, scene: Option<&SceneId>) -> Vec<Choice<Result<IndividualId, PersonId>>> {
    let mission = scene.map(|id| Mission::new(id.clone(), "".into()));
    let present = mission.iter().map(|mission| Phrasing::new(model, mission)).flat_map(|words| {
        let people = words.scene().into_iter().flat_map(|scene| &scene.individuals);
        people.map(move |one| Choice {
            face: Some(Face::of(model, &one.person)),
            ..Choice::new(Ok(one.id.clone()), words.individual(&one.id))
        })
    });
    let new = model.persons.keys().map(|id| Choice {
        name: tr!("wizard-newcomer", person = model.person_name(id)),
        ..Choice::person(model, id).map(Err)
    });
    present.chain(new).collect()
}

/// Those with room for a player and an adviser.
fn scenes(model: &Model) -> impl Iterator<Item = &SceneId> {
    model.scenes.iter().filter(|(_, it)| it.population() + 2 <= MAX_CAST).map(|(id, _)| id)
}
