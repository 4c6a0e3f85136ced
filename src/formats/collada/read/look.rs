//! A material's diffuse colour or picture. The rest of it is for renderers that we are not.

use super::{Reader, numbers};
use crate::formats::artwork::{Material, fetch};
use crate::formats::xml::Element;
use glam::Vec3;

impl<'a> Reader<'a, '_> {
    /// That which an instance binds to a symbol. Some exporters leave out the binding.
    pub(super) fn material(&mut self, instance: &'a Element, symbol: &'a str) -> Option<Material> {
        let bindings = instance
            .find(&["bind_material", "technique_common"])
            .map_or(&[][..], |it| &it.children);
        self.builder.spend(bindings.len()).ok()?;
        let material = match bindings.iter().find(|it| it.attribute("symbol") == Some(symbol)) {
            Some(binding) => self.linked(binding, "target", "material")?,
            None => self.ids.get(&("material", symbol))?,
        };
        let profile = self
            .linked(material.find(&["instance_effect"])?, "url", "effect")?
            .find(&["profile_COMMON"])?;
        let technique = profile.find(&["technique"])?;
        let shading = ["phong", "blinn", "lambert", "constant"]
            .iter()
            .find_map(|name| technique.find(&[name]))?;
        let paint = shading.find(&["diffuse"]).or(shading.find(&["emission"]))?;
        if let Some(name) = paint.find(&["texture"]).and_then(|it| it.attribute("texture")) {
            let path = self.picture(profile, name).unwrap_or(name);
            let texture = self.builder.texture(path, || fetch(path, self.companions))?;
            let has_holes = shading.find(&["transparent", "texture"]).is_some();
            return Some(Material { colour: Vec3::ONE, texture: Some(texture), has_holes });
        }
        let text = &paint.find(&["color"])?.text;
        self.builder.spend(text.len()).ok()?;
        Some(Material { colour: Vec3::from(*numbers(text).first_chunk()?), ..Material::default() })
    }

    /// The path of a picture. A texture names a sampler, that a surface and that an image, or else it
    /// goes more directly.
    fn picture(&self, profile: &'a Element, mut name: &'a str) -> Option<&'a str> {
        for path in [["sampler2D", "source"], ["surface", "init_from"]] {
            let parameter = profile.each("newparam").find(|it| it.attribute("sid") == Some(name));
            let direct = parameter
                .and_then(|it| it.find(&["sampler2D", "instance_image"])?.attribute("url"));
            name = parameter
                .and_then(|it| it.find(&path))
                .map(|it| it.text.trim())
                .or(direct)
                .unwrap_or(name);
        }
        let origin =
            self.ids.get(&("image", name.trim_start_matches('#')))?.find(&["init_from"])?;
        Some(&origin.find(&["ref"]).unwrap_or(origin).text)
    }
}
