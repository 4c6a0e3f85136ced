use crate::locale::{Message, msg};
use crate::model::{
    ActionId, Change, Edit, Model, PersonChange, PersonId, Setting, Tactic, TacticEntry, Trait,
    meaning,
};
use crate::space::{Axis, Shift};
use std::ops::RangeInclusive;
use strum::VariantArray;

/// One number of a model, which a sweep turns.
#[derive(Clone, Debug, PartialEq)]
pub enum Dial {
    Setting(Setting),
    Trait(PersonId, Trait),
    /// Of the first Person's view of the second, as are the rest.
    Position([PersonId; 2], Axis),
    Weight([PersonId; 2]),
    Response([PersonId; 2], ActionId, Axis),
}

impl Dial {
    pub fn of_settings() -> Vec<Self> {
        Setting::VARIANTS.iter().copied().map(Self::Setting).collect()
    }

    pub fn of_person(person: &PersonId) -> Vec<Self> {
        Trait::all().map(|which| Self::Trait(person.clone(), which)).collect()
    }

    pub fn of_relationship(model: &Model, pair: &[PersonId; 2]) -> Vec<Self> {
        let view = model.view(&pair[0], &pair[1]);
        let responses = view.tactics().flat_map(|(action, _)| {
            Axis::BOTH.map(|axis| Self::Response(pair.clone(), action.clone(), axis))
        });
        let positions = Axis::BOTH.map(|axis| Self::Position(pair.clone(), axis));
        positions.into_iter().chain([Self::Weight(pair.clone())]).chain(responses).collect()
    }

    /// The one with this [`Self::path`].
    pub fn find(model: &Model, path: &str) -> Result<Self, Message> {
        // An id may itself hold a slash, so the path is not simply cut at each.
        let starts = |path: &str| -> Vec<(&PersonId, usize)> {
            let ends = path.match_indices('/').map(|(end, _)| end);
            ends.filter_map(|end| Some((model.persons.get_key_value(&path[..end])?.0, end + 1)))
                .collect()
        };
        let mut likely = Self::of_settings();
        for (person, rest) in starts(path) {
            likely.extend(Self::of_person(person));
            for (other, _) in starts(&path[rest..]) {
                likely.extend(Self::of_relationship(model, &[person.clone(), other.clone()]));
            }
        }
        let found = likely.into_iter().find(|dial| dial.path() == path);
        found.ok_or_else(|| msg!("unknown-dial", path = path))
    }

    /// As the command line spells it: `herder/soldier/affinity`.
    pub fn path(&self) -> String {
        let word = <&str>::from;
        match self {
            Self::Setting(setting) => <&str>::from(setting).into(),
            Self::Trait(person, which) => format!("{person}/{}", which.name()),
            Self::Position([person, other], axis) => format!("{person}/{other}/{}", word(axis)),
            Self::Weight([person, other]) => format!("{person}/{other}/weight"),
            Self::Response([person, other], action, axis) => {
                format!("{person}/{other}/{action}/{}", word(axis))
            }
        }
    }

    /// Whose it is and, for a relationship, toward whom.
    pub fn persons(&self) -> &[PersonId] {
        match self {
            Self::Setting(_) => &[],
            Self::Trait(person, _) => std::slice::from_ref(person),
            Self::Position(pair, _) | Self::Weight(pair) | Self::Response(pair, ..) => pair,
        }
    }

    /// What it is, but not whose.
    pub fn name(&self, model: &Model) -> Message {
        match self {
            Self::Setting(setting) => setting.description(),
            Self::Trait(_, which) => which.description(),
            Self::Position(_, axis) => meaning::axis(*axis),
            Self::Weight(_) => msg!("weight"),
            Self::Response(_, action, axis) => {
                msg!("part-choice", part = model.action_name(action), choice = meaning::axis(*axis))
            }
        }
    }

    pub fn description(&self, model: &Model) -> Message {
        let name = |id| model.person_name(id);
        let whose = match self.persons() {
            [person] => msg!("verbatim", words = name(person)),
            [person, other] => msg!("view-of", person = name(person), other = name(other)),
            _ => return self.name(model),
        };
        msg!("part-choice", part = whose, choice = self.name(model))
    }

    /// The stretch that is most often worth sweeping.
    pub fn range(&self) -> RangeInclusive<f64> {
        match self {
            Self::Setting(setting) => setting.range(),
            Self::Trait(_, which) => which.range(),
            Self::Position(..) => -1.0..=1.0,
            Self::Weight(_) => 0.0..=3.0,
            Self::Response(..) => -0.5..=0.5,
        }
    }

    /// Whether it takes only whole numbers.
    pub fn is_whole(&self) -> bool {
        match self {
            Self::Setting(setting) => setting.is_whole(),
            Self::Trait(_, which) => which.is_whole(),
            _ => false,
        }
    }

    pub fn value(&self, model: &Model) -> f64 {
        let view = |[person, other]: &[PersonId; 2]| model.view(person, other);
        match self {
            Self::Setting(setting) => model.settings.get(*setting),
            Self::Trait(person, which) => model.temperament(person, *which),
            Self::Position(pair, axis) => view(pair).position().on(*axis),
            Self::Weight(pair) => view(pair).weight(),
            Self::Response(pair, action, axis) => {
                view(pair).tactic(action).map_or(0.0, |tactic| tactic.response.on(*axis))
            }
        }
    }

    /// The edit that turns it to this value.
    pub fn turning(&self, model: &Model, value: f64) -> Edit {
        let edit =
            |[person, other]: &[PersonId; 2], change| Edit::relationship(person, other, change);
        match self {
            Self::Setting(setting) => Edit::Setting(*setting, Some(value)),
            Self::Trait(person, which) => {
                Edit::Person(person.clone(), PersonChange::Trait(*which, Some(value)))
            }
            Self::Position(pair, axis) => edit(pair, Change::Axis(*axis, Some(value))),
            Self::Weight(pair) => edit(pair, Change::Weight(Some(value))),
            Self::Response(pair, action, axis) => {
                let known = model.view(&pair[0], &pair[1]).tactic(action).cloned();
                let mut tactic = known.unwrap_or_else(|| Tactic::new(Shift::NONE));
                tactic.response = tactic.response.with(*axis, value);
                edit(pair, Change::Tactic(action.clone(), Some(TacticEntry::Set(tactic))))
            }
        }
    }
}
