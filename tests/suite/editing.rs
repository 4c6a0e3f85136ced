use crate::generate;
use crate::support::{EXAMPLE, parse, seeded};
use peoplekit::formats::model_xml;
use peoplekit::model::{Change, Document, Edit, PersonChange, Severity};
use peoplekit::space::{Area, Axis, Point};
use proptest::option::of;
use proptest::prelude::*;

/// Many of these are refused.
fn edit() -> impl Strategy<Value = Edit> {
    let id = generate::person_id;
    let change = prop_oneof![
        (-1.2..1.2, -1.2..1.2).prop_map(|(x, y)| Change::Position(Point::new(x, y))),
        of(prop_oneof![generate::unit(), Just(f64::NAN)])
            .prop_map(|value| Change::Axis(Axis::Dominance, value)),
        of(id()).prop_map(Change::Like),
        any::<bool>().prop_map(Change::Reset),
        of(generate::goal()).prop_map(Change::Goal),
        of(generate::strategies()).prop_map(Change::Strategies),
        (generate::action_id(), of(generate::tactic()))
            .prop_map(|(action, tactic)| Change::Tactic(action, tactic)),
    ];
    prop_oneof![
        3 => (id(), id(), change).prop_map(|(person, other, change)| Edit::Relationship { person, other, change }),
        1 => (id(), id()).prop_map(|(id, parent)| Edit::Person(id, PersonChange::Parent(parent))),
        1 => (id(), of(".{0,3}")).prop_map(|(id, name)| Edit::Person(id, PersonChange::Name(name))),
        1 => (id(), id()).prop_map(|(id, parent)| Edit::AddPerson { id, name: None, parent }),
        1 => id().prop_map(Edit::RemovePerson),
        1 => generate::action_id().prop_map(Edit::RemoveAction),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn edits_keep_a_model_sound_and_can_all_be_undone_and_redone(
        start in generate::model(),
        edits in proptest::collection::vec(edit(), 1..25),
    ) {
        let (mut document, mut history) = (Document::new(start.clone()), vec![start]);
        for edit in edits {
            let outcome = document.apply(edit);
            let model = (**document.model()).clone();
            prop_assert!(model.problems().iter().all(|problem| problem.severity == Severity::Warning));
            if Some(&model) != history.last() {
                prop_assert!(outcome.is_ok());
                history.push(model);
            }
        }
        prop_assert_eq!(&parse(&model_xml::to_string(document.model())), &**document.model());
        for earlier in history.iter().rev().skip(1) {
            document.undo();
            prop_assert_eq!(&**document.model(), earlier);
        }
        prop_assert!(!document.can_undo());
        for later in &history[1..] {
            document.redo();
            prop_assert_eq!(&**document.model(), later);
        }
    }

    #[test]
    fn the_pieces_that_are_painted_lie_in_the_goal(goal in generate::goal()) {
        for area in &goal.areas {
            for corners in area.trapezoids() {
                let mean = |axis| corners.iter().map(|corner| corner.on(axis)).sum::<f64>() / 4.0;
                prop_assert!(area.distance(Point::new(mean(Axis::Affinity), mean(Axis::Dominance))) < 0.01);
            }
        }
    }
}

#[test]
fn the_pieces_of_a_hollowed_polygon_add_up_to_its_area() {
    let corners =
        [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.5, 0.5), (0.0, 1.0)].map(|(x, y)| Point::new(x, y));
    let area = |[a, b, c, d]: [Point; 4]| {
        (b.affinity - a.affinity + c.affinity - d.affinity) / 2.0 * (d.dominance - a.dominance)
    };
    crate::support::assert_near(
        Area::Polygon(corners.into()).trapezoids().into_iter().map(area).sum(),
        0.75,
    );
}

#[test]
fn a_gesture_is_one_step_and_one_that_ends_where_it_began_is_none() {
    let mut document = Document::new(parse(EXAMPLE));
    let mut drag = |stops: &[f64]| {
        for &x in stops {
            let change = Change::Axis(Axis::Affinity, Some(x));
            document
                .apply_in_gesture(Edit::relationship(&"herder".into(), &"soldier".into(), change))
                .unwrap();
        }
        document.end_gesture();
    };
    drag(&[0.1, -0.4]);
    drag(&[0.1, 0.2, 0.3]);
    document.undo();
    assert_eq!(**document.model(), parse(EXAMPLE));
    assert!(!document.can_undo());
}

#[test]
fn several_edits_are_made_together_or_not_at_all() {
    let mut document = Document::new(parse(EXAMPLE));
    let circle = Edit::Person("herder".into(), PersonChange::Parent("herder-woman".into()));
    let refusal = document.apply(Edit::Several(vec![Edit::Name(None), circle])).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "Herder cannot be a kind of Herder woman, who already inherits from them."
    );
    assert_eq!(**document.model(), parse(EXAMPLE));
}
