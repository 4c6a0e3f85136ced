use crate::support::{EXAMPLE, Folder, wrapped};
use serde_json::{Value, json};

fn example() -> Folder {
    Folder::new().with("m.xml", EXAMPLE)
}

#[test]
fn show_gives_all_pairs_or_those_named() {
    let count = |arguments| example().json(arguments).as_array().unwrap().len();
    assert_eq!(
        ["show m.xml", "show m.xml herder", "show m.xml herder nurse"].map(count),
        [25, 5, 1]
    );
    let view = &example().json("show m.xml herder soldier")[0];
    assert_eq!((&view["affinity"], &view["dominance"]), (&json!(-0.4), &json!(0.6)));
    assert_eq!(
        view["tactics"][0],
        json!({"action": "greet", "affinity": 0.15, "dominance": 0.0, "performs": true})
    );
    assert!(example().run("show m.xml herder nurse").success().contains("from herder → soldier"));
}

#[test]
fn check_passes_with_warnings_and_lists_every_error() {
    let folder = Folder::new()
        .with("warned.xml", wrapped("<scene id='s'/>"))
        .with("broken.xml", wrapped("<person id='a' extends='x'/>\n<person id='b' extends='y'/>"));
    assert_eq!(folder.json("check warned.xml")[0]["severity"], "warning");
    let outcome = folder.run("check broken.xml --json");
    outcome.fails_with(1, &["line 2", "line 3"]);
    assert_eq!(serde_json::from_str::<Value>(&outcome.stdout).unwrap()[1]["line"], 3);
}

#[test]
fn a_cast_is_named_after_its_persons_and_the_log_holds_every_act() {
    let folder = example();
    let run =
        &folder.json("simulate m.xml --cast nurse,nurse,soldier --still --log log")["runs"][0];
    assert_eq!((&run["individuals"], &run["views"][0]["other"]), (&json!(3), &json!("nurse-2")));
    let log: Vec<Value> =
        folder.read("log").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let acts: Vec<_> = log.iter().filter(|entry| entry["event"] == "act").collect();
    assert_eq!(run["act_count"], acts.len());
    assert!(
        acts[0]["t"].is_number()
            && acts[0]["actor"].is_string()
            && acts[0]["gain"].as_f64().unwrap() > 0.0
    );
    assert!(log.iter().any(|entry| entry["cause"] == "response"));
}

#[test]
fn acts_and_views_are_listed_for_up_to_fifty() {
    for (count, listed) in [(50, true), (51, false)] {
        let folder = Folder::new()
            .with("m.xml", wrapped(&format!("<scene id='s'><crowd count='{count}'/></scene>")));
        assert_eq!(
            folder.json("simulate m.xml --scene s --seconds 1")["runs"][0].get("views").is_some(),
            listed
        );
    }
}

#[test]
fn bad_input_exits_with_one_and_bad_usage_with_two() {
    let folder = example().with("t.csv", "informant,person,affinity,dominance\ni,a,0,0");
    for (arguments, code, words) in [
        ("show gone.xml", 1, "gone.xml: Cannot read it. There is no such file"),
        ("show m.xml nobody", 1, "no Person “nobody”"),
        ("simulate m.xml --scene gone", 1, "no scene “gone”"),
        ("simulate m.xml --cast nurse,nobody", 1, "no Person “nobody”"),
        ("why m.xml --scene well --who z", 1, "no individual “z”"),
        ("export m.xml --out m.png", 1, ".glb, .dae, .lua, .xml"),
        ("export m.xml --out gone/m.dae", 1, "Cannot write it"),
        ("simulate m.xml --scene well --log m.xml", 1, "one of the inputs"),
        ("aggregate t.csv --out t.csv", 1, "one of the inputs"),
        ("aggregate t.csv --column person=culture", 1, "No column is headed “culture”"),
        ("simulate m.xml", 2, "--scene"),
        ("simulate m.xml --scene well --cast nurse", 2, "cannot be used with"),
        ("simulate m.xml --scene well --seconds nan", 2, "number of seconds"),
        ("aggregate t.csv --scale 5:1", 2, "below its high end"),
        ("aggregate t.csv --column colour=x", 2, "NAME=HEADER"),
        ("chek", 2, "neither a command nor a file"),
    ] {
        folder.run(arguments).fails_with(code, &[words]);
    }
    assert_eq!((folder.names().len(), folder.read("m.xml").as_str()), (2, EXAMPLE));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_and_points_to_the_commands() {
    example().run("").fails_with(1, &["cannot open its window", "aggregate", "--help"]);
}
