//! What learning systems of different kinds are told.

use crate::missions::{LANE, changed, script, walked};
use peoplekit::formats::course::{Records, Tracking};
use peoplekit::mission::Summary;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";

#[derive(Default)]
struct System {
    values: RefCell<BTreeMap<String, String>>,
    /// Elements that start with this are refused.
    refused: Cell<Option<&'static str>>,
}

impl Records for System {
    fn get(&self, element: &str) -> String {
        self.values.borrow().get(element).cloned().unwrap_or_default()
    }

    fn set(&self, element: &str, value: &str) -> bool {
        let is_taken = self.refused.get().is_none_or(|it| !element.starts_with(it));
        if is_taken {
            self.values.borrow_mut().insert(element.into(), value.into());
        }
        is_taken
    }

    fn commit(&self) -> bool {
        true
    }
}

impl System {
    fn holding(values: &[(&str, &str)]) -> Self {
        let system = Self::default();
        values.iter().for_each(|(element, value)| _ = system.set(element, value));
        system
    }

    fn sitting(&self, summary: &Summary) -> bool {
        let (mut tracking, _) = Tracking::open(self);
        tracking.conclude(summary);
        tracking.send(self, 3725.9)
    }
}

fn result(passed: bool, score: u32) -> Summary {
    Summary { passed, score, ..walked(&script(LANE), "good", 1).summary() }
}

#[test]
fn the_best_attempt_stays_on_record_and_a_pass_beats_any_failure() {
    let system = System::default();
    for (attempt, status, score) in [
        (result(false, 40), "failed", "40"),
        (result(false, 20), "failed", "40"),
        (result(false, 90), "failed", "90"),
        (result(true, 75), "passed", "75"),
        (result(false, 95), "passed", "75"),
    ] {
        assert!(system.sitting(&attempt));
        assert_eq!([system.get(STATUS), system.get(SCORE)], [status, score]);
    }
    assert_eq!(system.get("cmi.core.session_time"), "0001:02:05");
}

#[test]
fn looking_without_credit_earns_no_score() {
    for (setting, status) in [
        (("cmi.core.lesson_mode", "browse"), "browsed"),
        (("cmi.core.lesson_mode", "review"), ""),
        (("cmi.core.credit", "no-credit"), ""),
    ] {
        let system = System::holding(&[setting]);
        system.sitting(&result(true, 80));
        assert_eq!([system.get(STATUS), system.get(SCORE)], [status, ""]);
    }
}

#[test]
fn objectives_keep_their_places_and_have_ids_that_scorm_allows() {
    let system =
        System::holding(&[("cmi.objectives._count", "1"), ("cmi.objectives.0.id", "dusk")]);
    let text = changed(LANE, r#"id="find""#, r#"id="clé""#);
    system.sitting(&walked(&script(&text), "good", 1).summary());
    let told =
        ["0.id", "1.id", "1.status", "2.id"].map(|it| system.get(&format!("cmi.objectives.{it}")));
    assert_eq!(told, ["dusk", "cl%C3%A9", "passed", ""]);
}

#[test]
fn a_system_may_refuse_objectives_but_a_refused_score_is_sent_again() {
    let system = System::holding(&[("cmi.objectives._count", "0")]);
    system.refused.set(Some("cmi.objectives"));
    assert!(system.sitting(&result(false, 10)));

    system.refused.set(Some(SCORE));
    let (mut tracking, _) = Tracking::open(&system);
    tracking.conclude(&result(true, 80));
    assert!(!tracking.send(&system, 1.0));
    system.refused.set(None);
    assert!(tracking.send(&system, 2.0));
    assert_eq!(system.get(SCORE), "80");
}

#[test]
fn a_name_is_put_the_way_that_it_is_said() {
    for (kept, said) in [("Haddad, Lina", "Lina Haddad"), ("Lina", "Lina"), (",", ""), ("", "")] {
        assert_eq!(Tracking::learner(&System::holding(&[("cmi.core.student_name", kept)])), said);
    }
}
