//! Many runs at once, from the command line.

use crate::support::{CAMP, Folder, assert_near};
use serde_json::Value;

fn camp() -> Folder {
    Folder::new().with("m.xml", CAMP)
}

fn entry<'a>(list: &'a Value, keys: &[(&str, &str)]) -> &'a Value {
    list.as_array()
        .unwrap()
        .iter()
        .find(|one| keys.iter().all(|&(key, value)| one[key] == value))
        .unwrap()
}

const LEADS: [(&str, &str); 3] =
    [("measure", "leads"), ("judge", "marine"), ("who", "cushite-man")];

#[test]
fn the_summary_is_that_of_the_runs_each_with_its_own_seed() {
    let all = camp().json("simulate m.xml --scene meeting --seed 7 --runs 20 --seconds 90");
    let runs = all["runs"].as_array().unwrap();
    assert!(runs.iter().map(|run| run["seed"].as_u64().unwrap()).eq(7..27));
    let mean = |read: &dyn Fn(&Value) -> f64| runs.iter().map(read).sum::<f64>() / 20.0;
    let seen = |run: &Value, other| {
        entry(&run["views"], &[("who", "marine"), ("other", other)])["dominance"].as_f64().unwrap()
    };
    let leads = |run: &Value| {
        f64::from(seen(run, "cushite-man") > seen(run, "bantu-man").max(seen(run, "cushite-woman")))
    };
    assert_near(entry(&all["summary"], &LEADS)["mean"].as_f64().unwrap(), mean(&leads));
    let acts = entry(&all["summary"], &[("measure", "acts")]);
    assert_near(acts["mean"].as_f64().unwrap(), mean(&|run| run["act_count"].as_f64().unwrap()));
    let printed =
        camp().run("simulate m.xml --scene meeting --seed 7 --runs 20 --seconds 90").success();
    assert!(
        printed.contains("seeds 7 to 26")
            && printed.contains("Marine ends by seeing Cushite man as the most dominant")
    );
}

#[test]
fn two_scenes_differ_clearly_and_a_scene_does_not_differ_from_itself() {
    let versus = |scene| {
        camp().json(&format!("simulate m.xml --scene argument-calm --versus {scene} --runs 20"))["versus"].clone()
    };
    let blows = entry(
        &versus("argument-force")["differences"],
        &[("measure", "happens"), ("action", "strike")],
    )
    .clone();
    assert!(blows["clear"] == true && blows["difference"].as_f64().unwrap() > 0.7);
    assert!(
        versus("argument-calm")["differences"]
            .as_array()
            .unwrap()
            .iter()
            .all(|one| one["clear"] == false)
    );
}

#[test]
fn a_sweep_finds_where_her_liking_tips_the_lead_and_finds_no_tip_where_there_is_none() {
    let sweep = |what| {
        camp()
            .json(&format!("simulate m.xml --scene meeting --seconds 120 --sweep {what}"))
            ["sweep"]
            .clone()
    };
    let liking = sweep("cushite-woman/bantu-man/affinity=0:0.9:4 --runs 200");
    assert!(
        liking["steps"]
            .as_array()
            .unwrap()
            .iter()
            .map(|step| step["value"].as_f64().unwrap())
            .eq([0.0, 0.3, 0.6, 0.9])
    );
    let tip = entry(&liking["tips"], &LEADS);
    assert!(tip["rises"] == false && (0.3..0.6).contains(&tip["value"].as_f64().unwrap()), "{tip}");
    assert_eq!(sweep("forget-seconds=200:400:3 --runs 40")["tips"], serde_json::json!([]));
}

#[test]
fn a_sweep_that_cannot_be_run_says_why() {
    let run = |what| camp().run(&format!("simulate m.xml --scene meeting {what}"));
    run("--sweep marine/king/affinity=0:1")
        .fails_with(1, &["m.xml", "no value “marine/king/affinity”"]);
    run("--sweep marine/anger=0:20").fails_with(1, &["m.xml", "from 0 to 10"]);
    run("--sweep marine/anger=0").fails_with(2, &["affinity=-1:1"]);
    run("--sweep marine/anger=0:nan").fails_with(2, &["affinity=-1:1"]);
    run("--versus party").fails_with(1, &["no scene “party”"]);
}

#[test]
fn the_log_gives_each_choice_its_options_and_accounts_for_every_change() {
    let folder = camp();
    let run = folder.json("simulate m.xml --scene argument-force --seconds 120 --log log")["runs"]
        [0]
    .clone();
    let log: Vec<Value> =
        folder.read("log").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let of_kind = |kind: &'static str| log.iter().filter(move |line| line["event"] == kind);
    for choice in of_kind("choice") {
        let others = choice["passed_over"].as_array().unwrap();
        assert_eq!(choice["options"], others.len() + 1);
        assert!(
            others
                .iter()
                .all(|other| other["gain"].as_f64().unwrap() * 0.9
                    <= choice["gain"].as_f64().unwrap())
        );
    }
    assert!(of_kind("choice").any(|choice| choice["strategy"] == "Make him give way"));
    assert!(of_kind("dropped").any(|dropped| dropped["by"]["action"] == "shove"));
    // Each change starts where the last ended, so none went unrecorded.
    let mut last = std::collections::HashMap::new();
    for change in of_kind("view").chain(of_kind("feeling")) {
        let is_toward = change["event"] == "view" || change["feeling"] == "trust";
        let key = format!(
            "{} {} {:?}",
            change["who"],
            change["feeling"],
            is_toward.then(|| change["other"].as_str())
        );
        assert!(change["cause"].is_string());
        assert!(
            last.insert(key, &change["to"]).is_none_or(|before| *before == change["from"]),
            "{change}"
        );
    }
    for view in run["views"].as_array().unwrap() {
        let key = format!("{} null {:?}", view["who"], Some(view["other"].as_str()));
        assert!(last.get(&key).is_none_or(|end| **end == serde_json::json!([view["affinity"], view["dominance"]])));
    }
    assert!(last.len() > 20);
}
