use super::guard::{Texts, attempt, c_text, given, listed, slice, succeeds, text};
use super::world::World;
use crate::locale::msg;
use crate::runtime::{Error, EventKind, IntentKind, Posture, Role, Simulation, Who};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// In place of the number of an individual, where there is none.
pub const NOBODY: u32 = 0xffff_ffff;

/// Who someone is.
#[repr(C)]
pub struct Individual {
    pub id: *const c_char,
    /// What the preview calls them.
    pub name: *const c_char,
    pub person: *const c_char,
    /// Null if the model gives their Person none.
    pub prefab: *const c_char,
    /// In metres a second.
    pub walking_speed: f64,
    pub role: Role,
}

/// What someone's body should be doing now.
#[repr(C)]
pub struct Intent {
    pub kind: IntentKind,
    /// Whom they approach, address or leave.
    pub other: u32,
    /// The action and its animation. Both are null unless they approach or perform.
    pub action: *const c_char,
    pub clip: *const c_char,
    /// How near to the other they want to be, or how far off.
    pub metres: f64,
    /// The time at which an action will be done, or an approach given up.
    pub ends: f64,
}

/// Where someone is on the ground, in metres. Seen from above, y is a quarter turn anticlockwise from x.
#[repr(C)]
pub struct Body {
    pub x: f64,
    pub y: f64,
    /// Degrees anticlockwise from +x.
    pub facing: f64,
    /// In metres a second.
    pub speed: f64,
    pub posture: Posture,
}

/// Where one sees another. Each is from -1 to 1.
#[repr(C)]
pub struct View {
    pub affinity: f64,
    pub dominance: f64,
}

/// Something that an individual could do.
#[repr(C)]
pub struct Choice {
    pub action: *const c_char,
    pub gain: f64,
    pub target: u32,
}

/// Something that happened.
#[repr(C)]
pub struct Event {
    pub time: f64,
    /// The action and its animation, or else null.
    pub action: *const c_char,
    pub clip: *const c_char,
    pub kind: EventKind,
    /// Who did it, or whose view or feeling changed.
    pub who: u32,
    /// The target, or whom it is about.
    pub other: u32,
}

pub(super) fn answer<T>(
    world: Option<&mut World>,
    place: Option<&mut MaybeUninit<T>>,
    ask: impl FnOnce(&Simulation, &mut Texts) -> Result<T, Error>,
) -> bool {
    succeeds(|| {
        let World { run, texts, .. } = given(world, "world")?;
        given(place, "answer")?.write(ask(run, texts)?);
        Ok(())
    })
}

pub(super) fn number(who: Option<Who>) -> u32 {
    who.map_or(NOBODY, |who| who.0)
}

/// In seconds from the start, as of the last tick.
#[unsafe(no_mangle)]
pub extern "C" fn pk_time(world: Option<&World>) -> f64 {
    world.map_or(0.0, |world| world.run.time())
}

/// How many individuals there are. They are numbered from 0, and keep their numbers.
#[unsafe(no_mangle)]
pub extern "C" fn pk_count(world: Option<&World>) -> u32 {
    world.map_or(0, |world| world.run.everyone().len() as u32)
}

/// The number of the individual who has this id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_find(
    world: Option<&mut World>,
    id: *const c_char,
    who: Option<&mut MaybeUninit<u32>>,
) -> bool {
    answer(world, who, |run, _| Ok(run.find(unsafe { text(id, "id") }?)?.0))
}

#[unsafe(no_mangle)]
pub extern "C" fn pk_individual(
    world: Option<&mut World>,
    who: u32,
    individual: Option<&mut MaybeUninit<Individual>>,
) -> bool {
    answer(world, individual, |run, texts| {
        let one = run.individual(Who(who))?;
        Ok(Individual {
            id: texts.keep(one.id),
            name: texts.keep(&*one.name),
            person: texts.keep(one.person),
            prefab: texts.keep(one.prefab),
            walking_speed: one.walking_speed,
            role: one.role,
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn pk_intent(
    world: Option<&mut World>,
    who: u32,
    intent: Option<&mut MaybeUninit<Intent>>,
) -> bool {
    answer(world, intent, |run, texts| {
        let own = run.intent(Who(who))?;
        let (other, action, clip) =
            (number(own.other), texts.keep(own.action), texts.keep(own.clip));
        Ok(Intent { kind: own.kind, other, action, clip, metres: own.metres, ends: own.ends })
    })
}

/// Where a built-in body is now. Without those it is where the scene starts someone, and one who was
/// added has none.
#[unsafe(no_mangle)]
pub extern "C" fn pk_body(
    world: Option<&mut World>,
    who: u32,
    body: Option<&mut MaybeUninit<Body>>,
) -> bool {
    answer(world, body, |run, _| {
        let own = run.body(Who(who))?;
        let [x, y] = own.at;
        Ok(Body { x, y, facing: own.facing, speed: own.speed, posture: own.posture })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn pk_view(
    world: Option<&mut World>,
    who: u32,
    other: u32,
    view: Option<&mut MaybeUninit<View>>,
) -> bool {
    answer(world, view, |run, _| {
        let point = run.view(Who(who), Who(other))?;
        Ok(View { affinity: point.affinity, dominance: point.dominance })
    })
}

/// "happiness", "sadness", "anger", "fear", "disgust", "surprise" or "trust", from 0 to 10. Only trust
/// depends on `other`, which may otherwise be `PK_NOBODY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_feeling(
    world: Option<&mut World>,
    who: u32,
    feeling: *const c_char,
    other: u32,
    value: Option<&mut MaybeUninit<f64>>,
) -> bool {
    answer(world, value, |run, _| {
        let name = unsafe { text(feeling, "feeling") }?;
        let feeling = name.parse().map_err(|_| msg!("runtime-no-feeling", name = name))?;
        let is_needless = other == NOBODY && feeling != crate::runtime::Feeling::Trust;
        run.feeling(Who(who), feeling, Who(if is_needless { who } else { other }))
    })
}

/// Writes the best of someone's options, up to `room` of them, and gives how many they have in all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_options(
    world: Option<&mut World>,
    who: u32,
    options: *mut Choice,
    room: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> bool {
    answer(world, count, |run, texts| {
        let (all, places) = (run.options(Who(who))?, options.cast::<MaybeUninit<Choice>>());
        let room = unsafe { slice(places, room, "options") }?.len();
        for (index, one) in all.iter().take(room).enumerate() {
            let choice =
                Choice { action: texts.keep(one.action), gain: one.gain, target: one.target.0 };
            // SAFETY: the caller has room there for more than `index` of them.
            unsafe { options.add(index).write(choice) };
        }
        Ok(all.len())
    })
}

/// How many things happened in the last call of `pk_advance`, and between it and the one before.
#[unsafe(no_mangle)]
pub extern "C" fn pk_event_count(world: Option<&World>) -> u32 {
    world.map_or(0, |world| world.run.events().len() as u32)
}

#[unsafe(no_mangle)]
pub extern "C" fn pk_event(
    world: Option<&mut World>,
    index: u32,
    event: Option<&mut MaybeUninit<Event>>,
) -> bool {
    answer(world, event, |run, texts| {
        let own = listed(run.event(index as usize), "index", index)?;
        let (other, action, clip) =
            (number(own.other), texts.keep(own.action), texts.keep(own.clip));
        Ok(Event { time: own.time, action, clip, kind: own.kind, who: own.who.0, other })
    })
}

/// An event with all its figures and its cause, as a line of `simulate --log`. It lasts until the next
/// call that gives JSON.
#[unsafe(no_mangle)]
pub extern "C" fn pk_event_json(world: Option<&mut World>, index: u32) -> *const c_char {
    let json = attempt(|| {
        let world = given(world, "world")?;
        world.json = c_text(&listed(world.run.event(index as usize), "index", index)?.to_json());
        Ok(world.json.as_ptr())
    });
    json.unwrap_or(std::ptr::null())
}
