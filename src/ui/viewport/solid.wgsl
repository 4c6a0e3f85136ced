struct View {
    to_screen: mat4x4f,
    to_sun: mat4x4f,
    // The direction of the sun, which shrinks to nothing at night, and the size of a texel of its shadow map in metres.
    sun: vec4f,
    // Each is followed by a distance from the focus: where the haze begins, and where it is whole.
    eye: vec4f,
    focus: vec4f,
    // Followed by the height above which a backdrop is left out.
    sky: vec4f,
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
    @location(2) colour: vec4f,
}

fn place(corner: Corner) -> vec3f {
    return mat3x3f(corner.x, corner.y, corner.z) * corner.position + corner.origin;
}

@vertex
fn from_sun(corner: Corner) -> @builtin(position) vec4f {
    // The ground shades nothing, and is put out of the sun's sight.
    return select(view.to_sun * vec4f(place(corner), 1.0), vec4f(2.0, 2.0, 2.0, 1.0), corner.colour.a == 0.0);
}

@vertex
fn from_eye(corner: Corner) -> Surface {
    // The cofactors turn normals rightly however a shape is stretched.
    let cofactors = mat3x3f(cross(corner.y, corner.z), cross(corner.z, corner.x), cross(corner.x, corner.y));
    let world = place(corner);
    return Surface(view.to_screen * vec4f(world, 1.0), world, normalize(cofactors * corner.normal), corner.colour);
}

fn sunlight(world: vec3f, normal: vec3f) -> f32 {
    let seen = view.to_sun * vec4f(world + normal * view.sun.w * 2.5, 1.0);
    let centre = seen.xy * vec2f(0.5, -0.5) + 0.5;
    let step = 1.0 / f32(textureDimensions(shadows).x);
    var lit = 0.0;
    for (var tap = 0; tap < 4; tap++) {
        let offset = vec2f(f32(tap % 2), f32(tap / 2)) * 2.0 - 1.0;
        lit += textureSampleCompareLevel(shadows, nearer, centre + offset * step, seen.z - 0.0004);
    }
    // Shadows fade out toward the edge of their map.
    return mix(lit / 4.0, 1.0, smoothstep(0.85, 1.0, max(abs(seen.x), abs(seen.y))));
}

fn haze(world: vec3f) -> f32 {
    return smoothstep(view.eye.w, view.focus.w * 0.95, distance(world, view.focus.xyz));
}

// Faint patches, by which the eye can tell that the camera moves.
fn mottle(spot: vec2f) -> f32 {
    let waves = abs(fract(vec3f(dot(spot, vec2f(0.21, 0.13)), dot(spot, vec2f(-0.11, 0.29)), dot(spot, vec2f(0.37, -0.31)))) - 0.5);
    return 1.0 + 0.06 * (smoothstep(0.4, 1.1, waves.x + waves.y + waves.z) - 0.5) / (1.0 + view.eye.w * 0.02);
}

// Light is worked out with a gamma of 2, which costs a square and a root.
fn shaded(surface: Surface) -> vec4f {
    let normal = normalize(surface.normal);
    let sky = mix(vec3f(0.42, 0.38, 0.33), vec3f(0.5, 0.53, 0.59), normal.y * 0.5 + 0.5);
    let sun = vec3f(0.56, 0.52, 0.43) * max(dot(normal, view.sun.xyz), 0.0) * sunlight(surface.world, normal);
    // A soft light from the camera keeps faces readable from any side, and the more so the darker they are.
    let paint = surface.colour.rgb * surface.colour.rgb;
    let facing = max(dot(normal, normalize(view.eye.xyz - surface.world)), 0.0);
    let fill = facing * surface.colour.a * (0.2 + 0.45 * (1.0 - smoothstep(0.05, 0.5, max(paint.r, paint.b))));
    let patches = select(1.0, mottle(surface.world.xz), surface.colour.a == 0.0);
    let hour = mix(vec3f(0.2, 0.25, 0.45), vec3f(1.0), min(length(view.sun.xyz), 1.0));
    let light = sqrt(paint * ((sky + fill) * hour + sun) * patches);
    return vec4f(mix(light, view.sky.rgb, haze(surface.world)), 1.0);
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
    return shaded(surface);
}

@fragment
fn tint(surface: Surface) -> @location(0) vec4f {
    return vec4f(surface.colour.rgb, surface.colour.a * (1.0 - haze(surface.world)));
}
