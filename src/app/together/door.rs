//! The dialog for hosting a mission, or for joining a world.

use crate::app::form::{first_field, help};
use crate::formats::protocol::{Hello, Part, USUAL_PORT};
use crate::locale::{Message, msg, plain_digits, tr};
use crate::model::MissionId;
use crate::model::levels::Level;
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{TextField, Toggle, layout, segments};
use egui::{Id, Ui};
use std::net::{Ipv4Addr, SocketAddr};
use strum::VariantArray;

/// It keeps what was typed, for the next time.
pub struct Door {
    /// While it is up: with the mission, if that is to be hosted.
    purpose: Option<Option<MissionId>>,
    name: String,
    role: Part,
    address: String,
    code: String,
    port: String,
    is_public: bool,
}

pub enum Invitation {
    Host(MissionId, SocketAddr, Hello),
    Join(String, Hello),
}

impl Default for Door {
    fn default() -> Self {
        let (purpose, name, code, is_public) = Default::default();
        let (address, port) = (
            SocketAddr::from((Ipv4Addr::LOCALHOST, USUAL_PORT)).to_string(),
            USUAL_PORT.to_string(),
        );
        Self { purpose, name, role: Part::Player, address, code, port, is_public }
    }
}

impl Door {
    /// To host a mission, or else to join.
    pub fn open(&mut self, mission: Option<MissionId>) {
        self.purpose = Some(mission);
    }

    pub fn show(&mut self, ui: &Ui) -> Option<Invitation> {
        let (mission, mut answer) = (self.purpose.clone()?, None);
        let (title, about, verb) = match mission {
            Some(_) => (msg!("together-host"), msg!("together-host-help"), msg!("together-open")),
            None => (msg!("command-join"), msg!("together-join-help"), msg!("together-join")),
        };
        let is_dismissed = layout::dialog(ui, title, 480.0, |ui| {
            ui.add(Style::Body.text(about));
            ui.add(Style::Caption.text(tr!("player-name")));
            let mut is_entered = first_field(ui, &mut self.name, tr!("player-name"));
            layout::line(ui, CONTROL + 6.0, |ui| {
                segments(
                    ui,
                    &mut self.role,
                    [Part::Player, Part::Instructor].map(|it| (it, it.description())),
                )
            });
            let is_placed = if mission.is_some() {
                ui.add(Toggle::new(tr!("together-public"), &mut self.is_public));
                help(
                    ui,
                    if self.is_public {
                        msg!("together-public-help")
                    } else {
                        msg!("together-private-help")
                    },
                );
                is_entered |= field(ui, msg!("together-port"), &mut self.port);
                if self.port().is_none() {
                    help(ui, msg!("together-bad-port"));
                }
                self.port().is_some()
            } else {
                is_entered |= field(ui, msg!("together-address"), &mut self.address);
                is_entered |= field(ui, msg!("together-code"), &mut self.code);
                !self.address.trim().is_empty()
            };
            let is_ready = is_placed && !self.name.trim().is_empty();
            answer = layout::confirm(ui, verb, is_ready, |_| ())
                .or((is_entered && is_ready).then_some(true));
        });
        self.purpose.take_if(|_| is_dismissed || answer.is_some());
        answer.filter(|&goes_on| goes_on)?;
        // Only one who oversees it is shown the acts.
        let reads =
            if mission.is_some() || self.role == Part::Instructor { Level::VARIANTS } else { &[] };
        let hello = Hello {
            reads: reads.into(),
            code: Some(self.code.clone()),
            ..Hello::new(self.name.trim(), self.role)
        };
        let ip = if self.is_public { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        Some(match mission {
            Some(id) => Invitation::Host(id, (ip, self.port()?).into(), hello),
            None => Invitation::Join(self.address.clone(), hello),
        })
    }

    fn port(&self) -> Option<u16> {
        plain_digits(self.port.trim()).parse().ok()
    }
}

/// Returns whether Enter was pressed in it.
fn field(ui: &mut Ui, label: Message, text: &mut String) -> bool {
    ui.add(Style::Caption.text(&label));
    TextField::is_entered(
        &ui.add(TextField::new(Id::new(("door", label.key())), text, label).without_hint()),
    )
}
