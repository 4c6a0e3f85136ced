use super::guard::{attempt, c_text, given, listed, slice, text};
use super::queries::{NOBODY, answer, number};
use super::world::{World, change};
use crate::runtime::{Handling, Who};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// One thing, as it truly is now.
#[repr(C)]
pub struct Thing {
    /// The id of its kind, and what the preview calls that.
    pub item: *const c_char,
    pub name: *const c_char,
    /// In metres. One that is held has the place of its holder.
    pub x: f64,
    pub y: f64,
    pub height: f64,
    /// It keeps this through every change, and no other is ever given it.
    pub number: u32,
    /// The thing that it is in or on, who carries it, and whose it is. Each may be `PK_NOBODY`.
    pub inside: u32,
    pub bearer: u32,
    pub owner: u32,
}

/// What `pk_handle` does with its `thing`, `other` and `id`.
#[repr(u32)]
#[derive(Clone, Copy, strum::FromRepr)]
pub enum Verb {
    /// Pick the thing up from wherever it is, someone's hands too.
    Take,
    /// Put it down, from their hands or out of a container.
    Drop,
    /// Put it in the other thing.
    Store,
    /// Hand it to the other individual.
    Give,
    /// Ask the other individual for an item of this id. The thing is offered for it, unless it is `PK_NOBODY`.
    Ask,
    /// Do the process of this id, at the thing if it is done at one.
    Process,
    /// Look in the thing.
    Look,
    /// Break off whatever they are handling.
    Stop,
}

/// Writes up to `room` of the things that there are, and gives how many there are in all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_things(
    world: Option<&mut World>,
    things: *mut Thing,
    room: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> bool {
    answer(world, count, |run, texts| {
        let room = unsafe { slice(things.cast::<MaybeUninit<Thing>>(), room, "things") }?.len();
        let all: Vec<_> = run.things().collect();
        for (index, one) in all.iter().take(room).enumerate() {
            let [x, y, height] = one.at;
            let thing = Thing {
                item: texts.keep(one.item),
                name: texts.keep(&*one.name),
                x,
                y,
                height,
                number: one.number,
                inside: one.inside.unwrap_or(NOBODY),
                bearer: number(one.bearer),
                owner: number(one.owner),
            };
            // SAFETY: the caller has room there for more than `index` of them.
            unsafe { things.add(index).write(thing) };
        }
        Ok(all.len())
    })
}

/// With built-in bodies, has someone walk there and do it. `verb` is a `PkVerb`, and what that does not use
/// is ignored. It fails if it could not be done even by someone who stood there. Events tell what comes of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_handle(
    world: Option<&mut World>,
    who: u32,
    verb: u32,
    thing: u32,
    other: u32,
    id: *const c_char,
) -> bool {
    change(world, |run| {
        let (id, optional) = (|| unsafe { text(id, "id") }, Some(thing).filter(|&it| it != NOBODY));
        let handling = match listed(Verb::from_repr(verb), "verb", verb)? {
            Verb::Take => Handling::Take(thing),
            Verb::Drop => Handling::Drop(thing),
            Verb::Store => Handling::Store(thing, other),
            Verb::Give => Handling::Give(thing, Who(other)),
            Verb::Ask => Handling::Ask(id()?, Who(other), optional),
            Verb::Process => Handling::Process(id()?, optional),
            Verb::Look => Handling::Look(thing),
            Verb::Stop => Handling::Stop,
        };
        run.handle(Who(who), handling)
    })
}

/// With built-in bodies, gives someone a task, after those that they have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pk_assign(
    world: Option<&mut World>,
    who: u32,
    task: *const c_char,
) -> bool {
    change(world, |run| run.assign(Who(who), unsafe { text(task, "task") }?))
}

/// Each of someone's tasks with its steps, as they see them now. It lasts until the next call that gives JSON.
#[unsafe(no_mangle)]
pub extern "C" fn pk_tasks_json(world: Option<&mut World>, who: u32) -> *const c_char {
    let json = attempt(|| {
        let world = given(world, "world")?;
        world.json = c_text(&world.run.tasks(Who(who))?);
        Ok(world.json.as_ptr())
    });
    json.unwrap_or(std::ptr::null())
}
