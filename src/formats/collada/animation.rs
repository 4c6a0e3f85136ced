//! Clips. Each has its own animation, and they lie one after another on the timeline.

use super::nodes::Names;
use super::{NAMESPACE, extension, input, link, rounded, rows, source, xml_name};
use crate::diorama::maquette::{Clip, Maquette, Track};
use crate::figure::Bone;
use crate::formats::xml::Element;
use crate::model::IdMaker;

/// Each clip, and the whole second at which it starts. There are none without a skeleton to play them.
fn timeline(maquette: &Maquette) -> impl Iterator<Item = (usize, &Clip, f32)> {
    let clips = maquette.clips.iter().filter(|_| !maquette.motions.is_empty()).enumerate();
    clips.scan(0.0, |next: &mut f32, (index, clip)| {
        Some((index, clip, std::mem::replace(next, (*next + clip.seconds + 0.5).ceil())))
    })
}

pub(super) fn animations(maquette: &Maquette, names: &Names) -> Vec<Element> {
    let animation = |(index, clip, start): (usize, &Clip, f32)| {
        let channels = maquette.rigged().flat_map(|(node, motion, _)| {
            let motion = &maquette.motions[motion];
            let bones = Bone::all().iter().zip(&motion.tracks[index]).zip(&motion.channels);
            bones.filter(|(_, moves)| moves.contains(&true)).map(move |((&bone, track), _)| {
                channel(
                    &format!("a{index}-{node}-{}", bone.index()),
                    &names.bone(node, bone),
                    start,
                    track,
                )
            })
        });
        Element::new("animation")
            .with("id", format!("animation-{index}"))
            .with("name", xml_name(&clip.name))
            .children(grouped(channels))
    };
    timeline(maquette).map(animation).collect()
}

pub(super) fn clips(maquette: &Maquette) -> Vec<Element> {
    let mut taken = IdMaker::default();
    let clip = |(index, clip, start): (usize, &Clip, f32)| {
        let label = Element::new("clip").with("xmlns", NAMESPACE).with("name", &clip.name);
        Element::new("animation_clip")
            .with("id", format!("clip-{index}"))
            .with("name", taken.make::<String>(&xml_name(&clip.name)))
            .with("start", start)
            .with("end", rounded(start + clip.seconds))
            .child(link("instance_animation", &format!("animation-{index}")))
            .child(extension(label.with_some("action", clip.action.as_ref())))
    };
    timeline(maquette).map(clip).collect()
}

/// The schema wants all the sources, then all the samplers, and then all the channels.
fn grouped(channels: impl Iterator<Item = [Element; 5]>) -> Vec<Element> {
    let mut all: Vec<Element> = channels.flatten().collect();
    all.sort_by_key(|one| {
        ["source", "sampler", "channel"].iter().position(|name| one.name == *name)
    });
    all
}

fn channel(id: &str, bone: &str, start: f32, track: &Track) -> [Element; 5] {
    let [times, keys, ways] = ["times", "keys", "ways"].map(|part| format!("{id}-{part}"));
    [
        source(
            &times,
            (&["TIME"], "float", 1),
            track.iter().map(|(seconds, _)| rounded(start + seconds)),
        ),
        source(
            &keys,
            (&["TRANSFORM"], "float4x4", 16),
            track.iter().flat_map(|(_, key)| rows(key.transform())),
        ),
        source(&ways, (&["INTERPOLATION"], "name", 1), track.iter().map(|_| "LINEAR")),
        (Element::new("sampler").with("id", id)).children([
            input("INPUT", &times),
            input("OUTPUT", &keys),
            input("INTERPOLATION", &ways),
        ]),
        Element::new("channel")
            .with("source", format!("#{id}"))
            .with("target", format!("{bone}/transform")),
    ]
}
