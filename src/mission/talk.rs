//! Conversations: the player's, and those that characters have among themselves.

use super::{Candour, News, Play};
use crate::mind::{Deed, Role, Tick, Who};
use crate::model::mission::{Conduct, Dial, Line, Mood, Nearness, Speaker, Topic, Usage};
use crate::model::{ActionId, Feeling, LineId, Sensed, TopicId};
use crate::world::Lead;

/// Letters a second, and the least and the most seconds that a line takes.
const READING: f64 = 28.0;
const LINE_SECONDS: [f64; 2] = [1.2, 5.0];
/// An action that is not done this long after its line counts as done anyway.
const GRACE: Tick = Tick(40);
/// A thread that goes on for this many lines with no choice is a loop, and is ended.
const LONGEST_RUN: u32 = 60;
/// Characters look for someone to chat to this often, within this many metres.
const CHATTING: u64 = 60;
const CHATTING_RANGE: f64 = 2.8;

#[derive(Clone)]
pub(super) struct Talk {
    /// The player, or the character who takes that part.
    pub opener: Who,
    pub other: Who,
    pub thread: Option<Thread>,
    utterance: Option<Utterance>,
}

#[derive(Clone)]
pub(super) struct Thread {
    pub topic: TopicId,
    /// What may be said next.
    pub next: Vec<LineId>,
    run: u32,
}

/// A line or a gesture that is under way.
#[derive(Clone)]
struct Utterance {
    speaker: Who,
    until: Tick,
    deed: Option<Deed>,
}

impl Talk {
    pub fn is_busy(&self) -> bool {
        self.utterance.is_some()
    }

    /// The speaker of a line, and its listener.
    fn parts(&self, line: &Line) -> [Who; 2] {
        if line.by == Speaker::Player {
            [self.opener, self.other]
        } else {
            [self.other, self.opener]
        }
    }
}

impl Thread {
    pub fn at(topic: TopicId, next: Vec<LineId>) -> Self {
        Self { topic, next, run: 0 }
    }
}

impl Play {
    /// Whom the player is talking to.
    pub fn partner(&self) -> Option<Who> {
        self.seat.talk.as_ref().map(|talk| talk.other)
    }

    /// Everyone who is saying a line with no action to go with it, and until when.
    pub fn speakers(&self) -> impl Iterator<Item = (Who, Tick)> {
        self.utterances().filter(|one| one.deed.is_none()).map(|one| (one.speaker, one.until))
    }

    /// Whether someone is in the middle of a line or a gesture.
    pub fn is_uttering(&self, who: Who) -> bool {
        self.utterances().any(|it| it.speaker == who)
    }

    fn utterances(&self) -> impl Iterator<Item = &Utterance> {
        self.seats()
            .flat_map(|it| &it.talk)
            .chain(&self.chats)
            .filter_map(|talk| talk.utterance.as_ref())
    }

    /// How someone feels toward the player, in a word.
    pub fn mood(&self, who: Who) -> Mood {
        match self.disposition([who, self.script.player]) {
            [true, ..] => Mood::Angry,
            [_, true, _] => Mood::Afraid,
            [.., true] => Mood::Trusting,
            _ => Mood::Wary,
        }
    }

    /// Whether one is angry, afraid, and trusts the other.
    fn disposition(&self, [who, other]: [Who; 2]) -> [bool; 3] {
        [
            (Feeling::Anger, Dial::Angry),
            (Feeling::Fear, Dial::Afraid),
            (Feeling::Trust, Dial::Trusting),
        ]
        .map(|(feeling, dial)| {
            self.judged_world().feeling(who, feeling, other) >= self.script.mission.dial(dial)
        })
    }

    /// Lets `work` change the player's conversation, if there is one, and all else.
    pub(super) fn with_talk(&mut self, work: impl FnOnce(&mut Self, &mut Talk)) {
        if let Some(mut talk) = self.seat.talk.clone() {
            work(self, &mut talk);
            self.seat.talk = Some(talk);
        }
    }

    pub(super) fn meet(&mut self, who: Who, nearness: Nearness) {
        self.join(who);
        self.judge(&[Conduct::Stand(nearness)], Some(who));
        self.with_talk(|play, talk| {
            let opening = play
                .topics([talk.opener, who])
                .find(|(_, topic)| topic.opens)
                .map(|(id, _)| id.clone());
            opening.into_iter().for_each(|topic| play.raise(talk, topic));
        });
        self.seat.met.insert(who);
    }

    /// Starts the player's conversation, in which nothing has been said.
    pub(super) fn join(&mut self, who: Who) {
        let interrupted: Vec<_> =
            self.chats.extract_if(.., |it| it.opener == who || it.other == who).collect();
        interrupted.iter().for_each(|chat| self.disband(chat));
        self.seat.talk = Some(self.assemble([self.script.player, who]));
        self.note(News::Met(who));
    }

    pub(super) fn leave(&mut self) {
        self.seat.talk.take().into_iter().for_each(|talk| self.disband(&talk));
    }

    /// Those that an opener can raise with another now.
    pub(super) fn topics(
        &self,
        pair @ [opener, other]: [Who; 2],
    ) -> impl Iterator<Item = (&TopicId, &Topic)> {
        let barred = if opener == self.script.player { Usage::Characters } else { Usage::Player };
        self.script.mission.topics.iter().filter(move |(id, topic)| {
            topic.usage != barred
                && self.script.is_of(&topic.with, other)
                && (topic.repeats || !self.spent.contains(&((*id).clone(), pair)))
                && self.holds(&topic.when, Some(other))
                && self.open(&topic.starts, other).next().is_some()
        })
    }

    /// Those of these lines whose conditions hold.
    pub(super) fn open<'a>(
        &'a self,
        lines: &'a [LineId],
        other: Who,
    ) -> impl Iterator<Item = (&'a LineId, &'a Line)> {
        let known = lines.iter().filter_map(|id| self.script.mission.lines.get_key_value(id));
        known.filter(move |(_, line)| self.holds(&line.when, Some(other)))
    }

    /// The line that is said at once when a topic is raised: the opener's, where they have no choice.
    pub(super) fn opening_line<'a>(&'a self, topic: &'a Topic, other: Who) -> Option<&'a LineId> {
        let mut open = self.open(&topic.starts, other);
        let (first, line) = open.next()?;
        (line.by == Speaker::Player && !topic.opens && open.all(|(_, it)| it.by != Speaker::Player))
            .then_some(first)
    }

    pub(super) fn raise(&mut self, talk: &mut Talk, id: TopicId) {
        let Some(topic) = self.script.mission.topics.get(&id) else { return };
        let opening = self.opening_line(topic, talk.other).cloned();
        let is_unspoken = talk.opener == self.script.player && opening.is_none() && !topic.opens;
        talk.thread = Some(Thread::at(id.clone(), topic.starts.clone()));
        if is_unspoken {
            self.note(News::Raised(id));
        }
        match opening {
            Some(line) => self.say(talk, &line),
            None => self.talk_on(talk),
        }
    }

    pub(super) fn say(&mut self, talk: &mut Talk, id: &LineId) {
        let script = self.script.clone();
        let Some(line) = script.mission.lines.get(id) else { return };
        let (pair @ [speaker, listener], is_players) =
            (talk.parts(line), talk.opener == script.player);
        let candour = match (&line.secret, self.disposition(pair)) {
            _ if speaker == script.player => Candour::Truth,
            (None, _) | (_, [false, false, true]) => Candour::Truth,
            (Some(secret), [false, true, true]) if !secret.lie.trim().is_empty() => Candour::Lie,
            _ => Candour::Refusal,
        };
        let mut is_heard = is_players;
        self.at_seats(
            |_| true,
            |play| {
                let own = play.script.player;
                let hears =
                    pair.contains(&own) || play.world.carries([own, speaker], Sensed::Heard);
                is_heard |= hears && play.seat.is_taken;
                play.note(News::Said {
                    speaker,
                    listener,
                    line: id.clone(),
                    candour,
                    is_heard: hears,
                });
            },
        );
        if speaker == script.player {
            self.judge(&conduct_of(id, line), Some(listener));
        }
        let action = line.action.as_ref().filter(|_| candour != Candour::Refusal);
        self.utter(talk, pair, action, line.text.chars().count());
        let learnt = line.secret.as_ref().and_then(|secret| match candour {
            Candour::Truth => Some(&secret.tells),
            Candour::Lie => secret.misleads.as_ref(),
            Candour::Refusal => None,
        });
        learnt.filter(|_| is_heard).into_iter().for_each(|fact| self.learn(fact));
        match (candour, &mut talk.thread) {
            (Candour::Truth, Some(thread)) => {
                thread.run = if speaker == script.player { 0 } else { thread.run + 1 };
                thread.next.clone_from(&line.next);
                line.effects
                    .iter()
                    .for_each(|effect| self.apply(effect, talk.opener, Some(talk.other)));
            }
            // The topic stays open, to be tried again in a better mood.
            _ => talk.thread = None,
        }
    }

    pub(super) fn gesture(&mut self, talk: &mut Talk, action: ActionId) {
        self.note(News::Did { action: action.clone(), target: talk.other });
        self.judge(&[Conduct::Action(action.clone())], Some(talk.other));
        self.utter(talk, [talk.opener, talk.other], Some(&action), 0);
    }

    /// Goes on with a conversation, unless that is for the player to do.
    pub(super) fn talk_on(&mut self, talk: &mut Talk) {
        if let Some(Utterance { speaker, until, deed }) = talk.utterance {
            let undone = deed.filter(|&own| {
                self.world.minds().undertaking(speaker).is_some_and(|it| it.deed == own)
            });
            if self.world.now() < if undone.is_some() { until + GRACE } else { until } {
                return;
            }
            undone.into_iter().for_each(|deed| self.world.report(deed, &mut self.events));
            talk.utterance = None;
        }
        let Some(thread) = &talk.thread else { return };
        let open: Vec<_> =
            self.open(&thread.next, talk.other).map(|(id, line)| (id.clone(), line.by)).collect();
        match open.first().filter(|_| thread.run < LONGEST_RUN) {
            None => {
                self.spent.insert((thread.topic.clone(), [talk.opener, talk.other]));
                talk.thread = None;
            }
            Some((line, Speaker::Them)) => self.say(talk, line),
            Some(_) if talk.opener == self.script.player => {}
            Some(_) => {
                let own = open.into_iter().filter(|(_, by)| *by == Speaker::Player).collect();
                self.draw(own).into_iter().for_each(|(line, _)| self.say(talk, &line));
            }
        }
    }

    /// Carries on the characters' own conversations, and now and then starts one.
    pub(super) fn chat(&mut self) {
        for mut chat in std::mem::take(&mut self.chats) {
            self.talk_on(&mut chat);
            match chat.is_busy() {
                true => self.chats.push(chat),
                false => self.disband(&chat),
            }
        }
        let script = self.script.clone();
        if !self.world.now().0.is_multiple_of(CHATTING)
            || script.mission.topics.values().all(|it| it.usage == Usage::Player)
        {
            return;
        }
        let minds = self.world.minds();
        let is_idle = |&who: &Who| {
            minds.role(who) == Role::Mind
                && minds.undertaking(who).is_none()
                && !minds.is_asleep(who)
        };
        let pairs = script.public().iter().copied().filter(is_idle).flat_map(|who| {
            self.world.near(who, CHATTING_RANGE).filter(is_idle).map(move |other| [who, other])
        });
        let mut pairs: Vec<_> = pairs.filter(|&pair| self.world.are_together(pair)).collect();
        pairs.sort_unstable();
        let openings = pairs
            .into_iter()
            .flat_map(|pair| self.topics(pair).map(move |(id, _)| (pair, id.clone())));
        if let Some((pair, topic)) = self.draw(openings.collect()) {
            let mut chat = self.assemble(pair);
            self.raise(&mut chat, topic);
            self.chats.push(chat);
        }
    }

    fn draw<T>(&mut self, mut all: Vec<T>) -> Option<T> {
        (!all.is_empty()).then(|| all.swap_remove(self.random.below(all.len())))
    }

    fn utter(
        &mut self,
        talk: &mut Talk,
        [actor, target]: [Who; 2],
        action: Option<&ActionId>,
        letters: usize,
    ) {
        let culture = self.script.stage.culture();
        let deed = action.and_then(|id| culture.action_index(id)).map(|action| Deed {
            actor,
            action,
            target,
        });
        let [least, most] = LINE_SECONDS;
        let seconds = (letters as f64 / READING)
            .max(deed.map_or(0.0, |it| culture.action(it.action).duration()));
        if let Some(deed) = deed {
            self.note_begun(actor, deed.action);
            self.world.perform(deed, &mut self.events);
        }
        let until = self.world.now() + Tick::from_seconds(seconds.clamp(least, most));
        talk.utterance = Some(Utterance { speaker: actor, until, deed });
    }

    /// Those in a conversation face each other, and choose nothing for themselves.
    fn assemble(&mut self, [opener, other]: [Who; 2]) -> Talk {
        for [who, facing] in [[opener, other], [other, opener]] {
            self.world.set_role(who, Role::Player, &mut self.events);
            self.world.lead(who, Some(Lead::Stay(Some(facing))));
        }
        Talk { opener, other, thread: None, utterance: None }
    }

    fn disband(&mut self, talk: &Talk) {
        for who in [talk.opener, talk.other].into_iter().filter(|&who| who != self.script.player) {
            self.world.set_free(who, &mut self.events);
        }
    }
}

/// What it is for the player to say a line.
pub(super) fn conduct_of(id: &LineId, line: &Line) -> Vec<Conduct> {
    [Conduct::Line(id.clone())]
        .into_iter()
        .chain(line.action.clone().map(Conduct::Action))
        .collect()
}
