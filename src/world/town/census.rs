//! Drawing townsfolk from the tables: a family for each home, and then who each of its members is.

use crate::mind::{Kind, Random, Who};
use crate::model::town::{Casting, Dial, Profile, Relative, Town};
use crate::model::{Gender, PersonId};
use crate::world::Stage;

/// Households are drawn again, up to so many times over, to bring their total to the number that is asked for.
const REDRAWS: usize = 30;

pub struct Census {
    pub seed: u64,
    /// They come after everyone else.
    residents: Vec<Resident>,
    /// These two are of everyone.
    factions: Vec<Option<u8>>,
    standings: Vec<f64>,
    /// How many each faction has.
    pub(super) members: Vec<usize>,
}

/// One of the townsfolk.
#[derive(Clone, Debug, PartialEq)]
pub struct Resident {
    pub profile: Profile,
    /// Unless there are none to draw from.
    pub name: Option<String>,
    /// Its place among the scene's homes. Those who share one are kin.
    pub home: usize,
    /// Their place in their household, and its size.
    pub rank: u32,
    pub household: u32,
    /// They do the errands of any sex, class or job, and take no notice of threat.
    pub is_atypical: bool,
}

struct Draw<'a> {
    town: &'a Town,
    random: Random,
    /// Given names by [`Gender`], and then family names.
    names: [Vec<&'a str>; 4],
}

impl Census {
    /// With everyone's kind. There is none without townsfolk.
    pub fn draw(stage: &Stage, seed: u64) -> Option<(Self, Vec<Kind>)> {
        let (scene, culture, model) = (stage.scene(), stage.culture(), stage.culture().model());
        let (count, town) = (scene.townsfolk.as_ref()?.count as usize, &*model.town);
        let names = [Some(Gender::Neutral), Some(Gender::Masculine), Some(Gender::Feminine), None];
        let mut draw = Draw {
            town,
            random: Random::new(seed.rotate_left(8) ^ 0xce45),
            names: names.map(|it| town.names_for(it)),
        };
        let others = stage.members().len() - count;
        let mut kinds: Vec<Kind> = stage.members()[..others].iter().map(|it| it.kind).collect();
        let (mut residents, mut drawn) = (Vec::with_capacity(count), vec![None; others]);
        for (home, members) in draw.households(stage.places.homes.len(), count).iter().enumerate() {
            let faction =
                draw.random.weighted(scene.factions.values().map(|it| it.share).enumerate());
            for resident in draw.household(home, members) {
                kinds.push(culture.kind(&draw.person(&resident)).unwrap_or_default());
                residents.push(resident);
                drawn.push(faction);
            }
        }

        let by_kind: Vec<_> = (culture.persons())
            .map(|person| {
                let line = model.line(person);
                scene
                    .factions
                    .values()
                    .position(|it| line.iter().any(|&kind| it.persons.contains(kind)))
            })
            .collect();
        let faction = |index: usize| {
            let named = scene.individuals.get(index).and_then(|one| {
                scene.factions.values().position(|it| it.individuals.contains(&one.id))
            });
            named.or(drawn[index]).or(by_kind[kinds[index].index()]).map(|it| it as u8)
        };
        let factions: Vec<_> = (0..kinds.len()).map(faction).collect();
        let mut members = vec![0; scene.factions.len()];
        factions.iter().flatten().for_each(|&it| members[usize::from(it)] += 1);

        let by_kind = standings(stage, &kinds);
        let of_class =
            |it: &Resident| it.profile.class.as_ref().map_or(0.0, |id| town.classes[id].standing);
        let added = std::iter::repeat_n(0.0, others).chain(residents.iter().map(of_class));
        let standings = kinds
            .iter()
            .zip(added)
            .map(|(kind, more)| (by_kind[kind.index()] + more).clamp(-1.0, 1.0))
            .collect();
        Some((Self { seed, residents, factions, standings, members }, kinds))
    }

    pub fn resident(&self, who: Who) -> Option<&Resident> {
        self.residents.get(who.index().checked_sub(self.factions.len() - self.residents.len())?)
    }

    pub fn residents(&self) -> impl Iterator<Item = (Who, &Resident)> + Clone {
        ((self.factions.len() - self.residents.len()) as u32..).map(Who).zip(&self.residents)
    }

    pub fn faction(&self, who: Who) -> Option<usize> {
        self.factions.get(who.index()).copied().flatten().map(usize::from)
    }

    /// The mean dominance that others first see in them, from −1 to 1.
    pub fn standing(&self, who: Who) -> f64 {
        self.standings[who.index()]
    }

    /// Their standing, from 0 to 1.
    pub(super) fn weight(&self, who: Who) -> f64 {
        (1.0 + self.standing(who)) / 2.0
    }
}

/// Of each kind that anyone is of.
fn standings(stage: &Stage, kinds: &[Kind]) -> Vec<f64> {
    let (culture, model) = (stage.culture(), stage.culture().model());
    let mut counts = vec![0.0; culture.persons().count()];
    kinds.iter().for_each(|kind| counts[kind.index()] += 1.0);
    let present = || culture.persons().zip(&counts).filter(|(_, count)| **count > 0.0);
    let of = |other| {
        let seen = present()
            .map(|(person, count)| count * model.placing(person, other).position.dominance);
        seen.sum::<f64>() / kinds.len() as f64
    };
    culture
        .persons()
        .zip(&counts)
        .map(|(other, &count)| if count > 0.0 { of(other) } else { 0.0 })
        .collect()
}

impl Draw<'_> {
    /// One for each home, with just `count` members between them.
    fn households(&mut self, homes: usize, count: usize) -> Vec<Vec<Relative>> {
        let mut all: Vec<_> = (0..homes).map(|_| self.family()).collect();
        let mut total: usize = all.iter().map(Vec::len).sum();
        for _ in 0..REDRAWS * homes {
            if total == count {
                break;
            }
            let (home, fresh) = (self.random.below(homes), self.family());
            let new = total - all[home].len() + fresh.len();
            if new.abs_diff(count) < total.abs_diff(count) {
                (all[home], total) = (fresh, new);
            }
        }
        // The homes are too few or too many for any such families, so each in turn takes one more or one less.
        let lodger = self.town.families.iter().flat_map(|it| it.members.last()).next().copied();
        let mut turns = (0..homes).cycle();
        while let Some((home, lodger)) = turns.next().zip(lodger).filter(|_| total != count) {
            let (members, last) = (all[home].len(), all[home].last().copied());
            all[home].resize(
                if total < count { members + 1 } else { members.saturating_sub(1) },
                last.unwrap_or(lodger),
            );
            total = total + all[home].len() - members;
        }
        all
    }

    fn family(&mut self) -> Vec<Relative> {
        let family = self.random.weighted(self.town.families.iter().map(|it| (it, it.weight)));
        let rows = family.into_iter().flat_map(|it| &it.members);
        rows.flat_map(|&row| std::iter::repeat_n(row, self.within(row.count) as usize)).collect()
    }

    fn household(&mut self, home: usize, members: &[Relative]) -> Vec<Resident> {
        let town = self.town;
        let class = self.random.weighted(town.classes.iter().map(|(id, it)| (id, it.weight)));
        let [surname, first] = [self.names[3].len(), 1 << 20].map(|count| self.random.below(count));
        let one = |(row, rank): (&Relative, u32)| {
            let gender = row
                .gender
                .unwrap_or_else(|| [Gender::Masculine, Gender::Feminine][self.random.below(2)]);
            let mut profile = Profile {
                age: self.within(row.ages),
                gender,
                kin: row.kin,
                class: class.cloned(),
                job: None,
            };
            let jobs = town.jobs.iter().filter(|(_, it)| it.who.includes(&profile));
            profile.job = self.random.weighted(jobs.map(|(id, it)| (id, it.weight))).cloned();
            // Names are taken in turn, so that no two in a house have the same while there are enough.
            let given = &self.names[gender as usize];
            let parts = [
                given.get((first + rank as usize) % given.len().max(1)),
                self.names[3].get(surname),
            ];
            let name =
                parts[0].map(|_| Vec::from_iter(parts.into_iter().flatten().copied()).join(" "));
            let is_atypical = self.random.fraction() < town.dial(Dial::Atypical);
            Resident { profile, name, home, rank, household: members.len() as u32, is_atypical }
        };
        members.iter().zip(0..).map(one).collect()
    }

    fn person(&mut self, one: &Resident) -> PersonId {
        let fits = |it: &&Casting| {
            it.weight > 0.0 && it.who.includes(&one.profile) && (one.is_atypical || !it.is_atypical)
        };
        let (rows, rank) = (self.town.castings.iter().filter(fits), |it: &Casting| {
            (it.is_atypical, it.who.job.is_some())
        });
        let first = rows.clone().map(rank).max();
        let rows = rows.filter(|it| Some(rank(it)) == first).map(|it| (&it.person, it.weight));
        self.random.weighted(rows).map_or_else(PersonId::root, Clone::clone)
    }

    fn within(&mut self, [low, high]: [u32; 2]) -> u32 {
        low + self.random.below((high - low + 1) as usize) as u32
    }
}
