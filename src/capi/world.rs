use super::guard::{Texts, attempt, boxed, free, given, listed, slice, succeeds, text};
use super::model::Model;
use crate::runtime::{self, Bodies, Error, Role, Simulation, Who};
use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;

/// One run of a model. Only one thread may use it at a time.
pub struct World {
    pub(super) run: Simulation,
    pub(super) texts: Texts,
    pub(super) json: CString,
    saved: Vec<u8>,
}

/// One individual, as another senses them.
#[repr(C)]
pub struct Sense {
    /// From the middle of one body to the middle of the other.
    pub metres: f64,
    pub other: u32,
    pub sees: bool,
    pub hears: bool,
}

impl From<Simulation> for World {
    fn from(run: Simulation) -> Self {
        Self { run, texts: Texts::default(), json: CString::default(), saved: Vec::new() }
    }
}

pub(super) fn change(
    world: Option<&mut World>,
    change: impl FnOnce(&mut Simulation) -> Result<(), Error>,
) -> bool {
    succeeds(|| change(&mut given(world, "world")?.run))
}

/// Starts with the individuals of a scene, or with nobody if that is null. `bodies` is a `PkBodies`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_world_new(
    model: Option<&Model>,
    scene: *const c_char,
    seed: u64,
    bodies: u32,
) -> *mut World {
    boxed(|| {
        let scene = (!scene.is_null()).then(|| unsafe { text(scene, "scene") }).transpose()?;
        let bodies = listed(Bodies::from_repr(bodies), "bodies", bodies)?;
        Ok(Simulation::new(&given(model, "model")?.society, scene, seed, bodies)?.into())
    })
}

/// Null is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_world_free(world: *mut World) {
    unsafe { free(world) }
}

/// All that has changed since the start. The bytes are the world's, and last until it is saved again.
#[unsafe(no_mangle)]
pub extern "C" fn pk_world_save(
    world: Option<&mut World>,
    length: Option<&mut MaybeUninit<usize>>,
) -> *const u8 {
    let saved = attempt(|| {
        let (world, length) = (given(world, "world")?, given(length, "length")?);
        world.saved = world.run.save();
        length.write(world.saved.len());
        Ok(world.saved.as_ptr())
    });
    saved.unwrap_or(std::ptr::null())
}

/// A new world that goes on exactly from what `pk_world_save` gave.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_world_restore(
    model: Option<&Model>,
    bytes: *const u8,
    length: usize,
) -> *mut World {
    boxed(|| {
        let saved = unsafe { slice(bytes, length, "bytes") }?;
        Ok(Simulation::restore(&given(model, "model")?.society, saved)?.into())
    })
}

/// Brings in a new individual of a Person, and gives their number. Built-in bodies allow none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_add(
    world: Option<&mut World>,
    id: *const c_char,
    person: *const c_char,
    who: Option<&mut MaybeUninit<u32>>,
) -> bool {
    change(world, |run| {
        let (id, person) = unsafe { (text(id, "id")?, text(person, "person")?) };
        given(who, "who")?.write(run.add(id, person)?.0);
        Ok(())
    })
}

/// `role` is a `PkRole`. One with a built-in body cannot be absent.
#[unsafe(no_mangle)]
pub extern "C" fn pk_set_role(world: Option<&mut World>, who: u32, role: u32) -> bool {
    change(world, |run| run.set_role(Who(who), listed(Role::from_repr(role), "role", role)?))
}

/// With your own bodies, says whom someone senses, until you say otherwise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_sense(
    world: Option<&mut World>,
    who: u32,
    others: *const Sense,
    count: usize,
) -> bool {
    change(world, |run| {
        let own = |&Sense { metres, other, sees, hears }| runtime::Sense {
            other: Who(other),
            metres,
            sees,
            hears,
        };
        let others: Vec<_> = unsafe { slice(others, count, "others") }?.iter().map(own).collect();
        run.sense(Who(who), &others)
    })
}

/// With built-in bodies, stands someone on a spot. `facing` is in degrees anticlockwise from +x.
#[unsafe(no_mangle)]
pub extern "C" fn pk_place(
    world: Option<&mut World>,
    who: u32,
    x: f64,
    y: f64,
    facing: f64,
) -> bool {
    change(world, |run| run.place(Who(who), [x, y], facing))
}

/// Has someone set about an action, in place of whatever they were doing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_perform(
    world: Option<&mut World>,
    actor: u32,
    action: *const c_char,
    target: u32,
) -> bool {
    change(world, |run| run.perform(Who(actor), unsafe { text(action, "action") }?, Who(target)))
}

/// Says that someone has just done an action. It takes effect at once, and never misses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_report(
    world: Option<&mut World>,
    actor: u32,
    action: *const c_char,
    target: u32,
) -> bool {
    change(world, |run| run.report(Who(actor), unsafe { text(action, "action") }?, Who(target)))
}

/// Lets up to an hour pass. Minds move ten times a second, and time left over is kept for the next call.
#[unsafe(no_mangle)]
pub extern "C" fn pk_advance(world: Option<&mut World>, seconds: f64) -> bool {
    change(world, |run| run.advance(seconds))
}
