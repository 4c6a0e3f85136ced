//! Being in a hosted world, which has the whole window. The app that hosts one joins it as any other does.

mod acts;
mod door;
mod overview;

pub use door::{Door, Invitation};

use crate::formats::mission::Attempt;
use crate::formats::protocol::{Hello, Part, Request};
use crate::link::{Guest, Hosting, Progress, Replica};
use crate::locale::{Language, Message, dotted, listed, tr};
use crate::mind::Who;
use crate::mission::Play;
use crate::player::{self, Host, Player};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Button, Row, layout, segments};
use egui::{Context, Ui};
use egui_phosphor::regular as icons;
use jiff::Timestamp;
use overview::Overview;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// Of each frame, for catching up with the host.
const BUDGET: Duration = Duration::from_millis(40);

pub struct Together {
    /// Where it is, and how this app is known there.
    address: String,
    hello: Hello,
    guest: Guest,
    replica: Replica,
    hosting: Option<Hosting>,
    started: Timestamp,
    /// Who has last played each avatar.
    names: BTreeMap<Who, String>,
    /// This app's own part, and another's whose review is open.
    player: Option<Player>,
    reviewed: Option<Player>,
    overview: Overview,
    shows_overview: bool,
    /// Once the connection has ended, whether the run had.
    end: Option<Result<(), Message>>,
}

impl Together {
    pub fn new(context: &Context, address: String, hello: Hello, hosting: Option<Hosting>) -> Self {
        let (names, player, reviewed, overview, end) = Default::default();
        Self {
            guest: join(context, &address, &hello),
            replica: Replica::new(&Language::screen_code()),
            shows_overview: hello.role == Part::Instructor,
            started: Timestamp::now(),
            address,
            hello,
            hosting,
            names,
            player,
            reviewed,
            overview,
            end,
        }
    }

    pub fn replica(&self) -> &Replica {
        &self.replica
    }

    pub fn is_host(&self) -> bool {
        self.hosting.is_some()
    }

    /// Whether leaving would cut short a world that others are in.
    pub fn is_needed(&self) -> bool {
        self.is_host()
            && self.end.is_none()
            && self.replica.roster().iter().filter(|it| it.gone.is_none()).count() > 1
    }

    pub fn step(&self, step: Option<crate::model::mission::Step>) {
        self.guest.send(step.map_or(Request::Halt {}, |step| Request::Step { step }));
    }

    /// Returns false if no other player's review was open.
    pub fn close_review(&mut self) -> bool {
        self.reviewed.take().is_some()
    }

    /// Takes in what has come from the host. When a mission has just ended, it returns the attempts that are to be kept here.
    pub fn catch_up(&mut self, context: &Context) -> Vec<Attempt> {
        let began = Instant::now();
        while self.end.is_none() {
            if began.elapsed() > BUDGET {
                context.request_repaint();
                break;
            }
            match self.replica.advance(|| self.guest.report()) {
                Ok(Progress::Idle) => break,
                Ok(Progress::Noted) => self.take_note(),
                Ok(Progress::Ticked(events)) => {
                    self.replica
                        .venue()
                        .into_iter()
                        .for_each(|venue| self.overview.follow(venue, &events));
                    if let Some((player, play)) =
                        self.player.as_mut().zip(self.replica.venue().and_then(|it| it.play()))
                    {
                        player.follow(play, &events);
                    }
                }
                Ok(Progress::Over) => {
                    self.end = Some(Ok(()));
                    return self.attempts();
                }
                Err(reason) => {
                    self.guest.send(Request::Bye {});
                    self.end = Some(Err(reason));
                }
            }
        }
        Vec::new()
    }

    pub fn show(&mut self, ui: &mut Ui, host: &Host) {
        if let Some(reviewed) = &mut self.reviewed {
            return reviewed.show(ui, host);
        }
        if self.oversees() || !self.replica.has_started() || matches!(self.end, Some(Err(_))) {
            layout::strip(ui, "together", |ui| self.strip(ui, host));
        }
        match (&mut self.player, &self.end) {
            (Some(player), None | Some(Ok(()))) if !self.shows_overview => {
                self.overview.forget();
                player.show(ui, host);
            }
            (_, Some(Err(reason))) => self.show_trouble(ui, &reason.clone()),
            _ => {
                let asked = self.overview.show(ui, host, &self.replica, &self.names);
                self.reviewed = asked.and_then(|who| {
                    Some(Player::reviewing_share(self.seen_by(who)?, self.names.get(&who)?))
                });
            }
        }
    }

    fn take_note(&mut self) {
        let Some(play) = self.replica.venue().and_then(|it| it.play()) else { return };
        for presence in
            self.replica.roster().iter().filter(|it| it.role == Part::Player && it.gone.is_none())
        {
            let avatar =
                presence.claims.first().and_then(|id| play.script().stage.find(id.as_str()));
            self.names.extend(avatar.map(|who| (who, presence.name.clone())));
        }
        if self.hello.role == Part::Player && self.player.is_none() {
            self.player = Some(Player::sharing(play, &self.hello.name, self.started));
        }
    }

    fn seen_by(&self, avatar: Who) -> Option<Play> {
        let mut play = self.replica.venue()?.play()?.clone();
        play.see_as(avatar);
        Some(play)
    }

    /// A player keeps their own, and a host or an instructor everyone's.
    fn attempts(&self) -> Vec<Attempt> {
        let own = self.replica.venue().and_then(|it| it.play()).map(|it| it.script().player);
        let kept = self.names.iter().filter(|(who, _)| self.oversees() || Some(**who) == own);
        let attempts = kept
            .filter_map(|(&who, name)| Some(Attempt::of(&self.seen_by(who)?, name, self.started)));
        attempts.filter(|it| it.result.is_some()).collect()
    }

    fn oversees(&self) -> bool {
        self.is_host() || self.hello.role == Part::Instructor
    }

    /// From the end of the line.
    fn strip(&mut self, ui: &mut Ui, host: &Host) {
        let play = self.replica.venue().and_then(|it| it.play());
        let leads =
            play.is_some_and(|it| it.script().avatars().first() == Some(&it.script().player));
        let is_waiting =
            self.end.is_none() && self.replica.venue().is_some() && !self.replica.has_started();
        let may_start = is_waiting && (leads || self.hello.role == Part::Instructor);
        if (self.shows_overview || self.player.is_none() || matches!(self.end, Some(Err(_))))
            && Button::plain(tr!("together-leave")).icon(icons::SIGN_OUT).pressed(ui)
        {
            host.ask(player::Request::Close);
        }
        if may_start && Button::primary(tr!("together-start")).icon(icons::PLAY).pressed(ui) {
            self.guest.send(Request::Start {});
        }
        if self.hello.role == Part::Instructor && self.replica.has_started() && self.end.is_none() {
            let opener = ui.add(Button::plain(tr!("step-give-up")).icon(icons::FLAG));
            layout::menu(&opener, 300.0, |ui| {
                ui.add(Style::Small.text(tr!("together-end-help")));
                if ui.add(Row::new(tr!("together-end")).icon(icons::FLAG)).clicked() {
                    self.guest.send(Request::End {});
                    ui.close();
                }
            });
        }
        if self.is_host() && self.player.is_some() {
            segments(
                ui,
                &mut self.shows_overview,
                [(false, tr!("together-own-part")), (true, tr!("together-overview"))],
            );
        }
        let here = self.replica.roster().iter().filter(|it| it.gone.is_none()).map(|it| &it.name);
        let state = match &self.end {
            Some(Ok(())) => tr!("gone-over"),
            Some(Err(_)) => tr!("together-not-connected"),
            None if self.replica.venue().is_none() => {
                tr!("together-connecting", address = &self.address)
            }
            None if is_waiting && !may_start => tr!("together-waiting", names = listed(here)),
            None => tr!("together-here", names = listed(here)),
        };
        let invitation =
            self.hosting.as_ref().filter(|_| self.end.is_none()).map(|it| match &it.code {
                Some(code) => tr!(
                    "together-invite",
                    address = listed(it.elsewhere.first().or(Some(&it.here))),
                    code = code.to_string()
                ),
                None => tr!("together-invite-here", address = it.here.to_string()),
            });
        layout::rest(ui, |ui| {
            ui.add(Style::Body.text(dotted(invitation.into_iter().chain([state]))).one_line())
        });
    }

    fn show_trouble(&mut self, ui: &mut Ui, reason: &Message) {
        layout::centre(ui, |ui| {
            ui.add_space(ui.available_height() / 4.0);
            layout::narrow(ui, 520.0, |ui| {
                ui.add(Style::Title.text(tr!("together-not-connected")));
                layout::card(ui, palette(ui.ctx()).notice, |ui| ui.add(Style::Body.text(reason)));
                if layout::line(ui, CONTROL, |ui| {
                    Button::primary(tr!("together-rejoin")).icon(icons::PLUGS_CONNECTED).pressed(ui)
                }) {
                    *self = Self {
                        started: self.started,
                        ..Self::new(
                            ui.ctx(),
                            self.address.clone(),
                            self.hello.clone(),
                            self.hosting.take(),
                        )
                    };
                }
            });
        });
    }
}

fn join(context: &Context, address: &str, hello: &Hello) -> Guest {
    let context = context.clone();
    Guest::join(address, hello.clone(), move || context.request_repaint())
}
