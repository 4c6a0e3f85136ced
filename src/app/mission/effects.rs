use super::form::{Form, entries, first};
use crate::locale::{msg, tr};
use crate::model::Feeling;
use crate::model::mission::{Effect, Party};
use crate::space::Shift;
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Choice, Picker};
use egui::Ui;
use egui_phosphor::regular as icons;
use strum::VariantArray;

impl Form<'_> {
    /// `in_talk` is whether there is someone who is being spoken to.
    pub fn effects(&self, ui: &mut Ui, effects: &mut Vec<Effect>, in_talk: bool) {
        ui.add(Style::Caption.text(tr!("field-effects")));
        ui.push_id("effects", |ui| {
            entries(
                ui,
                effects,
                |effect| self.words.effect(effect),
                |ui, effect| self.effect(ui, effect, in_talk),
            );
            let (opener, party) = (
                ui.add(Button::link(tr!("effect-add")).icon(icons::PLUS)),
                if in_talk { Party::Them } else { Party::Everyone },
            );
            effects.extend(Picker::list_under(&opener, || {
                let all = [
                    (first(self.facts()).map(Effect::Learn), msg!("aim-learn")),
                    (Some(Effect::Stir(party.clone(), Feeling::Trust, 1.0)), msg!("effect-stir")),
                    (Some(Effect::Sway(party, Shift::new(0.1, 0.0))), msg!("effect-sway")),
                    (
                        first(self.individuals())
                            .zip(first(self.places()))
                            .map(|(who, place)| Effect::Send(who, place)),
                        msg!("effect-send"),
                    ),
                    (Some(Effect::Win), msg!("effect-win")),
                    (Some(Effect::Lose), msg!("effect-lose")),
                ];
                all.into_iter()
                    .filter_map(|(effect, name)| Some(Choice::new(effect?, name)))
                    .collect()
            }));
        });
    }

    fn effect(&self, ui: &mut Ui, effect: &mut Effect, in_talk: bool) {
        match effect {
            Effect::Learn(fact) => self.pick(ui, msg!("field-fact"), fact, self.facts()),
            Effect::Stir(party, feeling, by) => {
                self.party(ui, msg!("field-who"), party, in_talk);
                self.pick(
                    ui,
                    msg!("effect-stir"),
                    feeling,
                    Feeling::VARIANTS.iter().map(|&it| Choice::new(it, it.description())).collect(),
                );
                self.number(ui, feeling.description(), by, (-10.0..=10.0, 0.1));
            }
            Effect::Sway(party, shift) => {
                self.party(ui, msg!("field-who"), party, in_talk);
                self.shift(ui, shift);
            }
            Effect::Send(who, place) => {
                self.pick(ui, msg!("field-who"), who, self.individuals());
                self.pick(ui, msg!("field-place"), place, self.places());
            }
            Effect::Win | Effect::Lose => {}
        }
    }
}
