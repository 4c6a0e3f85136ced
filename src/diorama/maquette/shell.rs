use crate::figure::Weights;
use crate::figure::solid::Mesh;
use glam::Affine3A;
use std::ops::Range;

/// A mesh whose triangles are in groups, each of which takes one colour.
#[derive(Default)]
pub struct Shell {
    /// What sort of thing it is.
    pub name: &'static str,
    pub mesh: Mesh,
    /// Each one's vertices, and its triangles. No two share any.
    pub groups: Vec<[Range<usize>; 2]>,
    /// For each vertex, or for none if it has no skeleton.
    pub weights: Vec<Weights>,
}

impl Shell {
    pub(super) fn of(
        name: &'static str,
        groups: impl Iterator<Item = (Mesh, Vec<Weights>)>,
    ) -> Self {
        let mut shell = Self { name, ..Self::default() };
        for (mesh, weights) in groups {
            let (vertex, triangle) = (shell.mesh.positions.len(), shell.mesh.triangles.len());
            shell.mesh.append(&mesh, Affine3A::IDENTITY);
            shell
                .groups
                .push([vertex..shell.mesh.positions.len(), triangle..shell.mesh.triangles.len()]);
            shell.weights.extend(weights);
        }
        shell
    }
}
