use glam::Vec3;

/// Fills a flat outline, which may be concave. Any holes follow it, and start at these places.
pub(super) fn triangles(points: &[Vec3], holes: &[usize]) -> Vec<[usize; 3]> {
    if points.len() == 3 {
        return vec![[0, 1, 2]];
    }
    let outline = &points[..holes.first().map_or(points.len(), |&first| first)];
    let Some(&origin) = outline.first() else { return Vec::new() };
    let area: Vec3 =
        outline.array_windows().map(|&[one, next]| (one - origin).cross(next - origin)).sum();
    let is_sound = points.iter().all(|at| (*at - origin).is_finite());
    let Some(normal) = area.try_normalize().filter(|_| is_sound) else { return Vec::new() };
    let (across, up) = normal.any_orthonormal_pair();
    let flat = points
        .iter()
        .map(|&at| [across, up].map(|axis| (at - origin).as_dvec3().dot(axis.as_dvec3())));
    let mut corners = Vec::new();
    earcut::Earcut::new().earcut(flat, holes, &mut corners);
    corners.as_chunks().0.to_vec()
}

#[cfg(test)]
#[test]
fn a_notch_and_a_hole_stay_open() {
    let area = |outline: &[(f32, f32)], holes| {
        let points: Vec<_> = outline.iter().map(|&(y, z)| Vec3::new(1.0, y, z)).collect();
        let corners = triangles(&points, holes).into_iter().map(|all| all.map(|it| points[it]));
        corners.map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum::<f32>()
    };
    assert_eq!(area(&[(2., 0.), (2., 1.), (1., 1.), (1., 2.), (0., 2.), (0., 0.)], &[]), 3.0);
    let framed = [(0., 0.), (3., 0.), (3., 3.), (0., 3.), (1., 1.), (2., 1.), (2., 2.), (1., 2.)];
    assert_eq!(area(&framed, &[4]), 8.0);
}
