//! Work as data: in files, in checks, and under edits.

use super::{KITCHEN, yard};
use crate::missions::changed;
use crate::support::{EXAMPLE, Folder, parse};
use peoplekit::formats::model_xml;
use peoplekit::model::work::{Goal, Work};
use peoplekit::model::{Edit, Merge, Model, Newcomer};
use std::sync::Arc;

const STOCK: &str = r#"<thing item="saw" at="2 1"/><thing item="log" at="2 -1"/>"#;

fn warnings(text: &str) -> Vec<String> {
    parse(text).problems().iter().map(|it| it.message.plain()).collect()
}

fn reworked(model: &Model, change: impl FnOnce(&mut Work)) -> Result<Model, String> {
    let mut work = Work::clone(&model.work);
    change(&mut work);
    model.edited(Edit::PutWork(work.into())).map_err(|it| it.plain())
}

#[test]
fn every_part_is_written_as_it_was_read() {
    let more = r#"<task id="a" name="&lt;&amp;" repeats="9" at="3 -4"><bring item="log" place="p" count="2"/></task>
        <task id="b"><give item="log" person="foe"/></task></work>"#;
    let rest = r#"<individual id="b"><thing item="box" count="2"><thing item="log"/></thing></individual><thing item="box" at="1 1" facing="30"/>"#;
    let model = parse(&changed(&yard("job", rest), "</work>", more));
    assert_eq!(parse(&model_xml::to_string(&model)), model);
}

#[test]
fn a_step_that_nothing_can_satisfy_is_warned_of() {
    let sound = yard("job", STOCK);
    assert_eq!(warnings(&sound), [""; 0]);
    for (old, new, warning) in [
        (
            r#"<thing item="saw" at="2 1"/>"#,
            "",
            "Cut: There is no “Saw” in “S”, and no step or change makes one.",
        ),
        (r#"<needs task="cut"/>"#, "", "Put in Kiln: Plank: There is no “Plank” in “S”"),
        (r#"<accepts item="dry"/>"#, r#"<accepts item="log"/>"#, "“Dry” does not go in “Rack”."),
        (r#"<get item="saw"/>"#, r#"<get item="bench"/>"#, "“Bench” cannot be picked up."),
        (r#"<get item="saw"/>"#, r#"<get item="saw" count="5"/>"#, "more in hand than the 4"),
        (r#"<get item="saw"/>"#, r#"<get item="coin"/>"#, "No scene has “Coin”"),
        (r#"<get item="saw"/>"#, "", "no steps yet"),
        (r#"<put item="dry" in="rack"/>"#, r#"<go place="mill"/>"#, "no place with the id “mill”"),
        (
            r#"<put item="dry" in="rack"/>"#,
            r#"<give item="dry" person="foe"/>"#,
            "Nobody in “S” is “Foe”.",
        ),
    ] {
        let found = warnings(&changed(&sound, old, new));
        assert!(found.iter().any(|it| it.contains(warning)), "{warning} in {found:?}");
    }
}

#[test]
fn an_error_is_named_with_its_line_and_nothing_runs() {
    for (old, new, words) in [
        (r#"<uses item="log"/>"#, r#"<uses item="lug"/>"#, "“lug”"),
        (r#"<make process="cut"/>"#, r#"<make process="cut"/><needs task="job"/>"#, "circle"),
        (r#"<item id="log"/>"#, r#"<item id="log" counts-as="log"/>"#, "circle"),
        (r#"<get item="saw"/>"#, r#"<get item="saw"/><go place="p"/>"#, "one goal"),
        (r#"<get item="saw"/>"#, r#"<get item="saw" count="0"/>"#, "count"),
        (r#"seconds="20""#, r#"seconds="0""#, "seconds"),
        (r#"<duty task="job"/>"#, r#"<duty task="jib"/>"#, "“jib”"),
        (
            r#"<duty task="job"/>"#,
            r#"<thing item="box" count="4000000000"><thing item="log" count="4000000000"/></thing>"#,
            "no more than",
        ),
        (r#"at="2 1"/>"#, r#"at="2 1" owner="z"/>"#, "“z”"),
    ] {
        let folder = Folder::new().with("m.xml", changed(&yard("job", STOCK), old, new));
        folder.run("simulate m.xml --scene s").fails_with(1, &["m.xml", "line ", words]);
    }
}

#[test]
fn what_is_in_use_cannot_be_deleted_and_nothing_is_left_naming_what_can() {
    let model = parse(&changed(
        &yard("job", STOCK),
        r#"<get item="saw"/>"#,
        r#"<give item="saw" person="foe"/>"#,
    ));
    assert!(
        reworked(&model, |it| _ = it.items.shift_remove("log"))
            .unwrap_err()
            .contains("Process: Cut")
    );
    assert!(reworked(&model, |it| it.remove_task(&"job".into())).unwrap_err().contains("“S”"));
    let shorter = reworked(&model, |it| it.remove_task(&"load".into())).unwrap();
    assert!(shorter.work.tasks["wait"].needs.iter().eq([&"cut".into()]));
    let edits = vec![Edit::RemovePerson("foe".into()), Edit::RemoveAction("spoil".into())];
    let edited = model.edited(Edit::Several(edits)).unwrap();
    assert_eq!(edited.work.errors(&edited), []);
}

#[test]
fn the_steps_of_the_dinner_are_worked_out_from_its_processes_and_changes() {
    let mut model = parse(KITCHEN);
    (model.missions, model.scenes) =
        (Default::default(), model.scenes.into_iter().take(1).collect());
    let scene = Arc::make_mut(&mut model.scenes[0]);
    scene.individuals[0].tasks.truncate(1);
    let (stocked, work) =
        (Vec::from_iter(scene.stocked().cloned()), Arc::make_mut(&mut model.work));
    work.tasks.truncate(1);
    work.tasks[0].needs.clear();
    work.work_out(&"dinner".into(), &|it| stocked.contains(it));
    assert!(
        work.tasks.values().filter(|it| it.goal == Goal::Make("light-stove".into())).count() == 1
    );
    assert_eq!(model.problems(), []);
    super::Run::of(&super::stage(&model, "kitchen"), 1).until("task-done dinner");
}

#[test]
fn a_scene_that_is_brought_in_brings_its_work() {
    let (mine, theirs) = (Arc::new(parse(EXAMPLE)), Arc::new(parse(KITCHEN)));
    let merged = mine
        .edited(
            Merge::new(mine.clone(), theirs.clone())
                .edit([&Newcomer::Scene("kitchen".into())], &[]),
        )
        .unwrap();
    assert_eq!(merged.work, theirs.work);

    let tuned = Arc::new(reworked(&theirs, |it| it.processes["eat"].seconds = 1.0).unwrap());
    let merge = Merge::new(theirs.clone(), tuned.clone());
    assert_eq!((merge.newcomers.len(), merge.differences.len()), (0, 1));
    assert_eq!(theirs.edited(merge.edit([], &[&merge.differences[0]])).unwrap(), *tuned);
}
