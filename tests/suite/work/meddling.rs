//! The kitchen, with someone in it who does anything at all.

use super::{A, B, KITCHEN, Run, stage};
use crate::support::{parse, seeded};
use peoplekit::mind::{Handling, Role, Thing, Who};
use peoplekit::world::work::Whereabouts;
use peoplekit::world::{Stage, World};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

static STAGE: LazyLock<Arc<Stage>> = LazyLock::new(|| stage(&parse(KITCHEN), "kitchen-visit"));

/// The kind of every thing, as the log alone accounts for it.
struct Accounts {
    kinds: BTreeMap<u64, String>,
    read: usize,
}

impl Accounts {
    fn audit(&mut self, run: &Run) {
        let own =
            |it: &Value| (it["thing"].as_u64().unwrap(), it["item"].as_str().unwrap().to_owned());
        for line in &run.log[std::mem::replace(&mut self.read, run.log.len())..] {
            let list = |key| line.get(key).and_then(Value::as_array).into_iter().flatten().map(own);
            for (thing, item) in list("used").chain((line["event"] == "change").then(|| own(line)))
            {
                assert_eq!(self.kinds.remove(&thing), Some(item), "{line}");
            }
            for (thing, item) in
                list("made").chain(line["becomes"].as_str().map(|it| (own(line).0, it.into())))
            {
                assert_eq!(self.kinds.insert(thing, item), None, "{line}");
            }
        }
        assert_eq!(kinds(&run.world), self.kinds);
    }
}

/// Of the things that are found by going through the ground, everyone's hands and each container.
fn kinds(world: &World) -> BTreeMap<u64, String> {
    let (things, items, mut all) = (world.things(), &world.stage().work().items, BTreeMap::new());
    let mut due: Vec<_> =
        things.iter().filter(|(_, it)| matches!(it.place, Whereabouts::Lying { .. })).collect();
    for who in [A, B] {
        assert!(things.held_by(who).count() <= 4);
        due.extend(things.held_by(who));
    }
    while let Some((thing, entry)) = due.pop() {
        let (id, item) = items.get_index(entry.item).unwrap();
        assert_eq!(all.insert(thing.0.into(), id.to_string()), None);
        assert!(things.inside(thing).count() <= item.capacity as usize);
        due.extend(things.inside(thing));
    }
    assert_eq!(all.len(), things.len());
    all
}

/// One of all that the meddler could do now. The verb is drawn first, or most would be takings.
fn mischief(world: &World, [verb, which]: [Index; 2]) -> Option<Handling> {
    let things: Vec<Thing> = world.things().iter().map(|(thing, _)| thing).collect();
    let each =
        |make: &dyn Fn(Thing) -> Handling| things.iter().map(|&it| make(it)).collect::<Vec<_>>();
    let held = || world.things().held_by(B).map(|(thing, _)| thing);
    let offer = held().next();
    let all = match verb.index(8) {
        0 | 1 => each(&Handling::Take),
        2 => each(&Handling::Drop),
        3 | 4 => held().flat_map(|own| each(&|it| Handling::Store(own, it))).collect(),
        5 => held()
            .map(|it| Handling::Give(it, A))
            .chain(world.things().held_by(A).map(|(_, it)| Handling::Ask {
                item: it.item,
                of: A,
                offer,
            }))
            .collect(),
        _ => (0..world.stage().work().processes.len())
            .flat_map(|own| each(&|it| Handling::Process(own, Some(it))))
            .collect(),
    };
    let possible: Vec<_> =
        all.into_iter().filter(|&it| world.check_handling(B, it).is_ok()).collect();
    (!possible.is_empty()).then(|| *which.get(&possible))
}

fn has_ended(world: &World, who: Who) -> bool {
    world.agendas(who)[0].outcome.is_some()
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 20, ..seeded(32) })]

    #[test]
    fn nothing_is_doubled_or_lost_and_the_task_ends_one_way_or_the_other(
        seed: u64,
        tricks in prop::collection::vec((any::<[Index; 2]>(), 0.2..12.0), 1..40),
    ) {
        let mut run = Run::of(&STAGE, seed);
        let mut accounts = Accounts { kinds: kinds(&run.world), read: 0 };
        run.world.set_role(B, Role::Player, &mut Vec::new());
        for (draws, seconds) in tricks {
            let mut events = Vec::new();
            run.world.handle(B, mischief(&run.world, draws), &mut events);
            run.note(&events);
            accounts.audit(run.for_seconds(seconds));
        }
        let saved = serde_json::to_string(&run.world.save()).unwrap();
        let mut twin = World::restored(STAGE.clone(), serde_json::from_str(&saved).unwrap()).unwrap();
        twin.run_until(run.for_seconds(20.0).world.now(), drop);
        prop_assert_eq!((twin.things(), twin.bodies()), (run.world.things(), run.world.bodies()));

        while !has_ended(&run.world, A) {
            prop_assert!(run.world.now().seconds() < 3600.0, "{:#?}", run.world.agendas(A));
            accounts.audit(run.for_seconds(5.0));
        }
        let failure = run.log.iter().rfind(|it| it["event"] == "task-failed" && it["task"] == "dinner");
        prop_assert!(run.count("task-done dinner") > 0 || failure.is_some_and(|it| it["reason"].as_str().unwrap().ends_with('.')));
    }
}
