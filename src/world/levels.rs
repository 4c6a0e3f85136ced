//! Filling in the [levels](crate::model::levels) that an account of an act lacks.

use super::{Stage, World};
use crate::locale::{Message, msg};
use crate::mind::{Deed, Who};
use crate::model::levels::{Account, Effect, Verb};
use crate::model::{Action, ActionId, IndividualId, Meaning, Sensed};

/// Effects are taken as those of an action if the cosine between the two is at least this.
const ALIKE: f64 = 0.8;

impl Stage {
    pub fn require(&self, id: &IndividualId) -> Result<Who, Message> {
        self.find(id.as_str()).ok_or_else(|| msg!("no-such-individual", id = id))
    }

    pub fn account_of(&self, Deed { actor, action, target }: Deed) -> Account {
        let mut account = Account::new(self.id(actor).clone(), Some(self.id(target).clone()));
        account.semantic.action = Some(self.culture().action_id(action).clone());
        self.fill(&mut account);
        account
    }

    /// What was given is kept. It fails if it names anyone or anything that is not here.
    pub fn completed(&self, mut account: Account) -> Result<Account, Message> {
        account.check()?;
        self.handling_in(&account)?;
        let Account { by, to, literal, semantic, interpreted, .. } = &account;
        let named = interpreted.effects.iter().flat_map(|it| it.on.iter().chain(&it.from));
        named.chain(to).chain([by]).try_for_each(|id| self.require(id).map(drop))?;
        let walks = literal.toward.is_some() || semantic.place.is_some();
        match (&semantic.action, &semantic.place) {
            _ if to.as_ref() == Some(by) => return Err(msg!("act-to-self")),
            _ if semantic.work.is_some() => return Ok(account),
            (_, Some(id)) if self.scene().place(id).is_none() => {
                return Err(msg!("no-such-place", id = id));
            }
            (Some(id), _) if self.culture().action_index(id).is_none() => {
                return Err(msg!("unknown-action", id = id));
            }
            (Some(_), _) if to.is_none() || walks => return Err(msg!("act-needs-target")),
            (None, _) if to.is_some() && !walks => {
                account.semantic.action = self.recognise(&account).cloned()
            }
            _ => {}
        }
        self.fill(&mut account);
        Ok(account)
    }

    /// The deed that an account which has been completed comes to.
    pub fn deed_in(&self, account: &Account) -> Option<Deed> {
        Some(Deed {
            action: self.culture().action_index(account.semantic.action.as_ref()?)?,
            actor: self.find(account.by.as_str())?,
            target: self.find(account.to.as_ref()?.as_str())?,
        })
    }

    /// By which sense its meaning gets across.
    pub fn sensed(&self, account: &Account) -> Sensed {
        match (self.action_in(account), &account.literal.words) {
            (Some(action), _) => action.sensed,
            (None, Some(_)) => Sensed::Heard,
            _ if account.semantic.work.as_ref().is_some_and(|it| it.verb == Verb::Ask) => {
                Sensed::Both
            }
            (None, None) => Sensed::Seen,
        }
    }

    /// What one listener finds in an act by their own tactic for it, of the qualities that it says nothing of.
    pub fn reading(&self, account: &Account, [listener, actor]: [Who; 2]) -> Vec<Effect> {
        let model = self.culture().model();
        let view = model.view(self.person(listener), self.person(actor));
        let tactic = account.semantic.action.as_ref().and_then(|id| view.tactic(id));
        let is_stated = |quality| {
            account.interpreted.effects.iter().any(|it| it.quality == quality && it.from.is_none())
        };
        let unstated =
            model.lexicon.or_usual().qualities.iter().filter(|(id, _)| !is_stated(id.as_str()));
        let found = unstated.filter_map(|(id, quality)| {
            let amount = quality.found_in(tactic?.response)?;
            Some(Effect {
                quality: id.clone(),
                amount,
                on: Some(self.id(listener).clone()),
                from: None,
            })
        });
        found.collect()
    }

    fn action_in(&self, account: &Account) -> Option<&Action> {
        self.culture().model().actions.get(account.semantic.action.as_ref()?)
    }

    /// The first action with the same act, words or intent, or else the most like effects, or else the same gesture.
    fn recognise(
        &self,
        Account { literal, semantic, interpreted, .. }: &Account,
    ) -> Option<&ActionId> {
        let actions =
            || self.culture().model().actions.iter().filter(|(_, it)| !it.meaning.is_of_target);
        let same = |given: &Option<String>, own: fn(&Action) -> Option<&String>| {
            let given = given.as_ref().filter(|it| !it.is_empty())?;
            actions().find(|(_, it)| own(it) == Some(given)).map(|(id, _)| id)
        };
        let alike = || {
            let all =
                actions().rev().map(|(id, it)| (id, likeness(&interpreted.effects, &it.meaning)));
            all.filter(|it| it.1 >= ALIKE)
                .max_by(|one, other| one.1.total_cmp(&other.1))
                .map(|it| it.0)
        };
        (same(&semantic.act, |it| Some(&it.meaning.act)))
            .or_else(|| same(&literal.words, |it| Some(&it.meaning.words)))
            .or_else(|| same(&interpreted.intent, |it| Some(&it.meaning.intent)))
            .or_else(alike)
            .or_else(|| {
                same(&literal.gesture, |it| it.gesture.as_ref())
                    .filter(|_| interpreted.effects.is_empty())
            })
    }

    fn fill(&self, account: &mut Account) {
        if let Some(action) = self.action_in(account) {
            action.meaning.fill(account);
            account.literal.gesture =
                account.literal.gesture.take().or_else(|| action.gesture.clone());
        }
        let (Account { literal, semantic, interpreted, .. }, scene) = (account, self.scene());
        literal.toward = literal.toward.or_else(|| Some(scene.place(semantic.place.as_ref()?)?.at));
        let within = literal
            .toward
            .and_then(|spot| scene.places.iter().find(|it| it.at.distance(spot) <= it.radius));
        semantic.place = semantic.place.take().or_else(|| Some(within?.id.clone()));
        let stance = interpreted
            .grievance
            .and_then(|it| self.culture().model().lexicon.or_usual().stance(it));
        literal.gesture = literal.gesture.take().or_else(|| Some(stance?.1.gesture.clone()));
        let kind = match (&semantic.action, literal.toward, &literal.words) {
            (Some(action), ..) => action.as_str(),
            (_, Some(_), _) => "go",
            (.., Some(_)) => "say",
            _ => "show",
        };
        semantic.act.get_or_insert_with(|| kind.into());
    }
}

/// One who notices what another does, with at least one sense.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Witness {
    pub who: Who,
    pub sees: bool,
    pub hears: bool,
}

impl Witness {
    pub fn senses(self, sensed: Sensed) -> bool {
        self.sees && sensed != Sensed::Heard || self.hears && sensed != Sensed::Seen
    }
}

impl World {
    /// Those of the wanted who would notice what someone did now, in order.
    pub fn audience(&self, actor: Who, is_wanted: impl Fn(Who) -> bool) -> Vec<Witness> {
        let around = self.bodies.neighbours(actor);
        let awake = around.iter().filter(|&&who| is_wanted(who) && !self.minds.is_asleep(who));
        let all = awake.map(|&who| {
            let [sees, hears] = [Sensed::Seen, Sensed::Heard]
                .map(|it| self.bodies.notices([who, actor], it, &around));
            Witness { who, sees, hears }
        });
        all.filter(|it| it.senses(Sensed::Both)).collect()
    }

    /// Everyone whom `who` sees now, in order.
    pub fn in_view(&self, who: Who) -> Vec<Who> {
        let around = self.bodies.neighbours(who);
        let is_seen = |&other: &Who| {
            !self.minds.is_asleep(who) && self.bodies.notices([who, other], Sensed::Seen, &around)
        };
        around.iter().copied().filter(is_seen).collect()
    }
}

/// The cosine between an actor's own effects and those of a meaning. It is not a number if either has none.
fn likeness(effects: &[Effect], meaning: &Meaning) -> f64 {
    let own = || effects.iter().filter(|it| it.from.is_none());
    let shared: f64 =
        own().map(|it| it.amount * meaning.effects.get(&it.quality).unwrap_or(&0.0)).sum();
    let squares = own().map(|it| it.amount * it.amount).sum::<f64>()
        * meaning.effects.values().map(|it| it * it).sum::<f64>();
    shared / squares.sqrt()
}
