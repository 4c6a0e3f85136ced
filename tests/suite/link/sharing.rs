//! Several players in one mission, each with a copy of the world.

use super::{FOOD_LINE, Table};
use crate::missions::told;
use peoplekit::formats::mission::Attempt;
use peoplekit::formats::protocol::{self, Report};
use peoplekit::link::{Bill, ClientId, Progress, Replica, Terms};
use peoplekit::locale::Message;
use peoplekit::mind::{Event, Happening};
use peoplekit::mission::{Play, Replay, Review};
use peoplekit::model::mission::{Nearness, Step};
use serde_json::json;

impl Table {
    fn mission() -> (Self, [ClientId; 2]) {
        let mut table = Self::new(
            FOOD_LINE,
            Bill::Mission("moderate".into()),
            Terms { clients: Some(9), ..Terms::default() },
        );
        let players =
            ["Ana", "Ben"].map(|name| table.join(json!({"role": "player", "name": name})));
        table.say(players[1], json!({"type": "start"}));
        assert!(!table.hub.is_ready());
        table.say(players[0], json!({"type": "start"}));
        (table, players)
    }

    fn play_of(&self, avatar: &str) -> Play {
        let mut play = self.hub.venue().play().unwrap().clone();
        play.see_as(self.who(avatar));
        play
    }

    /// Has each take their next step whenever they are free to, until all are taken.
    fn steps(&mut self, mut all: Vec<(ClientId, Vec<Step>)>) {
        for _ in 0..3000 {
            let mut is_done = true;
            for (id, steps) in &mut all {
                let play = self.play_of(self.last_welcome(*id).as_str());
                is_done &= steps.is_empty() && !play.is_busy();
                if !play.is_busy() && steps.first().is_some_and(|it| play.allows(it)) {
                    self.say(*id, json!({"type": "step", "step": steps.remove(0)}));
                }
            }
            if is_done {
                return;
            }
            self.run(0.3);
        }
        panic!("{all:?} are left");
    }

    fn last_welcome(&self, id: ClientId) -> String {
        let Ok(Report::Welcome(welcome)) = protocol::read(&self.lines[&id][0]) else {
            panic!("no welcome")
        };
        welcome.claims[0].to_string()
    }

    fn copy(&self, id: ClientId) -> Result<(Replica, Vec<Event>), Message> {
        let (mut replica, mut lines, mut events) =
            (Replica::new("fr"), self.lines[&id].iter(), Vec::new());
        loop {
            match replica.advance(|| lines.next().map(|it| Ok(protocol::read(it).unwrap())))? {
                Progress::Idle | Progress::Over => return Ok((replica, events)),
                Progress::Ticked(more) => events.extend(more),
                Progress::Noted => {}
            }
        }
    }
}

fn steps(text: &str) -> Vec<Step> {
    let step = |word: &str| match word.split_at(1) {
        ("@", who) => Step::Talk(who.into(), Nearness::Close),
        ("?", topic) => Step::Raise(topic.into()),
        _ => Step::Say(word.into()),
    };
    text.split(' ').map(step).collect()
}

#[test]
fn every_copy_agrees_with_the_host_and_each_player_has_a_review_of_their_own() {
    let (mut table, [ana, ben]) = Table::mission();
    let (early, engine) =
        (table.join(json!({"role": "instructor"})), table.engine(&["moderate-woman"]));
    table.act(engine, json!({"by": "moderate-woman", "literal": {"words": "<i>Bread!</i>"}}));
    table.steps(vec![
        (ana, steps("@leader hello-peace ?need need-own")),
        (ben, steps("@agitator rafi-hear ?mother")),
    ]);
    assert!(
        !table.play_of("ortiz").allows(&steps("@leader")[0])
            && !table.play_of("ortiz").allows(&Step::GiveUp)
    );

    // While he is away his avatar follows the leader, and he gets it back though another has joined.
    table.say(ben, "?");
    table.run(3.0);
    assert_eq!(
        (table.play_of("sergeant").followers(), table.play_of("ortiz").partner()),
        (2, None)
    );
    let [cat, ben] = ["Cat", "Ben"].map(|name| table.join(json!({"role": "player", "name": name})));
    assert_eq!([cat, ben].map(|it| table.last_welcome(it)), ["bell", "ortiz"]);
    table.run(0.1);
    table.steps(vec![
        (ana, steps("?truck truck-honest ?food food-read food-through ?square square-ask")),
        (ben, vec![Step::Go("well".into())]),
    ]);
    assert!(table.hub.is_over());

    for (id, avatar) in [(ana, "sergeant"), (ben, "ortiz"), (cat, "bell"), (early, "sergeant")] {
        let (replica, events) = table.copy(id).unwrap();
        let play = replica.venue().unwrap().play().unwrap();
        assert!(events == table.events && play.journal() == table.play_of(avatar).journal());
        assert!(
            play.script().mission.walkthroughs.is_empty()
                && told(play).contains(&"<i>Bread!</i>".into())
        );

        let attempt =
            Attempt::from_bytes(&Attempt::of(play, "", jiff::Timestamp::UNIX_EPOCH).to_bytes())
                .unwrap();
        let again =
            Replay::new(attempt.resume(play.script().model()).unwrap(), []).concluded().play;
        assert!(
            again.journal() == play.journal()
                && again.summary() == play.summary()
                && again.summary().won
        );
    }
    let [first, second] = ["sergeant", "ortiz"].map(|it| Review::of(&table.play_of(it)));
    let kept = |review: &Review| {
        review
            .summary
            .rules
            .iter()
            .filter(|it| it.kept > 0)
            .map(|it| it.id.to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!((kept(&first).len(), kept(&second)), (7, vec!["hearing".into()]));
    // Ana still wins the mission when Ben's words are others.
    assert!(second.choices.iter().any(|it| it.step == Step::Say("rafi-hear".into())
        && it.was_best()
        && it.difference < 0.0));
    assert!(
        second.choices.iter().all(|it| it.other_wins || it.step == Step::Say("rafi-hear".into()))
    );
}

#[test]
fn a_copy_that_has_missed_something_knows_it() {
    let (mut table, [ana, _]) = Table::mission();
    table.steps(vec![(ana, steps("@leader"))]);
    table
        .lines
        .get_mut(&ana)
        .unwrap()
        .retain(|it| !String::from_utf8_lossy(it).contains(r#""step":["#));
    assert_eq!(table.copy(ana).err().unwrap().key(), "link-diverged");
}

#[test]
fn an_engines_answer_is_not_replayed_where_its_cause_is_not() {
    let (mut table, [ana, _]) = Table::mission();
    let rafi = table.engine(&["agitator"]);
    table.steps(vec![(ana, steps("@leader hello-peace ?need need-own ?food food-all"))]);
    let gift = table
        .heard(rafi, "act")
        .into_iter()
        .find(|it| it["semantic"]["action"] == "give-rations")
        .unwrap();
    table.act(rafi, json!({"by": "agitator", "re": gift["number"], "literal": {"words": "Pork!"}}));
    table.run(3.0);
    let play = table.play_of("sergeant");
    let cries = |last: &str| {
        let mut moves = play.moves();
        moves
            .iter_mut()
            .filter(|it| it.step == Step::Say("food-all".into()))
            .for_each(|it| it.step = Step::Say(last.into()));
        let (mut replay, mut events) = (Replay::new(play.afresh(), moves), Vec::new());
        (0..play.world().now().0 + 100).for_each(|_| replay.tick(&mut events));
        events.iter().filter(|it| matches!(it.what, Happening::Expressed { .. })).count()
    };
    assert_eq!(["food-all", "food-read"].map(cries), [1, 0]);
}

#[test]
fn an_instructor_can_end_a_mission_and_a_player_cannot_in_that_way() {
    let (mut table, [ana, _]) = Table::mission();
    let instructor = table.join(json!({"role": "instructor"}));
    table.steps(vec![(ana, steps("@leader hello-peace"))]);
    for (id, is_over) in [(ana, false), (instructor, true)] {
        table.say(id, json!({"type": "end"}));
        table.run(0.1);
        assert_eq!(table.hub.is_over(), is_over);
    }
    let play = table.play_of("sergeant");
    assert_eq!((Review::of(&play).summary, play.outcome()), (play.summary(), Some(false)));
}
