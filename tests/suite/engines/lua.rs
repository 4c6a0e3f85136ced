use super::lively::{self, SCENE};
use super::{LUAS, exported, logged_acts, script, society};
use crate::exports::{AWKWARD, awkward};
use crate::support::{CAMP, Folder, Outcome, parse, root, wrapped};
use peoplekit::formats::lua;
use peoplekit::model::{Fact, Model, Setting, Trait};
use peoplekit::runtime::{Bodies, Simulation};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use strum::VariantArray;

/// Runs a file of the project's, or of the folder's if the path is whole.
fn run(
    folder: &Folder,
    lua: &str,
    file: impl AsRef<std::path::Path>,
    arguments: &[&str],
) -> Outcome {
    let mut command = Command::new(lua);
    command.env("LUA_PATH", root().join("exports/lua/?.lua"));
    folder.outcome(command.arg(root().join(file)).args(arguments))
}

/// What a chunk prints in every Lua, given `peoplekit` and `model`.
#[track_caller]
fn printed(model: &Model, chunk: &str) -> String {
    let chunk = format!("local peoplekit, model = require('peoplekit'), dofile('m.lua')\n{chunk}");
    let folder = exported(model).with("game.lua", chunk);
    let [first, rest @ ..] =
        LUAS.map(|lua| run(&folder, lua, folder.path("game.lua"), &[]).success());
    assert_eq!(rest, [&*first; 2]);
    first
}

#[track_caller]
fn assert_acts(folder: &Folder, arguments: [&str; 3], wanted: &str) {
    for lua in LUAS {
        let found = run(folder, lua, "exports/lua/run.lua", &[&["m.lua"], &arguments[..]].concat())
            .success();
        let difference = found.lines().zip(wanted.lines()).find(|(one, other)| one != other);
        assert!(found == wanted, "{lua} {arguments:?}: {difference:?}");
    }
}

#[test]
fn each_lua_prints_the_acts_of_every_scene_of_every_sample() {
    for model in crate::support::small_samples() {
        let folder = exported(&model);
        for (scene, seed) in model
            .scenes
            .keys()
            .flat_map(|id| ["1", "18446744073709551615"].map(|seed| (id.as_str(), seed)))
        {
            let own = &model.scenes[scene];
            let acts = |seconds| {
                let flags = format!("--scene {scene} --still --seed {seed} --seconds {seconds}");
                (seconds, logged_acts(&folder, &flags))
            };
            // A crowd is slow in Lua, so it gets a short run where that has enough to compare.
            let (seconds, wanted) = (own.population() > 10)
                .then(|| acts("20"))
                .filter(|(_, acts)| acts.lines().count() > 2 || own.townsfolk.is_some())
                .unwrap_or_else(|| acts("180"));
            // Those who have nothing but work to do sit still without bodies.
            assert!(
                wanted.lines().count() > 2 || own.has_work() || own.townsfolk.is_some(),
                "{scene}"
            );
            assert_acts(&folder, [scene, seed, seconds], &wanted);
        }
    }
}

#[test]
fn each_lua_prints_the_acts_of_200_random_models_that_use_every_feature() {
    let (mut seen, mut stated) = (BTreeMap::<String, usize>::new(), BTreeSet::new());
    // Many a random model gives nobody a reason to act, and would prove nothing.
    let mut compared = 0;
    for (seed, mut model) in (0..).zip(lively::models(1000)) {
        let mut run = Simulation::new(&society(&model), Some(SCENE), seed, Bodies::Still).unwrap();
        run.advance(60.0).unwrap();
        let lines: Vec<_> = run.events().map(|event| event.to_json() + "\n").collect();
        let acts: Vec<_> =
            lines.iter().filter(|line| line.contains(r#""event":"act""#)).cloned().collect();
        if acts.len() < 5 {
            continue;
        }
        assert_acts(&exported(&model), [SCENE, &seed.to_string(), "60"], &acts.concat());

        let events: Vec<Value> = lines.iter().map(|line| line.parse().unwrap()).collect();
        features(&events).into_iter().for_each(|feature| *seen.entry(feature).or_default() += 1);
        stated.extend(model.settings.stated.keys().map(|&setting| <&str>::from(setting)));
        stated.extend(
            model.persons.values().flat_map(|person| person.temperament.keys().map(|it| it.name())),
        );
        stated.extend(
            lively::conditions(&mut model)
                .flat_map(|it| &it.clauses)
                .map(|clause| clause.fact.name()),
        );
        compared += 1;
        if compared == 200 {
            break;
        }
    }
    assert_eq!(compared, 200);
    let wanted = "strategy reply next chain interrupted expected response witnessed compared faded forgotten \
                  happiness sadness anger fear disgust surprise trust";
    assert!(wanted.split(' ').all(|feature| seen.get(feature) >= Some(&3)), "{seen:?}");
    let names = (Setting::VARIANTS.iter().map(Into::into)).chain(Trait::all().map(Trait::name));
    names
        .chain(Fact::sorts().map(|fact| fact.name()))
        .for_each(|name| assert!(stated.contains(name), "{name}"));
}

/// The rules that have shown themselves in a run.
fn features(events: &[Value]) -> BTreeSet<String> {
    let count = |name| events.iter().filter(|event| event["event"] == name).count();
    let named = events.iter().flat_map(|event| {
        let keys = ["strategy", "reply", "next"].into_iter().filter(|key| event.get(key).is_some());
        keys.chain(["event", "cause", "feeling"].into_iter().filter_map(|key| event[key].as_str()))
    });
    named.chain((count("begin") > count("choice")).then_some("chain")).map(String::from).collect()
}

#[test]
fn each_lua_answers_a_games_calls_as_rust_does() {
    let mut camp = parse(CAMP);
    camp.scenes = [(SCENE.into(), camp.scenes["argument-force"].clone())].into();
    let mut seen = BTreeSet::new();
    for (index, model) in [camp].into_iter().chain(lively::models(60)).enumerate() {
        let calls = script::calls(&model, if index == 0 { 2000 } else { 300 }, index);
        let (wanted, folder) =
            (script::answers(&model, &calls), exported(&model).with("calls", &calls));
        for lua in LUAS {
            let printed =
                run(&folder, lua, "tests/tools/drive.lua", &["m.lua", SCENE, "calls"]).success();
            script::assert_same(&calls, &wanted, &printed, &format!("{lua}, model {index}"));
        }
        seen.extend(features(
            &wanted.iter().filter_map(Value::as_array).flatten().cloned().collect::<Vec<_>>(),
        ));
    }
    assert!(
        ["leave", "out-of-reach", "overruled", "interrupted"].iter().all(|it| seen.contains(*it)),
        "{seen:?}"
    );
}

#[test]
fn a_scripters_condition_and_response_change_what_happens() {
    let chunk = r#"
        local function play(hook)
          local world, threats = peoplekit.new(model, { scene = "argument", still = true }), 0
          hook(world)
          for _, event in ipairs(world:advance(120)) do
            threats = threats + (event.event == "act" and event.action == "threaten" and 1 or 0)
          end
          return threats
        end
        print(play(function() end) > 0, play(function(world) world:add_condition("threaten", function() end) end))

        local world = peoplekit.new(model, { scene = "meeting", still = true })
        local before = world:view("marine", "bantu-man")
        world:add_response("strike", function(who, actor, target, affinity)
          if who == "marine" then
            print(actor, target, affinity < 0)
            return 0.25, 0
          end
        end)
        world:report("bantu-man", "strike", "marine")
        print(("%.3f"):format(world:view("marine", "bantu-man") - before))"#;
    assert_eq!(printed(&parse(CAMP), chunk), "true\t0\nbantu-man\tmarine\ttrue\n0.250\n");
}

#[test]
fn a_mistake_is_named_at_the_games_own_line() {
    let chunk = r#"local world = peoplekit.new(model, { scene = "meeting" })
        for _, mistake in ipairs({
          function() world:intent("nobody") end,
          function() world:report("marine", "fly", "bantu-man") end,
          function() world:sense("marine", { { id = "bantu-man", metres = -1 } }) end,
          function() world:add_condition("greet", true) end,
          function() peoplekit.new(model, { scene = "moon" }) end,
          function() peoplekit.restore(model, {}) end,
        }) do print((select(2, pcall(mistake)):match("game.lua:(.*)"))) end"#;
    let wanted = [
        r#"4: there is no individual "nobody""#,
        r#"5: the model has no action "fly""#,
        "6: -1 is no distance",
        r#"7: the hook for "greet" is not a function"#,
        r#"8: the model has no scene "moon". It has: argument, argument-calm, argument-force, meeting, meeting-shifted-loyalty, water"#,
        "9: this is not a saved state of version 1",
    ];
    assert_eq!(printed(&parse(CAMP), chunk).lines().collect::<Vec<_>>(), wanted);
}

#[test]
fn the_runtime_works_from_any_folder_and_sets_no_globals() {
    let chunk = r#"
        package.path = "./?.lua"
        setmetatable(_G, { __newindex = function(_, name) error(name) end, __index = function(_, name) error(name) end })
        local world = require("lib.peoplekit").new(require("lib.camp"), { scene = "argument", still = true })
        print(#world:advance(60) > 0)"#;
    let folder = Folder::new().with("m.xml", CAMP).with("game.lua", chunk);
    std::fs::create_dir(folder.path("lib")).unwrap();
    folder.run("export m.xml --out lib/camp.lua --runtime").success();
    LUAS.iter().for_each(|lua| {
        assert_eq!(run(&folder, lua, folder.path("game.lua"), &[]).success(), "true\n")
    });
    assert_eq!(
        std::fs::read_dir(root().join("exports/lua/peoplekit_runtime")).unwrap().count() + 1,
        lua::RUNTIME.len()
    );
}

#[test]
fn a_name_stays_text() {
    let chunk = format!(
        "for index = 0, {} do io.write(model.persons['p' .. index].name, '|') end",
        AWKWARD.len() - 1
    );
    assert_eq!(printed(&awkward(), &chunk), AWKWARD.join("|") + "|");
    let keywords =
        parse(&wrapped("<person id='end'/><person id='goto'/><person id='1'/><person id='a-b'/>"));
    assert_eq!(
        printed(
            &keywords,
            "for _, id in ipairs({'end', 'goto', '1', 'a-b'}) do io.write(model.persons[id].parent) end"
        ),
        "default".repeat(4)
    );
}

#[test]
fn a_model_with_more_constants_than_one_lua_function_may_hold_still_loads() {
    let model = parse(&wrapped("<scene id='s'><crowd count='70000'/></scene>"));
    assert_eq!(printed(&model, "print(#model.scenes.s.individuals)"), "70000\n");
}

#[test]
fn the_runner_explains_bad_input_and_gives_a_model_nothing_to_call() {
    let folder = exported(&parse(CAMP)).with("code.lua", "os.exit(7)");
    for lua in LUAS {
        let run = |arguments: &str| {
            run(&folder, lua, "exports/lua/run.lua", &arguments.split(' ').collect::<Vec<_>>())
        };
        run("m.lua meeting 1").fails_with(2, &["usage"]);
        run("m.lua moon 1 5").fails_with(1, &["m.lua", "no scene \"moon\""]);
        run("m.lua meeting -1 5").fails_with(1, &["seed"]);
        run("code.lua meeting 1 5").fails_with(1, &["code.lua", "os"]);
    }
}

#[test]
fn the_runtime_can_be_written_beside_the_program_and_names_the_scenes_that_there_are() {
    let folder = Folder::new().with("peoplekit", "").with("m.xml", crate::support::EXAMPLE);
    folder.run("export m.xml --out m.lua --runtime").success();
    let game = "require('peoplekit').new(require('m'), { scene = 'pier' })";
    let outcome = folder.outcome(Command::new("lua5.4").args(["-e", game]));
    outcome.fails_with(1, &[r#"no scene "pier". It has: well"#]);
}
