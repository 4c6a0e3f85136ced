//! Drawing a diorama with the GPU, in the window or with none.

mod backdrop;
mod darkroom;
pub mod overheard;
mod pipelines;
mod renderer;
mod steering;

pub use darkroom::Darkroom;
pub use steering::{View, steer};

use crate::diorama::Frame;
use egui::{PaintCallbackInfo, Rect, Ui};
use egui_wgpu::{CallbackResources, CallbackTrait, RenderState, ScreenDescriptor};
use renderer::Renderer;

struct Callback(Frame);

/// Without this, as where there is no GPU at all, a frame draws nothing.
pub fn install(state: &RenderState) {
    let renderer = Renderer::new(&state.device, state.target_format);
    state.renderer.write().callback_resources.insert(renderer);
}

/// Only one frame can be painted in each pass of the window.
pub fn paint(ui: &Ui, place: Rect, frame: Frame) {
    ui.painter().add(egui_wgpu::Callback::new_paint_callback(place, Callback(frame)));
}

impl CallbackTrait for Callback {
    fn prepare(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        screen: &ScreenDescriptor,
        encoder: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        if let Some(renderer) = resources.get_mut::<Renderer>() {
            let largest = device.limits().max_texture_dimension_2d;
            let size = self.0.lens.size * screen.pixels_per_point;
            let pixels = size.to_array().map(|side| (side.round() as u32).clamp(1, largest));
            renderer.draw(device, queue, encoder, &self.0, pixels);
        }
        Vec::new()
    }

    fn paint(
        &self,
        _: PaintCallbackInfo,
        pass: &mut wgpu::RenderPass<'static>,
        resources: &CallbackResources,
    ) {
        if let Some(renderer) = resources.get::<Renderer>() {
            renderer.copy(pass);
        }
    }
}
