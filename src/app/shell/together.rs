//! Hosting and joining, and what a shared mission asks for.

use super::App;
use super::prompt::Prompt;
use crate::app::together::{Invitation, Together};
use crate::formats::protocol::Hello;
use crate::link::{Bill, Hub, Replica, Server, Terms};
use crate::locale::msg;
use crate::player::{Host, Request};
use egui::Ui;

impl App {
    /// The copy of the hosted world that it is in.
    pub fn replica(&self) -> Option<&Replica> {
        self.together.as_ref().map(Together::replica)
    }

    pub(super) fn show_door(&mut self, ui: &Ui) {
        match (self.door.show(ui), &self.session) {
            (Some(Invitation::Join(address, hello)), _) => {
                self.together = Some(Together::new(&self.context, address, hello, None))
            }
            (Some(Invitation::Host(id, address, hello)), Some(session)) => {
                let terms = Terms {
                    seed: jiff::Timestamp::now().subsec_microsecond().unsigned_abs().into(),
                    ..Terms::default()
                };
                let model = session.document.model().clone();
                self.start_reading(
                    msg!("preview-loading"),
                    move |_| {
                        Hub::new(&model, &Bill::Mission(id), terms)
                            .and_then(|hub| Server::bind(hub, address))
                    },
                    move |app, server| match server.map(Server::spawn) {
                        Ok(hosting) => {
                            let hello = Hello {
                                code: hosting.code.as_ref().map(ToString::to_string),
                                ..hello
                            };
                            app.together = Some(Together::new(
                                &app.context,
                                hosting.here.to_string(),
                                hello,
                                Some(hosting),
                            ));
                        }
                        Err(reason) => {
                            app.prompt = Some(Prompt::notice(msg!("together-cannot-host"), reason))
                        }
                    },
                );
            }
            _ => {}
        }
    }

    pub(super) fn keep_up_with_host(&mut self) {
        let attempts =
            self.together.as_mut().map(|it| it.catch_up(&self.context)).unwrap_or_default();
        for attempt in attempts {
            if let Err(error) = attempt.save_in(&self.results_folder()) {
                self.complain(msg!("cannot-save-title"), &error);
            }
            self.session.iter_mut().for_each(|session| session.missions.forget_results());
        }
    }

    pub(super) fn show_together(&mut self, ui: &mut Ui) {
        let Some(together) = &mut self.together else { return };
        // Only the host has the pictures that go with its model.
        let artworks = self
            .session
            .as_ref()
            .filter(|_| together.is_host())
            .map(|it| it.media.artworks.clone());
        let host = Host::new(artworks.unwrap_or_default(), self.chooser.is_some());
        together.show(ui, &host);
        for request in host.into_requests() {
            match (request, &mut self.together) {
                (Request::Step(step), Some(together)) => together.step(step),
                (Request::Close, Some(together)) => {
                    if !together.close_review() {
                        self.leave_together(|_| ());
                    }
                }
                (Request::Speak(cue), Some(together)) => {
                    let path = cue.path.filter(|_| together.is_host());
                    self.serve_player(Request::Speak(crate::player::Cue { path, ..cue }));
                }
                (request, _) => self.serve_player(request),
            }
        }
    }

    /// A host is asked first, if that would cut others off.
    pub(super) fn leave_together(&mut self, then: fn(&mut Self)) {
        let leave = move |app: &mut Self| {
            app.together = None;
            app.voice.hush();
            app.context.request_repaint();
            then(app);
        };
        if self.together.as_ref().is_some_and(Together::is_needed) {
            let prompt = Prompt::new(msg!("together-close"), msg!("together-close-help"));
            self.prompt = Some(prompt.answer(msg!("together-close"), leave).or_cancel());
        } else {
            leave(self);
        }
    }
}
