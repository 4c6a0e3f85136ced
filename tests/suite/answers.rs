use crate::support::{EXAMPLE, Folder, parse};
use peoplekit::formats::samples;
use peoplekit::model::Field;
use peoplekit::space::{Point, Shift};
use serde_json::{Value, json};

const HEADER: &str = "informant,person,other,affinity,dominance\n";

fn aggregate(table: impl AsRef<[u8]>) -> Value {
    Folder::new().with("t.csv", table).json("aggregate t.csv")
}

/// The one relationship of the one Person, without its spread.
fn only_mean(report: &Value) -> Value {
    let [mean] = &report["persons"][0]["relationships"].as_array().unwrap()[..] else {
        panic!("{report}")
    };
    ["other", "n", "affinity", "dominance"]
        .into_iter()
        .map(|key| (key, mean[key].clone()))
        .collect()
}

#[test]
fn repeats_are_averaged_first_and_a_blank_is_not_zero() {
    let report = aggregate(format!(
        "{HEADER}i1,Farmer,Herder,1,0.5\ni1,Farmer,Herder,0,\ni2,farmer,HERDER,-0.5,NA\ni3,Farmer,Herder,,\n"
    ));
    assert_eq!(report["persons"].as_array().unwrap().len(), 1);
    assert_eq!(report["persons"][0]["verdict"], "too-few");
    assert_eq!(
        only_mean(&report),
        json!({"other": "herder", "n": 2, "affinity": 0.0, "dominance": 0.5})
    );
}

#[test]
fn tables_as_other_tools_write_them_give_the_same_result() {
    let plain = samples::ANSWERS[0].text;
    let (header, rows) = plain.split_once('\n').unwrap();
    let quoted: String =
        plain.lines().map(|line| format!("\"{}\"\r\n", line.replace(',', "\",\""))).collect();
    let reversed: Vec<_> = [header].into_iter().chain(rows.lines().rev()).collect();
    let utf16 = format!("\u{feff}{}", plain.replace(',', "\t"));
    let variants: [Vec<u8>; 8] = [
        format!("\u{feff}{plain}").into(),
        plain.replace(',', ";").replace('.', ",").into(),
        plain.replace(',', " , ").replace('-', "−").into(),
        format!("Survey of the well, 2nd round\n\n{}\n{rows},,,,,,\n", header.to_uppercase())
            .into(),
        plain.replace('\n', "\r").into(),
        quoted.into(),
        reversed.join("\n").into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for (index, variant) in variants.into_iter().enumerate() {
        assert_eq!(aggregate(variant), aggregate(plain), "variant {index}");
    }
}

#[test]
fn a_malformed_table_is_refused_with_file_line_and_cause_and_harms_nothing() {
    let refused = |table: &[u8], line: usize, cause: &str| {
        let folder = Folder::new().with("t.csv", table).with("m.xml", EXAMPLE);
        folder
            .run("aggregate t.csv --model m.xml --out m.xml")
            .fails_with(1, &[&format!("t.csv, line {line}: "), cause]);
        assert_eq!(folder.read("m.xml"), EXAMPLE);
    };
    let rows = |rows: &str| format!("{HEADER}i,a,b,0,0\r\n\r\n{rows}").into_bytes();
    refused(b"", 1, "empty");
    refused(HEADER.as_bytes(), 1, "holds an answer");
    refused(b"informant,person,E,dominance\ni,a,0,0", 1, "--column affinity=HEADER");
    refused(b"informant,person,affinity,affinity,dominance\ni,a,0,0,0", 1, "Two columns");
    refused(b"informant,person,affinity,dominance,measure\ni,a,0,0,wish", 2, "“wish”");
    refused(b"informant,person,affinity,dominance,measure\ni,a,0,0,response", 2, "needs an action");
    refused(b"informant,person,affinity,dominance\n\xc3\xa9,\xe9,0,0", 2, "not valid UTF-8");
    refused(&rows("i,a,b,warm,0"), 4, "“warm” under “affinity” is not a number");
    refused(&rows("i,a,b,0,inf"), 4, "not a number");
    refused(&rows("i,a,b,0,3"), 4, "outside the scale of -1 to 1");
    refused(&rows("i,a,b,0"), 4, "row: 4.");
    refused(&rows("i,a,b,0,5,0,5"), 4, "row: 7.");
    refused(&rows(",a,b,0,0"), 4, "“informant” cell is empty");
    refused(&rows("i,a\u{1},b,0,0"), 4, "control character");
    refused(&rows("i,a,\"b\nc\",0,0\ni,a,b,x,0"), 6, "not a number");
    refused(&rows("i,a,b,0,\"0\ni,a,c,0,0\n"), 4, "never closed");
}

#[test]
fn goals_and_responses_become_boxes_and_tactics() {
    let table = "informant,person,other,measure,action,affinity,dominance\n\
        i1,Old Farmer,Herder,goal,,4,3\ni2,Old Farmer,Herder,goal,,5,3\ni1,Old Farmer,,,Spit at,1,4\n";
    let folder = Folder::new().with("t.csv", table);
    folder.run("aggregate t.csv --scale 1:5 --out m.xml").success();
    let model = parse(&folder.read("m.xml"));
    assert_eq!(model.person_name(&"old-farmer".into()), "Old Farmer");
    let view = model.view(&"old-farmer".into(), &"herder".into());
    assert_eq!(view.goal().areas[0].corners()[0], Point::new(0.5, -0.15));
    assert_eq!(view.goal().areas[0].corners()[2], Point::new(1.0, 0.15));
    assert_eq!(
        view.tactics().find(|(id, _)| id.as_str() == "spit-at").unwrap().1.value.response,
        Shift::new(-0.5, 0.25)
    );
}

#[test]
fn values_set_by_hand_are_kept_and_measured_ones_are_replaced() {
    let table = |value| {
        format!("{HEADER}i,Herder,Soldier,{value},{value}\ni,Nurse,Soldier,{value},{value}")
    };
    let folder = Folder::new()
        .with("m.xml", EXAMPLE)
        .with("one.csv", table(0.1))
        .with("two.csv", table(0.2));
    let after = |arguments: &str| {
        folder.run(&format!("aggregate {arguments} --model m.xml --out m.xml")).success();
        let model = parse(&folder.read("m.xml"));
        assert_eq!(
            model.entry(&"nurse".into(), &"soldier".into()).unwrap().informants(&Field::Affinity),
            Some(1)
        );
        ["herder", "nurse"]
            .map(|person| model.view(&person.into(), &"soldier".into()).position().affinity)
    };
    assert_eq!(after("one.csv"), [-0.4, 0.1]);
    assert_eq!(after("two.csv"), [-0.4, 0.2]);
    assert_eq!(after("one.csv --overwrite"), [0.1, 0.1]);
}

#[test]
fn a_tree_needs_six_informants_who_share_three_questions() {
    let verdict = |informants: usize, questions: usize| {
        let row = |index: usize| {
            format!("i{},a,q{},0.{},0\n", index / questions, index % questions, index % 7)
        };
        let report = aggregate(
            HEADER.to_owned() + &(0..informants * questions).map(row).collect::<String>(),
        );
        (
            report["persons"][0]["verdict"].clone(),
            report["persons"][0]["tree"].as_array().map(Vec::len),
        )
    };
    assert_eq!(verdict(5, 3), (json!("too-few"), None));
    assert_eq!(verdict(6, 2), (json!("too-few"), None));
    assert_eq!(verdict(6, 3), (json!("one"), Some(5)));
}

#[test]
fn spellings_that_look_alike_are_one_name_or_number() {
    let report =
        aggregate(format!("{HEADER}i1,Élève,Ｂ,٠٫٥,０．２\ni2,E\u{301}le\u{300}ve,B,0.5,0.2"));
    assert_eq!(
        only_mean(&report),
        json!({"other": "b", "n": 2, "affinity": 0.5, "dominance": 0.2})
    );
}

#[test]
fn an_informant_called_v1_is_not_taken_for_a_header_of_qualtrics() {
    let report =
        aggregate(format!("{HEADER}V1,Villager,Soldier,0.2,0\nV2,Villager,Soldier,0.4,0\n"));
    assert_eq!(only_mean(&report)["n"], 2);
}

#[test]
fn those_on_the_same_line_of_two_files_with_one_name_are_two_informants() {
    let folder = Folder::new();
    for place in ["north", "south"] {
        std::fs::create_dir(folder.path(place)).unwrap();
        let table = "group,herder_affinity,herder_dominance\nFarmer,0.5,0\n";
        std::fs::write(folder.path(&format!("{place}/t.csv")), table).unwrap();
    }
    assert_eq!(only_mean(&folder.json("aggregate north south ./north/t.csv"))["n"], 2);
}

#[test]
fn an_export_that_gave_the_model_is_not_written_over() {
    let table = format!("{HEADER}a,Farmer,Herder,1,0\n");
    let folder =
        Folder::new().with("t.csv", table).with("m.xml", "<peoplekit><scene id='s'/></peoplekit>");
    folder.run("export m.xml --out m.glb").success();
    folder.run("aggregate t.csv --model m.glb --out m.glb").fails_with(1, &["one of the inputs"]);
}
