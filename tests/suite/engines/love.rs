//! The example game, in LÖVE itself.

use crate::support::{Folder, root};
use peoplekit::formats::samples;
use std::process::Command;

/// What the game prints once `tests/tools/play_love.lua` has played it.
fn played(model: &str, arguments: &[&str]) -> String {
    let mut folder = Folder::new().with("m.xml", model);
    for name in ["bodies.lua", "conf.lua", "draw.lua", "game.lua"] {
        folder = folder.with(name, std::fs::read(root().join("exports/love").join(name)).unwrap());
    }
    for (name, source) in
        [("example.lua", "exports/love/main.lua"), ("main.lua", "tests/tools/play_love.lua")]
    {
        folder = folder.with(name, std::fs::read(root().join(source)).unwrap());
    }
    folder.run("export m.xml --out model.lua --runtime").success();
    let mut love = Command::new("xvfb-run");
    love.env("XDG_DATA_HOME", folder.path("")).args(["--auto-servernum", "love", "."]);
    folder.outcome(love.args(arguments)).success()
}

#[test]
fn the_game_starts_and_its_people_act_and_answer_the_player() {
    let camp = played(crate::support::CAMP, &["argument"]);
    for line in ["marine greet", "cushite-man ", "bantu-man ", "walked", "drawn"] {
        assert!(camp.lines().any(|own| own.starts_with(line)), "no {line:?} in {camp}");
    }
    assert!(played(samples::MODELS[2].text, &[]).contains("drawn"));
}
