use crate::conventions::{matches, sources};
use crate::support::root;
use peoplekit::figure::Gesture;
use peoplekit::formats::samples;
use peoplekit::locale::{Language, Message};
use peoplekit::model::Gender;
use peoplekit::model::mission::{Dial, Difficulty, Mood, Nearness, Order, Speaker, Usage};
use peoplekit::model::town;
use peoplekit::model::work::{Dealing, ItemForm, Relation};
use peoplekit::model::{
    ActionGroup, Age, Beard, Build, BuildingKind, Clothes, Countenance, DoorKind, Hair, Headwear,
    Model, Posture, PropKind, Rest, StockAction, Terrain,
};
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantArray;

fn source(name: &str) -> String {
    std::fs::read_to_string(root().join("locales").join(name)).unwrap()
}

/// Each message's key, with the arguments that it mentions.
fn messages(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    let pattern = regex::Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n .*)*)").unwrap();
    let argument = regex::Regex::new(r"\$(\w+)").unwrap();
    let arguments = |text: &str| argument.captures_iter(text).map(|it| it[1].to_owned()).collect();
    pattern.captures_iter(source).map(|found| (found[1].to_owned(), arguments(&found[2]))).collect()
}

fn choices<T: VariantArray + Copy + Into<&'static str>>(part: &str) -> Vec<String> {
    T::VARIANTS.iter().map(|&choice| format!("{part}-{}", choice.into())).collect()
}

#[test]
fn english_has_every_message_and_no_other() {
    let code: String = sources("src".as_ref()).into_iter().map(|(_, text)| text).collect();
    let english = source("en.ftl") + &source("commands/en.ftl");
    let mut used = &matches(r#"\b(?:msg|tr)!\(\s*"([\w-]+)""#, &code)
        | &matches(r"\{ ([a-z][\w-]+) \}", &english);
    used.extend(StockAction::all().iter().map(|stock| format!("action-{}", stock.id)));
    used.extend(Gesture::all().iter().map(|gesture| format!("gesture-{}", gesture.name)));
    used.extend(samples::rooms().iter().map(|(id, _)| format!("room-{id}")));
    used.extend(
        [
            choices::<ActionGroup>("group"),
            choices::<BuildingKind>("building"),
            choices::<Countenance>("face"),
            choices::<DoorKind>("door"),
            choices::<Posture>("posture"),
            choices::<PropKind>("prop"),
            choices::<Rest>("rest"),
            choices::<ItemForm>("form"),
            choices::<Relation>("relation"),
            choices::<Dealing>("dealing"),
            choices::<town::Dial>("town-dial"),
            choices::<town::Table>("table"),
            choices::<town::Kin>("kin"),
            choices::<town::VenueForm>("venue"),
            choices::<town::Tone>("tone"),
            choices::<town::Voice>("voice"),
            choices::<Terrain>("terrain"),
            choices::<Gender>("gender"),
            choices::<Difficulty>("difficulty"),
            choices::<Dial>("dial"),
            choices::<Speaker>("speaker"),
            choices::<Usage>("usage"),
            choices::<Nearness>("nearness"),
            choices::<Order>("order"),
            choices::<Mood>("mood"),
            choices::<Age>("look-age"),
            choices::<Build>("look-build"),
            choices::<Hair>("look-hair"),
            choices::<Beard>("look-beard"),
            choices::<Headwear>("look-headwear"),
            choices::<Clothes>("look-clothes"),
        ]
        .concat(),
    );
    assert_eq!(&used ^ &messages(&english).into_keys().collect(), BTreeSet::new());
    assert!(Language::new("en", &english).is_ok());
}

#[test]
fn each_built_in_language_has_every_message_with_the_same_arguments() {
    let english = messages(&source("en.ftl"));
    for language in &Language::built_in()[1..] {
        let text = source(&format!("{}.ftl", language.code()));
        assert_eq!(Language::new(&language.code(), &text).err(), None);
        let own = messages(&text);
        let differing: Vec<_> = english
            .keys()
            .chain(own.keys())
            .filter(|key| own.get(*key) != english.get(*key))
            .collect();
        assert_eq!(differing, Vec::<&String>::new(), "in {}", language.code());
        assert!(language.credit().is_some() && text.contains("model-written and unreviewed"));
    }
}

#[test]
fn a_language_whose_plurals_are_unknown_still_counts() {
    let source = "language-name = Q\nstatus-people = { $count ->\n [one] one\n *[other] many\n}";
    std::sync::Arc::new(Language::new("qaa", source).unwrap()).use_on_screen();
    assert_eq!(Message::new("status-people").with("count", 5_u32).to_string(), "many");
}

#[test]
fn the_marks_that_order_names_on_screen_are_never_stored() {
    let copy = Message::new("person-copy-name").with("person", "راعي");
    assert_eq!(copy.to_string(), "Copy of راعي");
    Language::built_in()[0].use_on_screen();
    assert_eq!(
        (copy.to_string().as_str(), copy.plain().as_str()),
        ("Copy of \u{2068}راعي\u{2069}", "Copy of راعي")
    );
}

#[test]
fn a_line_of_names_alone_still_runs_from_the_right_in_arabic() {
    Language::built_in()[2].use_on_screen();
    let view = Message::new("view-of").with("person", "A").with("other", "B");
    assert_eq!(view.to_string(), "\u{200f}\u{2068}A\u{2069} ← \u{2068}B\u{2069}");
    assert_eq!(view.plain(), "A ← B");
}

#[test]
fn a_new_model_is_the_same_in_every_language_and_is_read_in_the_one_on_screen() {
    let english = Model::starter();
    Language::built_in()[1].use_on_screen();
    assert_eq!(Model::starter(), english);
    assert_eq!(
        [english.action_name(&"thank".into()), english.person_name(&"default".into())],
        ["Remercier", "Quiconque"]
    );
}
