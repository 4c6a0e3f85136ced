//! Handlings as outside engines give them, and are told of them.

use crate::locale::{Message, msg};
use crate::mind::{Handling, Noted, Thing, Who};
use crate::model::levels::{Account, Handiwork, Verb};
use crate::world::Stage;

impl Stage {
    /// The handling that an account comes to, if it has work. Its things may be gone, or never have been.
    pub fn handling_in(&self, account: &Account) -> Result<Option<Handling>, Message> {
        let Some(work) = &account.semantic.work else { return Ok(None) };
        let mut alone = Account::new(account.by.clone(), account.to.clone());
        (alone.semantic.work, alone.semantic.act) =
            (Some(work.clone()), account.semantic.act.clone());
        if alone != *account {
            return Err(msg!("act-work-not-alone"));
        }
        let lacks =
            |field: &str| msg!("act-work-lacks", verb = <&str>::from(work.verb), field = field);
        let given = work.thing.map(Thing);
        let thing = || given.ok_or_else(|| lacks("thing"));
        let other = || self.require(account.to.as_ref().ok_or_else(|| lacks("to"))?);
        Ok(Some(match work.verb {
            Verb::Take => Handling::Take(thing()?),
            Verb::Drop => Handling::Drop(thing()?),
            Verb::Store => {
                Handling::Store(thing()?, Thing(work.container.ok_or_else(|| lacks("in"))?))
            }
            Verb::Give => Handling::Give(thing()?, other()?),
            Verb::Ask => {
                let id = work.item.as_ref().ok_or_else(|| lacks("item"))?;
                Handling::Ask { item: self.item_index(id.as_str())?, of: other()?, offer: given }
            }
            Verb::Process => {
                let id = work.process.as_ref().ok_or_else(|| lacks("process"))?;
                let index = self.process_index(id.as_str())?;
                let site = self.work().processes[index].at.as_ref().map(|_| thing());
                Handling::Process(index, site.transpose()?)
            }
            Verb::Look => given.map_or(Handling::LookAround, Handling::Look),
        }))
    }

    /// There is none of going somewhere, or of waiting.
    pub fn account_of_handling(&self, actor: Who, handling: Handling<Noted>) -> Option<Account> {
        let work = self.work();
        let thing = handling.moved().or(handling.site());
        let (mut item, mut container, mut process) = (thing.map(|it| it.item), None, None);
        let verb = match handling {
            Handling::Take(_) => Verb::Take,
            Handling::Drop(_) => Verb::Drop,
            Handling::Store(_, outer) => {
                container = Some(outer.thing.0);
                Verb::Store
            }
            Handling::Give(..) => Verb::Give,
            Handling::Ask { item: wanted, .. } => {
                item = Some(wanted);
                Verb::Ask
            }
            Handling::Process(index, _) => {
                process = work.processes.get_index(index);
                Verb::Process
            }
            Handling::Look(_) | Handling::LookAround => Verb::Look,
            Handling::Retrace(_) | Handling::Visit(_) | Handling::Pause(_) => return None,
        };
        let mut account =
            Account::new(self.id(actor).clone(), handling.other().map(|it| self.id(it).clone()));
        account.literal.gesture = process.and_then(|(_, it)| it.gesture.clone());
        account.semantic.act = Some(<&str>::from(verb).into());
        account.semantic.work = Some(Handiwork {
            verb,
            thing: thing.map(|it| it.thing.0),
            item: item.and_then(|it| work.items.get_index(it)).map(|(id, _)| id.clone()),
            container,
            process: process.map(|(id, _)| id.clone()),
        });
        Some(account)
    }

    pub fn item_index(&self, id: &str) -> Result<usize, Message> {
        self.work().items.get_index_of(id).ok_or_else(|| msg!("unknown-item", id = id))
    }

    pub fn process_index(&self, id: &str) -> Result<usize, Message> {
        self.work().processes.get_index_of(id).ok_or_else(|| msg!("unknown-process", id = id))
    }
}
