use crate::formats::xml::{Element, spaced};
use crate::model::Colour;

pub(super) fn id(colour: Colour) -> String {
    colour.to_string().replace('#', "colour-")
}

pub(super) fn material(colour: Colour) -> Element {
    let effect = Element::new("instance_effect").with("url", format!("#{}-effect", id(colour)));
    Element::new("material").with("id", id(colour)).with("name", id(colour)).child(effect)
}

pub(super) fn effect(colour: Colour) -> Element {
    let channels = colour.0.map(|channel| super::rounded(f32::from(channel) / 255.0));
    let diffuse = Element::new("color").text(spaced(channels.into_iter().chain([1.0])));
    let lambert = Element::new("lambert").child(Element::new("diffuse").child(diffuse));
    let technique = Element::new("technique").with("sid", "common").child(lambert);
    Element::new("effect")
        .with("id", format!("{}-effect", id(colour)))
        .child(Element::new("profile_COMMON").child(technique))
}
