use super::*;
use serde_json::Value;

const HOSTILE: &str = "=1+1<script>alert(1)</script>&é;=2";

/// Twenty-two and eight, whose names, village and interviewer are on record.
fn folder() -> Folder {
    let facts = |who: usize, _| {
        let village = ["Town", "Hamlet", "Ford", "Mill"]
            [[19, 21, 29].iter().filter(|&&last| who > last).count() % 4];
        format!(",{},Asker-{}", if who == 22 { "Town" } else { village }, usize::from(who > 21))
    };
    let study = Study::new(30, 1).with(22..30, 0..3).noisy(0.15);
    Folder::new()
        .with("t.csv", study.table_with(0.0, ",village,interviewer", facts).replace("i0", "Name-"))
}

fn everything(folder: &Folder, options: &str) -> String {
    folder
        .run(&format!("aggregate t.csv --report r.html --report r.csv --report r.xlsx {options}"))
        .success();
    let texts =
        folder.names().into_iter().filter(|name| name.starts_with('r') && !name.ends_with("xlsx"));
    texts.map(|name| folder.read(&name)).collect::<String>()
        + &folder.python("workbook.py", &["read", "r.xlsx"]).success()
}

#[test]
fn a_report_names_nobody_and_hides_small_counts_unless_asked() {
    let folder = folder();
    let secrets = |text: String| ["Name-", "Asker-", "Hamlet"].map(|word| text.contains(word));
    assert_eq!(secrets(everything(&folder, "--names")), [true; 3]);
    assert!(folder.read("r-attributes.csv").contains("Ford,Angry Farmer,7"));
    assert_eq!(secrets(everything(&folder, "")), [false; 3]);
    // Of 22, 20 in the town would show that 2 are not. Likewise 7 of 8.
    assert!(folder.read("r-attributes.csv").lines().skip(1).all(|line| line.ends_with(",yes,,,")));

    let even =
        folder.read("t.csv").replace("Hamlet", "Town").replace("Town,Asker-1", "Ford,Asker-1");
    let folder = folder.with("t.csv", even);
    assert!(!everything(&folder, "").contains("Asker-"));
    assert!(!folder.read("r-attributes.csv").contains(",0\r"));
}

#[test]
fn the_page_stands_alone_and_states_its_evidence_and_method() {
    let folder = folder();
    folder.run("aggregate t.csv --report r.html --exclude Name-03").success();
    let page = folder.read("r.html");
    for words in [
        "do not speak with one voice",
        "Angry Farmer",
        "log Bayes factor",
        "whether to count 1 informant",
        "who asked (interviewer)",
        "<svg",
    ] {
        assert!(page.contains(words), "{words}");
    }
    assert!(
        ["src=", "href=", "url(", "<script", "{$"].iter().all(|outside| !page.contains(outside))
    );
}

#[test]
fn users_text_stays_text_in_the_page_and_in_spreadsheets() {
    let folder = folder();
    let names = ["Farmer", "g00", "Name-01", "Ford", "village"];
    let table = names
        .iter()
        .fold(folder.read("t.csv"), |table, name| table.replace(name, &format!("{HOSTILE}{name}")));
    let folder = folder.with("t.csv", table);
    everything(&folder, "--names");
    let page = folder.read("r.html");
    assert!(
        !page.contains("<script")
            && names.iter().all(|name| page.contains(&format!("&lt;/script&gt;&amp;é;=2{name}")))
    );

    for name in ["r.csv", "r-types.csv", "r-informants.csv", "r-attributes.csv"] {
        let text = folder.read(name);
        assert!(
            text.starts_with("\u{feff}person,")
                && text.contains("\n'=1+1<script>alert(1)</script>&é;'=2")
        );
        assert!(
            text.split([',', ';', '\n']).all(|cell| !cell.trim_start_matches('"').starts_with('='))
        );
    }
    let book: Value =
        serde_json::from_str(&folder.python("workbook.py", &["read", "r.xlsx"]).success()).unwrap();
    let first = &book["values"][1];
    assert_eq!(
        (&first[0], &first[7][0]),
        (&serde_json::json!(["s", format!("{HOSTILE}Farmer")]), &"n".into())
    );
    assert!(!book.to_string().contains(r#"["f","#));
}

#[test]
fn a_report_is_never_written_over_its_answers() {
    let folder = folder();
    let folder =
        Folder::new().with("t.csv", folder.read("t.csv")).with("r-types.csv", folder.read("t.csv"));
    folder.run("aggregate t.csv --report t.csv").fails_with(1, &["one of the inputs"]);
    folder.run("aggregate r-types.csv --report r.csv").fails_with(1, &["one of the inputs"]);
    folder.run("aggregate t.csv --out m.xml --report r.pdf").fails_with(1, &["r.pdf", ".html"]);
    assert_eq!(folder.names(), ["r-types.csv", "t.csv"]);
}

#[test]
fn those_who_missed_the_practice_are_counted_in_a_warning_unless_they_do_not_count_or_only_spoke() {
    let facts = |who: usize, _| {
        let way = if who == 0 { "through the interviewer" } else { "tap" };
        format!(",{},{way}", if who < 4 { "missed" } else { "understood" })
    };
    let table = Study::new(12, 1).noisy(0.1).table_with(0.0, ",practice,way of answering", facts);
    let folder = Folder::new().with("t.csv", table);
    let printed = folder.run("aggregate t.csv --report r.html --exclude i001").stderr;
    for text in [printed, folder.read("r.html")] {
        assert!(text.contains("2 informants who count missed a practice question"), "{text}");
    }
}

#[test]
fn the_types_head_no_columns_where_every_count_is_hidden() {
    let folder = folder();
    let headers = |options| {
        folder.run(&format!("aggregate t.csv --report r.html {options}")).success();
        folder.read("r.html").matches("<th>Angry Farmer</th>").count()
    };
    assert_eq!(headers("--names"), headers("") + 1);
}
