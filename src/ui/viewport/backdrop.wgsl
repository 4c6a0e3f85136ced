// An artist's scenery. This follows solid.wgsl in one module.

@group(2) @binding(0) var picture: texture_2d<f32>;
@group(2) @binding(1) var repeating: sampler;

struct Paint {
    @location(7) spot: vec2f,
    // With no opacity, the clear parts of the picture are holes.
    @location(8) colour: vec4f,
}

struct Painted {
    @builtin(position) screen: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    @location(2) colour: vec4f,
    @location(3) spot: vec2f,
}

fn painted(corner: Corner, paint: Paint, onto: mat4x4f) -> Painted {
    let world = place(corner);
    let normal = mat3x3f(corner.x, corner.y, corner.z) * corner.normal;
    return Painted(onto * vec4f(world, 1.0), world, normalize(normal), paint.colour, paint.spot);
}

@vertex
fn backdrop_from_sun(corner: Corner, paint: Paint) -> Painted {
    return painted(corner, paint, view.to_sun);
}

@vertex
fn backdrop_from_eye(corner: Corner, paint: Paint) -> Painted {
    return painted(corner, paint, view.to_screen);
}

fn colour_of(surface: Painted) -> vec3f {
    let texel = textureSample(picture, repeating, surface.spot);
    if surface.world.y > view.sky.w || texel.a + surface.colour.a < 0.5 {
        discard;
    }
    return texel.rgb * surface.colour.rgb;
}

@fragment
fn backdrop_shadow(surface: Painted) {
    _ = colour_of(surface);
}

@fragment
fn backdrop_shade(surface: Painted, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
    let normal = select(-surface.normal, surface.normal, is_front);
    return shaded(Surface(surface.screen, surface.world, normal, vec4f(colour_of(surface), 1.0)));
}
