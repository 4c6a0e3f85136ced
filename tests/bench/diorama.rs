//! Times simulating and preparing frames of 200 figures, all in view, on one thread.
//! Run it with `cargo bench --no-default-features --bench diorama`.

#![allow(clippy::unwrap_used)]

use peoplekit::diorama::{Camera, Lens, Overlays, Playback};
use peoplekit::formats::{model_xml, samples};
use peoplekit::world::Stage;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

const FIGURES: usize = 200;
const TARGET: Duration = Duration::from_millis(4);
/// A minute, at 60 frames a second.
const FRAMES: usize = 3600;

fn main() -> ExitCode {
    println!(
        "{:<34} {:>9} {:>9} {:>9} {:>9} {:>7} {:>6}",
        "", "median", "95th", "99th", "worst", "shapes", "acts"
    );
    let mut is_met = true;
    for (name, side, pitch, distance) in
        [("A square of 40 m", 20.0, 0.6, 68.0), ("A crush of 18 m, from close by", 9.0, 0.3, 30.0)]
    {
        let mut playback = Playback::new(market(side), 1);
        let lens =
            Lens::new(Camera::new([0.0; 3].into(), 0.0, pitch, distance), [1920.0, 1080.0].into());
        let mut shapes = 0;
        let frame = |_| {
            let started = Instant::now();
            playback.advance(1.0 / 60.0);
            playback.work(|| true);
            let mut frame = playback.frame(lens);
            playback.overlay(&mut frame, Overlays { labels: true, ..Overlays::default() }, None);
            // As they are handed to the GPU.
            shapes = std::hint::black_box(frame.solids.concat()).len();
            let taken = started.elapsed();
            assert_eq!(playback.in_sight(&lens, FIGURES).len(), FIGURES);
            taken
        };
        let mut times: Vec<_> = (0..FRAMES).map(frame).collect();
        times.sort();
        let [median, high, highest, worst] =
            [50, 95, 99, 100].map(|percent| times[(FRAMES - 1) * percent / 100]);
        let acts: u32 = playback.marks().as_flattened().iter().sum();
        println!(
            "{name:<34} {median:>9.2?} {high:>9.2?} {highest:>9.2?} {worst:>9.2?} {shapes:>7} {acts:>6}"
        );
        // One frame in six holds a tick, so this percentile is one of those.
        is_met &= high < TARGET;
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The Persons of the first sample, among stalls and houses.
fn market(side: f64) -> Arc<Stage> {
    let crowd = |person| {
        format!(
            r#"<crowd person="{person}" count="{}" area="-{side} -{side} {side} {side}"/>"#,
            FIGURES / 4
        )
    };
    let scenery = |x: i32| {
        format!(
            r#"<prop kind="stall" at="{x} 0"/><building at="{} 25"/><prop kind="tree" at="{x} 21"/>"#,
            2 * x
        )
    };
    let scene = ["herder", "herder-woman", "farmer", "trader"].map(crowd).concat()
        + &[-8, -4, 0, 4, 8].map(scenery).concat();
    let xml = samples::MODELS[0]
        .text
        .replace("</peoplekit>", &format!(r#"<scene id="bench">{scene}</scene></peoplekit>"#));
    Arc::new(
        Stage::of_scene(Arc::new(model_xml::from_str(&xml).unwrap().model), &"bench".into())
            .unwrap(),
    )
}
