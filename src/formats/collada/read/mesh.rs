use super::{Reader, numbers};
use crate::formats::Fault;
use crate::formats::artwork::{Material, Vertex};
use crate::formats::xml::Element;
use crate::locale::msg;
use glam::{Affine3A, Vec2, Vec3};
use std::rc::Rc;

pub(super) struct Source {
    numbers: Vec<f32>,
    start: usize,
    stride: usize,
}

/// Where the parts of a vertex come from: each a source, and which of a vertex's indices points into it.
#[derive(Default)]
struct Inputs {
    /// Position, normal, spot on the texture, and colour.
    parts: [Option<(Rc<Source>, usize)>; 4],
    indices_a_vertex: usize,
}

impl<'a> Reader<'a, '_> {
    pub(super) fn geometry(
        &mut self,
        geometry: &'a Element,
        instance: &'a Element,
        place: Affine3A,
    ) -> Result<(), Fault> {
        for group in geometry.find(&["mesh"]).into_iter().flat_map(|mesh| &mesh.children) {
            self.builder.visit(0)?;
            if ["triangles", "polylist", "polygons", "trifans", "tristrips"]
                .contains(&group.name.as_str())
            {
                let material =
                    group.attribute("material").and_then(|it| self.material(instance, it));
                let mut inputs = Inputs::default();
                self.gather(group, None, &mut inputs)?;
                self.faces(group, &inputs, (place, material.unwrap_or_default()))?;
            }
        }
        Ok(())
    }

    /// The inputs of `vertices` all share the offset of the one that points to it.
    fn gather(
        &mut self,
        parent: &'a Element,
        shared: Option<usize>,
        inputs: &mut Inputs,
    ) -> Result<(), Fault> {
        for input in parent.each("input") {
            self.builder.visit(0)?;
            let offset = shared.or(count(input, "offset")).unwrap_or(0);
            inputs.indices_a_vertex = inputs.indices_a_vertex.max(offset.saturating_add(1));
            let semantic = input.attribute("semantic").unwrap_or_default();
            if let Some(vertices) =
                self.linked(input, "source", "vertices").filter(|_| shared.is_none())
            {
                self.gather(vertices, Some(offset), inputs)?;
            } else if let Some(part) =
                ["POSITION", "NORMAL", "TEXCOORD", "COLOR"].iter().position(|it| *it == semantic)
                && let Some(source) = self.linked(input, "source", "source")
            {
                let source =
                    self.sources.entry(source).or_insert_with(|| Rc::new(Source::of(source, part)));
                inputs.parts[part].get_or_insert((source.clone(), offset));
            }
        }
        Ok(())
    }

    fn faces(
        &mut self,
        group: &Element,
        inputs: &Inputs,
        style: (Affine3A, Material),
    ) -> Result<(), Fault> {
        for list in &group.children {
            let (mut vertices, mut holes) = (Vec::new(), Vec::new());
            let outlines = match list.name.as_str() {
                "p" => std::slice::from_ref(list),
                "ph" => &list.children,
                _ => &[],
            };
            for outline in outlines {
                self.builder.visit(0).and(self.builder.spend(outline.text.len() / 4))?;
                let own = inputs.vertices(outline)?;
                holes.extend((!vertices.is_empty() && !own.is_empty()).then_some(vertices.len()));
                vertices.extend(own);
            }
            let corners = |index: usize| match group.name.as_str() {
                "triangles" => [0, 1, 2].map(|corner| 3 * index + corner),
                "trifans" => [0, index + 1, index + 2],
                _ => [0, 1, 2].map(|corner| index + corner),
            };
            match group.name.as_str() {
                _ if vertices.is_empty() => {}
                "polygons" => self.builder.polygon(&vertices, &holes, style)?,
                "polylist" => {
                    let (counts, mut rest) =
                        (group.find(&["vcount"]).map_or("", |it| &it.text), &vertices[..]);
                    self.builder.spend(counts.len())?;
                    for count in counts.split_ascii_whitespace() {
                        let face = count.parse().ok().and_then(|count| rest.split_off(..count));
                        self.builder.polygon(face.ok_or_else(|| broken(list))?, &[], style)?;
                    }
                }
                _ => {
                    for corners in (0..).map(corners).take_while(|all| all[2] < vertices.len()) {
                        self.builder.triangle(corners.map(|it| vertices[it]), style)?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl Source {
    fn of(source: &Element, part: usize) -> Self {
        let layout = |name| count(source.find(&["technique_common", "accessor"])?, name);
        Self {
            numbers: source.find(&["float_array"]).map(|it| numbers(&it.text)).unwrap_or_default(),
            start: layout("offset").unwrap_or(0),
            stride: layout("stride").unwrap_or(if part == 2 { 2 } else { 3 }),
        }
    }

    fn get<const N: usize>(&self, index: usize) -> Option<[f32; N]> {
        let start = index.checked_mul(self.stride)?.checked_add(self.start)?;
        self.numbers.get(start..)?.first_chunk().copied()
    }
}

impl Inputs {
    /// A vertex needs its position. Any other part that is missing is done without.
    fn vertices(&self, list: &Element) -> Result<Vec<Vertex>, Fault> {
        let index = |word: &str| word.parse().unwrap_or(usize::MAX);
        let indices: Vec<_> = list.text.split_ascii_whitespace().map(index).collect();
        let vertex = |own: &[usize]| {
            let found = |part: usize| {
                self.parts[part].as_ref().map(|(source, offset)| (source, own[*offset]))
            };
            let vector =
                |part| found(part).and_then(|(source, index)| source.get(index)).map(Vec3::from);
            let spot = found(2).and_then(|(source, index)| source.get(index));
            Some(Vertex {
                position: vector(0)?,
                normal: vector(1),
                spot: spot.map_or(Vec2::ZERO, |[across, up]| Vec2::new(across, 1.0 - up)),
                colour: vector(3),
            })
        };
        indices
            .chunks_exact(self.indices_a_vertex.max(1))
            .map(|own| vertex(own).ok_or_else(|| broken(list)))
            .collect()
    }
}

fn count(element: &Element, name: &str) -> Option<usize> {
    element.attribute(name)?.trim().parse().ok()
}

fn broken(list: &Element) -> Fault {
    Fault::at(list.line, msg!("artwork-bad-face"))
}
