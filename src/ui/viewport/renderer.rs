use super::backdrop::Uploaded;
use super::pipelines::{COLOUR, DEPTH, Pipelines, SAMPLES};
use crate::diorama::{Camera, Frame, Instance};
use crate::figure::solid::Shape;
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{
    BindGroup, BindingResource, Buffer, BufferUsages, Device, RenderPass, RenderPipeline,
    TextureFormat, TextureUsages, TextureView,
};

const SHADOW_SIZE: u32 = 2048;

/// Draws into textures of its own, since the window has no depth buffer, and copies the result.
pub struct Renderer {
    pipelines: Pipelines,
    /// Vertices, indices and the count of indices, in the order of [`Frame::meshes`].
    meshes: Vec<(Buffer, Buffer, u32)>,
    view: Buffer,
    shadows: TextureView,
    sun_view: BindGroup,
    eye_view: BindGroup,
    veil_view: BindGroup,
    shadow_lookup: BindGroup,
    /// The view and the shadows, for each pipeline of a backdrop.
    backdrop_lookups: [[BindGroup; 2]; 2],
    backdrop: Option<Uploaded>,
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
        let meshes = Frame::meshes().map(|(shape, detail)| {
            let mesh = shape.mesh(detail);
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
        let view = buffer(device, &[0.0_f32; 48], BufferUsages::UNIFORM | BufferUsages::COPY_DST);
        let shadows = texture(device, [SHADOW_SIZE; 2], DEPTH, 1);
        let nearer = device.create_sampler(&wgpu::SamplerDescriptor {
            compare: Some(wgpu::CompareFunction::LessEqual),
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let lookup = [BindingResource::TextureView(&shadows), BindingResource::Sampler(&nearer)];
        let [by_sun, by_eye] = &pipelines.backdrop;
        Self {
            backdrop_lookups: [
                [bind(device, by_sun, 0, [view.as_entire_binding()]), bind(device, by_sun, 1, [])],
                [
                    bind(device, by_eye, 0, [view.as_entire_binding()]),
                    bind(device, by_eye, 1, lookup.clone()),
                ],
            ],
            backdrop: None,
            sun_view: bind(device, &pipelines.shadow, 0, [view.as_entire_binding()]),
            eye_view: bind(device, &pipelines.solid, 0, [view.as_entire_binding()]),
            veil_view: bind(device, &pipelines.veil, 0, [view.as_entire_binding()]),
            shadow_lookup: bind(device, &pipelines.solid, 1, lookup),
            meshes: meshes.collect(),
            pipelines,
            view,
            shadows,
            target: None,
        }
    }

    /// Returns the picture.
    pub fn draw(
        &mut self,
        device: &Device,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        pixels: [u32; 2],
    ) -> &wgpu::Texture {
        let target = self.target.take().filter(|target| target.pixels == pixels);
        let target = target.unwrap_or_else(|| Target::new(device, &self.pipelines.copy, pixels));
        let (camera, sky) =
            (frame.lens.camera, (glam::U8Vec3::from(frame.sky().0).as_vec3() / 255.0).extend(1.0));
        let (matrices, [hazy, gone]) = ([frame.lens.to_screen, camera.to_sun()], camera.haze());
        let sun = (Camera::SUN * frame.daylight).extend(2.0 * camera.reach() / SHADOW_SIZE as f32);
        let cut = frame.backdrop.as_ref().map_or(0.0, |&(_, _, cut)| cut);
        let vectors = [sun, camera.eye().extend(hazy), camera.target.extend(gone), sky.with_w(cut)];
        queue.write_buffer(
            &self.view,
            0,
            &[bytemuck::bytes_of(&matrices), bytemuck::bytes_of(&vectors)].concat(),
        );
        let all: Vec<&[Instance]> =
            frame.solids.iter().chain([&frame.veils]).map(Vec::as_slice).collect();
        let instances = buffer(device, &all.concat(), BufferUsages::VERTEX);
        let placed = frame.backdrop.as_ref().map(|(artwork, place, _)| {
            self.backdrop.take_if(|known| !std::sync::Arc::ptr_eq(&known.artwork, artwork));
            self.backdrop.get_or_insert_with(|| {
                Uploaded::new(device, queue, &self.pipelines.backdrop, artwork)
            });
            buffer(device, &[*place], BufferUsages::VERTEX)
        });

        let mut pass = begin(encoder, &self.shadows, &[]);
        pass.set_pipeline(&self.pipelines.shadow);
        pass.set_bind_group(0, &self.sun_view, &[]);
        self.draw_solids(&mut pass, frame, &instances);
        self.draw_backdrop(&mut pass, 0, placed.as_ref());
        drop(pass);

        let [r, g, b, a] = sky.as_dvec4().to_array();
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
        let first = self.draw_solids(&mut pass, frame, &instances);
        self.draw_backdrop(&mut pass, 1, placed.as_ref());
        pass.set_pipeline(&self.pipelines.veil);
        pass.set_bind_group(0, &self.veil_view, &[]);
        self.draw_copies(
            &mut pass,
            2 * Shape::Shard as usize,
            (&instances, first),
            frame.veils.len(),
        );
        self.target.insert(target).picture.texture()
    }

    pub fn copy(&self, pass: &mut RenderPass<'_>) {
        if let Some(target) = &self.target {
            pass.set_pipeline(&self.pipelines.copy);
            pass.set_bind_group(0, &target.lookup, &[]);
            pass.draw(0..3, 0..1);
        }
    }

    fn draw_backdrop(&self, pass: &mut RenderPass<'_>, pipeline: usize, placed: Option<&Buffer>) {
        if let Some((backdrop, placed)) = self.backdrop.as_ref().zip(placed) {
            pass.set_pipeline(&self.pipelines.backdrop[pipeline]);
            (0..)
                .zip(&self.backdrop_lookups[pipeline])
                .for_each(|(group, it)| pass.set_bind_group(group, it, &[]));
            pass.set_vertex_buffer(1, placed.slice(..));
            backdrop.draw(pass, pipeline);
        }
    }

    /// Returns how many there are.
    fn draw_solids(&self, pass: &mut RenderPass<'_>, frame: &Frame, instances: &Buffer) -> usize {
        frame.solids.iter().enumerate().fold(0, |first, (mesh, copies)| {
            self.draw_copies(pass, mesh, (instances, first), copies.len());
            first + copies.len()
        })
    }

    fn draw_copies(
        &self,
        pass: &mut RenderPass<'_>,
        mesh: usize,
        (instances, first): (&Buffer, usize),
        copies: usize,
    ) {
        let (vertices, indices, count) = &self.meshes[mesh];
        if copies > 0 {
            pass.set_vertex_buffer(0, vertices.slice(..));
            pass.set_vertex_buffer(1, instances.slice((first * size_of::<Instance>()) as u64..));
            pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
            pass.draw_indexed(0..*count, 0, 0..copies as u32);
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

pub(super) fn buffer(device: &Device, items: &[impl bytemuck::Pod], usage: BufferUsages) -> Buffer {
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
    let copied = if format == COLOUR { TextureUsages::COPY_SRC } else { TextureUsages::empty() };
    let readable = if sample_count == 1 {
        TextureUsages::TEXTURE_BINDING | copied
    } else {
        TextureUsages::empty()
    };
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

pub(super) fn bind<const COUNT: usize>(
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
