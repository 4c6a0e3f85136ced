//! The researcher's side of an interview.

use super::hand::Frame;
use super::{Exit, Kit, Sitting};
use crate::app::fieldwork::DetailsForm;
use crate::app::sentences;
use crate::locale::{msg, tr};
use crate::study::{Entry, Interview, Round, Step};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Face, Toggle, layout, segments};
use egui::{ScrollArea, Ui};
use egui_phosphor::regular as icons;
use std::time::Duration;

/// How much longer one press makes an interview.
const MORE_MINUTES: u32 = 10;

pub struct Panel {
    tab: Tab,
    pub form: DetailsForm,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Question,
    Informant,
}

/// What the researcher has asked for in this frame.
enum Order {
    Record(Entry),
    /// Sets the time allowed, and goes to whatever is then next.
    Allow(u32),
    GoTo(Step),
    Pause,
    Remarks(bool),
    HandBack,
    Leave(Exit),
}

impl Panel {
    pub fn new(interview: &Interview) -> Self {
        Self { tab: Tab::Question, form: DetailsForm::new(interview.details.clone()) }
    }

    pub fn show_question(&mut self) {
        self.tab = Tab::Question;
    }
}

impl Sitting {
    pub(super) fn show_panel(&mut self, ui: &mut Ui, kit: &mut Kit<'_>) -> Option<Exit> {
        let (interview, mut panel) = (kit.folder.interview(self.id)?, self.panel.take()?);
        let mut orders = Vec::new();
        layout::details_panel(ui, |ui| {
            self.heading(ui, kit, interview);
            segments(
                ui,
                &mut panel.tab,
                [
                    (Tab::Question, msg!("sitting-question")),
                    (Tab::Informant, msg!("sitting-informant")),
                ],
            );
            layout::footer(ui, "sitting", |ui| self.foot(ui, &mut orders));
            ScrollArea::vertical().show(ui, |ui| match panel.tab {
                Tab::Question => {
                    self.question(ui, kit, interview, &mut orders);
                    self.course(ui, interview, &mut orders);
                }
                Tab::Informant => {
                    orders.extend(
                        panel
                            .form
                            .show_for(ui, kit.folder.study(), interview)
                            .into_iter()
                            .map(Order::Record),
                    );
                    if Button::plain(tr!("interview-withdraw")).icon(icons::TRASH).pressed(ui) {
                        orders.push(Order::Leave(Exit::Withdrawal));
                    }
                }
            });
        });
        orders.extend(panel.form.due(ui).map(Order::Record));
        self.panel = Some(panel);
        ui.ctx().request_repaint_after(Duration::from_secs(20));
        if !orders.is_empty() {
            ui.ctx().request_repaint();
        }
        orders.into_iter().filter_map(|order| self.carry_out(kit, order)).last()
    }

    fn carry_out(&mut self, kit: &mut Kit<'_>, order: Order) -> Option<Exit> {
        match order {
            Order::Record(entry) => {
                self.record(kit, entry);
                let may_record = kit.folder.interview(self.id).is_some_and(Interview::may_record);
                self.remarks.take_if(|_| !may_record);
            }
            Order::Allow(minutes) => {
                let was_next = self.at == kit.folder.interview(self.id)?.next_step();
                let is_stored = self.record(kit, Entry::Minutes(minutes));
                let interview = kit.folder.interview(self.id).filter(|_| is_stored)?;
                if !was_next || self.at != interview.next_step() {
                    self.go_to(interview, interview.next_step());
                }
            }
            Order::GoTo(step) => self.go_to(kit.folder.interview(self.id)?, Some(step)),
            Order::Pause => {
                self.is_paused = !self.is_paused;
                self.stop_remarks(kit);
                kit.sound.stop();
            }
            Order::Remarks(true) => self.start_remarks(kit),
            Order::Remarks(false) => self.stop_remarks(kit),
            Order::HandBack => {
                self.is_paused = false;
                self.toggle_panel(kit);
            }
            Order::Leave(exit) => return Some(exit),
        }
        None
    }

    fn heading(&self, ui: &mut Ui, kit: &Kit<'_>, interview: &Interview) {
        layout::line(ui, CONTROL, |ui| {
            interview
                .person()
                .into_iter()
                .for_each(|person| Face::of(&kit.folder.study().cast, person).show(ui, CONTROL));
            ui.add(Style::Title.text(interview.pseudonym()).one_line());
        });
        let minutes = ((interview.seconds_left() - self.clock.0) / 60.0).ceil().max(0.0);
        let [done, all] = interview.progress();
        ui.add(Style::Body.text(tr!("sitting-time", minutes = minutes, done = done, all = all)));
    }

    fn question(&self, ui: &mut Ui, kit: &Kit<'_>, interview: &Interview, orders: &mut Vec<Order>) {
        let colours = palette(ui.ctx());
        for alert in self.alert.iter().chain(&kit.sound.failure()) {
            layout::card(ui, colours.notice, |ui| ui.add(Style::Body.text(alert)));
        }
        ui.add(Style::Heading.text(sentences::asked(&kit.folder.study().cast, self.at.as_ref())));
        if matches!(&self.at, Some(Step::Question { round, .. }) if *round != Round::Willingness) {
            let is_change = Frame::of(interview, self.at.as_ref()).is_change();
            ui.add(
                Style::Body
                    .text(sentences::answer(self.hand.rating, is_change))
                    .colour(colours.accent),
            );
        }
        ui.add(Style::Small.text(tr!("sitting-on-behalf")));
        let mut uses_map = interview.uses_map;
        if segments(ui, &mut uses_map, [(false, msg!("view-cartoon")), (true, msg!("view-map"))]) {
            orders.push(Order::Record(Entry::UsesMap(uses_map)));
        }
        let mut is_recording = self.remarks.is_some();
        let label = if interview.may_record() {
            msg!("sitting-record")
        } else {
            msg!("sitting-may-not-record")
        };
        if ui
            .add_enabled(
                interview.may_record() && !self.is_paused,
                Toggle::new(label, &mut is_recording),
            )
            .changed()
        {
            orders.push(Order::Remarks(is_recording));
        }
    }

    fn course(&self, ui: &mut Ui, interview: &Interview, orders: &mut Vec<Order>) {
        if self.alert != Some(interview.practice_outcome()) {
            ui.add(Style::Small.text(interview.practice_outcome()));
        }
        let used = interview.seconds_used() + self.clock.0;
        let allowed =
            (used.max(interview.seconds_used() + interview.seconds_left()) / 60.0).ceil() as u32;
        ui.spacing_mut().item_spacing.y = 0.0;
        for (label, order) in [
            (msg!("sitting-practise"), Order::GoTo(Step::Demonstration)),
            (msg!("sitting-sort"), Order::GoTo(Step::Sorting)),
            (
                msg!("sitting-more-time", minutes = MORE_MINUTES),
                Order::Allow(allowed.saturating_add(MORE_MINUTES)),
            ),
            (msg!("sitting-wind-up"), Order::Allow(0)),
        ] {
            if Button::link(label).pressed(ui) {
                orders.push(order);
            }
        }
    }

    fn foot(&self, ui: &mut Ui, orders: &mut Vec<Order>) {
        layout::line(ui, CONTROL, |ui| {
            let (label, icon) = if self.is_paused {
                (msg!("sitting-go-on"), icons::PLAY)
            } else {
                (msg!("preview-pause"), icons::PAUSE)
            };
            orders.extend(Button::plain(label).icon(icon).pressed(ui).then_some(Order::Pause));
            let leaves =
                Button::plain(tr!("sitting-leave")).icon(icons::SIGN_OUT).wide().pressed(ui);
            orders.extend(leaves.then_some(Order::Leave(Exit::Left)));
        });
        let (label, order) = match self.at {
            Some(_) => (msg!("sitting-hand-back"), Order::HandBack),
            None => (msg!("sitting-finish"), Order::Leave(Exit::Left)),
        };
        orders.extend(Button::primary(label).wide().pressed(ui).then_some(order));
        ui.add_space(GAP / 2.0);
    }
}
