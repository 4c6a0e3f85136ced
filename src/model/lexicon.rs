//! The tables by which an act that is known at one [level](super::levels) is described at the others.

use super::levels::{Account, Argument, Effect, GRIEVANCE, Proposition};
use super::mission::Reaction;
use super::values::check_id;
use super::{Feeling, check_number, check_text};
use crate::locale::Message;
use crate::space::Shift;
use indexmap::IndexMap;
use std::sync::LazyLock;

static USUAL: LazyLock<Lexicon> = LazyLock::new(|| {
    let quality = |affinity, dominance, feelings: &[(Feeling, f64)], is_inferred| Quality {
        reaction: Reaction {
            shift: Shift::new(affinity, dominance),
            feelings: feelings.iter().copied().collect(),
        },
        is_inferred,
    };
    let qualities = [
        ("respect", quality(0.3, 0.0, &[(Feeling::Anger, -3.0)], true)),
        ("security", quality(0.0, -0.3, &[(Feeling::Fear, -3.0)], true)),
        ("food", quality(0.3, 0.0, &[(Feeling::Happiness, 2.0), (Feeling::Anger, -2.0)], false)),
    ];
    let stances = [
        (-4.0, "nod"),
        (-1.0, "think"),
        (0.0, "cross-arms"),
        (1.5, "wave-away"),
        (3.0, "shake-fist"),
    ];
    Lexicon {
        qualities: qualities.into_iter().map(|(id, it)| (id.into(), it)).collect(),
        stances: stances.map(|(from, gesture)| Stance { from, gesture: gesture.into() }).into(),
    }
});

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lexicon {
    pub qualities: IndexMap<String, Quality>,
    pub stances: Vec<Stance>,
}

/// Something that an act can give or take away, such as respect.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quality {
    /// To whoever gives all that there is of it.
    pub reaction: Reaction,
    /// Whether each listener finds it in any action, by how like its shift their own response is.
    pub is_inferred: bool,
}

/// How a grievance shows, from this much up to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Stance {
    pub from: f64,
    pub gesture: String,
}

/// An action at the levels that its gesture and people's tactics do not give. An empty text is unstated.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Meaning {
    pub words: String,
    pub act: String,
    pub predicate: String,
    /// Each a role and its value.
    pub arguments: Vec<(String, String)>,
    pub intent: String,
    /// The amount of each quality.
    pub effects: IndexMap<String, f64>,
    /// Whether it tells everyone that those come from its target, as an accusation or a tribute does.
    pub is_of_target: bool,
}

impl Lexicon {
    pub fn usual() -> &'static Self {
        &USUAL
    }

    pub fn is_empty(&self) -> bool {
        self.qualities.is_empty() && self.stances.is_empty()
    }

    /// What outside engines are understood by. With no tables of its own, a model has the usual ones.
    pub fn or_usual(&self) -> &Self {
        if self.is_empty() { Self::usual() } else { self }
    }

    /// With its place in the list.
    pub fn stance(&self, grievance: f64) -> Option<(usize, &Stance)> {
        let reached = self.stances.iter().enumerate().filter(|(_, it)| it.from <= grievance);
        reached.max_by(|one, other| one.1.from.total_cmp(&other.1.from))
    }

    pub(super) fn check(&self) -> Result<(), Message> {
        self.qualities.iter().try_for_each(|(id, it)| check_id(id).and(it.reaction.check()))?;
        self.stances.iter().try_for_each(|it| {
            check_number("from", it.from, GRIEVANCE).and(check_text(&it.gesture))
        })
    }
}

impl Quality {
    /// How much of it there is in a response, to two places.
    pub fn found_in(&self, response: Shift) -> Option<f64> {
        let own = self.reaction.shift;
        let along = |shift: Shift| shift.affinity * own.affinity + shift.dominance * own.dominance;
        let amount = ((along(response) / along(own)).clamp(-1.0, 1.0) * 100.0).round() / 100.0;
        (self.is_inferred && amount.abs() > 0.0).then_some(amount)
    }
}

impl Meaning {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Adds to an account whatever it does not say for itself.
    pub fn fill(&self, account: &mut Account) {
        let stated = |text: &String| Some(text.clone()).filter(|it| !it.is_empty());
        let Account { to, literal, semantic, interpreted, .. } = account;
        for (own, text) in [
            (&mut literal.words, &self.words),
            (&mut semantic.act, &self.act),
            (&mut interpreted.intent, &self.intent),
        ] {
            *own = own.take().or_else(|| stated(text));
        }
        let argument = |(role, value): &(String, String)| Argument {
            role: role.clone(),
            value: stated(value),
            proposition: None,
        };
        let proposition = |predicate| Proposition {
            predicate,
            arguments: self.arguments.iter().map(argument).collect(),
        };
        semantic.proposition =
            semantic.proposition.take().or_else(|| stated(&self.predicate).map(proposition));
        if interpreted.effects.is_empty() {
            interpreted.effects.extend(self.effects.iter().map(|(quality, &amount)| Effect {
                quality: quality.clone(),
                amount,
                on: None,
                from: to.clone().filter(|_| self.is_of_target),
            }));
        }
    }

    pub(super) fn check(&self) -> Result<(), Message> {
        self.arguments
            .iter()
            .try_for_each(|(role, value)| check_text(role).and(check_text(value)))?;
        self.effects.keys().try_for_each(|quality| check_id(quality))?;
        let mut account = Account::new("".into(), None);
        self.fill(&mut account);
        account.check()
    }
}
