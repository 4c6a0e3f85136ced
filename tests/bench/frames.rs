//! The CPU time of a frame of each view, on a model of 200 Persons or, for a mission, the village. Run with `cargo bench`.
//!
//! A frame is the app's whole pass and the tessellation of its shapes: all that comes before the
//! GPU. It exits with an error if any view's 95th percentile is over the budget, or if an edit
//! takes too long to be copied for recovery. An argument runs only the views whose names hold it.

#![allow(clippy::unwrap_used)]

use eframe::App as _;
use eframe::egui::{
    Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, RawInput, Rect, TouchPhase, Vec2, vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use peoplekit::app::{App, Options};
use peoplekit::formats;
use peoplekit::mind::Random;
use peoplekit::model::{Change, Edit, Model, PersonId, StockAction};
use peoplekit::space::Point;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

const BUDGET_MS: f64 = 4.0;
const MOST_LOST: Duration = Duration::from_secs(2);
const FRAMES: usize = 400;
const SCREEN: Vec2 = vec2(1440.0, 900.0);

/// What the pointer does all the while.
#[derive(Clone, Copy)]
enum Hand {
    Hovers,
    Scrolls,
    Drags(&'static str),
}

fn main() -> ExitCode {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("m.xml");
    formats::save(&crowded_model(), &file).unwrap();
    let village = Path::new(env!("CARGO_MANIFEST_DIR")).join("sample-models/village-search.xml");
    let views: [(&str, &[&str], Hand); 16] = [
        ("Map", &[], Hand::Hovers),
        ("Map, dragging a face", &[], Hand::Drags("View of Group 1")),
        ("Map, zooming", &[], Hand::Scrolls),
        ("Map, dragging a corner", &["Goal"], Hand::Drags("Corner 3 of area 1")),
        ("Map, with 24 tactics", &["Tactics"], Hand::Hovers),
        ("Cartoon", &["Cartoon"], Hand::Hovers),
        ("Cartoon, dragging", &["Cartoon"], Hand::Drags("to drag nearer")),
        ("Everyone", &["Everyone"], Hand::Hovers),
        ("Everyone, scrolling", &["Everyone"], Hand::Scrolls),
        ("Family tree, scrolling", &["Family tree"], Hand::Scrolls),
        ("Look editor", &["Add"], Hand::Hovers),
        ("Analyse", &["Analyse", "Try made-up answers", "Import"], Hand::Hovers),
        ("Preview, playing", &["Preview", "Play"], Hand::Hovers),
        ("Export", &["Export"], Hand::Hovers),
        ("Mission, dialogue", &["Mission", "Dialogue"], Hand::Hovers),
        ("Mission, playing", &["Mission", "Play the mission", "Begin"], Hand::Hovers),
    ];
    println!("{:<28}{:>8}{:>8}{:>8}", "ms a frame", "median", "95%", "worst");
    let mut is_within_budget = true;
    let only =
        std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    for (name, clicks, hand) in views.into_iter().filter(|view| view.0.contains(&only)) {
        let (times, lag) =
            measure(if clicks.contains(&"Mission") { &village } else { &file }, clicks, hand);
        let [median, high, worst] =
            [FRAMES / 2, FRAMES * 95 / 100, FRAMES - 1].map(|rank| times[rank]);
        let copied =
            lag.map(|lag| format!("  last edit on disk after {lag:.2?}")).unwrap_or_default();
        println!("{name:<28}{median:>8.2}{high:>8.2}{worst:>8.2}{copied}");
        is_within_budget &= high < BUDGET_MS && lag.is_none_or(|lag| lag < MOST_LOST);
    }
    if is_within_budget { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Twenty families of ten, in which everyone has placed everyone and knows every stock action.
fn crowded_model() -> Model {
    let (id, root) =
        (|index: usize| PersonId::from(format!("group-{index}").as_str()), PersonId::root());
    let mut random = Random::new(1);
    let mut edits = Vec::new();
    for index in 0..200 {
        let parent = if index % 10 == 0 { root.clone() } else { id(index - 1 - index % 10 / 2) };
        edits.push(Edit::AddPerson { id: id(index), name: None, parent });
    }
    for index in 0..200 * 200 {
        let position = Point::new(random.between(-1.0, 1.0), random.between(-1.0, 1.0)).rounded();
        edits.push(Edit::relationship(
            &id(index / 200),
            &id(index % 200),
            Change::Position(position),
        ));
    }
    for stock in StockAction::all().iter().step_by(7) {
        edits.push(Edit::PutAction(stock.id.clone(), stock.action.clone()));
        edits.push(Edit::relationship(
            &root,
            &root,
            Change::Tactic(stock.id.clone(), Some(stock.tactic())),
        ));
    }
    // The name has it offered that sample's answers.
    Model {
        name: Some("Border town".into()),
        ..Model::starter().edited(Edit::Several(edits)).unwrap()
    }
}

/// The time of each frame in milliseconds, from the least, and how long the last edit took to be
/// copied for recovery.
fn measure(file: &Path, clicks: &[&str], hand: Hand) -> (Vec<f64>, Option<Duration>) {
    let own = tempfile::tempdir().unwrap();
    let options = Options {
        model: Some(file.into()),
        own_folder: Some(own.path().into()),
        ..Options::default()
    };
    let mut harness =
        Harness::builder().with_size(SCREEN).build_eframe(|context| App::new(context, options));
    settle(&mut harness);
    for label in clicks {
        harness.get_all_by_label(label).next().unwrap().click();
        settle(&mut harness);
    }
    let start = match hand {
        Hand::Drags(label) => harness
            .query_by_label(label)
            .unwrap_or_else(|| harness.get_by_label_contains(label))
            .rect()
            .center(),
        _ => Pos2::ZERO + SCREEN / 2.0,
    };
    let (context, model) = (harness.ctx.clone(), harness.state().model().cloned());
    context.disable_accesskit();
    let begun = context.input(|input| input.time);
    let frame = |index: usize| {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SCREEN)),
            time: Some(begun + index as f64 / 60.0),
            events: hand.events(start, index),
            ..RawInput::default()
        };
        let started = Instant::now();
        let mut output = context
            .run_ui(input, |ui| harness.state_mut().ui(ui, &mut eframe::Frame::_new_kittest()));
        std::hint::black_box(
            context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        output.textures_delta.clear();
        started.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..FRAMES).map(frame).collect();
    assert_eq!(
        harness.state().model() != model.as_ref(),
        matches!(hand, Hand::Drags(_)),
        "a drag edits, and nothing else does"
    );
    let lag = matches!(hand, Hand::Drags(_))
        .then(|| wait_for_copy(own.path(), harness.state().model().unwrap()));
    times.sort_by(f64::total_cmp);
    (times, lag)
}

fn wait_for_copy(own_folder: &Path, model: &Model) -> Duration {
    let (started, wanted) = (Instant::now(), formats::model_xml::to_string(model));
    let shelves = || std::fs::read_dir(own_folder.join("recovery")).into_iter().flatten().flatten();
    while !shelves().any(|shelf| {
        std::fs::read_to_string(shelf.path().join("model.xml")).is_ok_and(|text| text == wanted)
    }) {
        std::thread::sleep(Duration::from_millis(10));
    }
    started.elapsed()
}

fn settle(harness: &mut Harness<'_, App>) {
    harness.run_steps(3);
    while harness.state().is_busy() {
        harness.step();
    }
    harness.run_steps(3);
}

impl Hand {
    fn events(self, start: Pos2, frame: usize) -> Vec<Event> {
        let turn = frame as f32 * 0.04;
        let moved = Event::PointerMoved(start + vec2(turn.cos() - 1.0, turn.sin()) * 90.0);
        match self {
            Self::Drags(_) if frame == 1 => {
                vec![Event::PointerButton {
                    pos: start,
                    button: PointerButton::Primary,
                    pressed: true,
                    modifiers: Modifiers::NONE,
                }]
            }
            Self::Scrolls => {
                let delta = vec2(-6.0, 12.0 * (turn * 0.5).sin() - 3.0);
                vec![
                    moved,
                    Event::MouseWheel {
                        unit: MouseWheelUnit::Point,
                        delta,
                        phase: TouchPhase::Move,
                        modifiers: Modifiers::NONE,
                    },
                ]
            }
            _ => vec![moved],
        }
    }
}
