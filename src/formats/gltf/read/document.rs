//! The parts of glTF that are read. Every one may be missing.

use serde::Deserialize;
use std::collections::HashMap;

macro_rules! parts {
    ($($name:ident { $($field:ident: $kind:ty),* })*) => {$(
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub struct $name { $(pub $field: $kind),* }
    )*};
}

parts! {
    Document {
        extensions_required: Vec<String>,
        scene: usize,
        scenes: Vec<Scene>,
        nodes: Vec<Node>,
        meshes: Vec<Mesh>,
        materials: Vec<Material>,
        textures: Vec<Texture>,
        images: Vec<Image>,
        accessors: Vec<Accessor>,
        buffer_views: Vec<View>,
        buffers: Vec<Buffer>
    }
    Scene { nodes: Vec<usize> }
    Node {
        children: Vec<usize>,
        mesh: Option<usize>,
        matrix: Option<[f32; 16]>,
        translation: [f32; 3],
        rotation: Option<[f32; 4]>,
        scale: Option<[f32; 3]>
    }
    Mesh { primitives: Vec<Primitive> }
    Primitive {
        attributes: HashMap<String, usize>,
        indices: Option<usize>,
        material: Option<usize>,
        mode: Option<u32>
    }
    Material { pbr_metallic_roughness: Base, alpha_mode: Option<String> }
    Base { base_color_factor: Option<[f32; 4]>, base_color_texture: Option<TextureUse> }
    TextureUse { index: usize, tex_coord: usize }
    Texture { source: Option<usize> }
    Image { uri: Option<String>, buffer_view: Option<usize> }
    Accessor {
        buffer_view: Option<usize>,
        byte_offset: usize,
        component_type: u32,
        normalized: bool,
        count: usize,
        r#type: String
    }
    View { buffer: usize, byte_offset: usize, byte_length: usize, byte_stride: Option<usize> }
    Buffer { uri: Option<String> }
}
