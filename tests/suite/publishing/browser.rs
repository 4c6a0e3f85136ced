//! The published player in headless Chromium, beside scorm-again's runtime.

use super::published;
use crate::missions::{CLINIC, LANE, VILLAGE, changed, script, take, walked};
use crate::support::Folder;
use jiff::Timestamp;
use peoplekit::formats::mission::Attempt;
use peoplekit::mission::{Play, Script, Status};
use peoplekit::model::CustomId;
use peoplekit::model::mission::{Nearness, Step};
use serde_json::{Value, json};
use std::sync::Arc;

/// What `browse.js` makes the seed of every attempt.
const SEED: u64 = 1000;
const IN_A_SYSTEM: &str = "/";
const ALONE: &str = "/course/index.html";

/// A plan for `browse.js`, and the play on the desktop that it should come to.
struct Visit {
    folder: Folder,
    plan: Vec<Value>,
    /// How buttons are pressed.
    means: &'static str,
    play: Play,
    nearness: Nearness,
    warned: Vec<CustomId>,
}

impl Visit {
    fn to(text: &str, browser: Value, path: &str) -> Self {
        let script = script(text);
        let folder = published(Folder::new().with("m.xml", text), script.id.as_str());
        let (plan, play) =
            (vec![json!(["browser", browser]), json!(["open", path])], Play::new(script, SEED));
        Self { folder, plan, means: "click", play, nearness: Nearness::Usual, warned: Vec::new() }
    }

    fn step(&mut self, name: &str, argument: impl Into<Value>) -> &mut Self {
        self.plan.push(json!([name, argument.into()]));
        self
    }

    fn press(&mut self, button: &str) -> &mut Self {
        self.step(self.means, button)
    }

    fn look(&mut self) -> &mut Self {
        self.step("look", ())
    }

    fn reopen(&mut self, path: &str) -> &mut Self {
        (self.nearness, self.warned) = (Nearness::Usual, Vec::new());
        self.step("close", ()).step("open", path).press("Go on where you left off")
    }

    fn follow(&mut self, steps: &[Step]) -> &mut Self {
        for step in steps {
            if self.play.outcome().is_some() {
                break;
            }
            let buttons = self.buttons(step);
            buttons.iter().for_each(|button| _ = self.press(button));
            if let Some(custom) =
                self.play.warnings(step).into_iter().find(|it| !self.warned.contains(it))
            {
                self.warned.push(custom);
                self.press("Go ahead");
            }
            take(&mut self.play, [step.clone()]);
        }
        self
    }

    fn buttons(&mut self, step: &Step) -> Vec<String> {
        let (script, label) = (self.play.script().clone(), self.play.label(step));
        match step {
            Step::Talk(id, nearness) => {
                let mut buttons = Vec::new();
                if self.play.partner().is_some() {
                    let mut offers = self.play.offers().into_iter().map(|it| it.step);
                    self.follow(&[offers
                        .find(|it| matches!(it, Step::Leave | Step::BreakOff))
                        .unwrap()]);
                }
                // Someone who is in hiding is listed once the player is there.
                let who = script.stage.find(id.as_str()).unwrap();
                if self.play.approachable().all(|it| it != who) {
                    let at = self.play.world().bodies()[who.index()].at;
                    let places = &script.stage.scene().places;
                    let place = places.iter().find(|it| it.at.distance(at) <= it.radius).unwrap();
                    self.follow(&[Step::Go(place.id.clone())]);
                }
                if std::mem::replace(&mut self.nearness, *nearness) != *nearness {
                    buttons.push(nearness.description().plain());
                }
                buttons.push(format!("Talk to {}", script.name(who)));
                buttons
            }
            Step::Guess(_) => vec![format!("Your reading: {label}")],
            Step::Do(_) => vec!["Gesture".into(), label],
            Step::Order(_) => vec![format!("Orders: {}", self.play.order().description()), label],
            Step::GiveUp => vec![label, "Go ahead".into()],
            _ => vec![label],
        }
    }

    fn conclude(&mut self) -> &mut Self {
        if self.play.outcome().is_none() {
            self.follow(&[Step::GiveUp]);
        }
        self.press("See the review").step("until_gone", "Playing it again")
    }

    /// What was seen at each look.
    fn make<const LOOKS: usize>(&self) -> [Value; LOOKS] {
        std::fs::write(self.folder.path("plan.json"), json!(self.plan).to_string()).unwrap();
        let seen = self.folder.node("browse.js", &["site", "plan.json"]).success();
        serde_json::from_str::<Vec<Value>>(&seen).unwrap().try_into().unwrap()
    }
}

fn steps(script: &Arc<Script>, walkthrough: &str) -> Vec<Step> {
    script.mission.walkthroughs[walkthrough].moves.iter().map(|it| it.step.clone()).collect()
}

fn says(look: &Value, words: &str) -> bool {
    let texts = look["texts"].as_array().unwrap().iter();
    texts
        .map(|it| it.as_str().unwrap().replace(['\u{2068}', '\u{2069}'], ""))
        .any(|it| it.contains(words))
}

#[track_caller]
fn assert_no_complaints(looks: [Value; 3]) {
    assert_eq!(looks.map(|it| it["complaints"].clone()), [(); 3].map(|()| json!([])));
}

#[track_caller]
fn assert_recorded(look: &Value, play: &Play, status: &str) {
    let (core, summary) = (&look["cmi"]["core"], play.summary());
    assert_eq!(look["complaints"], json!([]));
    assert_eq!(
        [&core["lesson_status"], &core["score"]["raw"]],
        [status, &summary.score.to_string()]
    );
    assert!(
        core["session_time"].as_str().unwrap().chars().any(|digit| ('1'..='9').contains(&digit))
    );
    assert_eq!(look["cmi"]["suspend_data"], "");
    for (place, objective) in summary.objectives.iter().enumerate() {
        let kept = &look["cmi"]["objectives"][place.to_string()];
        assert_eq!(
            (&kept["id"], kept["status"] == "passed"),
            (&json!(objective.id), objective.status == Status::Done)
        );
    }
    assert!(
        says(look, &summary.verdict().plain()) && says(look, &summary.marks().plain()),
        "{look}"
    );
}

/// It is lost, then played again, left halfway, taken up and won.
fn is_played_by_clicks(text: &str, browser: Value) {
    let (mut visit, script) = (Visit::to(text, browser.clone(), IN_A_SYSTEM), script(text));
    let words_only = |visit: &mut Visit| {
        if browser["gpu"] == true {
            visit.press("Words only");
        }
    };
    words_only(visit.look());
    visit.press("Begin").follow(&steps(&script, "naive")).conclude().look();
    let lost = std::mem::replace(&mut visit.play, Play::new(script.clone(), SEED));

    let aware = steps(&script, "aware");
    let (first, rest) = aware.split_at(aware.len() / 2);
    (visit.nearness, visit.warned) = (Nearness::Usual, Vec::new());
    visit.press("Play again").press("Begin").follow(first).look().reopen(IN_A_SYSTEM);
    words_only(&mut visit);
    let [begun, after_loss, left, resumed, after_win] =
        visit.look().follow(rest).conclude().look().make();

    assert_eq!(begun["cmi"]["core"]["lesson_status"], "incomplete");
    assert_recorded(&after_loss, &lost, "failed");
    assert_recorded(&after_win, &visit.play, "passed");
    assert_eq!(resumed["cmi"]["core"]["exit"], "suspend");
    assert_eq!(resumed["texts"], left["texts"]);
    assert_no_complaints([begun, left, resumed]);
}

#[test]
fn the_clinic_is_lost_and_won_by_clicks() {
    is_played_by_clicks(CLINIC, json!({"gpu": true}));
}

#[test]
fn the_village_is_lost_and_won_by_clicks() {
    is_played_by_clicks(VILLAGE, json!({"gpu": false}));
}

#[test]
fn every_sample_walkthrough_goes_as_on_the_desktop() {
    for text in [
        CLINIC,
        VILLAGE,
        crate::work::KITCHEN,
        crate::town::measures::MARKET_TOWN,
        crate::link::FOOD_LINE,
    ] {
        let (mut visit, script) = (Visit::to(text, json!({}), ALONE), script(text));
        let mut wanted = Vec::new();
        for (id, walkthrough) in &script.mission.walkthroughs {
            let attempt = Attempt::of(
                &walked(&script, id.as_str(), walkthrough.seed),
                "",
                Timestamp::UNIX_EPOCH,
            );
            visit.step("replay", String::from_utf8(attempt.to_bytes()).unwrap());
            let events = attempt.events_json(script.model()).unwrap();
            assert!(events["events"].as_array().unwrap().len() > 20);
            wanted.push(events.to_string());
        }
        assert!(visit.make::<2>()[..] == wanted);
    }
}

#[test]
fn it_is_played_by_keyboard_alone_and_a_screen_reader_is_told_what_is_said() {
    let mut visit = Visit { means: "tab", ..Visit::to(LANE, json!({}), IN_A_SYSTEM) };
    let good = steps(&script(LANE), "good");
    visit.step("audit", ()).press("Begin").follow(&good[..3]).look().step("audit", ());
    let [briefing, talking, playing, review, end] =
        visit.follow(&good[3..]).conclude().step("audit", ()).look().make();
    assert_eq!([briefing, playing, review], [(); 3].map(|()| json!([])));
    assert!(talking["focus"].as_str().unwrap().contains("Good day, madam."), "{talking}");
    assert_recorded(&end, &visit.play, "passed");
}

#[test]
fn a_designers_markup_shows_as_text() {
    let hostile = "&lt;/title&gt;&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt;&quot;&amp;amp;";
    let text = changed(
        &changed(LANE, "=Errand &lt;b&gt;", hostile),
        r#"name="Ada""#,
        r#"name="&lt;i&gt;Ada""#,
    );
    let mut visit = Visit::to(&text, json!({}), IN_A_SYSTEM);
    visit.look().press("Begin").follow(&steps(&script(LANE), "bad")).look().conclude().look();
    let [briefing, playing, review, report] =
        visit.press("Save the report").step("download", "As a page").make();
    assert_eq!(briefing["title"], r#"</title></script><img src=x onerror=alert(1)>"&amp;"#);
    assert!(says(&briefing, "Ask <i>Ada for her key.") && says(&playing, "=1+1 <img>"));
    assert!(says(&playing, "<script>Manners") && says(&review, "=1+1 <img>"));
    for look in [briefing, playing, review] {
        assert_eq!(look["complaints"], json!([]));
        assert_eq!(look["tags"], json!(["button", "canvas", "div", "h1", "main", "p", "progress"]));
    }
    let page = report["text"].as_str().unwrap();
    assert!(page.contains("Test Learner") && page.contains("&lt;img") && !page.contains("<img"));
}

#[test]
fn on_a_plain_server_and_a_phone_it_keeps_its_place_in_the_browser() {
    let phone = json!({"size": [390, 760], "hasTouch": true, "deviceScaleFactor": 2});
    let mut visit = Visit { means: "tap", ..Visit::to(LANE, phone, ALONE) };
    let good = steps(&script(LANE), "good");
    visit.step("type", "Zoë").press("Begin").follow(&good[..3]).look().reopen(ALONE).look();
    let [left, resumed, end] = visit.follow(&good[3..]).conclude().look().make();
    assert_eq!(left["texts"], resumed["texts"]);
    assert!(says(&end, &visit.play.summary().marks().plain()));
    assert_no_complaints([left, resumed, end]);
}

#[test]
fn it_speaks_the_browsers_language_if_the_mission_has_it() {
    let [arabic, english] = Visit::to(CLINIC, json!({"locale": "ar-EG"}), ALONE)
        .look()
        .step("open", format!("{ALONE}?language=en"))
        .look()
        .make();
    assert_eq!([&arabic["language"], &arabic["title"]], ["ar rtl", "دخول المستشفى"]);
    assert_eq!(english["language"], "en ltr");
}

#[test]
fn walking_in_3d_is_kept_and_play_goes_on_when_the_gpu_is_lost() {
    let mut visit = Visit::to(LANE, json!({"gpu": true, "size": [980, 560]}), IN_A_SYSTEM);
    visit.press("Begin").step("hold", json!(["KeyW", 6])).look().step("lose_gpu", ());
    visit
        .step("until_gone", "Words only")
        .press("Talk to Ada")
        .look()
        .reopen(IN_A_SYSTEM)
        .press("Words only");
    let [walking, flat, resumed] = visit.look().make();
    assert!(says(&walking, "Words only") && says(&flat, "Chat") && says(&resumed, "Chat"));
    assert_no_complaints([walking, flat, resumed]);
}

#[cfg(feature = "app")]
#[test]
fn a_backdrop_is_drawn_with_its_texture() {
    let floor = json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"uri": "red.png"}],
        "accessors": (["VEC3", "VEC2"].map(|it| json!({"bufferView": 0, "componentType": 5126, "count": 3, "type": it}))),
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": "floor.bin"}],
    });
    let corners = [-60.0, 0.1, 60.0, 60.0, 0.1, 60.0, 0.0, 0.1, -60.0].map(f32::to_le_bytes);
    let folder = Folder::new()
        .with("m.xml", changed(LANE, "<place ", r#"<backdrop file="floor.gltf"/><place "#))
        .with("floor.gltf", floor.to_string())
        .with("floor.bin", corners.concat());
    image::RgbImage::from_pixel(4, 4, [255, 0, 0].into()).save(folder.path("red.png")).unwrap();
    let mut visit = Visit::to(LANE, json!({"gpu": true, "size": [980, 560]}), ALONE);
    visit.folder = published(folder, "m");
    let [seen] = visit.press("Begin").step("shoot", "shot.png").look().make();
    let shot = image::open(visit.folder.path("shot.png")).unwrap().into_rgb8();
    let red = shot.pixels().filter(|it| it[0] / 3 > it[1].max(it[2])).count();
    assert!(red > 20_000 && seen["complaints"] == json!([]), "{red} {seen}");
}

#[test]
fn a_trainee_is_told_when_a_file_or_the_system_fails_and_loses_nothing() {
    let mut visit = Visit::to(LANE, json!({}), IN_A_SYSTEM);
    visit.step("system", json!({"withheld": "mission-"})).step("open", IN_A_SYSTEM).look();
    visit.step("system", json!({"withheld": "nothing"})).step("open", IN_A_SYSTEM).press("Begin");
    visit
        .step("system", json!({"isRefusing": true}))
        .follow(&steps(&script(LANE), "good"))
        .conclude()
        .look();
    let [unloaded, refused, mended] = visit
        .step("system", json!({"isRefusing": false}))
        .step("until_gone", "could not be saved")
        .look()
        .make();
    assert!(says(&unloaded, "cannot go on") && says(&unloaded, ".bin: 404"));
    assert!(
        says(&refused, "could not be saved")
            && refused["cmi"]["core"]["lesson_status"] == "incomplete"
    );
    assert_recorded(&mended, &visit.play, "passed");
}
