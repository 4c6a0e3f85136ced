//! What a learning system is told, in the data model of SCORM 1.2.

use crate::mission::{Status, Summary};
use indexmap::IndexMap;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const BOOKMARK: &str = "cmi.suspend_data";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
const LONGEST_ID: usize = 255;
/// No more objectives than this are read back, whatever their count is said to be.
const MOST_OBJECTIVES: usize = 1000;

/// A learning system, or what stands in for one.
pub trait Records {
    /// Empty if there is none.
    fn get(&self, element: &str) -> String;
    /// These two return whether they worked.
    fn set(&self, element: &str, value: &str) -> bool;
    fn commit(&self) -> bool;
}

/// One sitting's dealings with the records.
pub struct Tracking {
    /// False while the trainee is only looking, or going over it again.
    is_for_credit: bool,
    /// Whether the attempt on record passed, and its score.
    best: Option<(bool, f64)>,
    /// Their ids, in the order of the records. None where objectives are not kept.
    objectives: Option<Vec<String>>,
    /// What has yet to be committed.
    due: IndexMap<String, String>,
}

impl Tracking {
    /// Also returns the bookmark, which is empty unless a play was left midway.
    pub fn open(records: &impl Records) -> (Self, String) {
        let (status, mode) = (records.get(STATUS), records.get("cmi.core.lesson_mode"));
        let is_for_credit = !matches!(mode.as_str(), "browse" | "review")
            && records.get("cmi.core.credit") != "no-credit";
        let best = matches!(status.as_str(), "passed" | "failed")
            .then(|| (status == "passed", records.get(SCORE).parse().unwrap_or(0.0)));
        let objectives = records.get("cmi.objectives._count").parse().ok().map(|count: usize| {
            (0..count.min(MOST_OBJECTIVES))
                .map(|place| records.get(&format!("cmi.objectives.{place}.id")))
                .collect()
        });
        let mut tracking = Self { is_for_credit, best, objectives, due: IndexMap::new() };
        // A system that is told nothing takes the lesson to be completed.
        match status.as_str() {
            "" | "not attempted" if mode == "browse" => tracking.put(STATUS, "browsed"),
            "" | "not attempted" | "browsed" if is_for_credit => tracking.put(STATUS, "incomplete"),
            _ => {}
        }
        let bookmark = records.get(BOOKMARK);
        tracking.put_exit(&bookmark);
        (tracking, bookmark)
    }

    /// The learner's name as it is said. The records have the family name first.
    pub fn learner(records: &impl Records) -> String {
        let name = records.get("cmi.core.student_name");
        name.rsplitn(2, ',').map(str::trim).collect::<Vec<_>>().join(" ").trim().into()
    }

    /// Of a play that is under way. Its objectives are told only until there is a result.
    pub fn suspend(&mut self, bookmark: &str, so_far: &Summary) {
        self.put(BOOKMARK, bookmark);
        self.put_exit(bookmark);
        if self.is_for_credit && self.best.is_none() {
            self.put_objectives(so_far);
        }
    }

    /// The best attempt stays on record, so that trying again costs nothing.
    pub fn conclude(&mut self, summary: &Summary) {
        self.put(BOOKMARK, "");
        self.put_exit("");
        let result = Some((summary.passed, f64::from(summary.score)));
        if self.is_for_credit && result >= self.best {
            self.best = result;
            self.put("cmi.core.score.min", "0");
            self.put("cmi.core.score.max", "100");
            self.put(SCORE, &summary.score.to_string());
            self.put(STATUS, if summary.passed { "passed" } else { "failed" });
            self.put_objectives(summary);
        }
    }

    /// With how long the sitting has lasted. Returns false if something that matters was not taken,
    /// and then all of it is sent again the next time.
    pub fn send(&mut self, records: &impl Records, seconds: f64) -> bool {
        let whole = seconds.clamp(0.0, 9999.0 * 3600.0) as u64;
        self.put(
            "cmi.core.session_time",
            &format!("{:04}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60),
        );
        let mut is_taken = true;
        for (element, value) in &self.due {
            // A system need not keep the rest.
            is_taken &= records.set(element, value)
                || ![STATUS, SCORE, BOOKMARK].contains(&element.as_str());
        }
        is_taken &= records.commit();
        self.due.retain(|_, _| !is_taken);
        is_taken
    }

    fn put(&mut self, element: &str, value: &str) {
        self.due.insert(element.into(), value.into());
    }

    fn put_exit(&mut self, bookmark: &str) {
        self.put("cmi.core.exit", if bookmark.is_empty() { "" } else { "suspend" });
    }

    fn put_objectives(&mut self, summary: &Summary) {
        let Some(mut known) = self.objectives.take() else { return };
        for objective in &summary.objectives {
            let mut id = utf8_percent_encode(objective.id.as_str(), ESCAPED).to_string();
            id.truncate(LONGEST_ID);
            let place = known.iter().position(|it| *it == id).unwrap_or_else(|| {
                self.put(&format!("cmi.objectives.{}.id", known.len()), &id);
                known.push(id);
                known.len() - 1
            });
            let status = match objective.status {
                Status::Done => "passed",
                Status::Failed => "failed",
                Status::Open => "incomplete",
                Status::Hidden => "not attempted",
            };
            self.put(&format!("cmi.objectives.{place}.status"), status);
        }
        self.objectives = Some(known);
    }
}
