//! Everyone whom a Person might see, and the strip of their faces.

use crate::app::theme::TOUCH;
use crate::app::widgets::{Face, Ring, focus_ring, layout};
use crate::figure::Appearance;
use crate::model::{Model, PersonId};
use crate::space::Point;
use eframe::egui::{
    Id, Response, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, scroll_area::ScrollSource, vec2,
};

pub const STRIP_HEIGHT: f32 = TOUCH + 14.0;

/// An Other, as one Person sees them.
pub struct Other {
    pub id: PersonId,
    pub name: String,
    pub looks: Appearance,
    pub position: Point,
    pub standing: Standing,
}

/// How an Other came to be where they are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    SetHere,
    Inherited,
    /// They are seen as just anyone is.
    Unplaced,
}

impl Other {
    pub fn all(model: &Model, person: &PersonId) -> Vec<Self> {
        let other = |id: &PersonId| {
            let view = model.view(person, id);
            let sources =
                [view.affinity, view.dominance].into_iter().flatten().map(|set| set.source);
            let standing = sources.map(|source| match source {
                _ if source.is(person, id) => Standing::SetHere,
                _ if source.other.is_root() => Standing::Unplaced,
                _ => Standing::Inherited,
            });
            Self {
                id: id.clone(),
                name: model.person_name(id).into_owned(),
                looks: Appearance::of(model, id),
                position: view.position(),
                standing: standing.min().unwrap_or(Standing::Unplaced),
            }
        };
        model.persons.keys().map(other).collect()
    }

    pub fn face(&self, is_selected: bool) -> Face {
        Face::new(self.looks).mood(self.position.affinity).ring(match self.standing {
            _ if is_selected => Ring::Selected,
            Standing::SetHere => Ring::Solid,
            _ => Ring::Dashed,
        })
    }

    /// The same in the strip as on the map, so that a drag carries over from one to the other.
    pub fn widget_id(&self) -> Id {
        Id::new(("other", self.id.as_str()))
    }

    pub fn announce(&self, response: &Response, is_selected: bool) {
        let label = || crate::locale::tr!("face-label", other = &self.name);
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_selected, label()));
    }
}

/// A row of faces that scrolls. Each is given to `attend` with what was done to it.
pub fn strip<'a>(
    ui: &mut Ui,
    others: impl Iterator<Item = &'a Other>,
    selected: &PersonId,
    mut attend: impl FnMut(&'a Other, &Response),
) {
    ui.style_mut().always_scroll_the_only_direction = true;
    let area = ScrollArea::horizontal()
        .scroll_source(ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL);
    // A scroll area grows only to the right.
    ui.with_layout(eframe::egui::Layout::default(), |ui| {
        area.show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                for other in others {
                    let (_, place) = ui.allocate_space(vec2(TOUCH + 8.0, STRIP_HEIGHT));
                    let response =
                        ui.interact(place.shrink(4.0), other.widget_id(), Sense::click_and_drag());
                    other.announce(&response, other.id == *selected);
                    if ui.is_rect_visible(place) {
                        other.face(other.id == *selected).paint(
                            ui.painter(),
                            place.center(),
                            TOUCH - 6.0,
                        );
                    }
                    focus_ring(ui, &response, TOUCH / 2.0);
                    attend(other, &layout::tooltip(response, &other.name));
                }
            })
        })
    });
}
