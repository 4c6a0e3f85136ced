//! How the interpreted level of an act moves those who notice it.

use super::World;
use crate::mind::{Cause, Event, Happening, Who};
use crate::model::Trait;
use crate::model::levels::Account;
use crate::model::mission::Reaction;

impl World {
    /// Of the deeds among the events from `earlier` on, those whose actions tell something of their targets.
    pub(super) fn hear_allegations(&mut self, events: &mut Vec<Event>, earlier: usize) {
        for index in earlier..events.len() {
            if let Happening::Act { deed, .. } = events[index].what
                && self.stage.culture().action(deed.action).meaning.is_of_target
                && !self.is_bidden(deed)
            {
                self.persuade(deed.actor, &self.stage.account_of(deed), events);
            }
        }
    }

    /// What is said of another counts for as much as its teller is liked. The actor's own effects count only where
    /// there is no action, for to that each responds by their tactic.
    pub(super) fn persuade(&mut self, actor: Who, account: &Account, events: &mut Vec<Event>) {
        let stage = self.stage.clone();
        let (model, sensed) = (stage.culture().model(), stage.sensed(account));
        let audience = self.audience(actor, |_| !account.interpreted.effects.is_empty());
        for effect in &account.interpreted.effects {
            let source =
                effect.from.as_ref().and_then(|id| stage.find(id.as_str())).unwrap_or(actor);
            let quality = model.lexicon.or_usual().qualities.get(&effect.quality);
            let Some(quality) =
                quality.filter(|_| source != actor || account.semantic.action.is_none())
            else {
                continue;
            };
            let is_moved = |&who: &Who| {
                who != source && effect.on.as_ref().is_none_or(|id| id == stage.id(who))
            };
            for who in
                audience.iter().filter(|it| it.senses(sensed)).map(|it| it.who).filter(is_moved)
            {
                let (credence, cause) = match source == actor {
                    true => (1.0, Cause::Scripted),
                    false => (
                        (1.0 + self.position(who, actor).affinity) / 2.0,
                        Cause::Hearsay { from: actor },
                    ),
                };
                self.react(
                    [who, source],
                    &quality.reaction,
                    effect.amount * credence,
                    cause,
                    events,
                );
            }
        }
    }

    /// Has the first of a pair take a share of a reaction to the second. Feelings go by their excitability.
    pub fn react(
        &mut self,
        pair: [Who; 2],
        reaction: &Reaction,
        share: f64,
        cause: Cause,
        events: &mut Vec<Event>,
    ) {
        let excitability = self
            .stage
            .culture()
            .model()
            .temperament(self.stage.person(pair[0]), Trait::Excitability);
        self.sway(pair, reaction.shift * share, cause, events);
        for (&feeling, by) in &reaction.feelings {
            self.stir(pair, feeling, by * share * excitability, cause, events);
        }
    }
}
