//! One run, played as it happens or scrubbed to any moment.

mod feed;
mod history;
mod inner;
mod labels;
mod resident;
mod rules;
mod screen;
mod tasks;
mod timeline;
mod town;
mod transport;
mod why;

use super::Cast;
use crate::app::Desk;
use crate::diorama::{Angle, Playback, Tint};
use crate::locale::tr;
use crate::mind::Who;
use crate::ui::background;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{layout, segments};
use crate::world::Stage;
use egui::Ui;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How much of a frame may go on simulating.
const FRAME_BUDGET: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Watch {
    pub tab: Tab,
    /// With the cast that it is of.
    run: Option<(Cast, Playback)>,
    transport: transport::Transport,
    screen: screen::Screen,
    selected: Option<Who>,
    /// The Other whose history with the selected individual is plotted.
    plotted: Option<Who>,
    question: Option<why::Question>,
}

/// What is shown beside the scene.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Events,
    Inner,
    Town,
    Tasks,
    Rules,
}

impl Watch {
    /// Plays from the beginning, with this seed or else the last.
    pub fn start(&mut self, seed: Option<u64>) {
        (self.run, self.transport.is_playing) = (None, true);
        self.transport.seed = seed.unwrap_or(self.transport.seed);
    }

    pub fn seed(&self) -> u64 {
        self.transport.seed
    }

    /// The time of the scene, while the user is away changing the tactic behind one of its acts.
    pub fn awaits_return(&self) -> Option<String> {
        let (_, playback) =
            self.run.as_ref().filter(|_| self.question.as_ref().is_some_and(|it| it.is_away))?;
        Some(playback.time(playback.wanted()))
    }

    /// `fresh` is the start of a run of this stage and seed, if one has been made already.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        (cast, stage): (&Cast, &Arc<Stage>),
        fresh: Option<Playback>,
        heading: &mut dyn FnMut(&mut Ui),
    ) {
        let mut playback = self.resume(cast, stage, fresh);
        if self.transport.is_playing {
            // A long wait for a frame, as when another workspace was shown, is not played through.
            let waited = f64::from(ui.input(|input| input.stable_dt).min(0.25));
            self.question = None;
            playback.advance(waited * self.transport.speed);
            ui.ctx().request_repaint();
        }
        if self.tab == Tab::Inner && self.selected.is_none() {
            self.selected = stage.everyone().next();
        }
        playback.attend_to(self.selected.filter(|_| self.tab == Tab::Inner));
        let started = Instant::now();
        // Where drawing is slow, the simulation is given as long.
        let half = Duration::try_from_secs_f32(ui.input(|input| input.stable_dt) / 2.0);
        let budget = half.unwrap_or_default().clamp(FRAME_BUDGET, 10 * FRAME_BUDGET);
        if !playback.work(|| started.elapsed() < budget) {
            ui.ctx().request_repaint();
            if !self.transport.is_playing {
                background::mark_awaited(ui.ctx());
            }
        }
        let before =
            (playback.wanted(), self.transport.seed, self.selected, self.tab, self.screen.overlays);
        layout::details_panel(ui, |ui| self.details(ui, desk, &mut playback));
        layout::centre(ui, |ui| {
            heading(ui);
            layout::footer(ui, "transport", |ui| self.transport.show(ui, &mut playback));
            match self.screen.show(ui, desk, &playback, self.selected, self.transport.is_playing) {
                Some(screen::Click::Person(who)) => {
                    (self.selected, self.tab) = (
                        Some(who),
                        if matches!(self.tab, Tab::Tasks | Tab::Town) {
                            self.tab
                        } else {
                            Tab::Inner
                        },
                    )
                }
                Some(screen::Click::Nobody) if self.tab == Tab::Inner => {
                    (self.selected, self.tab) = (None, Tab::Events)
                }
                Some(screen::Click::Nobody) => self.selected = None,
                Some(screen::Click::Act(act)) => self.ask(&mut playback, act),
                None => {}
            }
        });
        if before
            != (
                playback.wanted(),
                self.transport.seed,
                self.selected,
                self.tab,
                self.screen.overlays,
            )
        {
            ui.ctx().request_repaint();
        }
        self.run = Some((cast.clone(), playback));
    }

    /// The run that was being watched. After an edit it is run again, to the same moment.
    fn resume(&mut self, cast: &Cast, stage: &Arc<Stage>, fresh: Option<Playback>) -> Playback {
        let old = self.run.take().filter(|(known, _)| known == cast).map(|(_, old)| old);
        let old = match old {
            Some(old) if old.stage().is_same(stage) && old.seed() == self.transport.seed => {
                return old;
            }
            other => other,
        };
        let same = |who| stage.find(old.as_ref()?.stage().id(who).as_str());
        (self.selected, self.plotted) = (self.selected.and_then(same), self.plotted.and_then(same));
        let angle = match self.screen.director.angle() {
            Angle::Follow(who) => same(who).map(Angle::Follow),
            Angle::Eyes(who) => same(who).map(Angle::Eyes),
            other => old.is_some().then_some(other),
        };
        match angle {
            Some(angle) => self.screen.director.cut_to(angle),
            None => self.screen.director = Default::default(),
        }
        let mut playback =
            fresh.unwrap_or_else(|| Playback::new(stage.clone(), self.transport.seed));
        // Its numbers may now stand for other things, or for nothing.
        self.screen.overlays.tint.take_if(|it| *it != Tint::Faction);
        let is_new = old.is_none();
        match old.filter(|old| old.seed() == playback.seed()) {
            Some(old) => playback.seek(old.wanted()),
            None => {
                self.question = None;
                if self.tab == Tab::Events && stage.scene().duties().next().is_some() && is_new {
                    self.tab = Tab::Tasks;
                }
                if is_new {
                    self.transport.speed =
                        self.transport.speed.min(transport::FASTEST_OUTSIDE_TOWN);
                }
                if is_new && stage.clock().is_some() && self.tab != Tab::Rules {
                    self.tab = Tab::Town;
                }
            }
        }
        playback
    }

    /// Stops at an act, and explains it.
    fn ask(&mut self, playback: &mut Playback, act: crate::diorama::Act) {
        playback.seek(act.span[0].seconds() + 0.6 * act.span[1].since(act.span[0]).seconds());
        (self.transport.is_playing, self.tab, self.selected) =
            (false, Tab::Events, Some(act.deed.actor));
        self.question = Some(why::Question::new(playback.stage(), act));
    }

    fn details(&mut self, ui: &mut Ui, desk: &Desk, playback: &mut Playback) {
        let world = &playback.moment().world;
        let (has_tasks, is_town) = (world.workers().next().is_some(), world.town().is_some());
        // There is room for four, so in a town the tasks have a tab only while they are shown.
        let shows_tasks = has_tasks && (!is_town || self.tab == Tab::Tasks);
        let tabs = [
            (Tab::Town, tr!("preview-town"), is_town),
            (
                Tab::Events,
                if has_tasks || is_town {
                    tr!("preview-events-briefly")
                } else {
                    tr!("preview-events")
                },
                true,
            ),
            (Tab::Inner, tr!("preview-inner"), true),
            (Tab::Tasks, tr!("work-tasks"), shows_tasks),
            (Tab::Rules, tr!("preview-rules"), !(is_town && shows_tasks)),
        ];
        let tabs: Vec<_> =
            tabs.into_iter().filter(|it| it.2).map(|(tab, name, _)| (tab, name)).collect();
        if tabs.iter().all(|it| it.0 != self.tab) {
            self.tab = Tab::Events;
        }
        layout::line(ui, CONTROL, |ui| segments(ui, &mut self.tab, tabs));
        let asked = match self.tab {
            Tab::Events if self.question.is_some() => {
                self.question.take_if(|question| !question.show(ui, desk, playback));
                None
            }
            Tab::Events => feed::show(ui, playback),
            Tab::Inner => self
                .selected
                .as_mut()
                .and_then(|who| inner::show(ui, playback, who, &mut self.plotted)),
            Tab::Town => {
                if town::show(ui, playback, &mut self.screen.overlays.tint, &mut self.selected) {
                    self.tab = Tab::Tasks;
                }
                None
            }
            Tab::Tasks => return tasks::show(ui, desk, playback, &mut self.selected),
            Tab::Rules => return rules::show(ui, desk),
        };
        asked.into_iter().for_each(|act| self.ask(playback, act));
    }
}
