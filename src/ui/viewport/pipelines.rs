use crate::diorama::{Corner, Instance};
use wgpu::{Device, RenderPipeline, TextureFormat};

pub const COLOUR: TextureFormat = TextureFormat::Rgba8Unorm;
pub const DEPTH: TextureFormat = TextureFormat::Depth32Float;
pub const SAMPLES: u32 = 4;

pub struct Pipelines {
    pub shadow: RenderPipeline,
    pub solid: RenderPipeline,
    pub veil: RenderPipeline,
    pub copy: RenderPipeline,
    /// A backdrop as the sun sees it, and as the camera does.
    pub backdrop: [RenderPipeline; 2],
}

impl Pipelines {
    pub fn new(device: &Device, window: TextureFormat) -> Self {
        let source = concat!(include_str!("solid.wgsl"), include_str!("backdrop.wgsl"));
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let solids =
            device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let copying = device.create_shader_module(wgpu::include_wgsl!("copy.wgsl"));
        let buffers = [
            Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<[glam::Vec3; 2]>() as u64,
                step_mode: wgpu::VertexStepMode::Vertex,
                attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3],
            }),
            Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<Instance>() as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &wgpu::vertex_attr_array![2 => Float32x3, 3 => Float32x3, 4 => Float32x3, 5 => Float32x3, 6 => Unorm8x4],
            }),
        ];
        let vertex = |module, entry, buffers| wgpu::VertexState {
            module,
            entry_point: Some(entry),
            buffers,
            compilation_options: Default::default(),
        };
        let fragment = |module, entry, targets, constants| wgpu::FragmentState {
            module,
            entry_point: Some(entry),
            targets,
            compilation_options: wgpu::PipelineCompilationOptions {
                constants,
                ..Default::default()
            },
        };
        let shadow = wgpu::RenderPipelineDescriptor {
            label: Some("diorama"),
            layout: None,
            vertex: vertex(&solids, "from_sun", &buffers[..]),
            primitive: wgpu::PrimitiveState {
                cull_mode: Some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            fragment: None,
            multiview_mask: None,
            cache: None,
        };
        let (own, windows) = ([Some(COLOUR.into())], [Some(window.into())]);
        let solid = wgpu::RenderPipelineDescriptor {
            vertex: vertex(&solids, "from_eye", &buffers[..]),
            fragment: Some(fragment(&solids, "shade", &own[..], &[][..])),
            multisample: wgpu::MultisampleState { count: SAMPLES, ..Default::default() },
            ..shadow.clone()
        };
        let blended = [Some(wgpu::ColorTargetState {
            blend: Some(wgpu::BlendState::ALPHA_BLENDING),
            ..COLOUR.into()
        })];
        let veil = wgpu::RenderPipelineDescriptor {
            fragment: Some(fragment(&solids, "tint", &blended[..], &[][..])),
            primitive: Default::default(),
            depth_stencil: (solid.depth_stencil.clone())
                .map(|depth| wgpu::DepthStencilState { depth_write_enabled: Some(false), ..depth }),
            ..solid.clone()
        };
        let gamma = [("gamma", if window.is_srgb() { 2.2 } else { 1.0 })];
        let copy = wgpu::RenderPipelineDescriptor {
            vertex: vertex(&copying, "cover", &[][..]),
            fragment: Some(fragment(&copying, "copy", &windows[..], &gamma[..])),
            primitive: Default::default(),
            depth_stencil: None,
            ..shadow.clone()
        };
        let corners = wgpu::VertexBufferLayout {
            array_stride: size_of::<Corner>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 7 => Float32x2, 8 => Unorm8x4],
        };
        let painted = [Some(corners), buffers[1].clone()];
        let backdrop = [
            (&shadow, "backdrop_from_sun", "backdrop_shadow", &[][..]),
            (&solid, "backdrop_from_eye", "backdrop_shade", &own[..]),
        ];
        let backdrop = backdrop.map(|(like, first, second, targets)| {
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                vertex: vertex(&solids, first, &painted[..]),
                fragment: Some(fragment(&solids, second, targets, &[][..])),
                primitive: Default::default(),
                ..like.clone()
            })
        });
        let [shadow, solid, veil, copy] =
            [shadow, solid, veil, copy].map(|one| device.create_render_pipeline(&one));
        Self { shadow, solid, veil, copy, backdrop }
    }
}
