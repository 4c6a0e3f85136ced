//! Each topic as a graph of lines, beside the details of the one that is selected.

mod details;
mod graph;
mod trial;

use super::form::Form;
use crate::app::flow::Flow;
use crate::locale::{msg, tr};
use crate::model::mission::{Line, Mission, Part, Speaker, Topic, unused_id};
use crate::model::{LineId, TopicId};
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Button, Choice, Picker, layout};
use egui::Ui;
use egui_phosphor::regular as icons;

#[derive(Default)]
pub struct Dialogue {
    topic: Option<TopicId>,
    /// Without one, the topic itself is selected.
    line: Option<LineId>,
    graph: Flow<TopicId, graph::Node>,
    trial: Option<trial::Trial>,
}

impl Dialogue {
    pub fn visit(&mut self, mission: &Mission, part: &Part) {
        (self.topic, self.line) = match part {
            Part::Topic(id) => (Some(id.clone()), None),
            Part::Line(id) => {
                (mission.lines.get(id).map(|line| line.topic.clone()), Some(id.clone()))
            }
            _ => return,
        };
    }

    pub fn show(&mut self, ui: &mut Ui, form: &Form<'_>, mission: &mut Mission) {
        let old = form.words.mission;
        let topic = self
            .topic
            .as_ref()
            .and_then(|id| old.topics.get_key_value(id))
            .or(old.topics.first())
            .map(|(id, _)| id);
        self.line.take_if(|id| old.lines.get(id).is_none_or(|line| Some(&line.topic) != topic));
        match (topic, self.line.clone()) {
            (Some(_), Some(id))
                if form.details(ui, &Part::Line(id.clone()), |ui| {
                    details::line(ui, form, mission, &id)
                }) =>
            {
                mission.remove_line(&id)
            }
            (Some(id), None)
                if form.details(ui, &Part::Topic(id.clone()), |ui| {
                    details::topic(ui, form, mission, id)
                }) =>
            {
                mission.remove_topic(id)
            }
            _ => {}
        }
        layout::centre(ui, |ui| {
            layout::line_from_end(ui, CONTROL, |ui| self.topics(ui, form, mission, topic));
            let Some(topic) = topic else {
                ui.add(Style::Body.text(tr!("dialogue-none")));
                return;
            };
            layout::footer(ui, "lines", |ui| {
                layout::flow(ui, |ui| self.buttons(ui, form, mission, topic));
                ui.add(Style::Small.text(tr!("dialogue-help")));
            });
            self.graph.show(
                ui,
                &mut graph::Thread { form, mission, topic },
                (topic, &mut self.line),
            );
        });
        self.trial.take_if(|trial| !trial.show(ui, form));
    }

    /// From the end of the line.
    fn topics(
        &mut self,
        ui: &mut Ui,
        form: &Form<'_>,
        mission: &mut Mission,
        topic: Option<&TopicId>,
    ) {
        if Button::plain(tr!("topic-add")).icon(icons::PLUS).pressed(ui) {
            let id: TopicId = unused_id("", "topic", mission.topics.keys());
            mission.topics.insert(id.clone(), Topic::default());
            (self.topic, self.line) = (Some(id), None);
        }
        let name = |id: &TopicId| {
            tr!(
                "is-of",
                what = form.words.topic(id),
                who = form.words.party(&form.words.mission.topics[id].with)
            )
        };
        let all = || {
            form.words.mission.topics.keys().map(|id| Choice::new(id.clone(), name(id))).collect()
        };
        if let Some(id) = topic.and_then(|own| {
            layout::rest(ui, |ui| Picker::new(tr!("topic"), name(own)).show(ui, all))
        }) {
            (self.topic, self.line) = (Some(id), None);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, form: &Form<'_>, mission: &mut Mission, topic: &TopicId) {
        for (by, label) in
            [(Speaker::Player, msg!("line-add-player")), (Speaker::Them, msg!("line-add-them"))]
        {
            if Button::plain(label).icon(icons::PLUS).pressed(ui) {
                self.line = Some(
                    mission
                        .add_line(Line::new(topic.clone(), by, String::new()), self.line.as_ref()),
                );
            }
        }
        if Button::plain(tr!("dialogue-try")).icon(icons::PLAY).pressed(ui) {
            match trial::Trial::new(form, topic, self.line.clone()) {
                Ok(trial) => self.trial = Some(trial),
                Err(reason) => form.desk.attempt(Err(reason)),
            }
        }
        let is_moved = mission.lines_of(topic).any(|(_, line)| line.at.is_some());
        if is_moved
            && Button::quiet(tr!("dialogue-tidy")).icon_only(icons::TREE_STRUCTURE).pressed(ui)
        {
            mission
                .lines
                .values_mut()
                .filter(|line| line.topic == *topic)
                .for_each(|line| line.at = None);
        }
    }
}
