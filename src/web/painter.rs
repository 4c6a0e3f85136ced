//! Putting a frame on the canvas, through WebGL 2 or without it.

use super::raster::Raster;
use crate::ui::viewport;
use egui::{ClippedPrimitive, TexturesDelta};
use egui_wgpu::{RenderState, ScreenDescriptor, WgpuConfiguration};
use wasm_bindgen::{Clamped, JsCast, JsError};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle};

/// Of a picture that is kept without a GPU, in pixels.
const LONGEST_SIDE: usize = 8192;

pub struct Painter {
    /// The page gives it its size.
    canvas: HtmlCanvasElement,
    means: Means,
}

enum Means {
    Gpu(Box<Gpu>),
    Cpu(CanvasRenderingContext2d, Raster),
}

struct Gpu {
    state: RenderState,
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
}

#[derive(Clone, Debug)]
struct Browser;

impl Painter {
    pub async fn with_gpu(canvas: &HtmlCanvasElement) -> Option<Self> {
        let mut options = WgpuConfiguration::default();
        if let egui_wgpu::WgpuSetup::CreateNew(setup) = &mut options.wgpu_setup {
            setup.display_handle = Some(Box::new(Browser));
        }
        let instance = options.wgpu_setup.new_instance().await;
        let surface = instance.create_surface(target(canvas)?).ok()?;
        let state = RenderState::create(&options, &instance, Some(&surface), Default::default())
            .await
            .ok()?;
        let usual = surface.get_default_config(&state.adapter, 0, 0)?;
        let configuration = wgpu::SurfaceConfiguration { format: state.target_format, ..usual };
        // Calls fail once the browser has taken the GPU away, and the page is told of that in a moment.
        state.device.on_uncaptured_error(std::sync::Arc::new(drop));
        viewport::install(&state);
        Some(Self {
            canvas: canvas.clone(),
            means: Means::Gpu(Box::new(Gpu { state, surface, configuration })),
        })
    }

    pub fn without_gpu(canvas: &HtmlCanvasElement) -> Result<Self, JsError> {
        let context = canvas.get_context("2d").ok().flatten().and_then(|it| it.dyn_into().ok());
        let context = context.ok_or_else(|| crate::locale::msg!("no-graphics"))?;
        Ok(Self { canvas: canvas.clone(), means: Means::Cpu(context, Raster::default()) })
    }

    pub fn has_gpu(&self) -> bool {
        matches!(self.means, Means::Gpu(_))
    }

    pub fn longest_side(&self) -> usize {
        match &self.means {
            Means::Gpu(gpu) => gpu.state.device.limits().max_texture_dimension_2d as usize,
            Means::Cpu(..) => LONGEST_SIDE,
        }
    }

    pub fn paint(
        &mut self,
        meshes: Vec<ClippedPrimitive>,
        textures: &mut TexturesDelta,
        pixels_per_point: f32,
    ) {
        let size_in_pixels = [self.canvas.width(), self.canvas.height()].map(|side| side.max(1));
        match &mut self.means {
            Means::Gpu(gpu) => {
                gpu.paint(&meshes, textures, &ScreenDescriptor { size_in_pixels, pixels_per_point })
            }
            Means::Cpu(context, raster) => {
                let Some(pixels) = raster.draw(meshes, textures, size_in_pixels, pixels_per_point)
                else {
                    return;
                };
                // It fails only for want of memory, and then the last frame stays.
                let _ = ImageData::new_with_u8_clamped_array(Clamped(pixels), size_in_pixels[0])
                    .and_then(|image| context.put_image_data(&image, 0.0, 0.0));
            }
        }
    }
}

impl Gpu {
    fn paint(
        &mut self,
        meshes: &[ClippedPrimitive],
        textures: &mut TexturesDelta,
        screen: &ScreenDescriptor,
    ) {
        let RenderState { device, queue, renderer, .. } = &self.state;
        let (mut renderer, mut encoder) =
            (renderer.write(), device.create_command_encoder(&Default::default()));
        for (id, changes) in textures.set.drain() {
            changes.iter().for_each(|change| renderer.update_texture(device, queue, id, change));
        }
        if screen.size_in_pixels != [self.configuration.width, self.configuration.height] {
            [self.configuration.width, self.configuration.height] = screen.size_in_pixels;
            self.surface.configure(device, &self.configuration);
        }
        let earlier = renderer.update_buffers(device, queue, &mut encoder, meshes, screen);
        if let wgpu::CurrentSurfaceTexture::Success(frame)
        | wgpu::CurrentSurfaceTexture::Suboptimal(frame) = self.surface.get_current_texture()
        {
            let view = frame.texture.create_view(&Default::default());
            let colour = wgpu::RenderPassColorAttachment {
                view: &view,
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            };
            let pass = wgpu::RenderPassDescriptor {
                color_attachments: &[Some(colour)],
                ..Default::default()
            };
            renderer.render(
                &mut encoder.begin_render_pass(&pass).forget_lifetime(),
                meshes,
                screen,
            );
            queue.submit(earlier.into_iter().chain([encoder.finish()]));
            queue.present(frame);
        }
        textures.free.drain().for_each(|id| renderer.free_texture(&id));
    }
}

impl HasDisplayHandle for Browser {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::web())
    }
}

/// Off the web this module is only checked, and wgpu knows of no canvas.
fn target(_canvas: &HtmlCanvasElement) -> Option<wgpu::SurfaceTarget<'static>> {
    cfg_select! {
        target_family = "wasm" => Some(wgpu::SurfaceTarget::Canvas(_canvas.clone())),
        _ => None,
    }
}
