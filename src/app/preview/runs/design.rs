//! What is to be run, and how often.

use super::{Cast, Results};
use crate::experiment::{Dial, Sweep, Trial};
use crate::locale::{Message, msg, tr};
use crate::mind::Tick;
use crate::model::{Model, PersonId, SceneId};
use crate::progress::Progress;
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Choice, Picker, Slider, layout, segments, stepper};
use crate::world::{Senses, Stage};
use egui::Ui;
use std::sync::Arc;

const STEPS: usize = 11;

pub struct Design {
    manner: Manner,
    runs: u32,
    seconds: u32,
    rival: Option<SceneId>,
    /// With the ends of its sweep.
    dial: Option<(Dial, [f64; 2])>,
}

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    Alone,
    Compare,
    Sweep,
}

/// A design that is complete.
#[derive(Clone, PartialEq)]
pub struct Order {
    pub cast: Cast,
    trial: Trial,
    rival: Option<SceneId>,
    sweep: Option<(Dial, Vec<f64>)>,
}

impl Default for Design {
    fn default() -> Self {
        Self { manner: Manner::Alone, runs: 200, seconds: 120, rival: None, dial: None }
    }
}

impl Design {
    pub fn choose(&mut self, ui: &mut Ui, cast: &Cast, stage: &Stage) {
        let manners = [
            (Manner::Alone, tr!("runs-alone")),
            (Manner::Compare, tr!("runs-compare")),
            (Manner::Sweep, tr!("runs-sweep")),
        ];
        layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut self.manner, manners));
        let model = stage.culture().model();
        match self.manner {
            Manner::Alone => {}
            Manner::Compare => match self.rival(cast, model) {
                None => _ = ui.add(Style::Small.text(tr!("runs-no-rival"))),
                Some(rival) => {
                    let all = || {
                        rivals(cast, model)
                            .map(|id| Choice::new(id.clone(), model.scene_name(id)))
                            .collect()
                    };
                    let chosen =
                        Picker::new(tr!("runs-rival"), model.scene_name(&rival)).show(ui, all);
                    self.rival = chosen.or(self.rival.take());
                }
            },
            Manner::Sweep => self.choose_dial(ui, stage),
        }
        stepper(ui, msg!("runs-count", count = self.runs), &mut self.runs, 20..=1000, 20);
        stepper(ui, msg!("runs-seconds", seconds = self.seconds), &mut self.seconds, 30..=3600, 30);
    }

    pub fn order(&self, cast: &Cast, stage: &Stage) -> Option<Order> {
        let length = Tick::from_seconds(self.seconds.into());
        let trial =
            Trial { first_seed: 1, runs: self.runs as usize, length, senses: Senses::Bodily };
        let mut order = Order { cast: cast.clone(), trial, rival: None, sweep: None };
        match self.manner {
            Manner::Alone => {}
            Manner::Compare => order.rival = Some(self.rival(cast, stage.culture().model())?),
            Manner::Sweep => {
                let (dial, ends) = self.dial(stage)?;
                order.sweep = Some((dial.clone(), Sweep::values(&dial, ends, STEPS)));
            }
        }
        Some(order)
    }

    /// The one that was chosen, or else the scene after this one.
    fn rival(&self, cast: &Cast, model: &Model) -> Option<SceneId> {
        let chosen = rivals(cast, model).find(|&id| Some(id) == self.rival.as_ref());
        let next = model.scenes.keys().skip_while(|&id| !cast.is(id)).nth(1);
        chosen.or(next).or_else(|| rivals(cast, model).last()).cloned()
    }

    /// The one that was chosen if it bears on this scene, or else one that does.
    fn dial(&self, stage: &Stage) -> Option<(Dial, [f64; 2])> {
        let is_here = |id: &PersonId| stage.culture().kind(id).is_some();
        let chosen = self.dial.clone().filter(|(dial, _)| dial.persons().iter().all(is_here));
        let persons = || stage.culture().persons().cloned();
        chosen.or_else(|| {
            let pair = [persons().next()?, persons().take(2).last()?];
            Dial::of_relationship(stage.culture().model(), &pair).into_iter().next().map(whole)
        })
    }

    fn choose_dial(&mut self, ui: &mut Ui, stage: &Stage) {
        let Some((dial, mut ends)) = self.dial(stage) else { return };
        let (model, owners) = (stage.culture().model(), dial.persons());
        let pick = |ui: &mut Ui, label: String, shown: Option<&PersonId>, nobody: String| {
            let name = shown.map_or(nobody.clone(), |id| model.person_name(id).into_owned());
            let present = stage.culture().persons().map(|id| Choice::person(model, id).map(Some));
            let choices = || [Choice::new(None, nobody)].into_iter().chain(present).collect();
            layout::labelled(ui, &label, [76.0, CONTROL], |ui| {
                Picker::new(&label, name).show(ui, choices)
            })
        };
        let mut chosen = [owners.first().cloned(), owners.get(1).cloned()];
        if let Some(whose) = pick(ui, tr!("runs-whose"), owners.first(), tr!("preview-rules")) {
            chosen[0] = whose;
        }
        if !owners.is_empty()
            && let Some(toward) =
                pick(ui, tr!("runs-toward"), owners.get(1), tr!("runs-temperament"))
        {
            chosen[1] = toward;
        }
        let dials = match chosen {
            [None, _] => Dial::of_settings(),
            [Some(person), None] => Dial::of_person(&person),
            [Some(person), Some(other)] => Dial::of_relationship(model, &[person, other]),
        };
        let picked = layout::labelled(ui, tr!("runs-value"), [76.0, CONTROL], |ui| {
            let choices =
                || dials.iter().map(|one| Choice::new(one.clone(), one.name(model))).collect();
            Picker::new(tr!("runs-value"), dial.name(model)).show(ui, choices)
        });
        for (end, label) in ends.iter_mut().zip([tr!("runs-from"), tr!("runs-to")]) {
            let slider = Slider::new(&label, *end, dial.range()).step(if dial.is_whole() {
                1.0
            } else {
                0.01
            });
            let moved = layout::labelled(ui, &label, [76.0, 26.0], |ui| slider.show(ui));
            *end = moved.map_or(*end, |(_, value)| value);
        }
        let stand_in = dials.first().filter(|_| !dials.contains(&dial)).cloned();
        self.dial = Some(picked.or(stand_in).map_or((dial, ends), whole));
    }
}

impl Order {
    /// In all.
    pub fn runs(&self) -> usize {
        let steps = self.sweep.as_ref().map_or(1, |(_, values)| values.len());
        self.trial.runs * (steps + usize::from(self.rival.is_some()))
    }

    pub fn carry_out(self, stage: Arc<Stage>, progress: &Progress) -> Result<Results, Message> {
        progress.expect(self.runs());
        if let Some((dial, values)) = self.sweep {
            return Sweep::run(&stage, dial, &values, self.trial, progress).map(Results::Sweep);
        }
        let mut stages = vec![(self.cast, stage.clone())];
        if let Some(rival) = self.rival.map(Cast::Scene) {
            stages.push((rival.clone(), Arc::new(rival.stage(stage.culture().model())?)));
        }
        let batches =
            stages.into_iter().map(|(cast, stage)| Ok((cast, self.trial.run(stage, progress)?)));
        batches.collect::<Result<_, _>>().map(Results::Batches)
    }
}

fn rivals<'a>(cast: &Cast, model: &'a Model) -> impl Iterator<Item = &'a SceneId> {
    model.scenes.keys().filter(|id| !cast.is(id))
}

fn whole(dial: Dial) -> (Dial, [f64; 2]) {
    let ends = dial.range().into_inner().into();
    (dial, ends)
}
