use super::{CLINIC, LANE, VILLAGE, after, changed, script, take, told};
use crate::support::{Folder, parse, root};
use peoplekit::formats::mission::{Attempt, translations};
use peoplekit::mission::{Replay, Script};
use peoplekit::model::Edit;
use peoplekit::model::mission::Step;
use serde_json::{Value, json};
use std::sync::Arc;

fn xapi_faults(folder: &Folder, name: &str) -> Value {
    folder.node("validate_xapi.js", &[name]).success().parse().unwrap()
}

#[test]
fn xapi_statements_pass_learning_lockers_validator() {
    for (text, arguments, verb) in [
        (VILLAGE, "search --walkthrough naive --learner Zoë", "failed"),
        (CLINIC, "admission --walkthrough aware --learner ana@example.org", "passed"),
        (LANE, "m --walkthrough good", "passed"),
    ] {
        let folder = Folder::new().with("m.xml", text);
        folder.run(&format!("play m.xml --xapi x.json --mission {arguments}")).success();
        assert_eq!(xapi_faults(&folder, "x.json"), json!([]));
        let mut statements: Vec<Value> = serde_json::from_str(&folder.read("x.json")).unwrap();
        let last = statements.last().unwrap();
        assert_eq!(last["verb"]["id"], format!("http://adlnet.gov/expapi/verbs/{verb}"));
        assert_eq!(last["result"]["success"], verb == "passed");

        statements[0]["timestamp"] = "noon".into();
        let folder = folder.with("bad.json", json!(statements).to_string());
        assert_ne!(xapi_faults(&folder, "bad.json"), json!([]));
    }
}

#[test]
fn an_attempt_goes_on_from_where_it_was_saved() {
    let mut play = after(LANE, &["kind"]);
    let attempt = Attempt::of(&play, "Ana", jiff::Timestamp::UNIX_EPOCH);
    let read = Attempt::from_bytes(&attempt.to_bytes()).unwrap();
    let mut resumed = read.resume(play.script().model()).unwrap();
    [&mut play, &mut resumed].into_iter().for_each(|it| take(it, [Step::Raise("ask".into())]));
    assert_eq!((resumed.journal(), resumed.outcome()), (play.journal(), Some(true)));

    let other = Arc::new(parse(&LANE.replace(r#""kind""#, r#""mild""#)));
    assert_eq!(read.resume(&other).err().unwrap().key(), "attempt-misfit");
}

#[test]
fn an_attempt_of_the_first_format_opens() {
    let attempt = Attempt::open(&root().join("tests/fixtures/attempt-1.json")).unwrap();
    let play = attempt.resume(script(LANE).model()).unwrap();
    assert_eq!(play.outcome(), Some(true));
    assert!(attempt.result.unwrap().passed);
}

#[test]
fn a_class_is_summed_up_from_its_folder_and_users_text_stays_text() {
    let folder = Folder::new().with("m.xml", LANE);
    for (learner, walkthrough) in [("Ana", "bad"), ("Ana", "good"), ("=Bo<i>", "bad")] {
        let files = "--results class --report r.html --report r.csv";
        let who = format!("--learner {learner} --walkthrough {walkthrough}");
        folder.run(&format!("play m.xml --mission m {who} {files}")).success();
    }
    let class = folder.json("results class --report c.html --report c.csv");
    let of = |name| class.as_array().unwrap().iter().find(|it| it["learner"] == name).unwrap();
    let passes = of("Ana")["attempts"].as_array().unwrap().iter().map(|it| it["passed"] == true);
    assert!(passes.eq([false, true]) && of("Ana")["passed"] == true);
    assert_eq!(of("=Bo<i>")["passed"], false);

    folder.run("script m.xml --mission m --out s.html").success();
    folder.run("script m.xml --mission m --out s.csv").success();
    for page in ["r.html", "c.html", "s.html"].map(|name| folder.read(name)) {
        assert!(page.contains("Errand &lt;b&gt;") && page.contains("&lt;script&gt;Manners"));
        assert!(!["<script>M", "<img>", "<i>", "Errand <b>"].iter().any(|it| page.contains(it)));
    }
    for table in ["r.csv", "c.csv", "s.csv"].map(|name| folder.read(name)) {
        assert!(table.contains("'=") && !table.contains(",=") && !table.contains("\n="), "{table}");
    }
}

#[test]
fn a_translation_goes_out_and_comes_back_through_a_spreadsheet() {
    let (model, folder) = (parse(LANE), Folder::new());
    let mission = &model.missions[0];
    translations::write(&model, mission, &["fr".into()], &folder.path("t.csv")).unwrap();
    let filled = changed(&folder.read("t.csv"), "Under the mat.,", "Under the mat.,Sous le tapis.");
    let filled = changed(&filled, "<img>,", "<img>,'=2");
    let filled = changed(&filled, "They are coming.,", "They were coming.,Ils venaient.");
    let folder = folder.with("t.csv", filled);
    let read = translations::read(&model, mission, &folder.path("t.csv")).unwrap();
    assert_eq!((read.taken, read.stale.len()), (2, 1));

    translations::write(&model, &read.mission, &[], &folder.path("t.xlsx")).unwrap();
    let again = translations::read(&model, mission, &folder.path("t.xlsx")).unwrap();
    assert_eq!(again.mission, read.mission);

    let model = model.edited(Edit::PutMission("m".into(), Arc::new(read.mission))).unwrap();
    let french = Script::new(&Arc::new(model), &"m".into(), Some("fr")).unwrap();
    let good = &french.mission.walkthroughs["good"];
    let told = told(&Replay::of(french.clone(), good, 1).concluded().play).join("\n");
    assert!(told.contains("Sous le tapis.") && told.contains("Good day, madam."), "{told}");
}

#[test]
fn translations_are_read_as_spreadsheets_save_them() {
    let model = parse(LANE);
    let plain = "id,en,fr\nline:answer,Under the mat.,Sous le trépied.\n";
    let utf16 = format!("\u{feff}{}", plain.replace(',', "\t"));
    for bytes in [
        plain.replace(',', ";").replace('\n', "\r\n").into_bytes(),
        format!("For Marie\n\n{plain},,\n").into_bytes(),
        "Notes,FR, ID ,EN\nsure?,Sous le trépied. ,line:answer,Under the mat.".into(),
        plain.chars().map(|letter| letter as u8).collect(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let folder = Folder::new().with("t.csv", &bytes);
        let read = translations::read(&model, &model.missions[0], &folder.path("t.csv")).unwrap();
        let found: Vec<_> = read.mission.translations.iter().collect();
        let texts = found
            .iter()
            .flat_map(|(code, all)| all.values().map(move |it| format!("{code}: {it}")));
        assert_eq!(
            texts.collect::<Vec<_>>(),
            ["fr: Sous le trépied."],
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn the_printed_script_has_the_words_as_the_player_will_read_them() {
    let text = changed(LANE, "Be kind first.", "Be kind, {you}, {you: sir | madam | friend}.");
    let folder = Folder::new().with("m.xml", text);
    folder.run("script m.xml --mission m --out s.html").success();
    assert!(folder.read("s.html").contains("Be kind, Kit, "));
    assert!(folder.read("s.html").contains("Good day, [sir / madam]."));
    assert!(!folder.read("s.html").contains("{you"));
}
