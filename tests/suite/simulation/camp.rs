//! The experiment of the People Kit paper, over 200 seeds of 120 seconds.

use super::Run;
use crate::support::{CAMP, Folder, parse};
use peoplekit::mind::{Deed, Who};
use peoplekit::model::{Model, Person, Scene};
use peoplekit::world::{Senses, Stage, World};
use rayon::prelude::*;
use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

const RUNS: usize = 200;
const MEN: [Who; 2] = [Who(0), Who(2)];
const WOMAN: Who = Who(1);
const MARINE: Who = Who(3);

static MODEL: LazyLock<Arc<Model>> = LazyLock::new(|| Arc::new(parse(CAMP)));
static MEETING: LazyLock<Vec<Run>> = LazyLock::new(|| runs("meeting", 2));

fn runs(scene: &str, threads: usize) -> Vec<Run> {
    let stage = Arc::new(Stage::of_scene(MODEL.clone(), &scene.into()).unwrap());
    let ids: Vec<_> = stage.everyone().map(|who| stage.id(who).as_str()).collect();
    assert_eq!(ids, ["cushite-man", "cushite-woman", "bantu-man", "marine"]);
    let run =
        |seed| Run { world: World::new(stage.clone(), seed, Senses::Bodily), events: Vec::new() };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| (1..=RUNS as u64).into_par_iter().map(|seed| run(seed).until(120.0)).collect())
}

fn share(runs: &[Run], holds: impl Fn(&Run) -> bool) -> f64 {
    runs.iter().filter(|run| holds(run)).count() as f64 / RUNS as f64
}

/// The man whom the Marine sees as more dominant at the end.
fn leader(run: &Run) -> Who {
    let [first, second] = MEN.map(|man| run.world.position(MARINE, man).dominance);
    MEN[usize::from(second > first)]
}

/// The target's own response to a deed.
fn response(run: &Run, deed: Deed) -> peoplekit::space::Shift {
    let stage = run.world.stage();
    let view = MODEL.view(stage.person(deed.target), stage.person(deed.actor));
    view.tactic(&run.action(deed).into()).unwrap().response
}

/// Those by each man to the other that lower the target's affinity.
fn hostile_acts(run: &Run) -> [usize; 2] {
    let acts = run.acts();
    let between = acts
        .iter()
        .filter(|(_, deed)| MEN.contains(&deed.target) && response(run, *deed).affinity < 0.0);
    MEN.map(|man| between.clone().filter(|(_, deed)| deed.actor == man).count())
}

/// The first scene with one individual's Person taken from the second.
fn recast(scenes: [&str; 2], who: Who) -> (Scene, &Scene) {
    let [first, second] = scenes.map(|id| &*MODEL.scenes[id]);
    let mut recast = Scene { name: second.name.clone(), ..first.clone() };
    recast.individuals[who.index()].person = second.individuals[who.index()].person.clone();
    (recast, second)
}

#[test]
fn at_the_meeting_the_same_man_usually_leads_and_no_two_runs_are_alike() {
    let led = share(&MEETING, |run| leader(run) == MEN[0]);
    assert!((0.65..=0.95).contains(&led), "{led}");
    let stories =
        MEETING.iter().map(|run| run.acts().into_iter().map(|(_, deed)| deed).collect::<Vec<_>>());
    assert_eq!(stories.collect::<HashSet<_>>().len(), RUNS);
}

#[test]
fn all_three_court_the_marine_at_first_and_those_who_fall_behind_back_the_leader() {
    let refugees = [MEN[0], WOMAN, MEN[1]];
    let courts = |run: &Run, who| {
        let early = run.acts().into_iter().filter(|&(at, deed)| at < 30.0 && deed.actor == who);
        early
            .filter(|(_, deed)| deed.target == MARINE)
            .any(|(_, deed)| response(run, deed).affinity > 0.0)
    };
    assert_eq!(share(&MEETING, |run| refugees.iter().all(|&who| courts(run, who))), 1.0);

    // To back someone is to be warm to them and give way to them, in most of what one does.
    let backs = |run: &Run, who| {
        let late: Vec<_> =
            run.acts().into_iter().filter(|&(at, deed)| at > 60.0 && deed.actor == who).collect();
        let backing = late.iter().filter(|&&(_, deed)| {
            deed.target == leader(run)
                && response(run, deed).affinity > 0.0
                && response(run, deed).dominance < 0.0
        });
        2 * backing.count() > late.len()
    };
    for man in MEN {
        let led: Vec<_> = MEETING.iter().filter(|run| leader(run) == man).collect();
        let backed =
            led.iter().filter(|run| refugees.iter().all(|&who| who == man || backs(run, who)));
        assert!(2 * backed.count() > led.len(), "when {man:?} leads");
    }
}

#[test]
fn a_small_shift_in_her_loyalty_gives_the_lead_to_the_other_man() {
    let (recast, shifted) = recast(["meeting", "meeting-shifted-loyalty"], WOMAN);
    assert_eq!(recast, *shifted);
    let [was, is] =
        [&*MODEL.scenes["meeting"], shifted].map(|scene| &scene.individuals[WOMAN.index()].person);
    let Person { name, note, relationships, .. } = Person::clone(&MODEL.persons[is]);
    assert_eq!(
        *MODEL.persons[is],
        Person { name, note, relationships, parent: Some(was.clone()), ..Person::default() }
    );
    for other in MODEL.persons.keys() {
        let [before, after] = [was, is].map(|person| MODEL.view(person, other));
        assert!(before.position().distance(after.position()) <= 0.3);
        assert_eq!(
            (before.weight(), before.goal(), before.strategies()),
            (after.weight(), after.goal(), after.strategies())
        );
        assert_eq!(before.entries, after.entries);
        assert!(MODEL.entry(other, is).is_none(), "everyone sees her as before");
    }
    let led = share(&runs("meeting-shifted-loyalty", 2), |run| leader(run) == MEN[1]);
    assert!(led >= 0.6, "{led}");
}

#[test]
fn calm_quells_the_argument_and_force_brings_blows() {
    for other in ["argument-calm", "argument-force"] {
        let (recast, scene) = recast(["argument", other], MARINE);
        assert_eq!(recast, *scene);
        let marine = &scene.individuals[MARINE.index()].person;
        assert!(MODEL.persons.keys().all(|person| MODEL.entry(person, marine).is_none()));
    }
    let [idle, calm, force] =
        ["argument", "argument-calm", "argument-force"].map(|scene| runs(scene, 2));
    assert!(idle.iter().all(
        |run| run.done_by(MARINE).is_empty() && hostile_acts(run).iter().all(|&acts| acts > 1)
    ));
    let hostile = |runs: &[Run]| runs.iter().flat_map(hostile_acts).sum::<usize>();
    assert!(2 * hostile(&calm) <= hostile(&idle), "{} and {}", hostile(&calm), hostile(&idle));
    let blows =
        |runs| share(runs, |run| run.acts().iter().any(|&(_, deed)| run.action(deed) == "strike"));
    let [idle, calm, force] = [&idle[..], &calm, &force].map(blows);
    assert!(calm <= 0.1 && force >= 0.7 && force > idle, "{idle}, {calm}, {force}");
}

#[test]
fn the_same_seeds_give_the_same_log_with_one_thread_or_two() {
    let again = runs("meeting", 1);
    assert!(again.iter().zip(&*MEETING).all(|(one, other)| one.events == other.events));

    let folder = Folder::new().with("camp.xml", CAMP);
    for scene in ["meeting", "argument-force"] {
        let [one, two] = ["1", "2"].map(|threads| {
            let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_peoplekit"));
            let arguments = format!(
                "simulate camp.xml --scene {scene} --seconds 120 --runs 10 --log log --json"
            );
            let printed = folder
                .outcome(command.env("RAYON_NUM_THREADS", threads).args(arguments.split(' ')));
            (printed.success(), folder.read("log"))
        });
        assert!(one == two && one.1.contains(r#""seed":10"#));
    }
}
