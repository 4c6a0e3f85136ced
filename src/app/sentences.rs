//! The sentence that goes beside each number. They speak as "I", which needs nobody's gender.

pub use crate::model::meaning::{feeling, movement, power};

use crate::locale::{Message, msg, signed, tr};
use crate::mind::{Outlook, Reach};
use crate::model::{
    Company, Fact, Field, Gauge, Model, Occasion, PersonId, Scale, Source, Trait, meaning,
};
use crate::space::{Axis, Goal, Point, Span};
use crate::study::{Cue, Practice, Rating, Step};

/// What a position means: "I dislike them, and they have some power over me."
pub fn view(position: Point) -> Message {
    msg!("view-sentence", feeling = feeling(position.affinity), power = power(position.dominance))
}

/// What a button of the cartoon stands for: a place on an axis, or a movement along it.
pub fn button(axis: Axis, value: f64, is_change: bool) -> Message {
    match axis {
        _ if is_change => meaning::step(axis, value),
        Axis::Affinity => feeling(value),
        Axis::Dominance => power(value),
    }
}

/// An informant's answer, on the axes that she has touched.
pub fn answer(rating: Rating, is_change: bool) -> Message {
    let [affinity, dominance] = Axis::BOTH.map(|axis| {
        let said = |value| {
            msg!("answer-value", words = button(axis, value, is_change), value = signed(value))
        };
        rating.on(axis).map(said)
    });
    match (affinity, dominance) {
        (Some(affinity), Some(dominance)) => {
            msg!("answer-both", affinity = affinity, dominance = dominance)
        }
        (Some(one), None) | (None, Some(one)) => one,
        (None, None) => msg!("answer-none"),
    }
}

/// A step of an interview, as an interpreter would put it.
pub fn asked(cast: &Model, step: Option<&Step>) -> Message {
    let (mut names, mut action, mut words) = (Vec::new(), None, Vec::new());
    for cue in step.map_or_else(|| vec![Cue::Thanks], Step::cues) {
        match cue {
            Cue::Person(person) => names.push(cast.person_name(&person).into_owned()),
            Cue::Action(id) => action = Some(cast.action_name(&id).into_owned()),
            cue => words.push(spoken(cast, &cue).to_string()),
        }
    }
    let subjects = [names.join(&tr!("list-separator"))]
        .into_iter()
        .chain(action)
        .filter(|one| !one.is_empty());
    let subjects: Vec<_> =
        subjects.map(|words| tr!("sentence", words = words)).chain(words).collect();
    msg!("verbatim", words = subjects.join(" "))
}

/// What a recording for a cue should say.
pub fn spoken(cast: &Model, cue: &Cue) -> Message {
    match cue {
        Cue::Consent(_) => msg!("cue-consent"),
        Cue::Demonstration => msg!("cue-demonstration"),
        Cue::Practice(Practice::Child) => msg!("cue-child"),
        Cue::Practice(Practice::Giver) => msg!("cue-giver"),
        Cue::Practice(Practice::GrownUp) => msg!("cue-grown-up"),
        Cue::Practice(Practice::Bully) => msg!("cue-bully"),
        Cue::Sorting => msg!("cue-sorting"),
        Cue::Position => msg!("cue-position"),
        Cue::Goal => msg!("cue-goal"),
        Cue::Response => msg!("cue-response"),
        Cue::Willingness => msg!("cue-willingness"),
        Cue::LineUp => msg!("cue-line-up"),
        Cue::Thanks => msg!("cue-thanks"),
        Cue::Person(person) => msg!("verbatim", words = cast.person_name(person)),
        Cue::Action(action) => msg!("verbatim", words = cast.action_name(action)),
    }
}

/// Where a field of `person`'s view of `other` comes from.
pub fn source(
    model: &Model,
    (person, other): (&PersonId, &PersonId),
    source: Option<Source<'_>>,
    field: Option<&Field>,
) -> Message {
    match source {
        None => msg!("source-unset"),
        Some(source) if source.is(person, other) => {
            match field.and_then(|field| source.entry.informants(field)) {
                Some(informants) => msg!("count-informants", informants = informants),
                None => msg!("source-here"),
            }
        }
        Some(Source { person, other, .. }) => {
            msg!(
                "source-inherited",
                person = model.person_name(person),
                other = model.person_name(other)
            )
        }
    }
}

/// What a goal asks for, by where its first area is.
pub fn wish(goal: &Goal) -> Message {
    let without = if goal.areas.is_empty() { msg!("goal-none") } else { msg!("goal-anywhere") };
    wished(goal).map_or(without, |wish| msg!("goal-wish", wish = wish))
}

/// What I could say if I had reached a goal, unless it asks for nothing.
pub fn wished(goal: &Goal) -> Option<Message> {
    let area = goal.areas.first()?;
    let (centre, [across, up]) = (area.centre(), area.bounds());
    let matters = |span: Span| span.high - span.low < 1.5;
    Some(match (matters(across), matters(up)) {
        (true, true) => view(centre),
        (true, false) => msg!("sentence", words = feeling(centre.affinity)),
        (false, true) => msg!("wish-power", power = power(centre.dominance)),
        (false, false) => return None,
    })
}

/// What a Person would do about a relationship, and whether it would get them to their goal.
pub fn outlook(model: &Model, outlook: &Outlook) -> Message {
    let action = outlook.choice.as_ref().map(|action| model.action_name(action));
    match (outlook.reach, action) {
        (Reach::NoGoal, _) => msg!("outlook-no-goal"),
        (Reach::InMoves(moves), Some(action)) => {
            msg!("outlook-reaches", action = action, moves = moves)
        }
        (Reach::StopsAt(_), Some(action)) => msg!("outlook-falls-short", action = action),
        (Reach::StopsAt(_), None) => msg!("outlook-stuck"),
        (Reach::Waits, Some(action)) => msg!("outlook-then-waits", action = action),
        (Reach::Waits, None) => msg!("outlook-waits"),
        (Reach::AlreadyThere | Reach::InMoves(_), _) => msg!("outlook-there"),
    }
}

/// What a relationship's weight means.
pub fn weight(weight: f64) -> Message {
    match weight {
        ..=0.0 => msg!("weight-none"),
        ..0.95 => msg!("weight-less"),
        ..1.05 => msg!("weight-usual"),
        _ => msg!("weight-more"),
    }
}

/// A sort of fact, as a list of them names it.
pub fn fact<P, A>(fact: &Fact<P, A>) -> Message {
    match fact {
        Fact::Gauge(gauge) => meaning::gauge(*gauge),
        Fact::Company(Company::Present, _) => msg!("fact-present"),
        Fact::Company(Company::Strongest, _) => msg!("fact-strongest"),
        Fact::Company(Company::Lead, _) => msg!("fact-lead"),
        Fact::Since(Occasion::DoneToMe, _) => msg!("fact-done-to-me"),
        Fact::Since(Occasion::DoneByMe, _) => msg!("fact-done-by-me"),
        Fact::Since(Occasion::Witnessed, _) => msg!("fact-witnessed"),
        Fact::Distance => msg!("fact-distance"),
        Fact::Time => msg!("fact-time"),
    }
}

/// What the factor at the bottom (0) or the top (1) of a scale means.
pub fn scale_end(Scale { by, factors }: Scale, end: usize) -> Message {
    let reading = [*by.range().start(), *by.range().end()][end];
    let words = if factors[end] < 0.0 { msg!("scale-end-reversed") } else { msg!("scale-end") };
    words
        .with("gauge", meaning::gauge(by))
        .with(
            "reading",
            if let Gauge::Position(_) = by { format!("{reading:+}") } else { reading.to_string() },
        )
        .with("factor", factors[end].abs().to_string())
}

/// What a trait means at this value. A feeling's name says enough.
pub fn manner(which: Trait, value: f64) -> Option<Message> {
    let words = match which {
        Trait::Baseline(_) => return None,
        Trait::TrustCap => msg!("manner-trust-cap"),
        Trait::Excitability => msg!("manner-excitability"),
        Trait::LooksAhead => msg!("manner-looks-ahead"),
        Trait::SpeakingDistance => msg!("manner-speaking-distance"),
        Trait::WalkingSpeed => msg!("manner-walking-speed"),
        Trait::Variation => msg!("manner-variation"),
    };
    Some(words.with("value", value))
}
