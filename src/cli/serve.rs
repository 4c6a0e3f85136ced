use super::{Failure, Output, load, output, seconds, spare_input};
use crate::formats::protocol::{Form, Presence, Report, USUAL_PORT};
use crate::formats::{FileError, event_log, file};
use crate::link::{Bill, Hub, JoinCode, Notice, Server, Terms, Turn};
use crate::locale::{Message, clock, listed, msg, tr};
use crate::mind::Tick;
use crate::model::levels::crowd_in_words;
use serde_json::json;
use std::net::{IpAddr, Ipv4Addr};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("bill").required(true).args(["scene", "mission"]))]
pub(super) struct Serve {
    #[arg(help = tr!("help-model"))]
    model: PathBuf,
    #[arg(long, help = tr!("help-serve-scene"))]
    scene: Option<String>,
    #[arg(long, help = tr!("help-serve-mission"))]
    mission: Option<String>,
    #[arg(long, conflicts_with = "scene", help = tr!("help-serve-walkthrough"))]
    walkthrough: Option<String>,
    #[arg(long, default_value_t = USUAL_PORT, help = tr!("help-port"))]
    port: u16,
    #[arg(long, default_value_t = Ipv4Addr::LOCALHOST.into(), help = tr!("help-address"))]
    address: IpAddr,
    #[arg(long, help = tr!("help-code"))]
    code: bool,
    #[arg(long, default_value_t = 1, help = tr!("help-serve-seed"))]
    seed: u64,
    #[arg(long, value_parser = seconds, help = tr!("help-serve-seconds"))]
    seconds: Option<Tick>,
    #[arg(long, help = tr!("help-lock-step"))]
    lock_step: bool,
    #[arg(long, default_value = "1", value_parser = factor, conflicts_with = "lock_step", help = tr!("help-speed"))]
    speed: f64,
    #[arg(long, value_name = "N", help = tr!("help-clients"))]
    clients: Option<usize>,
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = factor, help = tr!("help-patience"))]
    patience: f64,
    #[arg(long, value_name = "FILE", help = tr!("help-serve-log"))]
    log: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!("help-acts"))]
    acts: Option<PathBuf>,
}

/// The files that a run is written to as it goes, since it may have no end.
struct Logs {
    events: Option<file::Growing>,
    acts: Option<file::Growing>,
}

impl Serve {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        self.log.iter().chain(&self.acts).try_for_each(|out| spare_input(out, &self.model))?;
        let scene = || Bill::Scene(self.scene.as_deref().unwrap_or_default().into());
        let bill = self.mission.as_deref().map_or_else(scene, |id| Bill::Mission(id.into()));
        let hub = Hub::new(&*load(&self.model)?, &bill, self.terms()?)
            .map_err(|it| FileError::new(&self.model, it))?;
        let mut server = Server::bind(hub, (self.address, self.port).into())?;
        let open = |path: &Option<PathBuf>| path.as_deref().map(file::Growing::create).transpose();
        let (mut logs, mut written) =
            (Logs { events: open(&self.log)?, acts: open(&self.acts)? }, Ok(()));
        output::tell(msg!("serve-listening", address = server.address().to_string()));
        if let Some(code) = &server.hub().terms().code {
            output::tell(msg!("serve-code", code = code.to_string()));
        }
        let ran = server.run(|hub, notice| {
            match notice {
                Notice::Turn(turn) => written = logs.write(hub, turn),
                Notice::Presence(presence, detail) => output::tell(news(hub, presence, detail)),
            }
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        ran.map_err(|error| msg!("io-other", cause = error.to_string()))?;
        written?;
        Ok(report(server.hub(), output)?)
    }

    fn terms(&self) -> Result<Terms, Message> {
        let waits_to_be_told = self.mission.is_some() && self.walkthrough.is_none();
        Ok(Terms {
            seed: self.seed,
            speed: (!self.lock_step).then_some(self.speed),
            clients: self.clients.or((!waits_to_be_told).then_some(self.lock_step.into())),
            until: self.seconds,
            patience: Duration::from_secs_f64(self.patience),
            code: self.code.then(JoinCode::draw).transpose()?,
            walkthrough: self.walkthrough.as_deref().map(Into::into),
        })
    }
}

impl Logs {
    fn write(&mut self, hub: &Hub, turn: &Turn) -> Result<(), FileError> {
        let stage = hub.venue().world().stage();
        let events =
            turn.events.iter().flat_map(|it| Form::Json.write(&event_log::entry(it, stage)));
        self.events.as_mut().map_or(Ok(()), |log| log.add(&events.collect::<Vec<_>>()))?;
        let acts =
            turn.acts.iter().flat_map(|it| Form::Json.write(&Report::Act(it.clone().into())));
        self.acts.as_mut().map_or(Ok(()), |log| log.add(&acts.collect::<Vec<_>>()))
    }
}

fn news(hub: &Hub, presence: &Presence, detail: Option<&Message>) -> Message {
    let (time, name) = (clock(hub.venue().world().now().seconds()), &presence.name);
    match presence.gone {
        Some(reason) => msg!(
            "serve-gone",
            time = time,
            name = name,
            reason = detail.cloned().unwrap_or(reason.description())
        ),
        None => {
            let parts = [presence.role.description().plain()]
                .into_iter()
                .chain(presence.claims.iter().map(|it| it.to_string()));
            msg!("serve-joined", time = time, name = name, parts = listed(parts))
        }
    }
}

fn report(hub: &Hub, output: &mut Output) -> std::io::Result<()> {
    let (world, summary) = (hub.venue().world(), hub.venue().play().map(|play| play.summary()));
    let grievance = summary.as_ref().map_or_else(|| world.crowd_grievance(None), |it| it.grievance);
    if output.wants_json {
        let (seed, t) = (hub.terms().seed, world.now().seconds());
        return output.json(&json!({"seed": seed, "t": t, "grievance": grievance, "result": summary, "clients": hub.roster()}));
    }
    output.line(msg!("serve-over", time = clock(world.now().seconds())))?;
    summary.iter().try_for_each(|it| output.line(format!("{}. {}", it.verdict(), it.marks())))?;
    grievance.into_iter().try_for_each(|it| output.line(crowd_in_words(it)))
}

fn factor(text: &str) -> Result<f64, Message> {
    let number = text.parse().map_err(|_| msg!("expected-number"))?;
    crate::model::check_number("it", number, 0.01..=100_000.0).map(|()| number)
}
