//! A first, playable mission from a few questions.

use crate::app::Desk;
use crate::locale::{Message, msg, tr};
use crate::model::mission::{MAX_CAST, Mission, Outline, Phrasing};
use crate::model::{IndividualId, MissionId, Model, PersonId};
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
        let mut wizard =
            Self { outline: Outline::new(model.scenes.keys().next().cloned()), step: 0 };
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
            self.questions(ui, &desk.model);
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
            );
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

    fn questions(&mut self, ui: &mut Ui, model: &Model) {
        let (stock, outline) = (Outline::new(None).completed(), &mut self.outline);
        let field = |ui: &mut Ui, label: Message, text: &mut String, hint: &str| {
            ui.add(Style::Caption.text(&label));
            ui.add(TextField::new(Id::new(label.key()), text, label).hint(hint));
        };
        match self.step {
            0 => {
                field(ui, msg!("wizard-name"), &mut outline.name, &stock.name);
                let name = |scene: Option<&_>| {
                    scene.map_or_else(|| tr!("wizard-new-scene"), |id| model.scene_name(id).into())
                };
                let fit = model
                    .scenes
                    .iter()
                    .filter(|(_, scene)| scene.population() + 2 <= MAX_CAST)
                    .map(|(id, _)| Some(id));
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
    }

    /// The first of the scene is asked, and the last plays. An empty scene gets the model's first two Persons.
    fn recast(&mut self, model: &Model) {
        let people = self
            .outline
            .scene
            .as_ref()
            .and_then(|id| model.scenes.get(id))
            .map_or(&[][..], |scene| &scene.individuals);
        let mut named = model.persons.keys().filter(|id| **id != PersonId::root()).cloned();
        let mut part = |one: Option<&crate::model::Individual>| {
            one.map(|one| one.id.clone()).ok_or_else(|| named.next().unwrap_or_else(PersonId::root))
        };
        self.outline.informant = part(people.first());
        self.outline.player = match people {
            [] => part(None),
            [_] => Err(PersonId::root()),
            [.., last] => part(Some(last)),
        };
    }
}

/// Those of a scene, and then a newcomer of each Person.
fn cast(
    model: &Model,
    scene: Option<&crate::model::SceneId>,
) -> Vec<Choice<Result<IndividualId, PersonId>>> {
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
