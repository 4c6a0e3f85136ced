//! Town life, on the sample's tables with few people and a short day.

mod files;
mod life;
pub mod measures;
mod people;

#[test]
fn bake() {
    let mut model = crate::support::parse(&std::fs::read_to_string("/tmp/raw.xml").unwrap());
    let scene = model.town.laid_out(&model.scenes["visit"]).unwrap();
    model.scenes["visit"] = scene.into();
    std::fs::write(
        "sample-models/market-town.xml",
        peoplekit::formats::model_xml::to_string(&model),
    )
    .unwrap();
}
#[test]
fn journal() {
    let model = std::sync::Arc::new(crate::support::parse(
        &std::fs::read_to_string("sample-models/market-town.xml").unwrap(),
    ));
    let script = peoplekit::mission::Script::new(&model, &"goodwill".into(), None).unwrap();
    let mut replay = peoplekit::mission::Replay::new(
        peoplekit::mission::Play::new(script.clone(), 1),
        &script.mission.walkthroughs["aware"].moves[..],
    );
    replay.run_to(19);
    let play = replay.play;
    for e in play.journal() {
        if let Some(it) = play.script().tell(&e.news) {
            println!("{} {}", e.at.seconds(), it.1);
        }
    }
    println!(
        "{:?} {:?}",
        play.whereabouts(),
        &play.world().bodies()[..5].iter().map(|it| it.at).collect::<Vec<_>>()
    );
}
