use super::Diorama;
use super::camera::SUN;
use super::pipelines::{COLOUR, DEPTH, Pipelines, SAMPLES};
use crate::figure::solid::Shape;
use eframe::wgpu::util::{BufferInitDescriptor, DeviceExt};
use eframe::wgpu::{
    self, BindGroup, BindingResource, Buffer, BufferUsages, Device, RenderPass, RenderPipeline,
    TextureFormat, TextureUsages, TextureView,
};
use strum::VariantArray;

const SHADOW_SIZE: u32 = 2048;

/// Draws into textures of its own, since the window has no depth buffer, and copies the result.
pub struct Renderer {
    pipelines: Pipelines,
    /// Vertices, indices and the count of indices, in the order of [`Shape`].
    meshes: Vec<(Buffer, Buffer, u32)>,
    view: Buffer,
    shadows: TextureView,
    sun_view: BindGroup,
    eye_view: BindGroup,
    shadow_lookup: BindGroup,
    target: Option<Target>,
}

struct Target {
    pixels: [u32; 2],
    samples: TextureView,
    depth: TextureView,
    picture: TextureView,
    lookup: BindGroup,
}

impl Renderer {
    pub fn new(device: &Device, window: TextureFormat) -> Self {
        let pipelines = Pipelines::new(device, window);
        let meshes = Shape::VARIANTS.iter().map(|shape| {
            let mesh = shape.mesh();
            let vertices: Vec<_> = mesh
                .positions
                .iter()
                .zip(&mesh.normals)
                .map(|(&at, &normal)| [at, normal])
                .collect();
            let indices = mesh.triangles.as_flattened();
            (
                buffer(device, &vertices, BufferUsages::VERTEX),
                buffer(device, indices, BufferUsages::INDEX),
                indices.len() as u32,
            )
        });
        let view = buffer(device, &[0.0_f32; 36], BufferUsages::UNIFORM | BufferUsages::COPY_DST);
        let shadows = texture(device, [SHADOW_SIZE; 2], DEPTH, 1);
        let nearer = device.create_sampler(&wgpu::SamplerDescriptor {
            compare: Some(wgpu::CompareFunction::LessEqual),
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let lookup = [BindingResource::TextureView(&shadows), BindingResource::Sampler(&nearer)];
        Self {
            sun_view: bind(device, &pipelines.shadow, 0, [view.as_entire_binding()]),
            eye_view: bind(device, &pipelines.solid, 0, [view.as_entire_binding()]),
            shadow_lookup: bind(device, &pipelines.solid, 1, lookup),
            meshes: meshes.collect(),
            pipelines,
            view,
            shadows,
            target: None,
        }
    }

    pub fn draw(
        &mut self,
        device: &Device,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        diorama: &Diorama,
        pixels: [u32; 2],
    ) {
        let target = self.target.take().filter(|target| target.pixels == pixels);
        let target = target.unwrap_or_else(|| Target::new(device, &self.pipelines.copy, pixels));
        let camera = diorama.camera;
        let matrices = [camera.to_screen(pixels[0] as f32 / pixels[1] as f32), camera.to_sun()];
        let sun = SUN.extend(2.0 * camera.reach() / SHADOW_SIZE as f32);
        queue.write_buffer(
            &self.view,
            0,
            &[bytemuck::bytes_of(&matrices), bytemuck::bytes_of(&sun)].concat(),
        );
        let instances = buffer(device, &diorama.instances.concat(), BufferUsages::VERTEX);

        let mut pass = begin(encoder, &self.shadows, &[]);
        pass.set_pipeline(&self.pipelines.shadow);
        pass.set_bind_group(0, &self.sun_view, &[]);
        self.draw_shapes(pass, diorama, &instances);

        let [r, g, b, a] = diorama.sky.to_normalized_gamma_f32().map(f64::from);
        let colour = wgpu::RenderPassColorAttachment {
            view: &target.samples,
            depth_slice: None,
            resolve_target: Some(&target.picture),
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }),
                store: wgpu::StoreOp::Discard,
            },
        };
        let mut pass = begin(encoder, &target.depth, &[Some(colour)]);
        pass.set_pipeline(&self.pipelines.solid);
        pass.set_bind_group(0, &self.eye_view, &[]);
        pass.set_bind_group(1, &self.shadow_lookup, &[]);
        self.draw_shapes(pass, diorama, &instances);
        self.target = Some(target);
    }

    pub fn copy(&self, pass: &mut RenderPass<'_>) {
        if let Some(target) = &self.target {
            pass.set_pipeline(&self.pipelines.copy);
            pass.set_bind_group(0, &target.lookup, &[]);
            pass.draw(0..3, 0..1);
        }
    }

    fn draw_shapes(&self, mut pass: RenderPass<'_>, diorama: &Diorama, instances: &Buffer) {
        let mut first = 0;
        for ((vertices, indices, count), copies) in self.meshes.iter().zip(&diorama.instances) {
            if !copies.is_empty() {
                pass.set_vertex_buffer(0, vertices.slice(..));
                pass.set_vertex_buffer(1, instances.slice(first..));
                pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
                pass.draw_indexed(0..*count, 0, 0..copies.len() as u32);
                first += size_of_val(&copies[..]) as u64;
            }
        }
    }
}

impl Target {
    fn new(device: &Device, copying: &RenderPipeline, pixels: [u32; 2]) -> Self {
        let (picture, sampler) =
            (texture(device, pixels, COLOUR, 1), device.create_sampler(&Default::default()));
        Self {
            lookup: bind(
                device,
                copying,
                0,
                [BindingResource::TextureView(&picture), BindingResource::Sampler(&sampler)],
            ),
            samples: texture(device, pixels, COLOUR, SAMPLES),
            depth: texture(device, pixels, DEPTH, SAMPLES),
            picture,
            pixels,
        }
    }
}

fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    depth: &TextureView,
    color_attachments: &[Option<wgpu::RenderPassColorAttachment<'_>>],
) -> RenderPass<'a> {
    let depth_ops =
        Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Store });
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments,
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: depth,
            depth_ops,
            stencil_ops: None,
        }),
        ..Default::default()
    })
}

fn buffer(device: &Device, items: &[impl bytemuck::Pod], usage: BufferUsages) -> Buffer {
    device.create_buffer_init(&BufferInitDescriptor {
        label: None,
        contents: bytemuck::cast_slice(items),
        usage,
    })
}

fn texture(
    device: &Device,
    [width, height]: [u32; 2],
    format: TextureFormat,
    sample_count: u32,
) -> TextureView {
    let readable =
        if sample_count == 1 { TextureUsages::TEXTURE_BINDING } else { TextureUsages::empty() };
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: TextureUsages::RENDER_ATTACHMENT | readable,
        view_formats: &[],
    });
    texture.create_view(&Default::default())
}

fn bind<const COUNT: usize>(
    device: &Device,
    pipeline: &RenderPipeline,
    group: u32,
    resources: [BindingResource<'_>; COUNT],
) -> BindGroup {
    let entries: Vec<_> = (0..)
        .zip(resources)
        .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
        .collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(group),
        entries: &entries,
    })
}
