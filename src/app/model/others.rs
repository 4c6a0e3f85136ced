//! Everyone whom a Person might see, and the strip of their faces.

use crate::locale::tr;
use crate::model::{Model, PersonId, Placing};
use crate::ui::text::Style;
use crate::ui::theme::TOUCH;
use crate::ui::widgets::{Face, Ring, focus_ring, layout};
use egui::{
    Align2, Id, Rect, Response, ScrollArea, Sense, Ui, Vec2, WidgetInfo, WidgetType,
    scroll_area::ScrollSource, vec2,
};

pub const STRIP_HEIGHT: f32 = TOUCH + 32.0;
/// A longer name is cut short.
const LONGEST_NAME: f32 = 150.0;

/// An Other, as one Person sees them.
pub struct Other {
    pub id: PersonId,
    pub name: String,
    pub placing: Placing,
    face: Face,
}

impl Other {
    pub fn all(model: &Model, person: &PersonId) -> Vec<Self> {
        let other = |(id, _): (PersonId, _)| Self {
            name: model.person_name(&id).into_owned(),
            placing: model.placing(person, &id),
            face: Face::of(model, &id),
            id,
        };
        model.family().into_iter().map(other).collect()
    }

    pub fn face(&self, is_selected: bool) -> Face {
        self.face.mood(self.placing.position.affinity).ring(if is_selected {
            Ring::Selected
        } else {
            Ring::of(self.placing.standing)
        })
    }

    /// The same in the strip as on the map, so that a drag carries over from one to the other.
    pub fn widget_id(&self) -> Id {
        Id::new(("other", self.id.as_str()))
    }

    pub fn announce(&self, response: &Response, is_selected: bool) {
        let label = || tr!("face-label", other = &self.name);
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_selected, label()));
    }
}

/// A row of faces that scrolls. Each is given to `attend` with what was done to it.
pub fn strip<'a>(
    ui: &mut Ui,
    others: impl Iterator<Item = &'a Other>,
    selected: &PersonId,
    mut attend: impl FnMut(&Ui, &'a Other, &Response),
) {
    let mut others: Vec<_> = others.collect();
    let spare =
        ui.available_width() - others.iter().map(|other| room_for(&other.name)).sum::<f32>();
    if layout::is_mirrored() {
        others.reverse();
    }
    ui.style_mut().always_scroll_the_only_direction = true;
    let area = ScrollArea::horizontal()
        .stick_to_right(layout::is_mirrored())
        .scroll_source(ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL);
    // A scroll area grows only to the right.
    ui.with_layout(egui::Layout::default(), |ui| {
        area.show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                ui.add_space(if layout::is_mirrored() { (spare - 1.0).max(0.0) } else { 0.0 });
                for other in others {
                    let (_, place) =
                        ui.allocate_space(vec2(room_for(&other.name), STRIP_HEIGHT - 12.0));
                    let response = ui.interact(
                        Rect::from_center_size(
                            place.center_top() + vec2(0.0, TOUCH / 2.0 + 2.0),
                            Vec2::splat(TOUCH),
                        ),
                        other.widget_id(),
                        Sense::click_and_drag(),
                    );
                    other.announce(&response, other.id == *selected);
                    if ui.is_rect_visible(place) {
                        other.face(other.id == *selected).paint(
                            ui.painter(),
                            response.rect.center(),
                            TOUCH - 10.0,
                        );

                        let name = Style::Small
                            .text(&other.name)
                            .one_line()
                            .set(ui.ctx(), place.width() - 4.0);
                        name.paint(ui.painter(), place.center_bottom(), Align2::CENTER_BOTTOM);
                    }
                    focus_ring(ui, &response, TOUCH / 2.0);
                    attend(ui, other, &layout::tooltip(response, &other.name));
                }
            })
        })
    });
}

/// A generous guess, since setting hundreds of names that are out of sight would be wasted.
fn room_for(name: &str) -> f32 {
    let letters: f32 =
        name.chars().map(|letter| if letter.len_utf8() <= 2 { 7.6 } else { 14.0 }).sum();
    letters.clamp(TOUCH, LONGEST_NAME) + 14.0
}
