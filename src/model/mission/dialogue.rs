//! Dialogue is a graph of lines for each topic. A thread is one way through it.

use super::{Conduct, Effect, Mission, Party, TextKey, When};
use crate::locale::Message;
use crate::model::scenery::kinds;
use crate::model::{ActionId, FactId, IdMaker, LineId, TopicId};
use std::collections::HashSet;
use strum::{IntoStaticStr, VariantArray};

/// Something that can be talked about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Topic {
    pub name: String,
    /// With whom.
    pub with: Party,
    pub when: When,
    /// Whether it starts by itself when the player comes up.
    pub opens: bool,
    /// Whether it can be raised again with one who has been through it.
    pub repeats: bool,
    /// Whether it is also, or only, what characters say to each other.
    pub usage: Usage,
    /// As [`Line::next`].
    pub starts: Vec<LineId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub topic: TopicId,
    pub by: Speaker,
    /// A template.
    pub text: String,
    pub when: When,
    /// What its speaker does to the other while saying it.
    pub action: Option<ActionId>,
    pub secret: Option<Secret>,
    pub effects: Vec<Effect>,
    /// If the first of these that is open is theirs, they say it. If it is the player's, all of the
    /// player's that are open are offered.
    pub next: Vec<LineId>,
    /// Where it is drawn in the graph. Without that it is laid out with the rest.
    pub at: Option<[f64; 2]>,
}

/// Makes a line the truth, which is told only by one who trusts and is neither angry nor afraid.
#[derive(Clone, Debug, PartialEq)]
pub struct Secret {
    pub tells: FactId,
    /// What one says who trusts, but is afraid. Without it they refuse.
    pub lie: String,
    /// What the lie makes the player believe.
    pub misleads: Option<FactId>,
    /// What one says who is angry, or does not trust.
    pub refusal: String,
}

kinds! {
    /// Between two characters, the one who raised the topic takes the player's part.
    Speaker "speaker" { Them, Player }
    Usage "usage" { Player, Both, Characters }
}

impl Line {
    pub fn new(topic: TopicId, by: Speaker, text: String) -> Self {
        let (when, effects, next) = Default::default();
        Self { topic, by, text, when, action: None, secret: None, effects, next, at: None }
    }
}

impl Mission {
    pub fn lines_of<'a>(
        &'a self,
        topic: &'a TopicId,
    ) -> impl Iterator<Item = (&'a LineId, &'a Line)> {
        self.lines.iter().filter(move |(_, line)| line.topic == *topic)
    }

    /// What can follow a line, or else start a topic.
    pub fn after_mut(
        &mut self,
        topic: &TopicId,
        line: Option<&LineId>,
    ) -> Option<&mut Vec<LineId>> {
        match line {
            Some(id) => Some(&mut self.lines.get_mut(id)?.next),
            None => Some(&mut self.topics.get_mut(topic)?.starts),
        }
    }

    /// Adds a line after another, or as a start of its topic. Its id is never changed.
    pub fn add_line(&mut self, line: Line, after: Option<&LineId>) -> LineId {
        let id: LineId =
            IdMaker::avoiding(self.lines.keys().map(LineId::as_str)).make(line.topic.as_str());
        self.after_mut(&line.topic, after).into_iter().for_each(|next| next.push(id.clone()));
        self.lines.insert(id.clone(), line);
        id
    }

    /// Its wires go with it, as do the cases of customs that are about it.
    pub fn remove_line(&mut self, id: &LineId) {
        self.lines.shift_remove(id);
        let starts = self.topics.values_mut().map(|topic| &mut topic.starts);
        let lists = starts.chain(self.lines.values_mut().map(|line| &mut line.next));
        lists.for_each(|list| list.retain(|next| next != id));
        let said = Conduct::Line(id.clone());
        self.customs.values_mut().for_each(|it| it.cases.retain(|case| case.conduct != said));
        self.forget([TextKey::line(id), TextKey::lie(id), TextKey::refusal(id)]);
    }

    pub fn remove_topic(&mut self, id: &TopicId) {
        let own: Vec<_> = self.lines_of(id).map(|(id, _)| id.clone()).collect();
        own.iter().for_each(|line| self.remove_line(line));
        self.topics.shift_remove(id);
        self.forget([TextKey::topic(id)]);
    }

    /// The lines that wires lead to from a topic's start, each with its depth. A thread's
    /// lines stand together, as a script would have them.
    pub fn reachable(
        &self,
        topic: &Topic,
        is_open: impl Fn(&Line) -> bool,
    ) -> Vec<(&LineId, usize)> {
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        let mut waiting: Vec<_> = topic.starts.iter().rev().map(|id| (id, 0)).collect();
        while let Some((id, depth)) = waiting.pop() {
            let line =
                self.lines.get_key_value(id).filter(|(id, line)| is_open(line) && seen.insert(*id));
            if let Some((id, line)) = line {
                found.push((id, depth));
                waiting.extend(line.next.iter().rev().map(|next| (next, depth + 1)));
            }
        }
        found
    }
}
