use crate::support::{parse, seeded, wrapped};
use peoplekit::diorama::{Addition, Arrangement, Camera, Lens, Piece};
use peoplekit::figure::on_ground;
use peoplekit::formats::samples;
use peoplekit::model::{BuildingKind, Edit, Ground, Model, PersonId, PropKind, Rest, Scene};
use proptest::prelude::*;

fn layout(inside: &str) -> Arrangement {
    Arrangement::of(&parse(&wrapped(&format!(r#"<scene id="s">{inside}</scene>"#))).scenes["s"])
}

const ROOM: &str = r#"<individual id="a" at="1 0" facing="0" posture="sitting"/><individual id="b" at="9 0"/>
    <building at="0 0" size="6 4"/><door at="1 -2"/><prop kind="chair" at="1 0" facing="0"/>"#;

#[test]
fn a_building_takes_along_all_that_is_in_it_and_its_doors_stay_in_its_walls() {
    let mut moved = layout(ROOM);
    moved.put(Piece::Building(0), Ground::new(20.0, 0.0), 0.0);
    let turned = r#"<individual id="a" at="20 1" facing="90" posture="sitting"/><individual id="b" at="9 0"/>
        <building at="20 0" facing="0" size="6 4"/><door at="22 1" facing="0"/><prop kind="chair" at="20 1" facing="90"/>"#;
    assert_eq!(moved.scene, layout(turned).scene);

    let mut sized = layout(ROOM);
    sized.stretch(Piece::Building(0), 1, Ground::new(9.0, -4.0));
    let (building, door) = (sized.scene.buildings[0], sized.scene.doors[0]);
    assert_eq!(
        (building.at, building.size, door.at),
        (Ground::new(3.0, -1.0), [12.0, 6.0], Ground::new(5.0, -4.0))
    );
    sized.remove(Piece::Building(0));
    assert_eq!((sized.scene.doors.len(), sized.scene.props.len()), (0, 1));
}

#[test]
fn a_door_is_drawn_into_a_wall_and_a_person_onto_a_free_seat_but_never_into_another() {
    let mut room = layout(ROOM);
    room.add(&Addition::Door, Ground::new(-3.6, 1.9));
    assert_eq!(
        (room.scene.doors[1].at, room.scene.doors[1].facing.abs()),
        (Ground::new(-3.0, 1.45), 180.0)
    );
    room.put(Piece::Individual(1), Ground::new(1.1, 0.1), 0.0);
    let (first, second) = (&room.scene.individuals[0], &room.scene.individuals[1]);
    assert!(second.rest == Rest::Standing && second.at.unwrap().distance(first.at.unwrap()) > 0.58);

    room.add(&Addition::Prop(PropKind::Stool), Ground::new(-1.0, 1.0));
    room.put(Piece::Individual(1), Ground::new(-1.2, 1.2), 0.0);
    room.put(Piece::Prop(1), Ground::new(-2.0, 0.0), 45.0);
    let sitter = &room.scene.individuals[1];
    assert_eq!(
        (sitter.at, sitter.facing, sitter.rest),
        (Some(Ground::new(-2.0, 0.0)), Some(45.0), Rest::Sitting)
    );
}

#[test]
fn what_is_pointed_at_is_the_sitter_then_the_furniture_then_the_floor() {
    let (room, lens) = (
        layout(ROOM),
        Lens::new(Camera::new([0.0; 3].into(), 0.0, 1.0, 20.0), [800.0, 600.0].into()),
    );
    let at = |x, y, height| {
        Piece::pick(
            &room.scene,
            &lens,
            lens.project(on_ground(Ground::new(x, y)).with_y(height)).unwrap(),
        )
    };
    let wanted = [Some(Piece::Individual(0)), Some(Piece::Door(0)), Some(Piece::Building(0)), None];
    assert_eq!(
        [at(1.0, 0.0, 0.5), at(1.0, -2.0, 1.0), at(-2.0, 1.0, 0.0), at(-5.0, 0.0, 0.0)],
        wanted
    );
}

fn additions() -> Vec<Addition> {
    let rooms = samples::rooms().into_iter().map(|(_, room)| Addition::Kit(room));
    let people = [
        Addition::Individual(PersonId::root()),
        Addition::Crowd(PersonId::root()),
        Addition::Place("Gate".into()),
    ];
    let things = [
        Addition::Wall,
        Addition::Obstacle,
        Addition::Door,
        Addition::Building(BuildingKind::Tent),
        Addition::Prop(PropKind::Sofa),
    ];
    rooms.chain(people).chain(things).collect()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn whatever_is_done_to_a_scene_the_model_takes_it(steps in prop::collection::vec((0..4_u8, 0..99_usize, -9.0..9.0, -9.0..9.0), 1..25)) {
        let (mut layout, additions) = (Arrangement::of(&Scene::default()), additions());
        for (sort, which, x, y) in steps {
            let (at, pieces) = (Ground::new(x, y), Piece::all(&layout.scene).collect::<Vec<_>>());
            match (sort, pieces.get(which % pieces.len().max(1)).copied()) {
                (1, Some(piece)) => layout.put(piece, at, x * 100.0),
                (2, Some(piece)) => layout.stretch(piece, which, at),
                (3, Some(piece)) => layout.remove(piece),
                _ => _ = layout.add(&additions[which % additions.len()], at),
            }
            prop_assert_eq!(Model::default().edited(Edit::PutScene("s".into(), layout.scene.clone())).err(), None);
        }
    }
}
