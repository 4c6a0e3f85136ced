//! `serve` as a process, with clients on loopback.

use super::FOOD_LINE;
use crate::support::{Folder, root, wrapped};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::sync::Barrier;
use std::time::Duration;

/// It is killed if a test fails while it runs.
struct Host {
    child: Child,
    news: BufReader<ChildStderr>,
    port: u16,
}

impl Host {
    fn start(folder: &Folder, arguments: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_peoplekit"));
        command
            .current_dir(folder.path(""))
            .args(format!("serve {arguments} --port 0 --json").split(' '));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut news, mut line) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        news.read_line(&mut line).unwrap();
        let port = line
            .trim()
            .strip_prefix("Listening on 127.0.0.1:")
            .unwrap_or_else(|| panic!("{line}"))
            .parse()
            .unwrap();
        Self { child, news, port }
    }

    /// Its result, and all that it told of.
    fn finish(mut self) -> (Value, String) {
        let (result, mut news) =
            (serde_json::from_reader(self.child.stdout.take().unwrap()), String::new());
        self.news.read_to_string(&mut news).unwrap();
        assert!(self.child.wait().unwrap().success(), "{news}");
        (result.unwrap(), news)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

struct Client(BufReader<TcpStream>);

impl Client {
    fn join(port: u16, name: &str, claims: &[&str]) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(120)))
            .and(stream.set_nodelay(true))
            .unwrap();
        let (mut client, levels) = (Self(BufReader::new(stream)), ["literal", "semantic"]);
        client.say(json!({"type": "hello", "protocol": 1, "name": name, "reads": levels, "writes": levels, "claims": claims}));
        client
    }

    /// A client that has been cut off learns of it by reading.
    fn say(&mut self, message: impl std::fmt::Display) {
        let _ = self.0.get_mut().write_all(format!("{message}\n").as_bytes());
    }

    /// Gives each tick to `act` and answers it, until that returns false or the host says goodbye. Returns all that came.
    fn play(&mut self, mut act: impl FnMut(&mut Self, u64) -> bool) -> Vec<Value> {
        let (mut all, mut line) = (Vec::new(), String::new());
        while self.0.read_line(&mut line).is_ok_and(|count| count > 0) {
            let message: Value = serde_json::from_str(&std::mem::take(&mut line)).unwrap();
            all.push(message.clone());
            match message["type"].as_str().unwrap() {
                "tick" if act(self, (message["t"].as_f64().unwrap() * 10.0).round() as u64) => {
                    self.say(json!({"type": "ready", "t": message["t"]}))
                }
                "tick" | "bye" => break,
                _ => {}
            }
        }
        all
    }
}

fn example(name: &str, port: u16) -> Child {
    let (mut command, port) = match name {
        "agitator.py" => {
            (Command::new(root().join("target/test-tools/bin/python")), format!("--port={port}"))
        }
        _ => (Command::new("lua5.4"), port.to_string()),
    };
    command
        .arg(root().join("exports/engines").join(name))
        .arg(port)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn printed(engine: Child) -> String {
    let output = engine.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), String::from_utf8_lossy(&output.stderr).trim()),
        (Some(0), "It is over.")
    );
    String::from_utf8(output.stdout).unwrap()
}

/// The crowd's grievance after the sergeant has greeted the leader and given him some food, and what the agitator said.
fn after_a_gift(model: &str, food: &str, has_agitator: bool) -> (f64, String) {
    let folder = Folder::new().with("m.xml", model);
    let host = Host::start(
        &folder,
        &format!(
            "m.xml --scene food-line --lock-step --patience 120 --seconds 20 --clients {}",
            2 + u8::from(has_agitator)
        ),
    );
    let (leader, agitator) =
        (example("leader.lua", host.port), has_agitator.then(|| example("agitator.py", host.port)));
    Client::join(host.port, "sergeant", &["sergeant"]).play(|client, tick| {
        if let Some((_, action)) = [(0, "greet"), (80, food)].into_iter().find(|it| it.0 == tick) {
            client.say(json!({"type": "act", "by": "sergeant", "to": "leader", "semantic": {"action": action}}));
        }
        true
    });
    assert!(printed(leader).ends_with(" nod\n"));
    (host.finish().0["grievance"].as_f64().unwrap(), agitator.map(printed).unwrap_or_default())
}

#[test]
fn forbidden_food_angers_the_crowd_only_when_the_agitator_is_there_to_say_so() {
    let far_off = FOOD_LINE.replace(r#"at="3.6 1""#, r#"at="90 1""#);
    let (rice, quiet) = after_a_gift(FOOD_LINE, "give-rice", true);
    let (pork, cry) = after_a_gift(FOOD_LINE, "give-rations", true);
    let (unnoticed, unaware) = after_a_gift(&far_off, "give-rations", true);
    let (engineless, _) = after_a_gift(&far_off, "give-rations", false);
    println!("Rice {rice:.2}, pork {pork:.2}, pork with the agitator far off {unnoticed:.2}");
    assert!(cry.contains("There is pork in it") && quiet.is_empty() && unaware.is_empty());
    assert!(pork > rice + 1.0 && (unnoticed - rice).abs() < 0.1 && (engineless - rice).abs() < 0.1);
}

#[test]
fn a_mission_in_lock_step_goes_the_same_whichever_engine_comes_first() {
    let [one, other] = [["leader.lua", "agitator.py"], ["agitator.py", "leader.lua"]].map(|order| {
        let folder = Folder::new().with("m.xml", FOOD_LINE);
        let mut host = Host::start(&folder, "m.xml --mission moderate --walkthrough naive --lock-step --patience 120 --clients 2 --log e.jsonl --acts a.jsonl");
        let engines = order.map(|name| (example(name, host.port), host.news.read_line(&mut String::new())).0);
        let said = engines.map(printed).concat();
        assert!(said.contains("turn-away") && said.contains("pork"), "{said}");
        (host.finish().0["result"].clone(), folder.read("e.jsonl"), folder.read("a.jsonl"))
    });
    assert!(
        one == other
            && one.0["won"] == false
            && one.1.contains(r#""cause":"hearsay","told_by":"agitator""#)
    );
    assert_eq!(one.2.matches("pork in it").count(), 1);
    assert!(!one.2.contains("feeding us pork"));
}

#[test]
fn among_fifty_clients_the_healthy_lose_nothing_whatever_the_others_do() {
    const FAULTS: [&str; 5] = ["lost", "silent", "malformed", "flooding", "too-long"];
    let model = wrapped(
        "<settings hearing-range='50'/><scene id='s'><crowd person='default' count='50' area='-9 -9 9 9'/></scene>",
    );
    let folder = Folder::new().with("m.xml", model);
    let host = Host::start(
        &folder,
        "m.xml --scene s --clients 50 --patience 8 --seconds 16 --acts a.jsonl",
    );
    let (port, is_over) = (host.port, Barrier::new(35));
    let one = |index: usize| {
        let (name, fault) = (format!("c{index}"), FAULTS.get(index / 4).copied());
        let me = if index == 0 { "default".into() } else { format!("default-{}", index + 1) };
        let mut client = Client::join(port, &name, &[&me]);
        let mut heard = client.play(|client, tick| {
            if (tick + index as u64).is_multiple_of(25) && tick < 130 {
                client.say(json!({"type": "act", "by": me, "literal": {"words": format!("{name} at {tick}")}}));
            }
            fault.is_none() || tick < 10 + index as u64
        });
        match fault {
            None => _ = is_over.wait(),
            Some("lost") => return (Vec::new(), Vec::new()),
            // It reads nothing until the healthy have had the whole run.
            Some("silent") => _ = is_over.wait(),
            Some("malformed") => client.say("\u{1}rubbish"),
            Some("flooding") => client.say("\n".repeat(200_000)),
            _ => client.say("x".repeat(3 << 20)),
        }
        heard.extend(client.play(|_, _| true));
        let may_return = fault == Some("malformed");
        (
            heard,
            if may_return {
                Client::join(port, &format!("{name} again"), &[&me]).play(|_, _| true)
            } else {
                Vec::new()
            },
        )
    };
    let all: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..50).map(|index| scope.spawn(move || one(index))).collect();
        is_over.wait();
        threads.into_iter().map(|it| it.join().unwrap()).collect()
    });
    let (result, news) = host.finish();
    let acts: Vec<Value> =
        folder.read("a.jsonl").lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert!(acts.len() >= 150, "{}", acts.len());
    for (index, (heard, again)) in all.iter().enumerate() {
        let of = |kind: &'static str| heard.iter().filter(move |it| it["type"] == kind);
        let wanted = FAULTS.get(index / 4).copied().unwrap_or("over");
        let listed = result["clients"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["name"] == format!("c{index}"))
            .unwrap();
        assert_eq!(listed["gone"], wanted, "{news}");
        assert!(["lost", "silent"].contains(&wanted) || heard.last().unwrap()["reason"] == wanted);
        assert!(wanted != "malformed" || again.last().unwrap()["reason"] == "over");
        if wanted == "over" {
            let mut got: Vec<_> =
                of("act").map(|it| (it["number"].as_u64(), &it["literal"]["words"])).collect();
            got.sort_by_key(|it| it.0);
            assert!(
                got.into_iter()
                    .eq(acts.iter().map(|it| (it["number"].as_u64(), &it["literal"]["words"])))
            );
            assert_eq!((of("ended").count(), of("tick").count()), (acts.len(), 161));
        }
    }
}

#[test]
fn serve_says_what_is_wrong_with_what_it_is_asked() {
    let folder = Folder::new().with("m.xml", FOOD_LINE);
    folder.run("serve m.xml").fails_with(2, &["--scene"]);
    folder.run("serve m.xml --scene food-line --speed 0").fails_with(2, &["--speed"]);
    folder.run("serve m.xml --scene nowhere").fails_with(1, &["m.xml", "nowhere"]);
    folder.run("serve m.xml --mission moderate --walkthrough odd").fails_with(1, &["m.xml", "odd"]);
    folder.run("serve m.xml --scene food-line --log m.xml").fails_with(1, &["m.xml"]);
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    folder
        .run(&format!("serve m.xml --scene food-line --port {port}"))
        .fails_with(1, &["Cannot listen", &port.to_string()]);
    assert_eq!(folder.read("m.xml"), FOOD_LINE);
}
