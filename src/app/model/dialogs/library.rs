use super::{ActionForm, Bench, Dialog, first_field};
use crate::app::cartoon::mime;
use crate::app::model::bench::setting;
use crate::app::pictures;
use crate::app::text::{Style, sentences};
use crate::app::theme::{CONTROL, GAP, palette};
use crate::app::widgets::{Button, layout, tile};
use crate::figure::{Appearance, Gesture};
use crate::locale::tr;
use crate::model::{ActionId, Edit, Model, StockAction, Tactic};
use crate::space::Shift;
use eframe::egui::{Align2, ScrollArea, Ui, Vec2, vec2};
use egui_phosphor::regular::PLUS;

const TILE: Vec2 = vec2(116.0, 136.0);

/// The actions that could become a tactic: the model's own, and then ready-made ones.
pub struct Library {
    offers: Vec<Offer>,
    search: String,
    is_fresh: bool,
}

struct Offer {
    stock: StockAction,
    name: String,
}

impl Library {
    pub fn new(bench: &Bench<'_>) -> Self {
        let (model, stock) = (bench.model, StockAction::all());
        let own = model.actions.iter().map(|(id, action)| {
            let response = usual_response(model, id)
                .or(stock.iter().find(|one| one.id == *id).map(|one| one.response));
            let stock = StockAction {
                id: id.clone(),
                action: action.clone(),
                response: response.unwrap_or(ActionForm::FIRST_RESPONSE),
            };
            Offer { stock, name: model.action_name(id).into() }
        });
        let ready_made = stock.iter().filter(|one| !model.actions.contains_key(&one.id));
        let offers = own.chain(
            ready_made
                .map(|one| Offer { stock: one.clone(), name: model.action_name(&one.id).into() }),
        );
        let is_unused = |offer: &Offer| bench.view.tactic(&offer.stock.id).is_none();
        Self { offers: offers.filter(is_unused).collect(), search: String::new(), is_fresh: true }
    }

    pub fn show(&mut self, ui: &Ui, bench: &Bench<'_>) -> bool {
        let mut is_done = false;
        let dismissed = layout::dialog(ui, tr!("library-title"), 6.0 * TILE.x + 16.0, |ui| {
            let is_entered = first_field(ui, &mut self.search, tr!("search"), &mut self.is_fresh);
            let search = self.search.trim().to_lowercase();
            let fits = |offer: &&Offer| {
                [offer.name.to_lowercase(), sentences::movement(offer.stock.response).to_string()]
                    .iter()
                    .any(|words| words.contains(&search))
            };
            let found: Vec<&Offer> = self.offers.iter().filter(fits).collect();
            let chosen = grid(ui, bench, &found).or(found.first().copied().filter(|_| is_entered));
            chosen.into_iter().for_each(|offer| adopt(bench, &offer.stock));
            layout::line(ui, CONTROL, |ui| {
                let makes = Button::plain(tr!("library-make")).icon(PLUS).pressed(ui);
                if makes {
                    bench.open(Dialog::Action(ActionForm::making(self.search.trim())));
                }
                is_done = Button::plain(tr!("cancel")).pressed(ui) || makes || chosen.is_some();
            });
        });
        !dismissed && !is_done
    }
}

/// The response that the model first gives to an action.
fn usual_response(model: &Model, action: &ActionId) -> Option<Shift> {
    let mut entries = model.persons.values().flat_map(|person| person.relationships.values());
    entries.find_map(|entry| Some(entry.tactics.get(action)?.tactic()?.response))
}

/// Makes an action a tactic of the relationship in focus, adding it to the model if need be.
pub fn adopt(bench: &Bench<'_>, stock: &StockAction) {
    let tactic = bench.edit(setting(&stock.id, Tactic::new(stock.response)));
    bench
        .desk
        .edit(Edit::Several(vec![Edit::PutAction(stock.id.clone(), stock.action.clone()), tactic]));
    bench.select_tactic(Some(&stock.id));
}

fn grid<'a>(ui: &mut Ui, bench: &Bench<'_>, offers: &[&'a Offer]) -> Option<&'a Offer> {
    let (looks, mut chosen) = (Appearance::of(bench.model, &bench.focus.person), None);
    let (height, rows) = (
        (ui.ctx().content_rect().height() - 260.0).min(3.4 * TILE.y),
        offers.chunks(6).collect::<Vec<_>>(),
    );
    ScrollArea::vertical()
        .auto_shrink(false)
        .max_height(height)
        .min_scrolled_height(height)
        .show_rows(ui, TILE.y, rows.len(), |ui, shown| {
            if offers.is_empty() {
                ui.add(Style::Body.text(tr!("library-nothing")));
            }
            for row in rows.get(shown).unwrap_or_default() {
                layout::line(ui, TILE.y, |ui| {
                    ui.spacing_mut().item_spacing.x = 0.0;
                    for &offer in *row {
                        let gesture = Gesture::of(&offer.stock.action, offer.stock.response);
                        chosen = chosen.or(gesture_tile(
                            ui,
                            TILE,
                            (&looks, gesture),
                            &offer.name,
                            false,
                        )
                        .then_some(offer));
                    }
                });
            }
        });
    chosen
}

/// A figure above a name. It makes its gesture when the pointer or the keyboard comes to it.
pub fn gesture_tile(
    ui: &mut Ui,
    size: Vec2,
    (looks, gesture): (&Appearance, &Gesture),
    name: &str,
    is_current: bool,
) -> bool {
    tile(ui, size, name, is_current, |painter, place, response| {
        let (colours, picture) =
            (palette(painter.ctx()), place.shrink(GAP / 2.0).with_max_y(place.bottom() - 26.0));
        painter.rect_filled(picture, 6.0, colours.backdrop);
        let pose = mime::when_watched(
            painter.ctx(),
            response.id,
            gesture,
            response.hovered() || response.has_focus(),
        );
        pictures::figure(
            painter,
            picture.center_bottom() - vec2(0.0, 5.0),
            picture.height() / 2.05,
            looks,
            &pose,
        );
        let words = Style::Small
            .text(name)
            .colour(colours.ink)
            .one_line()
            .set(painter.ctx(), place.width() - 4.0);
        words.paint(painter, place.center_bottom() - vec2(0.0, 14.0), Align2::CENTER_CENTER);
    })
}
