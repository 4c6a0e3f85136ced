//! What each handling needs of the truth, and does to it. Only a process makes or unmakes a thing here.

use super::recipe::End;
use super::{Catalogue, Entry, Shift, Whereabouts, Workshop};
use crate::mind::{Answer, Handling, Labour, Noted, Obstacle, Thing, Who};
use crate::model::Ground;
use crate::model::work::{DEEPEST, MAX_STOCK};

/// Processes make nothing more once there are this many things.
const MOST_THINGS: usize = 2 * MAX_STOCK;
/// Where a thing may be put down: so many metres off, and so many degrees from straight ahead.
const ARM_LENGTHS: [f64; 3] = [0.55, 0.75, 0.95];
const TURNS: [f64; 11] = [0.0, 20.0, -20.0, 40.0, -40.0, 60.0, -60.0, 90.0, -90.0, 135.0, -135.0];
/// How far it keeps from other things, and from the edge of a table.
const CLEARANCE: f64 = 0.24;
const EDGE: f64 = 0.08;

impl Workshop {
    /// Fails unless it could be done now by someone who stood there. Its numbers must stand for something.
    pub(super) fn check(
        &self,
        who: Who,
        handling: Handling,
        catalogue: &Catalogue,
    ) -> Result<(), Obstacle> {
        let things = &self.things;
        let entry = |thing| things.get(thing).ok_or(Obstacle::Gone);
        let require = |holds: bool, obstacle| if holds { Ok(()) } else { Err(obstacle) };
        let held = |thing| {
            entry(thing).and_then(|it| {
                require(it.place == Whereabouts::With(who), Obstacle::NotHeld(it.item)).map(|()| it)
            })
        };
        let movable =
            |it: Entry| require(catalogue.item(it.item).can_be_carried(), Obstacle::Fixed(it.item));
        let has_a_hand =
            |who| require(things.held_by(who).count() < catalogue.hands, Obstacle::HandsFull(who));
        match handling {
            Handling::Take(thing) if held(thing).is_ok() => Ok(()),
            Handling::Take(thing) => movable(entry(thing)?).and(has_a_hand(who)),
            Handling::Drop(thing) if matches!(entry(thing)?.place, Whereabouts::In(_)) => {
                movable(entry(thing)?)
            }
            Handling::Drop(thing) => held(thing).map(drop),
            Handling::Store(thing, outer) => {
                let (item, container) = (held(thing)?.item, entry(outer)?.item);
                let is_sound = things.nest(outer).all(|(it, _)| it != thing)
                    && things.nest(outer).count() + things.layers(thing) <= DEEPEST;
                require(
                    is_sound && catalogue.fits(item, container),
                    Obstacle::Unfit(item, container),
                )?;
                require(
                    things.inside(outer).count() < catalogue.item(container).capacity as usize,
                    Obstacle::Full(container),
                )
            }
            Handling::Give(thing, to) => held(thing).and(has_a_hand(to)),
            Handling::Ask { offer: Some(thing), .. } => held(thing).map(drop),
            Handling::Ask { .. } => has_a_hand(who),
            Handling::Process(index, site) => {
                let recipe = &catalogue.recipes[index];
                let kind = site.map(entry).transpose()?.map(|it| it.item);
                recipe.at.map_or(Ok(()), |at| {
                    require(
                        kind.is_some_and(|it| recipe.suits(it, catalogue)),
                        Obstacle::Missing(at),
                    )
                })?;
                let has_numbers = self.next.checked_add(recipe.made.len() as u32).is_some();
                require(
                    recipe.made.is_empty() || things.len() < MOST_THINGS && has_numbers,
                    Obstacle::TooManyThings,
                )?;
                recipe
                    .bind(who, site, things, catalogue)
                    .map(drop)
                    .map_err(|want| want.obstacle(things))
            }
            Handling::Look(thing) => entry(thing).map(drop),
            Handling::LookAround
            | Handling::Retrace(_)
            | Handling::Visit(_)
            | Handling::Pause(_) => Ok(()),
        }
    }
}

impl Shift<'_> {
    /// Does what has been checked, in front of whoever is there.
    pub(super) fn handle(
        &mut self,
        who: Who,
        handling: Handling,
    ) -> Result<Option<Answer>, Obstacle> {
        let noted = handling.map(|it| self.shop.things.noted(it)).ok_or(Obstacle::Gone)?;
        let before = self.before_handling(who, handling);
        let (mut answer, mut used, mut made) = (None, Vec::new(), Vec::new());
        match handling {
            Handling::Take(thing) => {
                self.shop.things.revise(thing, |it| it.place = Whereabouts::With(who))
            }
            Handling::Drop(thing) => self.set_down(who, thing),
            Handling::Store(thing, outer) => {
                self.shop.things.revise(thing, |it| it.place = Whereabouts::In(outer))
            }
            Handling::Give(thing, to) => self.hand_over(thing, [who, to]),
            Handling::Ask { item, of, offer } => {
                answer = Some(self.answer([who, of], item, offer));
                if let Some(Answer::Given(thing)) = answer {
                    self.hand_over(thing, [of, who]);
                    offer.into_iter().for_each(|it| self.hand_over(it, [who, of]));
                }
            }
            Handling::Process(recipe, site) => [used, made] = self.process(who, recipe, site)?,
            Handling::Look(_)
            | Handling::LookAround
            | Handling::Retrace(_)
            | Handling::Visit(_)
            | Handling::Pause(_) => {}
        }
        let given =
            answer.and_then(|it| if let Answer::Given(thing) = it { Some(thing) } else { None });
        let own = [handling.site(), handling.moved(), given].into_iter().flatten();
        let touched: Vec<_> = own.chain(used.iter().chain(&made).map(|it| it.thing)).collect();
        self.tell(who, Labour::Done { handling: noted, answer, used, made });
        self.after_handling(before, answer, &touched);
        Ok(answer)
    }

    /// After a process, a worker leaves its tools where it was done, for whoever needs them next.
    pub(super) fn put_tools_down(&mut self, who: Who, handling: Handling) -> Result<(), Obstacle> {
        let (Handling::Process(recipe, Some(_)), catalogue) = (handling, self.catalogue) else {
            return Ok(());
        };
        for tool in catalogue.recipes[recipe]
            .inputs
            .iter()
            .filter(|it| it.end == End::Kept && it.within.is_none())
        {
            let is_it = |(_, it): &(Thing, Entry)| {
                catalogue.serves_as(it.item, tool.item) && catalogue.item(it.item).capacity == 0
            };
            let held = self.shop.things.held_by(who).find(is_it);
            if let Some((thing, _)) = held.filter(|_| self.free_top(who).is_some()) {
                self.handle(who, Handling::Drop(thing))?;
            }
        }
        Ok(())
    }

    /// Returns what was used, and what was made.
    fn process(
        &mut self,
        who: Who,
        recipe: usize,
        site: Option<Thing>,
    ) -> Result<[Vec<Noted>; 2], Obstacle> {
        let (recipe, things) = (&self.catalogue.recipes[recipe], &self.shop.things);
        let bound =
            recipe.bind(who, site, things, self.catalogue).map_err(|want| want.obstacle(things))?;
        let ends = bound.inputs.iter().copied().zip(recipe.inputs.iter().map(|it| it.end));
        let ends: Vec<_> = ends
            .chain(site.zip(recipe.becomes.map(End::Turned)))
            .filter(|it| it.1 != End::Kept)
            .collect();
        let used: Vec<_> = ends.iter().filter_map(|&(thing, _)| things.noted(thing)).collect();
        let owner = ends.iter().find_map(|&(thing, _)| things.get(thing)?.owner).or(Some(who));
        let mut made = Vec::new();
        for (&(item, _), outer) in recipe.made.iter().zip(bound.containers) {
            let (thing, place) =
                (Thing(self.shop.next), outer.map_or(Whereabouts::With(who), Whereabouts::In));
            self.shop.next += 1;
            self.shop.things.put(thing, Entry { item, place, owner });
            made.push(Noted { thing, item });
        }
        for (thing, end) in ends {
            let into = if let End::Turned(item) = end { Some(item) } else { None };
            self.alter(thing, into);
            made.extend(into.map(|item| Noted { thing, item }));
        }
        // What cannot be carried is left where it was made.
        let held: Vec<_> = self.shop.things.held_by(who).collect();
        for (place, (thing, entry)) in held.into_iter().enumerate() {
            if place >= self.catalogue.hands || !self.catalogue.item(entry.item).can_be_carried() {
                self.set_down(who, thing);
            }
        }
        Ok([used, made])
    }

    /// What was the giver's own becomes the other's.
    fn hand_over(&mut self, thing: Thing, [from, to]: [Who; 2]) {
        self.shop.things.revise(thing, |it| {
            it.place = Whereabouts::With(to);
            it.owner = it.owner.filter(|&owner| owner != from).or(Some(to));
        });
    }

    /// On a table if there is room on one, and else at their feet.
    fn set_down(&mut self, who: Who, thing: Thing) {
        let body = *self.bodies.body(who);
        let ground = || {
            self.within_arms_length(who)
                .find(|&it| self.bodies.site.is_free(it.into()))
                .unwrap_or(body.at)
        };
        let (at, height) = self.free_top(who).unwrap_or_else(|| (ground(), 0.0));
        let facing = (body.facing.to_degrees() + 180.0).rem_euclid(360.0);
        self.shop.things.revise(thing, |it| it.place = Whereabouts::Lying { at, height, facing });
    }

    fn free_top(&self, who: Who) -> Option<(Ground, f64)> {
        self.within_arms_length(who).find_map(|it| Some((it, self.catalogue.top_at(it, EDGE)?)))
    }

    /// The spots where nothing lies, those in front first.
    fn within_arms_length(&self, who: Who) -> impl Iterator<Item = Ground> {
        let body = *self.bodies.body(who);
        let spots = TURNS.into_iter().flat_map(move |turn| {
            ARM_LENGTHS.map(|length| body.at.offset(body.facing.to_degrees() + turn, [0.0, length]))
        });
        spots.filter(move |&it| {
            self.shop.things.lying_near(it.into(), CLEARANCE).next().is_none()
                && self.bodies.walls_across([body.at.into(), it.into()]) == 0
        })
    }
}
