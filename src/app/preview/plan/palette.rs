//! What can be put in a scene. A tile is dragged onto the ground, or pressed to be put where there is room.

use crate::app::preview::thumbnail;
use crate::diorama::Addition;
use crate::formats::samples;
use crate::locale::{Message, tr};
use crate::model::{BuildingKind, Model, PersonId, PropKind, Scene, SceneId};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, ROUNDING, palette};
use crate::ui::widgets::{Face, focus_ring, layout, segments};
use egui::{Align2, CursorIcon, Rect, ScrollArea, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use std::sync::{Arc, LazyLock};
use strum::VariantArray;

const TILE: Vec2 = vec2(100.0, 92.0);
const COLUMNS: usize = 3;

static ROOMS: LazyLock<Vec<(SceneId, Arc<Scene>)>> = LazyLock::new(samples::rooms);

#[derive(Default)]
pub struct Palette {
    shelf: Shelf,
}

#[derive(Clone, Copy, Default, PartialEq, Hash, Debug)]
enum Shelf {
    #[default]
    People,
    Building,
    Outdoors,
    Indoors,
    Items,
}

impl Palette {
    /// Returns what was pressed.
    pub fn show(&mut self, ui: &mut Ui, model: &Model) -> Option<Addition> {
        let shelves = [
            (Shelf::People, tr!("shelf-people")),
            (Shelf::Building, tr!("shelf-building")),
            (Shelf::Outdoors, tr!("shelf-outdoors")),
            (Shelf::Indoors, tr!("shelf-indoors")),
        ];
        ui.separator();
        layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut self.shelf, shelves));
        if model.work.items.is_empty() && self.shelf == Shelf::Items {
            self.shelf = Shelf::People;
        } else if !model.work.items.is_empty() {
            let own = [(Shelf::Items, tr!("work-items"))];
            layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut self.shelf, own));
        }
        let (stock, mut pressed) = (self.stock(model), None);
        let rows: Vec<_> = stock.chunks(COLUMNS).collect();
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        ScrollArea::vertical().id_salt(self.shelf).auto_shrink(false).show_rows(
            ui,
            TILE.y,
            rows.len(),
            |ui, shown| {
                for row in rows.get(shown).unwrap_or_default() {
                    layout::line(ui, TILE.y, |ui| {
                        for (name, addition) in *row {
                            pressed = pressed
                                .take()
                                .or(tile(ui, model, name, addition).then(|| addition.clone()));
                        }
                    });
                }
            },
        );
        pressed
    }

    fn stock(&self, model: &Model) -> Vec<(String, Addition)> {
        let (outdoors, indoors) = PropKind::VARIANTS.split_at(PropKind::Table as usize);
        let props = |kinds: &[PropKind]| {
            kinds
                .iter()
                .map(|&kind| (kind.description().to_string(), Addition::Prop(kind)))
                .collect()
        };
        match self.shelf {
            Shelf::People => {
                let usual = model
                    .persons
                    .keys()
                    .find(|id| !id.is_root())
                    .cloned()
                    .unwrap_or_else(PersonId::root);
                let persons = model
                    .persons
                    .keys()
                    .map(|id| (model.person_name(id).into(), Addition::Individual(id.clone())));
                [(tr!("plan-crowd"), Addition::Crowd(usual))].into_iter().chain(persons).collect()
            }
            Shelf::Building => {
                let buildings = BuildingKind::VARIANTS
                    .iter()
                    .map(|&kind| (kind.description().to_string(), Addition::Building(kind)));
                let rooms = ROOMS.iter().map(|(id, room)| {
                    (Message::new(format!("room-{id}")).to_string(), Addition::Kit(room.clone()))
                });
                let parts = [
                    (tr!("plan-wall"), Addition::Wall),
                    (tr!("plan-door"), Addition::Door),
                    (tr!("plan-place"), Addition::Place(tr!("plan-place"))),
                ];
                buildings
                    .chain(parts)
                    .chain(rooms)
                    .chain([(tr!("plan-obstacle"), Addition::Obstacle)])
                    .collect()
            }
            Shelf::Outdoors => props(outdoors),
            Shelf::Indoors => props(indoors),
            Shelf::Items => model
                .work
                .items
                .keys()
                .map(|id| (model.work.item_name(id), Addition::Article(id.clone())))
                .collect(),
        }
    }
}

fn tile(ui: &mut Ui, model: &Model, name: &str, addition: &Addition) -> bool {
    let (colours, (place, response)) =
        (palette(ui.ctx()), ui.allocate_exact_size(TILE, Sense::click_and_drag()));
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, tr!("plan-add", thing = name))
    });
    response.dnd_set_drag_payload(addition.clone());
    if response.hovered() {
        ui.painter().rect_filled(place, ROUNDING, colours.hovered(colours.panel));
    }
    // A Person's name is often long, and is given two lines.
    let is_person = matches!(addition, Addition::Individual(_) | Addition::Crowd(_));
    let size = if is_person { vec2(thumbnail::SIZE.x, 48.0) } else { thumbnail::SIZE };
    let picture = Align2::CENTER_TOP.anchor_size(place.center_top() + vec2(0.0, 4.0), size);
    let paint = |painter: &_, picture: Rect| match addition {
        Addition::Individual(person) => {
            Face::of(model, person).paint(painter, picture.center(), 48.0)
        }
        Addition::Crowd(person) => {
            for offset in [vec2(-20.0, -6.0), vec2(20.0, -6.0), vec2(0.0, 6.0)] {
                Face::of(model, person).paint(painter, picture.center() + offset, 36.0);
            }
        }
        Addition::Article(id) => model
            .work
            .items
            .get(id)
            .into_iter()
            .for_each(|it| thumbnail::paint_item(painter, picture, it)),
        _ => thumbnail::paint(painter, picture, name, addition),
    };
    paint(ui.painter(), picture);
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged()) {
        paint(&ui.ctx().debug_painter(), picture.translate(pointer - picture.left_bottom()));
    }
    let words = Style::Small.text(name).colour(colours.ink);
    let words = if is_person { words } else { words.one_line() }.set(ui.ctx(), TILE.x - 2.0);
    words.paint(
        &ui.painter().with_clip_rect(place),
        picture.center_bottom() + vec2(0.0, 2.0),
        Align2::CENTER_TOP,
    );
    focus_ring(ui, &response, ROUNDING);
    layout::tooltip(response.on_hover_cursor(CursorIcon::Grab), name).clicked()
}
