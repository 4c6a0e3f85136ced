//! Things and tasks. They need built-in bodies.

use super::{Error, Simulation, Who};
use crate::formats::work_log;
use crate::locale::msg;
use crate::mind;
use crate::world::Senses;
use crate::world::work::{Names, Whereabouts};

/// One thing, as it truly is now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thing<'a> {
    /// It keeps this through every change, and no other is ever given it.
    pub number: u32,
    /// The id of its kind.
    pub item: &'a str,
    /// What the preview calls that.
    pub name: String,
    /// The number of the thing that it is in or on.
    pub inside: Option<u32>,
    /// Who carries it, or whatever it is in.
    pub bearer: Option<Who>,
    /// Whose it is.
    pub owner: Option<Who>,
    /// In metres: x, y, and the height of the surface. One that is held has the place of its holder.
    pub at: [f64; 3],
}

/// Something that is done with things, which go by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Handling<'a> {
    /// Pick it up from wherever it is, someone's hands too.
    Take(u32),
    /// Put it down, from their hands or out of a container.
    Drop(u32),
    /// Put the first, from their hands, in the second.
    Store(u32, u32),
    /// Hand it to someone.
    Give(u32, Who),
    /// Ask someone for an item of this id, and perhaps offer a thing for it.
    Ask(&'a str, Who, Option<u32>),
    /// Do the process of this id, at a thing if it is done at one.
    Process(&'a str, Option<u32>),
    /// Look in it.
    Look(u32),
    /// Break off whatever they are handling.
    Stop,
}

impl Simulation {
    /// In the order of their numbers.
    pub fn things(&self) -> impl Iterator<Item = Thing<'_>> {
        let (things, stage) = (self.world.things(), self.world.stage());
        things.iter().filter_map(move |(thing, entry)| {
            let at = self.world.spot_of(thing)?;
            Some(Thing {
                number: thing.0,
                item: stage.work().items.get_index(entry.item)?.0.as_str(),
                name: stage.item(entry.item),
                inside: if let Whereabouts::In(outer) = entry.place { Some(outer.0) } else { None },
                bearer: things.bearer(thing),
                owner: entry.owner,
                at: [
                    at.x,
                    at.y,
                    if let Whereabouts::Lying { height, .. } = things.root(thing)? {
                        height
                    } else {
                        0.0
                    },
                ],
            })
        })
    }

    /// Has someone walk there and do it, in place of whatever they were handling. It is refused if it
    /// could not be done even by someone who stood there. Events tell what comes of it.
    pub fn handle(&mut self, who: Who, handling: Handling<'_>) -> Result<(), Error> {
        let (who, stage) = (self.worker(who)?, self.world.stage());
        let other = |other| match self.known(other)? == who {
            true => Err(Error::from(msg!("runtime-own-target", id = stage.id(who)))),
            false => Ok(other),
        };
        let own = match handling {
            Handling::Take(thing) => Some(mind::Handling::Take(thing)),
            Handling::Drop(thing) => Some(mind::Handling::Drop(thing)),
            Handling::Store(thing, outer) => Some(mind::Handling::Store(thing, outer)),
            Handling::Give(thing, to) => Some(mind::Handling::Give(thing, other(to)?)),
            Handling::Ask(id, of, offer) => {
                let item = stage.item_index(id)?;
                Some(mind::Handling::Ask { item, of: other(of)?, offer })
            }
            Handling::Process(id, at) => {
                let index = stage.process_index(id)?;
                let process = &stage.work().processes[index];
                Some(mind::Handling::Process(index, at.filter(|_| process.at.is_some())))
            }
            Handling::Look(thing) => Some(mind::Handling::Look(thing)),
            Handling::Stop => None,
        };
        let own = own.and_then(|it| it.map(|number| Some(mind::Thing(number))));
        own.map_or(Ok(()), |it| self.world.check_handling(who, it))
            .map_err(|it| stage.obstacle(it))?;
        self.world.free()?.handle(who, own, &mut self.untold);
        Ok(())
    }

    /// Gives someone a task, after those that they have. One that they have already is begun afresh.
    pub fn assign(&mut self, who: Who, task: &str) -> Result<(), Error> {
        let (who, index) = (self.worker(who)?, self.world.stage().work().tasks.get_index_of(task));
        let task = index.ok_or_else(|| msg!("unknown-task", id = task))?;
        self.world.free()?.assign(who, task, &mut self.untold);
        Ok(())
    }

    /// Each of someone's tasks with its steps, as they see them now, in JSON.
    pub fn tasks(&self, who: Who) -> Result<String, Error> {
        Ok(work_log::agendas(&self.world, self.known(who)?).to_string())
    }

    fn worker(&self, who: Who) -> Result<Who, Error> {
        match self.world.senses() {
            Senses::Bodily => self.known(who),
            _ => Err(msg!("runtime-not-built-in").into()),
        }
    }
}
