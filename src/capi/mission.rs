use super::guard::{attempt, boxed, c_text, given, listed, text};
use super::model::Model;
use super::queries::{answer, number};
use super::world::{World, change};
use crate::runtime::{ObjectiveStatus, OfferKind, Outcome, Simulation};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// How a mission stands.
#[repr(C)]
pub struct Progress {
    /// The briefing or, once it is over, the words for how it ended.
    pub text: *const c_char,
    /// On the mission's clock, which stops while the player is choosing what to say.
    pub seconds: f64,
    pub outcome: Outcome,
    /// From 0 to 100, were it to end now.
    pub score: u32,
    pub player: u32,
    /// Whom they are talking to.
    pub partner: u32,
    /// How many there are. There are no offers while someone is speaking, and notes are only ever added.
    pub offers: u32,
    pub notes: u32,
    pub objectives: u32,
    /// Whether the player is still walking, or someone is speaking.
    pub is_busy: bool,
}

/// Something that the player can do now.
#[repr(C)]
pub struct Offer {
    pub label: *const c_char,
    /// What the adviser would say against it, or else null.
    pub warning: *const c_char,
    pub kind: OfferKind,
    /// Whom they would walk up to.
    pub who: u32,
}

/// Something that has happened in a mission.
#[repr(C)]
pub struct Note {
    pub time: f64,
    /// Null for what the player cannot know.
    pub text: *const c_char,
    pub speaker: u32,
}

/// One that the player has been given.
#[repr(C)]
pub struct Objective {
    pub text: *const c_char,
    pub status: ObjectiveStatus,
    pub is_optional: bool,
}

/// Starts a mission, with built-in bodies. `language` is the code of a translation, or null. The world is
/// advanced, asked, saved and freed like any other, but is steered only by `pk_choose` and `pk_walk_to`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_mission_new(
    model: Option<&Model>,
    mission: *const c_char,
    seed: u64,
    language: *const c_char,
) -> *mut World {
    boxed(|| {
        let language =
            (!language.is_null()).then(|| unsafe { text(language, "language") }).transpose()?;
        Ok(Simulation::of_mission(
            &given(model, "model")?.society,
            unsafe { text(mission, "mission") }?,
            seed,
            language,
        )?
        .into())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn pk_progress(
    world: Option<&mut World>,
    progress: Option<&mut MaybeUninit<Progress>>,
) -> bool {
    answer(world, progress, |run, texts| {
        let own = run.progress()?;
        Ok(Progress {
            text: texts.keep(&*own.text),
            seconds: own.seconds,
            outcome: own.outcome,
            score: own.score,
            player: own.player.0,
            partner: number(own.partner),
            offers: run.offers()?.len() as u32,
            notes: run.notes(0)?.len() as u32,
            objectives: run.objectives()?.len() as u32,
            is_busy: own.is_busy,
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn pk_offer(
    world: Option<&mut World>,
    index: u32,
    offer: Option<&mut MaybeUninit<Offer>>,
) -> bool {
    answer(world, offer, |run, texts| {
        let own = listed(run.offers()?.into_iter().nth(index as usize), "index", index)?;
        Ok(Offer {
            label: texts.keep(&*own.label),
            warning: texts.keep(own.warning.as_deref()),
            kind: own.kind,
            who: number(own.who),
        })
    })
}

/// Takes up one of the offers, as they now are. It is seen through as time passes.
#[unsafe(no_mangle)]
pub extern "C" fn pk_choose(world: Option<&mut World>, index: u32) -> bool {
    change(world, |run| run.choose(index as usize))
}

/// Has the player find their way to a spot. It is refused while they owe someone a reply.
#[unsafe(no_mangle)]
pub extern "C" fn pk_walk_to(world: Option<&mut World>, x: f64, y: f64) -> bool {
    change(world, |run| run.walk_to([x, y]))
}

#[unsafe(no_mangle)]
pub extern "C" fn pk_note(
    world: Option<&mut World>,
    index: u32,
    note: Option<&mut MaybeUninit<Note>>,
) -> bool {
    answer(world, note, |run, texts| {
        let own = listed(run.notes(index as usize)?.next(), "index", index)?;
        Ok(Note {
            time: own.time,
            text: texts.keep(own.text.as_deref()),
            speaker: number(own.speaker),
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn pk_objective(
    world: Option<&mut World>,
    index: u32,
    objective: Option<&mut MaybeUninit<Objective>>,
) -> bool {
    answer(world, objective, |run, texts| {
        let own = listed(run.objectives()?.into_iter().nth(index as usize), "index", index)?;
        Ok(Objective {
            text: texts.keep(&*own.text),
            status: own.status,
            is_optional: own.is_optional,
        })
    })
}

/// The result and its turning points, as `play --review --json` prints them. It plays the mission many
/// times over. It lasts until the next call that gives JSON.
#[unsafe(no_mangle)]
pub extern "C" fn pk_review_json(world: Option<&mut World>) -> *const c_char {
    let json = attempt(|| {
        let world = given(world, "world")?;
        world.json = c_text(&world.run.review()?);
        Ok(world.json.as_ptr())
    });
    json.unwrap_or(std::ptr::null())
}
