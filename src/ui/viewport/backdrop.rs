//! An artwork on the GPU, where it stays for as long as it is shown.

use super::pipelines::COLOUR;
use super::renderer::{bind, buffer};
use crate::diorama::{Artwork, Surface};
use std::sync::Arc;
use wgpu::util::DeviceExt;
use wgpu::{BindGroup, BindingResource, Buffer, Device, Queue, RenderPass, RenderPipeline};

pub(super) struct Uploaded {
    pub artwork: Arc<Artwork>,
    /// Corners, how many, and the texture as each of the two pipelines takes it.
    surfaces: Vec<(Buffer, u32, [BindGroup; 2])>,
}

impl Uploaded {
    pub fn new(
        device: &Device,
        queue: &Queue,
        pipelines: &[RenderPipeline; 2],
        artwork: &Arc<Artwork>,
    ) -> Self {
        let repeating = device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            ..Default::default()
        });
        let surface = |Surface { corners, texture }: &Surface| {
            let (side, pixels) =
                texture.as_ref().map_or((1, &[u8::MAX; 4][..]), |it| (it.side, &it.pixels));
            let description = wgpu::TextureDescriptor {
                label: None,
                size: wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 },
                mip_level_count: side.ilog2() + 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format: COLOUR,
                usage: wgpu::TextureUsages::TEXTURE_BINDING,
                view_formats: &[],
            };
            let texture =
                device.create_texture_with_data(queue, &description, Default::default(), pixels);
            let view = texture.create_view(&Default::default());
            let lookups = pipelines.each_ref().map(|pipeline| {
                bind(
                    device,
                    pipeline,
                    2,
                    [BindingResource::TextureView(&view), BindingResource::Sampler(&repeating)],
                )
            });
            (buffer(device, corners, wgpu::BufferUsages::VERTEX), corners.len() as u32, lookups)
        };
        Self { surfaces: artwork.surfaces.iter().map(surface).collect(), artwork: artwork.clone() }
    }

    /// With one of the two pipelines, which has been set along with its place and its view.
    pub fn draw(&self, pass: &mut RenderPass<'_>, pipeline: usize) {
        for (corners, count, lookups) in &self.surfaces {
            pass.set_bind_group(2, &lookups[pipeline], &[]);
            pass.set_vertex_buffer(0, corners.slice(..));
            pass.draw(0..*count, 0..1);
        }
    }
}
