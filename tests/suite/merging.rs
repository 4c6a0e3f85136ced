use crate::generate;
use crate::support::{EXAMPLE, Folder, parse, seeded, wrapped};
use peoplekit::formats::media::Media;
use peoplekit::formats::model_xml;
use peoplekit::mind::{Outlook, Reach};
use peoplekit::model::{Edit, Merge, Model, Newcomer, PersonChange, Severity};
use peoplekit::space::Point;
use proptest::prelude::*;
use std::collections::BTreeSet;
use std::sync::Arc;

fn without(model: &Model, persons: &[&str]) -> Model {
    // An action that a condition names cannot be removed.
    let clause = regex::Regex::new(r#"(<if [^>]*action=)"greet""#).unwrap();
    let model = parse(&clause.replace_all(&model_xml::to_string(model), r#"$1"打""#));
    let removals = persons
        .iter()
        .map(|&id| Edit::RemovePerson(id.into()))
        .chain([Edit::RemoveAction("greet".into())]);
    model.edited(Edit::Several(removals.collect())).unwrap()
}

fn is_sound(model: &Model) -> bool {
    model.problems().iter().all(|problem| problem.severity == Severity::Warning)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn taking_all_of_theirs_leaves_nothing_to_merge(mine in generate::model(), theirs in generate::model()) {
        let (mine, theirs) = (Arc::new(without(&mine, &["a", "e e"])), Arc::new(theirs));
        let merge = Merge::new(mine.clone(), theirs.clone());
        let merged = mine.edited(merge.edit(&merge.newcomers, &merge.differences.iter().collect::<Vec<_>>())).unwrap();
        prop_assert!(is_sound(&merged));
        let again = Merge::new(Arc::new(merged), theirs);
        prop_assert_eq!((again.newcomers, again.differences), (vec![], vec![]));
    }

    #[test]
    fn any_one_thing_comes_with_all_that_it_needs(theirs in generate::model()) {
        let mine = Arc::new(Model { scenes: Default::default(), ..without(&theirs, &["a", "e e", "راعي"]) });
        let merge = Merge::new(mine.clone(), Arc::new(theirs));
        for newcomer in &merge.newcomers {
            prop_assert!(is_sound(&mine.edited(merge.edit([newcomer], &[])).unwrap()));
        }
        for difference in &merge.differences {
            prop_assert!(is_sound(&mine.edited(merge.edit([], &[difference])).unwrap()));
        }
    }

    #[test]
    fn the_consequences_list_just_the_views_that_change(model in generate::model(), person in generate::person_id(), parent in generate::person_id()) {
        for edit in [Edit::RemovePerson(person.clone()), Edit::Person(person.clone(), PersonChange::Parent(parent))] {
            let Ok(after) = model.edited(edit.clone()) else { continue };
            let essence = |model: &Model, [a, b]: &[_; 2]| {
                let view = model.view(a, b);
                (view.position(), view.weight(), view.goal().clone(), view.strategies().to_vec(), view.tactics().map(|(id, set)| (id.clone(), set.value.clone())).collect::<Vec<_>>())
            };
            let pairs = after.persons.keys().flat_map(|a| after.persons.keys().map(move |b| [a.clone(), b.clone()]));
            let changed: BTreeSet<_> = pairs.filter(|pair| essence(&model, pair) != essence(&after, pair)).collect();
            prop_assert_eq!(model.consequences(&person, edit).unwrap().changed.into_iter().collect::<BTreeSet<_>>(), changed);
        }
    }
}

#[test]
fn deleting_a_person_whom_a_condition_names_changes_the_views_that_have_it() {
    let model = parse(&wrapped(
        r#"<action id="greet"/><person id="chief"/><person id="b"/><person id="a"><relationship to="b">
        <tactic action="greet"><when><if fact="present" person="chief" at-least="1"/></when></tactic></relationship></person>"#,
    ));
    let consequences = model.consequences(&"chief".into(), Edit::RemovePerson("chief".into()));
    assert_eq!(consequences.unwrap().changed, [["a".into(), "b".into()]]);
}

#[test]
fn everything_brought_into_an_empty_model_is_the_other_model() {
    let merge = Merge::new(Arc::default(), Arc::new(parse(EXAMPLE)));
    assert!(
        merge.newcomers.contains(&Newcomer::Scene("well".into()))
            && merge.differences.iter().all(|one| one.mine.is_none())
    );
    let merged = Model::default()
        .edited(merge.edit(&merge.newcomers, &merge.differences.iter().collect::<Vec<_>>()));
    assert_eq!(merged.unwrap(), parse(EXAMPLE));
}

#[test]
fn the_outlook_says_what_is_chosen_and_where_it_stops() {
    let outlook = |inside: &str| {
        let model = parse(&wrapped(&format!(
            "<action id='warm'/><action id='firm'/><person id='default'><relationship>{inside}</relationship></person>"
        )));
        let outlook = Outlook::of(&Arc::new(model), [&"default".into(); 2], None);
        (outlook.choice.map(|id| id.to_string()), outlook.reach)
    };
    let (goal, warm) = (
        "<goal><box affinity='0.5 1' dominance='-1 -0.5'/></goal>",
        "<tactic action='warm' affinity='0.25'/>",
    );
    assert_eq!(outlook(warm), (None, Reach::NoGoal));
    let later = "<tactic action='warm' affinity='0.25'><when><if fact='anger' at-least='5'/></when></tactic>";
    assert_eq!(outlook(&format!("{goal}{later}")), (None, Reach::Waits));
    assert_eq!(outlook("<goal><box/></goal>"), (None, Reach::AlreadyThere));
    assert_eq!(
        outlook(&format!("{goal}{warm}")),
        (Some("warm".into()), Reach::StopsAt(Point::new(0.5, 0.0)))
    );
    assert_eq!(
        outlook(&format!("{goal}{warm}<tactic action='firm' dominance='0.5'/>")),
        (Some("firm".into()), Reach::InMoves(3))
    );
    assert_eq!(
        outlook(&format!("{goal}<tactic action='firm' dominance='0.5' performs='false'/>")).0,
        None
    );
}

#[cfg(unix)]
#[test]
fn a_photograph_is_never_read_from_outside_the_models_folder() {
    let (outside, folder) =
        (Folder::new().with("secret.png", "secret"), Folder::new().with("own.png", "own"));
    std::os::unix::fs::symlink(outside.path(""), folder.path("link")).unwrap();
    let paths = [
        "own.png",
        "../secret.png",
        "link/secret.png",
        "m.xml",
        &outside.path("secret.png").display().to_string(),
    ]
    .map(String::from);
    let model = parse(&wrapped(
        &paths
            .iter()
            .enumerate()
            .map(|(id, path)| format!("<person id='{id}' photo='{path}'/>"))
            .collect::<String>(),
    ));
    let (media, refusals) = Media::beside(&folder.path("m.xml"), &model);
    assert_eq!(
        (media.iter().map(|(name, _)| name).collect::<Vec<_>>(), refusals.len()),
        (vec!["own.png"], 4)
    );
}

#[test]
fn a_misreading_is_listed_once_where_it_is_stated() {
    let model = parse(&wrapped(
        "<person id='a'><relationship to='a' dominance='0.5'/><relationship to='b' dominance='0.3'/></person>
        <person id='b'><relationship to='a' dominance='0.3'/><relationship to='b' affinity='1'/></person>
        <person id='child' extends='a'/>",
    ));
    let found: Vec<_> = model
        .misreadings()
        .into_iter()
        .map(|one| (one.pair.map(|id| id.to_string()).join(" "), one.gap))
        .collect();
    assert_eq!(found, [("a a".into(), 1.0), ("a b".into(), 0.6)]);
}

#[test]
fn parents_can_be_swapped_and_a_share_comes_with_its_parent() {
    let model = |inside| parse(&wrapped(inside));
    let mine = Arc::new(model(r#"<person id="a"/><person id="b" extends="a" share="0.2"/>"#));
    let theirs = Arc::new(model(r#"<person id="a" extends="b" share="0.3"/><person id="b"/>"#));
    let merge = Merge::new(mine.clone(), theirs.clone());
    let taken: Vec<_> = merge.differences.iter().collect();
    assert_eq!(mine.edited(merge.edit([], &taken)).unwrap(), *theirs);
}
