//! Telling of a tick as acts that begin and end, at every level.

use super::Venue;
use crate::formats::protocol::Upshot;
use crate::mind::{Deed, Ending, Event, Happening, Labour, Tick, Who};
use crate::mission::{Candour, News, Play};
use crate::model::LineId;
use crate::model::levels::{Account, LONGEST_TEXT};
use crate::world::World;
use crate::world::work::Names;
use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct Narrator {
    count: u64,
    /// How much of the mission's journal has been told.
    read: usize,
    open: BTreeMap<(Who, Source), u64>,
}

pub(super) enum Tiding {
    Began {
        number: u64,
        at: Tick,
        actor: Who,
        account: Box<Account>,
        is_bidden: bool,
    },
    /// What was bidden may end without having begun.
    Ended {
        number: Option<u64>,
        actor: Who,
        outcome: Ending,
        upshot: Upshot,
        is_bidden: bool,
    },
}

/// Someone can have an act of each under way at once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Deed,
    Line,
    Bid,
    Instant,
    Work,
    /// It is apart from `Bid`, since the actions that it is taken as are acts of their own.
    BiddenWork,
}

impl Source {
    fn is_bidden(self) -> bool {
        matches!(self, Self::Bid | Self::BiddenWork)
    }
}

/// One tick's telling.
struct Telling<'a> {
    narrator: &'a mut Narrator,
    world: &'a World,
    tidings: Vec<Tiding>,
    /// Of work that has just ended, until its end is told.
    upshots: BTreeMap<Who, Upshot>,
}

impl Narrator {
    pub fn tell(&mut self, venue: &Venue, events: &[Event]) -> Vec<Tiding> {
        let mut telling = Telling {
            narrator: self,
            world: venue.world(),
            tidings: Vec::new(),
            upshots: BTreeMap::new(),
        };
        let expressed = events.iter().filter_map(|it| match &it.what {
            Happening::Expressed { who, account, .. } if account.semantic.action.is_some() => {
                Some(*who)
            }
            _ => None,
        });
        let expressed: Vec<Who> = expressed.collect();
        venue.play().into_iter().for_each(|play| telling.lines(play));
        for event in events {
            let is_bidden = matches!(event.what, Happening::Began { deed, .. } if expressed.contains(&deed.actor));
            if !is_bidden {
                telling.event(event);
            }
        }
        for (who, source) in Vec::from_iter(telling.narrator.open.keys().copied()) {
            match source {
                Source::Line if venue.play().is_none_or(|play| !play.is_uttering(who)) => {
                    telling.end(who, source, Ending::Done)
                }
                Source::Work if venue.world().handling(who).is_none() => {
                    telling.end(who, source, Ending::Interrupted)
                }
                _ => {}
            }
        }
        telling.tidings
    }
}

impl Telling<'_> {
    fn lines(&mut self, play: &Play) {
        let read = std::mem::replace(&mut self.narrator.read, play.journal().len());
        for entry in &play.journal()[read..] {
            if let News::Said { speaker, listener, ref line, candour, .. } = entry.news {
                self.end(speaker, Source::Line, Ending::Done);
                self.begin(
                    entry.at,
                    (speaker, Source::Line),
                    of_line(play, [speaker, listener], line, candour),
                );
            }
        }
    }

    fn event(&mut self, Event { at, what }: &Event) {
        let (at, stage) = (*at, self.world.stage());
        let is_open = |who, source| self.narrator.open.contains_key(&(who, source));
        let plain = |who| Account::new(stage.id(who).clone(), None);
        match *what {
            // The action of a line has been told of with its words.
            Happening::Began { deed, .. } if !is_open(deed.actor, Source::Line) => {
                self.begin(at, (deed.actor, Source::Deed), stage.account_of(deed));
            }
            Happening::Act { deed, .. } => {
                if ![Source::Deed, Source::Line, Source::Bid]
                    .into_iter()
                    .any(|it| is_open(deed.actor, it))
                {
                    self.instant(at, deed.actor, stage.account_of(deed));
                }
                self.end(deed.actor, Source::Deed, Ending::Done);
            }
            Happening::Dropped { deed, reason } => {
                self.end(deed.actor, Source::Deed, reason.into())
            }
            Happening::Expressed { who, ref account, .. } => {
                self.begin(at, (who, Source::Bid), Account::clone(account))
            }
            Happening::Finished { who, outcome } => {
                let is_work = is_open(who, Source::BiddenWork);
                self.end(who, if is_work { Source::BiddenWork } else { Source::Bid }, outcome)
            }
            Happening::Worked { who, ref labour } => self.work(at, who, labour),
            Happening::Postured { who, grievance } => {
                let mut account = plain(who);
                account.interpreted.grievance = Some((grievance * 100.0).round() / 100.0);
                account.literal.gesture = self.world.stance(who).map(String::from);
                account.semantic.act = Some("show".into());
                self.instant(at, who, account);
            }
            _ => {}
        }
    }

    fn work(&mut self, at: Tick, who: Who, labour: &Labour) {
        let (stage, word) = (self.world.stage(), |it: &str| Some(it.to_owned()));
        let (outcome, upshot) = match *labour {
            Labour::Began { handling, .. } => {
                self.end(who, Source::Work, Ending::Interrupted);
                let source =
                    if self.world.is_claimed(who) { Source::BiddenWork } else { Source::Work };
                let account = stage.account_of_handling(who, handling);
                return account.into_iter().for_each(|it| self.begin(at, (who, source), it));
            }
            Labour::Done { answer, .. } => (
                Ending::Done,
                Upshot { answer: answer.and_then(|it| word(it.into())), ..Upshot::default() },
            ),
            Labour::Failed { obstacle, .. } => {
                let text = Some(stage.obstacle(obstacle).plain());
                (obstacle.into(), Upshot { answer: None, cause: word(obstacle.into()), text })
            }
            _ => return,
        };
        self.upshots.insert(who, upshot);
        // The end of what was bidden is an event of its own, which comes next.
        self.end(who, Source::Work, outcome);
    }

    fn instant(&mut self, at: Tick, actor: Who, account: Account) {
        self.begin(at, (actor, Source::Instant), account);
        self.end(actor, Source::Instant, Ending::Done);
    }

    fn begin(&mut self, at: Tick, key @ (actor, source): (Who, Source), mut account: Account) {
        self.narrator.count += 1;
        let number = self.narrator.count;
        self.narrator.open.insert(key, number);
        account.literal.at = Some(self.world.bodies()[actor.index()].at.to_centimetres());
        self.tidings.push(Tiding::Began {
            number,
            at,
            actor,
            account: account.into(),
            is_bidden: source.is_bidden(),
        });
    }

    fn end(&mut self, actor: Who, source: Source, outcome: Ending) {
        let (number, is_bidden) = (self.narrator.open.remove(&(actor, source)), source.is_bidden());
        if number.is_some() || is_bidden {
            let may_be_work = is_bidden || source == Source::Work;
            let upshot =
                may_be_work.then(|| self.upshots.remove(&actor)).flatten().unwrap_or_default();
            self.tidings.push(Tiding::Ended { number, actor, outcome, upshot, is_bidden });
        }
    }
}

fn of_line(play: &Play, [actor, target]: [Who; 2], line: &LineId, candour: Candour) -> Account {
    let (script, key) = (play.script(), candour.key(line));
    let action = script
        .mission
        .lines
        .get(line)
        .and_then(|it| it.action.as_ref())
        .filter(|_| candour != Candour::Refusal);
    let mut account = match action.and_then(|id| script.stage.culture().action_index(id)) {
        Some(action) => script.stage.account_of(Deed { actor, action, target }),
        None => Account::new(script.stage.id(actor).clone(), Some(script.stage.id(target).clone())),
    };
    account.semantic.act.get_or_insert_with(|| "say".into());
    account.literal.words =
        Some(script.spoken(&key, [Some(actor), Some(target)]).chars().take(LONGEST_TEXT).collect());
    account.perceptual.sound = script.sound(&key).map(String::from);
    account
}
