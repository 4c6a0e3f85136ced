use crate::generate;
use crate::support::{EXAMPLE, parse, seeded, wrapped};
use peoplekit::model::{Model, PersonId, Relationship, TacticEntry};
use peoplekit::space::{Area, Point, Shift};
use proptest::prelude::*;

/// Rule 3 as it is worded, a field at a time, sharing no code with the product.
fn naive<T>(
    model: &Model,
    a: &str,
    b: &str,
    field: impl Fn(&Relationship) -> Option<T>,
) -> Option<T> {
    let parent = |id: &str| {
        model.persons[id].parent.as_ref().map_or("default".to_owned(), ToString::to_string)
    };
    let entries = |target: &str| {
        let (mut found, mut viewer) = (Vec::new(), a.to_owned());
        loop {
            let entry = model.persons[viewer.as_str()].relationships.get(target);
            found.extend(entry);
            if viewer == "default" || entry.is_some_and(|entry| entry.reset) {
                return found;
            }
            viewer = parent(&viewer);
        }
    };
    let (mut met, mut target) = (Vec::new(), b.to_owned());
    loop {
        let here = entries(&target);
        let value = here.iter().find_map(|entry| field(entry));
        if value.is_some() || target == "default" {
            return value;
        }
        met.push(target.clone());
        let like = here.iter().find_map(|entry| entry.like.as_ref().map(ToString::to_string));
        let next = like.unwrap_or_else(|| parent(&target));
        target = if met.contains(&next) { "default".into() } else { next };
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_field_agrees_with_a_naive_reading_of_the_rule(model in generate::model()) {
        for (a, b) in generate::PERSONS.iter().flat_map(|&a| generate::PERSONS.map(|b| (a, b))) {
            let view = model.view(&a.into(), &b.into());
            let number = |field: fn(&Relationship) -> Option<f64>| naive(&model, a, b, field);
            let position = Point::new(number(|it| it.affinity).unwrap_or(0.0), number(|it| it.dominance).unwrap_or(0.0));
            prop_assert_eq!((view.position(), model.placing(&a.into(), &b.into()).position), (position, position));
            prop_assert_eq!(view.weight(), number(|it| it.weight).unwrap_or(1.0));
            prop_assert_eq!(view.goal(), &naive(&model, a, b, |it| it.goal.clone()).unwrap_or_default());
            prop_assert_eq!(view.strategies(), naive(&model, a, b, |it| it.strategies.clone()).unwrap_or_default());
            for action in generate::ACTIONS {
                let wanted = naive(&model, a, b, |it| it.tactics.get(action).cloned());
                let found = view.tactics().find(|(id, _)| id.as_str() == action).map(|(_, set)| TacticEntry::Set(set.value.clone()));
                prop_assert_eq!(found, wanted.filter(|entry| *entry != TacticEntry::Removed));
            }
        }
    }
}

#[test]
fn the_documented_example_resolves_as_its_table_says() {
    let model = parse(EXAMPLE);
    let check = |a: &str, b: &str, (x, y), is_polygon, tactics: &[&str]| {
        let view = model.view(&a.into(), &b.into());
        assert_eq!(view.position(), Point::new(x, y), "{a} → {b}");
        assert_eq!(
            view.goal()
                .areas
                .iter()
                .map(|area| matches!(area, Area::Polygon(_)))
                .collect::<Vec<_>>(),
            [is_polygon]
        );
        assert_eq!(view.tactics().map(|(id, _)| id.as_str()).collect::<Vec<_>>(), tactics);
    };
    check("herder", "nurse", (0.1, 0.6), true, &["greet", "threaten"]);
    check("herder-woman", "soldier", (-0.4, 0.6), true, &["threaten"]);
    check("herder-woman", "nurse", (0.0, 0.0), false, &["greet", "threaten"]);
    for other in model.persons.keys() {
        check("soldier", other.as_str(), (0.0, 0.0), false, &["greet", "threaten"]);
    }
    let view = model.view(&"herder-woman".into(), &"soldier".into());
    let threat = view.tactics().next().unwrap().1.value;
    assert_eq!((threat.response, threat.performs), (Shift::new(-0.6, 0.4), false));
}

#[test]
fn each_field_knows_the_entry_that_gave_it() {
    let model = parse(EXAMPLE);
    let view = model.view(&"herder".into(), &"nurse".into());
    assert!(view.affinity.unwrap().source.is(&"herder".into(), &"nurse".into()));
    assert!(view.dominance.unwrap().source.is(&"herder".into(), &"soldier".into()));
}

#[test]
fn a_circle_of_parents_still_resolves_and_lists_everyone() {
    let model = parse(&wrapped(
        r#"<person id="default"><relationship affinity="0.3"/></person>
        <person id="a" extends="b"/><person id="b" extends="a"/><person id="c" extends="gone"/>"#,
    ));
    assert_eq!(model.view(&"a".into(), &"b".into()).position().affinity, 0.3);
    let family = [("default", 0), ("c", 1), ("a", 1), ("b", 2)]
        .map(|(id, depth)| (PersonId::from(id), depth));
    assert_eq!(model.family(), family);
}
