//! Which values a model may hold. Edits refuse the others, and `Model::problems` reports them.

use super::{
    Action, Backdrop, Barrier, Building, Condition, Ground, MAX_INDIVIDUALS, MAX_THINGS,
    Relationship, Scale, Scene, Setting, Strategy, Tactic, TacticEntry, Trait,
};
use crate::locale::{Message, msg};
use crate::space::Area;
use std::collections::HashSet;
use std::ops::RangeInclusive;

pub(super) const MAP: RangeInclusive<f64> = -1.0..=1.0;
/// A response may cross the whole map.
pub(super) const RESPONSE: RangeInclusive<f64> = -2.0..=2.0;
const METRES: RangeInclusive<f64> = -100_000.0..=100_000.0;
const RADIUS: RangeInclusive<f64> = 0.05..=100.0;
pub(super) const DEGREES: RangeInclusive<f64> = -3600.0..=3600.0;

/// Whether XML can hold this character in any form.
pub fn is_storable(letter: char) -> bool {
    matches!(letter, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..)
}

/// Fails unless a model file can hold this text.
pub fn check_text(text: &str) -> Result<(), Message> {
    match text.chars().find(|&letter| !is_storable(letter)) {
        Some(letter) => {
            Err(msg!("unstorable-character", code = letter.escape_unicode().to_string()))
        }
        None => Ok(()),
    }
}

pub(super) fn check_texts<'a>(
    texts: impl IntoIterator<Item = &'a Option<String>>,
) -> Result<(), Message> {
    texts.into_iter().flatten().try_for_each(|text| check_text(text))
}

pub(super) fn check_id(id: &str) -> Result<(), Message> {
    if id.trim().is_empty() { Err(msg!("empty-id")) } else { check_text(id) }
}

/// A model from a stranger must not lead anywhere outside its own folder.
pub fn check_contained(path: &str) -> Result<(), Message> {
    let is_plain =
        |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
    match path.split('/').all(is_plain) {
        true => check_text(path),
        false => Err(msg!("path-leads-out", path = path)),
    }
}

/// Fails unless this is the path of a picture within the model's folder.
pub fn check_media_path(path: &str) -> Result<(), Message> {
    let is_sound = has_ending(path, ["jpg", "jpeg", "png"]) && check_contained(path).is_ok();
    if is_sound { Ok(()) } else { Err(msg!("bad-media-path", path = path)) }
}

fn has_ending(path: &str, extensions: [&str; 3]) -> bool {
    let ending = path.rsplit_once('.').map_or("", |(_, ending)| ending);
    extensions.iter().any(|one| one.eq_ignore_ascii_case(ending))
}

fn check_backdrop(backdrop: &Backdrop) -> Result<(), Message> {
    if !has_ending(&backdrop.file, Backdrop::EXTENSIONS) {
        return Err(msg!("bad-backdrop-path", path = &backdrop.file));
    }
    check_contained(&backdrop.file)?;
    check_ground("at", backdrop.at)?;
    check_number("lift", backdrop.lift, METRES)?;
    check_number("turn", backdrop.turn, DEGREES)?;
    check_number("scale", backdrop.scale, Backdrop::SCALES)?;
    backdrop.cut.map_or(Ok(()), |cut| check_number("cut", cut, METRES))
}

pub(super) fn check_setting(setting: Setting, value: f64) -> Result<(), Message> {
    check_number(setting.into(), value, setting.range())?;
    if setting.is_whole() { check_whole(setting.into(), value) } else { Ok(()) }
}

pub(super) fn check_trait(which: Trait, value: f64) -> Result<(), Message> {
    check_number(which.name(), value, which.range())?;
    if which.is_whole() { check_whole(which.name(), value) } else { Ok(()) }
}

pub(super) fn check_action(action: &Action) -> Result<(), Message> {
    check_texts([&action.name, &action.gesture, &action.clip])?;
    action.seconds.map_or(Ok(()), |seconds| check_number("seconds", seconds, Action::SECONDS))?;
    action.meaning.check()?;
    check_condition(&action.when)
}

pub(super) fn check_strategy(strategy: &Strategy) -> Result<(), Message> {
    check_texts([&strategy.name])?;
    check_number("weight", strategy.weight, Strategy::WEIGHTS)?;
    strategy.goal.areas.iter().try_for_each(check_area)?;
    check_condition(&strategy.when)
}

fn check_condition(condition: &Condition) -> Result<(), Message> {
    let mut clauses = condition.clauses.iter();
    clauses.try_for_each(|one| check_number(one.fact.name(), one.value, one.fact.range()))
}

pub(super) fn check_share(share: f64) -> Result<(), Message> {
    check_number("share", share, 0.0..=1.0)
}

pub(super) fn check_area(area: &Area) -> Result<(), Message> {
    let corners = area.corners();
    if corners.len() < 3 {
        return Err(msg!("polygon-too-small", count = corners.len()));
    }
    corners.iter().try_for_each(|corner| {
        check_number("affinity", corner.affinity, MAP)?;
        check_number("dominance", corner.dominance, MAP)
    })
}

pub(super) fn check_tactic(entry: &TacticEntry) -> Result<(), Message> {
    let TacticEntry::Set(tactic) = entry else { return Ok(()) };
    check_number("affinity", tactic.response.affinity, RESPONSE)?;
    check_number("dominance", tactic.response.dominance, RESPONSE)?;
    if tactic.then.len() > Tactic::LONGEST_CHAIN {
        return Err(msg!("chain-too-long", limit = Tactic::LONGEST_CHAIN));
    }
    let mut factors = tactic.scale.iter().flat_map(|scale| scale.factors);
    factors.try_for_each(|factor| check_number("factors", factor, Scale::FACTORS))?;
    check_condition(&tactic.when)
}

/// Checks the numbers that a relationship holds itself, apart from its goal and tactics.
pub(super) fn check_position(entry: &Relationship) -> Result<(), Message> {
    let numbers = [
        ("affinity", entry.affinity, MAP),
        ("dominance", entry.dominance, MAP),
        ("weight", entry.weight, Strategy::WEIGHTS),
    ];
    numbers.into_iter().try_for_each(|(name, value, range)| {
        value.map_or(Ok(()), |value| check_number(name, value, range))
    })
}

/// Fails unless a scene's ids, places and size are as they must be.
pub fn check_scene(scene: &Scene) -> Result<(), Message> {
    if scene.population() > MAX_INDIVIDUALS {
        return Err(msg!("too-many-individuals", limit = MAX_INDIVIDUALS));
    }
    check_texts([&scene.name])?;
    scene.backdrop.iter().try_for_each(check_backdrop)?;
    let places = check_scenery(scene)?;
    let mut ids = HashSet::new();
    for individual in &scene.individuals {
        check_id(individual.id.as_str())?;
        if !ids.insert(&individual.id) {
            return Err(msg!("duplicate-id", id = &individual.id));
        }
        check_texts([&individual.name])?;
        individual.at.iter().try_for_each(|&at| check_ground("at", at))?;
        individual.facing.iter().try_for_each(|&facing| check_number("facing", facing, DEGREES))?;
        if let Some(id) = individual.goes_to.as_ref().filter(|id| !places.contains(id.as_str())) {
            return Err(msg!("unknown-place", id = id, individual = &individual.id));
        }
    }
    for (id, faction) in &scene.factions {
        check_id(id.as_str()).and(check_texts([&faction.name]))?;
        if let Some(stranger) = faction.individuals.iter().find(|one| !ids.contains(one)) {
            return Err(msg!("no-such-individual", id = stranger));
        }
    }
    scene.check_stock(|id| ids.contains(id))?;
    scene.check_townsfolk()?;
    let mut corners = scene.crowds.iter().filter_map(|crowd| crowd.area).flatten();
    corners.try_for_each(|corner| check_ground("area", corner))
}

/// Returns the ids of the places.
fn check_scenery(scene: &Scene) -> Result<HashSet<&str>, Message> {
    if scene.things() > MAX_THINGS {
        return Err(msg!("too-many-things", limit = MAX_THINGS));
    }
    for barrier in &scene.barriers {
        match *barrier {
            Barrier::Wall([from, to]) => check_ground("from", from).and(check_ground("to", to))?,
            Barrier::Obstacle { at, radius } => {
                check_ground("at", at).and(check_number("radius", radius, RADIUS))?;
            }
        }
    }
    let stances = (scene.buildings.iter().map(|one| (one.at, one.facing)))
        .chain(scene.doors.iter().map(|one| (one.at, one.facing)))
        .chain(scene.props.iter().map(|one| (one.at, one.facing)));
    for (at, facing) in stances {
        check_ground("at", at).and(check_number("facing", facing, DEGREES))?;
    }
    let mut sides = scene.buildings.iter().flat_map(|building| building.size);
    sides.try_for_each(|side| check_number("size", side, Building::SIDES))?;
    let mut ids = HashSet::new();
    for place in &scene.places {
        check_id(place.id.as_str()).and(check_texts([&place.name]))?;
        check_ground("at", place.at).and(check_number("radius", place.radius, RADIUS))?;
        if !ids.insert(place.id.as_str()) {
            return Err(msg!("duplicate-id", id = &place.id));
        }
    }
    Ok(ids)
}

pub(super) fn check_ground(name: &str, spot: Ground) -> Result<(), Message> {
    check_number(name, spot.x, METRES)?;
    check_number(name, spot.y, METRES)
}

fn check_whole(name: &str, value: f64) -> Result<(), Message> {
    match value.fract() {
        0.0 => Ok(()),
        _ => Err(msg!("not-whole", name = name, value = value.to_string())),
    }
}

/// Fails unless a value is within its range, which NaN never is.
pub fn check_number(name: &str, value: f64, range: RangeInclusive<f64>) -> Result<(), Message> {
    if range.contains(&value) {
        return Ok(());
    }
    let (low, high) = range.into_inner();
    Err(msg!("out-of-range", name = name, value = value.to_string(), low = low, high = high))
}
