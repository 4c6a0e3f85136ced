//! A 3D view of solid parts, lit by a sun and the sky.

mod camera;
mod pipelines;
mod renderer;

pub use camera::Camera;

use crate::figure::solid::Shape;
use eframe::egui::{Color32, PaintCallbackInfo, Rect, Ui};
use eframe::egui_wgpu::{self, CallbackResources, CallbackTrait, RenderState, ScreenDescriptor};
use eframe::wgpu;
use glam::Affine3A;
use renderer::Renderer;
use strum::VariantArray;

/// Everything to be drawn in one frame.
pub struct Diorama {
    camera: Camera,
    sky: Color32,
    /// In the order of [`Shape`].
    instances: Vec<Vec<Instance>>,
}

/// A shape's place and colour, as the shader takes them.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Instance {
    columns: [f32; 12],
    colour: [u8; 4],
}

struct Callback {
    diorama: Diorama,
    place: Rect,
}

/// Without this, as where there is no GPU at all, a diorama draws nothing.
pub fn install(state: &RenderState) {
    let renderer = Renderer::new(&state.device, state.target_format);
    state.renderer.write().callback_resources.insert(renderer);
}

impl Diorama {
    pub fn new(camera: Camera, sky: Color32) -> Self {
        Self { camera, sky, instances: vec![Vec::new(); Shape::VARIANTS.len()] }
    }

    pub fn add(&mut self, shape: Shape, transform: Affine3A, colour: Color32) {
        let instance = Instance { columns: transform.to_cols_array(), colour: colour.to_array() };
        self.instances[shape as usize].push(instance);
    }

    pub fn paint(self, ui: &Ui, place: Rect) {
        ui.painter()
            .add(egui_wgpu::Callback::new_paint_callback(place, Callback { diorama: self, place }));
    }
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
            let size = self.place.size() * screen.pixels_per_point;
            let pixels = [size.x, size.y].map(|side| (side.round() as u32).clamp(1, largest));
            renderer.draw(device, queue, encoder, &self.diorama, pixels);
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
