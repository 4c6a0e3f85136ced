use super::{ActionForm, Bench, Dialog, first_field};
use crate::app::cartoon::mime;
use crate::app::model::bench::setting;
use crate::app::sentences;
use crate::figure::{Appearance, Mime};
use crate::locale::tr;
use crate::model::{Action, ActionGroup, ActionId, Edit, Model, StockAction, Tactic};
use crate::space::Shift;
use crate::ui::pictures;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Row, layout, tile};
use egui::{Align2, Painter, Rect, ScrollArea, Ui, Vec2, vec2};
use egui_phosphor::regular::PLUS;
use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

const TILE: Vec2 = vec2(132.0, 146.0);
const COLUMNS: usize = 5;
const SHELVES_WIDTH: f32 = 250.0;

/// The actions that could become a tactic: the model's own, and then ready-made ones.
pub struct Library {
    offers: Vec<Offer>,
    shelf: Shelf,
    search: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum Shelf {
    All,
    Own,
    Group(ActionGroup),
}

struct Offer {
    id: ActionId,
    action: Action,
    response: Shift,
    shelf: Shelf,
    name: String,
    /// Its name, and then all else that it can be found by.
    keys: [String; 2],
}

impl Library {
    pub fn new(bench: &Bench<'_>) -> Self {
        let model = bench.model;
        let own = model.actions.iter().map(|(id, action)| {
            let response =
                usual_response(model, id).or(StockAction::find(id).map(|stock| stock.response));
            Offer::new(
                model,
                id,
                action,
                response.unwrap_or(ActionForm::FIRST_RESPONSE),
                Shelf::Own,
            )
        });
        let ready_made =
            StockAction::all().iter().filter(|one| !model.actions.contains_key(&one.id));
        let offers = own.chain(ready_made.map(|one| {
            Offer::new(model, &one.id, &one.action, one.response, Shelf::Group(one.group))
        }));
        let offers = offers.filter(|offer| bench.view.tactic(&offer.id).is_none()).collect();
        Self { offers, shelf: Shelf::All, search: String::new() }
    }

    pub fn show(&mut self, ui: &Ui, bench: &Bench<'_>) -> bool {
        let (mut is_done, height) =
            (false, (ui.ctx().content_rect().height() - 240.0).min(4.3 * TILE.y));
        let dismissed = layout::dialog(
            ui,
            tr!("library-title"),
            SHELVES_WIDTH + COLUMNS as f32 * TILE.x + 3.0 * GAP,
            |ui| {
                let before = self.search.clone();
                let is_entered = first_field(ui, &mut self.search, tr!("search"));
                if self.search != before {
                    self.shelf = Shelf::All;
                }
                let search = folded(self.search.trim());
                let mut found: Vec<&Offer> = self
                    .offers
                    .iter()
                    .filter(|offer| offer.keys.iter().any(|key| key.contains(&search)))
                    .collect();
                found.sort_by_key(|offer| {
                    (
                        offer.keys[0] != search,
                        !offer.keys[0].starts_with(&search),
                        !offer.keys[0].contains(&search),
                    )
                });
                let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
                let [start, end] = layout::split(room, SHELVES_WIDTH, GAP);
                layout::within(ui, start, |ui| shelves(ui, &mut self.shelf, &found));
                found.retain(|offer| [Shelf::All, offer.shelf].contains(&self.shelf));
                let chosen = layout::within(ui, end, |ui| grid(ui, bench, self.shelf, &found));
                let chosen = chosen.or(found.first().copied().filter(|_| is_entered));
                chosen
                    .into_iter()
                    .for_each(|offer| adopt(bench, &offer.id, &offer.action, offer.response));
                layout::line(ui, CONTROL, |ui| {
                    let makes = Button::plain(tr!("library-make")).icon(PLUS).pressed(ui);
                    if makes {
                        bench.open(Dialog::Action(ActionForm::making(self.search.trim())));
                    }
                    is_done = Button::plain(tr!("cancel")).pressed(ui) || makes || chosen.is_some();
                    ui.add(Style::Small.text(tr!("library-credit")));
                });
            },
        );
        !dismissed && !is_done
    }
}

impl Offer {
    fn new(model: &Model, id: &ActionId, action: &Action, response: Shift, shelf: Shelf) -> Self {
        let (name, gesture) =
            (model.action_name(id).into_owned(), Mime::of(action, response).gesture);
        let more = [
            shelf.name(),
            gesture.description().to_string(),
            sentences::movement(response).to_string(),
        ];
        let keys = [folded(&name), folded(&more.join("\n"))];
        Self { id: id.clone(), action: action.clone(), response, shelf, name, keys }
    }
}

impl Shelf {
    fn name(self) -> String {
        match self {
            Self::All => tr!("library-all"),
            Self::Own => tr!("library-own"),
            Self::Group(group) => group.description().to_string(),
        }
    }
}

/// Without case, accents or vowel marks.
fn folded(text: &str) -> String {
    text.to_lowercase()
        .nfd()
        .filter(|&letter| !unicode_normalization::char::is_combining_mark(letter))
        .collect()
}

/// The response that the model first gives to an action.
fn usual_response(model: &Model, action: &ActionId) -> Option<Shift> {
    let mut entries = model.persons.values().flat_map(|person| person.relationships.values());
    entries.find_map(|entry| Some(entry.tactics.get(action)?.tactic()?.response))
}

/// Makes an action a tactic of the relationship in focus, adding it to the model if need be.
pub fn adopt(bench: &Bench<'_>, id: &ActionId, action: &Action, response: Shift) {
    let tactic = bench.edit(setting(id, Tactic::new(response)));
    bench.desk.edit(Edit::Several(vec![Edit::PutAction(id.clone(), action.clone()), tactic]));
    bench.select_tactic(Some(id));
}

fn shelves(ui: &mut Ui, current: &mut Shelf, found: &[&Offer]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().id_salt("shelves").auto_shrink(false).show(ui, |ui| {
        for shelf in [Shelf::All, Shelf::Own]
            .into_iter()
            .chain(ActionGroup::VARIANTS.iter().copied().map(Shelf::Group))
        {
            let count =
                found.iter().filter(|offer| [Shelf::All, offer.shelf].contains(&shelf)).count();
            if count > 0
                && ui
                    .add(Row::new(shelf.name()).trailing(Some(count)).selected(shelf == *current))
                    .clicked()
            {
                *current = shelf;
            }
        }
    });
}

fn grid<'a>(
    ui: &mut Ui,
    bench: &Bench<'_>,
    shelf: Shelf,
    offers: &[&'a Offer],
) -> Option<&'a Offer> {
    let (looks, rows, mut chosen) = (
        Appearance::of(bench.model, &bench.focus.person),
        offers.chunks(COLUMNS).collect::<Vec<_>>(),
        None,
    );
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    ScrollArea::vertical().id_salt(shelf).auto_shrink(false).show_rows(
        ui,
        TILE.y,
        rows.len(),
        |ui, shown| {
            if offers.is_empty() {
                ui.add(Style::Body.text(tr!("library-nothing")));
            }
            for row in rows.get(shown).unwrap_or_default() {
                layout::line(ui, TILE.y, |ui| {
                    for &offer in *row {
                        let mime = Mime::of(&offer.action, offer.response);
                        chosen = chosen.or(mime_tile(ui, TILE, (&looks, mime), &offer.name, false)
                            .then_some(offer));
                    }
                });
            }
        },
    );
    chosen
}

/// A figure above a name. It makes its gesture when the pointer or the keyboard comes to it.
pub fn mime_tile(
    ui: &mut Ui,
    size: Vec2,
    (looks, mime): (&Appearance, Mime),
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
            mime,
            response.hovered() || response.has_focus(),
        );
        pictures::figure(
            painter,
            picture.center_bottom() - vec2(0.0, 5.0),
            picture.height() / 2.1,
            looks,
            &pose,
        );
        caption(painter, place, name);
    })
}

/// The name at the foot of a tile.
pub fn caption(painter: &Painter, tile: Rect, name: &str) {
    let words = Style::Small.text(name).colour(palette(painter.ctx()).ink).one_line();
    let at = tile.center_bottom() - vec2(0.0, 14.0);
    words.set(painter.ctx(), tile.width() - 4.0).paint(painter, at, Align2::CENTER_CENTER);
}
