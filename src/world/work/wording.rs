//! Work in words.

use super::Status;
use crate::locale::{Message, msg};
use crate::mind::{Answer, Handling, Noted, Obstacle, Who};
use crate::model::work::Work;
use crate::world::Stage;

/// What the numbers in events stand for. A mission has names of its own, in the trainee's language.
pub trait Names {
    fn item(&self, item: usize) -> String;
    fn process(&self, process: usize) -> String;
    fn place(&self, place: usize) -> String;
    fn who(&self, who: Who) -> String;

    fn handling(&self, handling: Handling<Noted>) -> Message {
        let name = |it: Noted| self.item(it.item);
        match handling {
            Handling::Take(it) => msg!("handling-take", item = name(it)),
            Handling::Drop(it) => msg!("handling-drop", item = name(it)),
            Handling::Store(it, outer) => {
                msg!("handling-store", item = name(it), container = name(outer))
            }
            Handling::Give(it, to) => msg!("handling-give", item = name(it), who = self.who(to)),
            Handling::Ask { item, of, offer: None } => {
                msg!("handling-ask", item = self.item(item), who = self.who(of))
            }
            Handling::Ask { item, of, offer: Some(offer) } => {
                msg!(
                    "handling-trade",
                    item = self.item(item),
                    who = self.who(of),
                    offer = name(offer)
                )
            }
            Handling::Process(process, _) => msg!("verbatim", words = self.process(process)),
            Handling::Look(it) => msg!("handling-look", item = name(it)),
            Handling::LookAround => msg!("handling-look-around"),
            Handling::Retrace(_) => msg!("handling-retrace"),
            Handling::Visit(place) => msg!("step-go", place = self.place(place)),
            Handling::Pause(_) => msg!("step-wait"),
        }
    }

    fn answer(&self, answer: Answer, of: Who) -> Message {
        let who = self.who(of);
        match answer {
            Answer::Given(_) => msg!("answer-given", who = who),
            Answer::Refused => msg!("answer-refused", who = who),
            Answer::InUse => msg!("answer-in-use", who = who),
            Answer::Lacking => msg!("answer-lacking", who = who),
            Answer::Pending => msg!("answer-pending", who = who),
        }
    }

    fn obstacle(&self, obstacle: Obstacle) -> Message {
        match obstacle {
            Obstacle::Missing(item) => msg!("obstacle-missing", item = self.item(item)),
            Obstacle::Withheld(item, who) => {
                msg!("obstacle-withheld", item = self.item(item), who = self.who(who))
            }
            Obstacle::NotHeld(item) => msg!("obstacle-not-held", item = self.item(item)),
            Obstacle::NotIn(item, outer) => {
                msg!("obstacle-not-in", item = self.item(item), container = self.item(outer))
            }
            Obstacle::Unfit(item, outer) => {
                msg!("obstacle-unfit", item = self.item(item), container = self.item(outer))
            }
            Obstacle::Full(outer) => msg!("obstacle-full", container = self.item(outer)),
            Obstacle::Fixed(item) => msg!("obstacle-fixed", item = self.item(item)),
            Obstacle::HandsFull(who) => msg!("obstacle-hands-full", who = self.who(who)),
            Obstacle::NeverCame(item) => msg!("obstacle-never-came", item = self.item(item)),
            Obstacle::Gone => msg!("obstacle-gone"),
            Obstacle::NoWay => msg!("obstacle-no-way"),
            Obstacle::NoPlace => msg!("obstacle-no-place"),
            Obstacle::Nobody => msg!("obstacle-nobody"),
            Obstacle::Interrupted => msg!("obstacle-interrupted"),
            Obstacle::NoHeadway => msg!("obstacle-no-headway"),
            Obstacle::TooManyThings => msg!("obstacle-too-many-things"),
        }
    }

    fn status(&self, status: Status) -> Message {
        match status {
            Status::Done => msg!("objective-done"),
            Status::Doing => msg!("status-doing"),
            Status::Searching(item) => msg!("status-searching", item = self.item(item)),
            Status::Waiting => msg!("status-waiting"),
            Status::LeftTo(who) => msg!("status-left-to", who = self.who(who)),
            Status::Stuck(obstacle) => self.obstacle(obstacle),
            Status::Blocked | Status::Later => msg!("objective-open"),
        }
    }
}

impl Stage {
    /// What the numbers of items, processes, changes and tasks are places in.
    pub fn work(&self) -> &Work {
        &self.catalogue.work
    }

    /// As they are at the start.
    pub fn things(&self) -> &super::Ledger {
        &self.catalogue.start
    }

    pub fn task_name(&self, task: usize) -> String {
        let name = |(id, _)| self.work().task_name(id, self.culture().model());
        self.work().tasks.get_index(task).map(name).unwrap_or_default()
    }
}

impl Names for Stage {
    fn item(&self, item: usize) -> String {
        self.work()
            .items
            .get_index(item)
            .map(|(id, _)| self.work().item_name(id))
            .unwrap_or_default()
    }

    fn process(&self, process: usize) -> String {
        self.work()
            .processes
            .get_index(process)
            .map(|(id, _)| self.work().process_name(id))
            .unwrap_or_default()
    }

    fn place(&self, place: usize) -> String {
        self.scene().places.get(place).map_or_else(|| msg!("place-home").plain(), |it| it.title())
    }

    fn who(&self, who: Who) -> String {
        self.name(who)
    }
}
