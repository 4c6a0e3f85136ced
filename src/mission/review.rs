//! The after-action review. Each choice is weighed by playing the mission again with another in its
//! place, and all the player's later moves as they were.

use super::{Candour, News, Opinion, Play, Replay, Summary};
use crate::locale::{Message, msg};
use crate::mind::{Tick, Who};
use crate::model::CustomId;
use crate::model::mission::{Mood, Move, Nearness, Order, Step, TextKey};
use rayon::prelude::*;
use strum::VariantArray;

/// A choice that made this many points of difference can be a turning point. So many are named.
const TELLING: f64 = 1.5;
const MOST_TURNS: usize = 5;
/// Of a long play, only so many choices are weighed, those that broke a custom first.
const MOST_WEIGHED: usize = 80;
/// When plays are ranked, a win counts as this many points.
const WINNING: f64 = 100.0;

pub struct Review {
    /// As it ended.
    pub play: Play,
    pub summary: Summary,
    pub opinions: Vec<Opinion>,
    /// In order of time.
    pub choices: Vec<Choice>,
    /// Places in `choices`: the costliest mistakes, and then the best decisions.
    pub turning_points: Vec<usize>,
}

/// Something that the player did, beside the best of what they could have done instead.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub at: Tick,
    pub with: Option<Who>,
    pub step: Step,
    pub chosen: String,
    pub other: String,
    /// How many more points the other would have given, and whether it would have won.
    pub difference: f64,
    pub other_wins: bool,
    pub broken: Vec<CustomId>,
    /// Why the better of the two is so.
    pub reason: String,
    /// The difference, with any change of outcome.
    regret: f64,
}

/// Customs, each with whether it was kept.
type Judgements = Vec<(CustomId, bool)>;

/// The place of a fork's best other move, the customs that it touched at once, and how it ended.
type End = (usize, Judgements, Play);

/// A review in the making, for where there is no other thread to make it on.
pub struct Weighing {
    play: Play,
    moves: Vec<Move>,
    forks: Vec<Fork>,
    ends: Vec<Option<End>>,
}

/// A choice that is yet to be weighed.
struct Fork {
    before: Play,
    place: usize,
    /// Each in place of the move, with its label.
    others: Vec<(String, Vec<Move>)>,
    judged: Judgements,
}

impl Review {
    /// One that is not over is taken as given up. It may take seconds.
    pub fn of(play: &Play) -> Self {
        Weighing::of(play).finish()
    }

    /// Each mood that was guessed, and the true one.
    pub fn guesses(&self) -> impl Iterator<Item = (Who, Mood, Mood)> {
        self.play.seat.journal.iter().filter_map(|entry| match entry.news {
            News::Guessed { who, guess, truth } => Some((who, guess, truth)),
            _ => None,
        })
    }

    /// Who lied to the player, and what they said.
    pub fn lies(&self) -> impl Iterator<Item = (Who, String)> {
        self.play.seat.journal.iter().filter_map(|entry| match entry.news {
            News::Said { speaker, candour: Candour::Lie, .. } => {
                Some((speaker, self.play.script.tell(&entry.news)?.1))
            }
            _ => None,
        })
    }

    /// How many who were not there heard that a custom was broken.
    pub fn hearers(&self, id: &CustomId) -> usize {
        let hearers = self.play.seat.journal.iter().filter_map(|entry| match &entry.news {
            News::Heard { who, custom, is_kept: false, .. } if custom == id => Some(who),
            _ => None,
        });
        hearers.collect::<std::collections::BTreeSet<_>>().len()
    }

    /// The other choice, and what would have come of it.
    pub fn comparison(&self, choice: &Choice) -> Message {
        msg!("choice-instead", other = &choice.other, consequence = self.consequence(choice))
    }

    /// What the mission says of how it ended.
    pub fn epilogue(&self) -> String {
        self.play.script.words(&if self.summary.won {
            TextKey::victory()
        } else {
            TextKey::defeat()
        })
    }

    /// What would have come of the other choice.
    pub fn consequence(&self, choice: &Choice) -> Message {
        let points = choice.difference.abs().round();
        match (choice.other_wins, self.summary.won) {
            (true, false) => msg!("would-win"),
            (false, true) => msg!("would-lose"),
            _ if points == 0.0 => msg!("would-match"),
            _ if choice.difference > 0.0 => msg!("would-gain", points = points),
            _ => msg!("would-cost", points = points),
        }
    }
}

impl Weighing {
    pub fn of(play: &Play) -> Self {
        let moves = play.moves();
        let mut replay = Replay::new(play.afresh(), &moves[..]);
        let mut forks = Vec::new();
        for (place, own) in moves.iter().enumerate() {
            let before = (!matches!(own.step, Step::Wait(_))).then(|| replay.play.clone());
            replay.run_to(place + 1);
            forks.extend(before.and_then(|before| Fork::of(before, place, own, &replay.play)));
            if forks.len() > MOST_WEIGHED {
                forks.remove(
                    forks
                        .iter()
                        .rposition(|it: &Fork| it.judged.iter().all(|one| one.1))
                        .unwrap_or(MOST_WEIGHED),
                );
            }
        }
        Self { play: replay.concluded().play, moves, forks, ends: Vec::new() }
    }

    /// Weighs one more choice. Returns false if none was left.
    pub fn advance(&mut self) -> bool {
        let next = self.forks.get(self.ends.len());
        self.ends.extend(next.map(|fork| fork.best_other(&self.moves)));
        next.is_some()
    }

    pub fn finish(self) -> Review {
        let Self { play, moves, forks, mut ends } = self;
        let (summary, opinions) = (play.summary(), play.opinions());
        ends.par_extend(forks[ends.len()..].par_iter().map(|fork| fork.best_other(&moves)));
        let weighed = forks
            .iter()
            .zip(ends)
            .filter_map(|(fork, end)| Some(fork.weigh(&moves[fork.place].step, end?, &play)));
        let choices: Vec<Choice> = weighed.collect();

        let mut turning_points: Vec<usize> =
            (0..choices.len()).filter(|&it| choices[it].regret.abs() >= TELLING).collect();
        turning_points.sort_by(|&one, &other| {
            let [one, other] = [one, other].map(|it| choices[it].regret);
            (other > 0.0).cmp(&(one > 0.0)).then(other.abs().total_cmp(&one.abs()))
        });
        turning_points.truncate(MOST_TURNS);
        Review { play, summary, opinions, choices, turning_points }
    }
}

impl Choice {
    /// Whether nothing else would have done better by a point.
    pub fn was_best(&self) -> bool {
        self.regret < 0.5
    }
}

impl Fork {
    fn of(before: Play, place: usize, own: &Move, after: &Play) -> Option<Self> {
        let judged = judgements(&before, after);
        let is_blunder = judged.iter().any(|(_, is_kept)| !is_kept);
        let instead = |step: Step| (before.label(&step), vec![step.into()]);
        let mut others: Vec<_> = match &own.step {
            Step::Say(_) | Step::BreakOff => before
                .replies()
                .map(|line| Step::Say(line.clone()))
                .filter(|it| *it != own.step)
                .map(instead)
                .collect(),
            Step::Talk(who, _) if own.cut.is_none() => {
                let others = Nearness::VARIANTS.iter().map(|&it| Step::Talk(who.clone(), it));
                others
                    .filter(|it| before.foresee(it) != before.foresee(&own.step))
                    .map(instead)
                    .collect()
            }
            Step::Do(_) | Step::Order(_) => vec![(msg!("step-none").plain(), Vec::new())],
            Step::Raise(_) | Step::Handle(_) if is_blunder => {
                vec![(msg!("step-none").plain(), Vec::new())]
            }
            _ => Vec::new(),
        };
        if is_blunder
            && matches!(own.step, Step::Go(_) | Step::Walk(_) | Step::Head(_) | Step::Talk(..))
        {
            let order = Step::Order(Order::StayOutside);
            let mut ordered = before.clone();
            if ordered.take(order.clone()).is_ok()
                && (own.cut.is_some() || ordered.foresee(&own.step) != before.foresee(&own.step))
            {
                others.push((
                    msg!("step-first", step = before.label(&order)).plain(),
                    vec![order.into(), own.clone()],
                ));
            }
            others.extend(others.is_empty().then(|| (msg!("step-none").plain(), Vec::new())));
        }
        (!others.is_empty()).then_some(Self { before, place, others, judged })
    }

    fn best_other(&self, moves: &[Move]) -> Option<End> {
        let ends = self.others.iter().enumerate().map(|(index, (_, own))| {
            let mut replay =
                Replay::new(self.before.clone(), [own, &moves[self.place + 1..]].concat());
            replay.run_to(own.len());
            (index, judgements(&self.before, &replay.play), replay.rounded_off().play)
        });
        ends.max_by(|one, other| {
            worth(&one.2).total_cmp(&worth(&other.2)).then(other.0.cmp(&one.0))
        })
    }

    fn weigh(&self, step: &Step, (index, judged, other): End, own: &Play) -> Choice {
        let (script, regret) = (&own.script, worth(&other) - worth(own));
        let mut sides = [(&self.judged, own), (&judged, &other)];
        sides.rotate_left(usize::from(regret >= 0.5));
        let [(kept, better), (broken, worse)] = sides;
        let at_stake = broken
            .iter()
            .filter(|it| !it.1 && !kept.contains(it))
            .chain(kept.iter().filter(|it| it.1 && !broken.contains(it)));
        // What was at stake may have come later, as it does after an order.
        let later = script
            .mission
            .customs
            .keys()
            .zip(better.seat.tallies.iter().zip(&worse.seat.tallies))
            .filter(|(_, (one, other))| one[1] < other[1]);
        let customs = at_stake.map(|(id, _)| id).chain(later.map(|(id, _)| id));
        let learnt = better
            .known
            .difference(&worse.known)
            .map(|fact| msg!("reason-learns", fact = script.words(&TextKey::fact(fact))).plain());
        let mut reasons = customs.map(|id| script.words(&TextKey::explanation(id))).chain(learnt);
        let otherwise =
            || if regret.abs() < 0.5 { String::new() } else { msg!("reason-opinion").plain() };
        Choice {
            at: self.before.world.now(),
            with: self.before.partner().filter(|_| {
                matches!(step, Step::Say(_) | Step::Do(_) | Step::Raise(_) | Step::BreakOff)
            }),
            step: step.clone(),
            chosen: self.before.label(step),
            other: self.others[index].0.clone(),
            difference: other.score().exact() - own.score().exact(),
            other_wins: other.outcome == Some(true),
            broken: self.judged.iter().filter(|it| !it.1).map(|(id, _)| id.clone()).collect(),
            reason: reasons.find(|words| !words.is_empty()).unwrap_or_else(otherwise),
            regret,
        }
    }
}

fn worth(play: &Play) -> f64 {
    play.score().exact() + if play.outcome == Some(true) { WINNING } else { 0.0 }
}

/// The customs that were kept or broken between two moments of a play.
fn judgements(before: &Play, after: &Play) -> Judgements {
    let judged = after.seat.journal[before.seat.journal.len()..].iter().filter_map(|entry| {
        match &entry.news {
            News::Judged { custom, is_kept, .. } => Some((custom.clone(), *is_kept)),
            _ => None,
        }
    });
    judged.collect()
}
