struct View {
    to_screen: mat4x4f,
    to_sun: mat4x4f,
    // The direction of the sun, and the size of a texel of its shadow map in metres.
    sun: vec4f,
}

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var shadows: texture_depth_2d;
@group(1) @binding(1) var nearer: sampler_comparison;

struct Corner {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) x: vec3f,
    @location(3) y: vec3f,
    @location(4) z: vec3f,
    @location(5) origin: vec3f,
    @location(6) colour: vec4f,
}

struct Surface {
    @builtin(position) screen: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    @location(2) colour: vec3f,
}

fn place(corner: Corner) -> vec3f {
    return mat3x3f(corner.x, corner.y, corner.z) * corner.position + corner.origin;
}

@vertex
fn from_sun(corner: Corner) -> @builtin(position) vec4f {
    return view.to_sun * vec4f(place(corner), 1.0);
}

@vertex
fn from_eye(corner: Corner) -> Surface {
    // The cofactors turn normals rightly however a shape is stretched.
    let cofactors = mat3x3f(cross(corner.y, corner.z), cross(corner.z, corner.x), cross(corner.x, corner.y));
    let world = place(corner);
    let colour = pow(corner.colour.rgb, vec3f(2.2));
    return Surface(view.to_screen * vec4f(world, 1.0), world, normalize(cofactors * corner.normal), colour);
}

fn sunlight(world: vec3f, normal: vec3f) -> f32 {
    let seen = view.to_sun * vec4f(world + normal * view.sun.w * 2.5, 1.0);
    let centre = seen.xy * vec2f(0.5, -0.5) + 0.5;
    let step = 0.9 / f32(textureDimensions(shadows).x);
    var lit = 0.0;
    for (var tap = 0; tap < 4; tap++) {
        let offset = vec2f(f32(tap % 2), f32(tap / 2)) * 2.0 - 1.0;
        lit += textureSampleCompareLevel(shadows, nearer, centre + offset * step, seen.z - 0.0005);
    }
    return select(lit / 4.0, 1.0, any(abs(seen.xy) > vec2f(1.0)) || seen.z > 1.0);
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
    let normal = normalize(surface.normal);
    let sky = mix(vec3f(0.5, 0.45, 0.4), vec3f(0.62, 0.64, 0.69), normal.y * 0.5 + 0.5);
    let sun = vec3f(0.56, 0.52, 0.44) * max(dot(normal, view.sun.xyz), 0.0) * sunlight(surface.world, normal);
    return vec4f(pow(surface.colour * (sky + sun), vec3f(1.0 / 2.2)), 1.0);
}
