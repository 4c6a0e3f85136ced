//! What the page tells of a frame. `web/page/types.d.ts` has its twin.

use super::mirror::Mirror;
use egui::accesskit::{Action, ActionData, ActionRequest, TreeId};
use egui::{
    Context, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, RawInput, Rect, Theme,
    TouchPhase, pos2, vec2,
};
use serde::Deserialize;

/// Lengths are in points.
#[derive(Deserialize)]
pub struct Input {
    size: [f32; 2],
    pixels_per_point: f32,
    seconds: f64,
    is_dark: bool,
    events: Vec<Event>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Event {
    Point {
        x: f32,
        y: f32,
    },
    Press {
        x: f32,
        y: f32,
        is_down: bool,
    },
    Leave,
    Scroll {
        x: f32,
        y: f32,
    },
    Key {
        key: String,
        is_down: bool,
        is_repeat: bool,
    },
    /// The rest are done to an element of the mirror. With no `id`, nothing has the focus.
    Focus {
        id: Option<String>,
    },
    Click {
        id: String,
    },
    Type {
        id: String,
        text: String,
    },
}

impl Input {
    pub fn into_egui(self, context: &Context, mirror: &Mirror, longest_side: usize) -> RawInput {
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size.into())),
            max_texture_side: Some(longest_side),
            time: Some(self.seconds),
            system_theme: Some(if self.is_dark { Theme::Dark } else { Theme::Light }),
            events: self
                .events
                .into_iter()
                .filter_map(|it| it.into_egui(context, mirror))
                .collect(),
            ..RawInput::default()
        };
        input
            .viewports
            .values_mut()
            .for_each(|it| it.native_pixels_per_point = Some(self.pixels_per_point));
        input
    }
}

impl Event {
    fn into_egui(self, context: &Context, mirror: &Mirror) -> Option<egui::Event> {
        let modifiers = Modifiers::NONE;
        let ask = |id: &str, action, data| {
            let request = ActionRequest {
                action,
                target_tree: TreeId::ROOT,
                target_node: mirror.find(id)?,
                data,
            };
            Some(egui::Event::AccessKitActionRequest(request))
        };
        match self {
            Self::Point { x, y } => Some(egui::Event::PointerMoved(pos2(x, y))),
            Self::Press { x, y, is_down } => Some(egui::Event::PointerButton {
                pos: pos2(x, y),
                button: PointerButton::Primary,
                pressed: is_down,
                modifiers,
            }),
            Self::Leave => Some(egui::Event::PointerGone),
            Self::Scroll { x, y } => Some(egui::Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta: vec2(x, y),
                phase: TouchPhase::Move,
                modifiers,
            }),
            Self::Key { key, is_down, is_repeat } => Some(egui::Event::Key {
                key: Key::from_name(&key)?,
                physical_key: None,
                pressed: is_down,
                repeat: is_repeat,
                modifiers,
            }),
            Self::Focus { id: Some(id) } => ask(&id, Action::Focus, None),
            Self::Focus { id: None } => {
                context.memory_mut(|memory| {
                    memory.focused().into_iter().for_each(|id| memory.surrender_focus(id))
                });
                None
            }
            Self::Click { id } => ask(&id, Action::Click, None),
            Self::Type { id, text } => {
                ask(&id, Action::SetValue, Some(ActionData::Value(text.into())))
            }
        }
    }
}
