//! The questions that come before making, sending or deleting.

use super::{Errand, ask};
use crate::app::Desk;
use crate::app::form::first_field;
use crate::formats::study::{Contents, Passphrase};
use crate::locale::{Message, msg, tr};
use crate::study::Token;
use crate::ui::text::Style;
use crate::ui::theme::palette;
use crate::ui::widgets::{Row, TextField, Toggle, layout};
use egui::{Id, Ui};
use zeroize::Zeroizing;

pub enum Dialog {
    Create(NewStudy),
    /// With whether the study is protected.
    Send(Contents, bool),
    Withdraw(Token),
}

pub struct NewStudy {
    name: String,
    is_protected: bool,
    /// It is typed twice.
    passphrases: [Zeroizing<String>; 2],
}

impl Dialog {
    pub fn create(name: String) -> Self {
        Self::Create(NewStudy { name, is_protected: true, passphrases: Default::default() })
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, desk: &Desk) -> bool {
        let (title, button) = match self {
            Self::Create(_) => (msg!("create-title"), msg!("create-button")),
            Self::Send(..) => (msg!("send-title"), msg!("send-button")),
            Self::Withdraw(_) => (msg!("withdraw-title"), msg!("withdraw-button")),
        };
        let mut answer = None;
        let dismissed = layout::dialog(ui, title, 560.0, |ui| {
            let errand = match self {
                Self::Create(study) => study.form(ui),
                Self::Send(contents, is_protected) => Some(send(ui, contents, *is_protected)),
                Self::Withdraw(id) => {
                    ui.add(Style::Body.text(tr!("withdraw-body")));
                    Some(Errand::Withdraw(*id))
                }
            };
            answer = layout::confirm(ui, button, errand.is_some(), |_| ());
            errand
                .filter(|_| answer == Some(true))
                .into_iter()
                .for_each(|errand| ask(desk, errand));
        });
        !dismissed && answer.is_none()
    }
}

impl NewStudy {
    fn form(&mut self, ui: &mut Ui) -> Option<Errand> {
        first_field(ui, &mut self.name, tr!("create-name"));
        ui.add(Toggle::new(tr!("create-protect"), &mut self.is_protected));
        let name = self.name.trim().to_owned();
        if !self.is_protected {
            ui.add(Style::Body.text(tr!("create-unprotected")).colour(palette(ui.ctx()).hostile));
            return Some(Errand::Create { name, passphrase: None });
        }
        for (text, label) in
            self.passphrases.iter_mut().zip([msg!("passphrase"), msg!("passphrase-again")])
        {
            ui.add(passphrase_field(text, label));
        }
        ui.add(Style::Body.text(tr!("create-protect-help")));
        let [passphrase, again] = self.passphrases.each_ref().map(|text| Passphrase::new(text));
        let fault =
            passphrase.check().err().or((passphrase != again).then(|| msg!("passphrase-differs")));
        ui.add(Style::Small.text(fault.as_ref().map(Message::to_string).unwrap_or_default()));
        fault.is_none().then_some(Errand::Create { name, passphrase: Some(passphrase) })
    }
}

pub fn passphrase_field(text: &mut String, label: Message) -> TextField<'_> {
    TextField::new(Id::new(("secret", label.key())), text, &label).secret()
}

fn send(ui: &mut Ui, chosen: &mut Contents, is_protected: bool) -> Errand {
    for (contents, title, detail) in [
        (Contents::Design, msg!("send-design"), msg!("send-design-help")),
        (Contents::Answers, msg!("send-answers"), msg!("send-answers-help")),
        (Contents::Everything, msg!("send-everything"), msg!("send-everything-help")),
    ] {
        if ui.add(Row::new(title).detail(Some(detail)).selected(contents == *chosen)).clicked() {
            *chosen = contents;
        }
    }
    ui.add(match is_protected {
        true => Style::Body.text(tr!("send-protected")),
        false => Style::Body.text(tr!("send-unprotected")).colour(palette(ui.ctx()).hostile),
    });
    Errand::Send(*chosen)
}
