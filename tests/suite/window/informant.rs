//! An interview, as the informant goes through it.

use super::{Window, said};
use crate::fieldwork::{self, begin, change_method, new_study, positions_only, reopen};
use crate::support::Folder;
use eframe::egui::{Event, Key, Modifiers, TouchPhase, pos2, vec2};
use egui_kittest::Harness;
use peoplekit::app::{Appointment, Options, SoundDevice};
use peoplekit::formats::study;
use peoplekit::space::Point;
use peoplekit::study::{
    Cue, Given, Interview, Means, Measure, Method, Rating, Reply, Round, Step, Steps, Token,
};

/// The buttons, from −1 to 1.
const FACES: [&str; 5] =
    ["feeling-hate", "feeling-dislike", "feeling-none", "feeling-like", "feeling-love"];
const SIZES: [&str; 5] =
    ["power-mine", "power-somewhat-mine", "power-equal", "power-somewhat-theirs", "power-theirs"];

pub struct Sitting {
    pub window: Window,
    study: study::Folder,
    id: Token,
}

impl Sitting {
    pub fn new(place: &Folder, language: &str, method: impl FnOnce(&mut Method)) -> Self {
        let mut study = new_study(place, language, None);
        change_method(&mut study, method);
        let id = begin(&mut study, "A");
        Self::resumed(study, id, language, SoundDevice::Absent)
    }

    fn resumed(study: study::Folder, id: Token, language: &str, sound: SoundDevice) -> Self {
        let appointment = Some(Appointment {
            folder: reopen(&study),
            id,
            pseudonym: "A".into(),
            person: "farmer".into(),
        });
        let options = Options {
            occasion: appointment.map(Box::new).map(peoplekit::app::Occasion::Interview),
            sound,
            language: Some(language.into()),
            ..Options::default()
        };
        Self { window: Window::built(Harness::builder(), options), study, id }
    }

    /// As it is on the disk.
    fn stored(&self) -> Interview {
        reopen(&self.study).interview(self.id).unwrap().clone()
    }

    fn last(&self) -> Given {
        self.stored().given().last().unwrap().clone()
    }

    fn tap(&mut self, key: &'static str) -> &mut Self {
        self.window.tap(&said(key));
        self
    }

    fn keys(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().for_each(|&key| _ = self.window.press(Modifiers::NONE, key));
        self
    }

    /// The values of the buttons that are ringed.
    fn ringed(&self) -> Rating {
        let [affinity, dominance] = [FACES, SIZES].map(|keys| {
            keys.iter()
                .position(|key| self.window.is_chosen(&said(key)))
                .map(|at| at as f64 / 2.0 - 1.0)
        });
        Rating { affinity, dominance }
    }

    /// How many times her own height the Other is drawn, and how far from her.
    fn drawn(&self) -> (f32, f32) {
        let figures = self.window.images("picture");
        let [me, other] = *figures.last_chunk().unwrap();
        (other.height() / me.height(), other.center().x - me.center().x)
    }

    fn hold_corner(&mut self, frames: usize) {
        let corner = self.window.place(&said("sitting-researcher")).center();
        self.window.finger(0, TouchPhase::Start, corner);
        self.window.harness.run_steps(frames);
        self.window.finger(0, TouchPhase::End, corner);
        self.window.settle();
    }
}

fn shown(affinity: f64, dominance: f64) -> Reply {
    Reply::Shown(Point::new(affinity, dominance).into())
}

#[test]
fn two_dozen_groups_are_placed_by_touch_in_three_taps_each_and_stored_as_shown() {
    let place = Folder::new();
    let mut sitting = Sitting::new(&place, "en", positions_only);
    for index in 0..24 {
        let (step, at_first) = (sitting.stored().next_step().unwrap(), sitting.drawn());
        assert_eq!(sitting.ringed(), Rating::default());
        let (face, size) = (index % 5, index / 5);
        let wanted = Point::new(face as f64 / 2.0 - 1.0, size as f64 / 2.0 - 1.0);
        sitting.tap(FACES[face]).tap(SIZES[size]);
        let (height, distance) = sitting.drawn();
        assert_eq!(sitting.ringed(), wanted.into());
        assert!(
            (f64::from(height / at_first.0) / 1.6_f64.powf(wanted.dominance) - 1.0).abs() < 0.1
        );
        assert_eq!(
            (((at_first.1 - distance) / 70.0).round()),
            face as f32 - 2.0,
            "{at_first:?} {distance}"
        );
        let given = sitting.tap("sitting-confirm").last();
        assert_eq!((given.step, given.reply), (step, Reply::Shown(wanted.into())));
        assert_eq!((given.way.means, given.way.on_behalf), (Means::Tap, false));
    }
    let interview = sitting.tap("sitting-confirm").stored();
    assert!(interview.is_finished() && interview.positions().len() == 24);
    assert_eq!(
        place.json("aggregate en")["persons"][0]["relationships"].as_array().unwrap().len(),
        24
    );
}

#[test]
fn no_text_is_drawn_on_any_informants_screen() {
    for (language, steps) in [("en", Steps::Five), ("ar", Steps::Smooth), ("fr", Steps::Three)] {
        let place = Folder::new();
        let mut study = new_study(&place, "s", None);
        let left_out = study.study().everyone().into_iter().skip(4).map(|(id, _)| id).collect();
        let sample = Some(peoplekit::study::Sample { informants: 6, left_out });
        study.amend(peoplekit::study::Amendment::Group("farmer".into(), sample)).unwrap();
        change_method(&mut study, |method| {
            (method.steps, method.responses) = (steps, ["threaten".into()].into())
        });
        study.set_voice(String::new(), Cue::Position, &fieldwork::speech("spoken")).unwrap();
        let id = begin(&mut study, "A");
        let mut sitting = Sitting::resumed(study, id, language, SoundDevice::Absent);
        let watch = |sitting: &mut Sitting, frames: usize| {
            // A resting pointer must not bring up a tooltip.
            sitting.window.harness.event(Event::PointerMoved(pos2(1205.0, 657.0)));
            for _ in 0..frames {
                sitting.window.harness.step();
                assert!(!sitting.window.draws_text(), "{:?}", sitting.stored().next_step());
                assert!(!sitting.window.images("picture").is_empty());
            }
        };
        let mut seen = Vec::new();
        while let Some(step) = sitting.stored().next_step() {
            watch(&mut sitting, if step == Step::Demonstration { 90 } else { 4 });
            let keys = match &step {
                Step::Practice(pair) if pair.expected().1 < 0.0 => [Key::ArrowLeft, Key::ArrowDown],
                _ => [Key::ArrowRight, Key::ArrowUp],
            };
            watch(sitting.keys(&keys), 1);
            sitting.keys(&[Key::Enter]);
            seen.push(step);
        }
        assert_eq!(seen.len(), 1 + 4 + 1 + 4 * 4 + 1 + 1);
        watch(&mut sitting, 4);
        watch(sitting.tap("sitting-back"), 2);
        sitting.window.tap("Herder elder");
        watch(&mut sitting, 2);

        // The same look finds the text of the researcher's side, which a mere tap does not open.
        sitting.hold_corner(1);
        watch(&mut sitting, 1);
        sitting.hold_corner(8);
        assert!(sitting.window.draws_text());
        assert!(language != "ar" || !sitting.window.images("text").is_empty());
        sitting.tap("preview-pause").keys(&[Key::Escape]);
        assert!(!sitting.window.draws_text());
    }
}

#[test]
fn the_same_touches_and_keys_store_the_same_values_in_every_language() {
    let [english, arabic] = ["en", "ar"].map(|language| {
        let place = Folder::new();
        let mut sitting = Sitting::new(&place, language, positions_only);
        let buttons = FACES.iter().chain(&SIZES).map(|key| sitting.window.place(&said(key)));
        let buttons: Vec<_> = buttons.map(|button| button.center()).collect();
        sitting.window.stroke(&buttons[..1]).stroke(&buttons[8..9]);
        sitting.tap("sitting-confirm").keys(&[
            Key::ArrowRight,
            Key::ArrowDown,
            Key::ArrowDown,
            Key::Enter,
        ]);
        (
            buttons,
            sitting.stored().given().iter().map(|given| given.reply.clone()).collect::<Vec<_>>(),
        )
    });
    assert_eq!(english.1, [shown(-1.0, 0.5), shown(0.5, -1.0)]);
    assert_eq!(english, arabic);
}

#[test]
fn she_can_drag_and_pinch() {
    let place = Folder::new();
    let mut sitting = Sitting::new(&place, "en", positions_only);
    let middle = sitting.window.place("The two of us").center();
    sitting.window.stroke(&[middle, middle + vec2(-20.0, 20.0), middle + vec2(-150.0, 80.0)]);
    let given = sitting.tap("sitting-confirm").last();
    assert_eq!((given.reply, given.way.means), (shown(1.0, -0.5), Means::Drag));

    sitting.tap("feeling-none");
    for (phase, reach) in [
        (TouchPhase::Start, 50.0),
        (TouchPhase::Move, 55.0),
        (TouchPhase::Move, 85.0),
        (TouchPhase::End, 85.0),
    ] {
        sitting.window.finger(0, phase, middle - vec2(reach, 0.0));
        sitting.window.finger(1, phase, middle + vec2(reach, 0.0));
    }
    let given = sitting.tap("sitting-confirm").last();
    assert_eq!((given.reply, given.way.means), (shown(0.0, 1.0), Means::Pinch));
}

#[test]
fn she_can_pass_go_back_and_correct() {
    let place = Folder::new();
    let mut sitting = Sitting::new(&place, "en", positions_only);
    assert!(sitting.tap("sitting-confirm").tap("sitting-confirm").stored().given().is_empty());
    assert_eq!(sitting.tap("sitting-dont-know").last().reply, Reply::DontKnow);
    assert_eq!(sitting.tap("sitting-decline").last().reply, Reply::Declined);
    // The first tick points to the row that she has left out.
    assert_eq!(sitting.tap("feeling-hate").tap("sitting-confirm").last().reply, Reply::Declined);
    let half = Rating { affinity: Some(-1.0), dominance: None };
    assert_eq!(sitting.tap("sitting-confirm").last().reply, Reply::Shown(half));
    assert_eq!(sitting.tap("sitting-back").ringed(), half);
    let item = sitting.tap("power-theirs").tap("sitting-confirm").last().step.covers().remove(0).1;
    assert_eq!(sitting.stored().ratings()[&item], Point::new(-1.0, 1.0).into());

    sitting.keys(&[Key::Escape]).tap("sitting-wind-up").tap("sitting-hand-back");
    let name = sitting.study.study().cast.person_name(&item.other).into_owned();
    sitting.window.tap(&format!("Correct {name}:"));
    let interview =
        sitting.tap("feeling-love").tap("sitting-confirm").tap("sitting-confirm").stored();
    assert!(interview.is_finished());
    assert_eq!(interview.ratings()[&item], Point::new(1.0, 1.0).into());
}

#[test]
fn she_sorts_by_touching_or_dragging_and_is_then_asked_less() {
    let place = Folder::new();
    let mut sitting = Sitting::new(&place, "en", |method| {
        positions_only(method);
        method.sorting = true;
    });
    let card = |name: &str| sitting.window.place(name).center();
    let [soldier, guard, nurse, teacher, mayor] =
        ["Soldier", "Border guard", "Nurse", "Teacher", "Mayor"].map(card);
    sitting.window.stroke(&[guard]).stroke(&[soldier]).stroke(&[
        nurse,
        nurse.lerp(teacher, 0.7),
        teacher,
    ]);
    sitting.window.stroke(&[mayor]).stroke(&[soldier]).stroke(&[mayor]);
    let interview = sitting.tap("sitting-confirm").stored();
    assert_eq!(
        interview.piles(),
        [["nurse", "teacher"], ["soldier", "border-guard"]].map(|pile| pile.map(Into::into))
    );
    assert_eq!(interview.progress(), [1, 1 + 22 + 1]);
}

#[test]
fn a_goal_and_a_response_are_stored_on_the_scale_of_their_buttons() {
    let place = Folder::new();
    let mut study = new_study(&place, "s", None);
    change_method(&mut study, |method| {
        positions_only(method);
        (method.goals, method.responses) = (true, ["threaten".into()].into());
    });
    let id = begin(&mut study, "A");
    let broad = study.study().everyone().iter().filter(|(_, depth)| *depth == 1).count();
    fieldwork::answer(&mut study, id, 24 + broad - 1);
    let mut sitting = Sitting::resumed(study, id, "en", SoundDevice::Absent);
    sitting.tap("feeling-like").tap("power-equal").tap("sitting-confirm");
    sitting.tap("shift-much-colder").tap("shift-more-control").tap("sitting-confirm");
    let interview = sitting.tap("sitting-would-not").tap("sitting-confirm").stored();
    let told = interview.given().last_chunk::<3>().unwrap().clone().map(|given| {
        let (round, item) = given.step.covers().remove(0);
        (round, item.measure, given.reply)
    });
    let response = Measure::Response("threaten".into());
    assert_eq!(
        told,
        [
            (Round::First, Measure::Goal, shown(0.5, 0.0)),
            (Round::First, response.clone(), shown(-1.0, 0.5)),
            (Round::Willingness, response, Reply::Willing(false)),
        ]
    );
}

#[test]
fn the_researcher_is_told_when_the_practice_round_is_missed() {
    let place = Folder::new();
    let mut sitting = Sitting::new(&place, "en", |_| ());
    sitting.tap("sitting-confirm");
    for face in ["feeling-none", "feeling-love", "feeling-none", "feeling-hate"] {
        sitting.tap(face).tap("power-theirs").tap("sitting-confirm");
    }
    assert!(sitting.window.says("the sizes were not understood"));
}

#[test]
fn each_answer_records_how_it_was_given() {
    let place = Folder::new();
    let mut sitting = Sitting::new(&place, "en", positions_only);
    let given = sitting.keys(&[Key::Escape, Key::ArrowUp, Key::ArrowLeft, Key::Enter]).last();
    assert_eq!(
        (given.reply, given.way.means, given.way.on_behalf),
        (shown(-0.5, 0.5), Means::Keys, true)
    );
    sitting.tap("view-map").tap("sitting-hand-back");
    sitting.window.click_at(sitting.window.on_map(0.3, -0.7));
    let given = sitting.tap("sitting-confirm").last();
    assert_eq!(
        (given.reply, given.way.means, given.way.on_behalf),
        (shown(0.3, -0.7), Means::Map, false)
    );
}

#[test]
fn an_answer_that_cannot_be_stored_stays_on_screen() {
    let place = Folder::new();
    let mut sitting = Sitting::new(&place, "en", positions_only);
    std::fs::rename(place.path("en"), place.path("unplugged")).unwrap();
    sitting.tap("feeling-hate").tap("power-mine").tap("sitting-confirm");
    assert!(sitting.window.says("That was not stored"));
    std::fs::rename(place.path("unplugged"), place.path("en")).unwrap();
    assert_eq!(sitting.tap("sitting-confirm").last().reply, shown(-1.0, -1.0));
}

#[test]
fn the_interview_carries_on_without_a_damaged_sound_or_a_sound_device() {
    for (sound, device, told) in [
        (&b"RIFF\xff\xff\xff\xffWAVEfmt "[..], SoundDevice::Silent, "A recording is damaged"),
        (&fieldwork::speech("spoken").to_wav(), SoundDevice::Absent, "nothing to play sound on"),
    ] {
        let place = Folder::new();
        let mut study = new_study(&place, "s", None);
        change_method(&mut study, positions_only);
        let sound = Some(study.store(None, sound).unwrap());
        study
            .amend(peoplekit::study::Amendment::Voice {
                language: String::new(),
                cue: Cue::Position,
                sound,
            })
            .unwrap();
        let id = begin(&mut study, "A");
        let mut sitting = Sitting::resumed(study, id, "en", device);
        assert_eq!(
            sitting.keys(&[Key::ArrowUp, Key::ArrowLeft, Key::Enter]).last().reply,
            shown(-0.5, 0.5)
        );
        sitting.keys(&[Key::Escape]).window.until(|window| window.says(told));
    }
}

#[test]
fn remarks_are_recorded_with_the_question_that_they_are_about() {
    let place = Folder::new();
    let mut study = new_study(&place, "s", None);
    change_method(&mut study, positions_only);
    let id = begin(&mut study, "A");
    let mut sitting = Sitting::resumed(study, id, "en", SoundDevice::Silent);
    sitting.keys(&[Key::Escape]).tap("sitting-record");
    let remark = (0..24).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(300));
        let asked = sitting.tap("sitting-dont-know").last().step.covers().remove(0).1;
        Some((sitting.stored().remarks.pop()?, asked))
    });
    let (remark, asked) = remark.unwrap();
    assert_eq!(remark.about, Some(asked));
    assert!(remark.seconds > 0.0 && sitting.study.fetch(Some(id), remark.sound).is_ok());
}
