// The power that takes the picture's colours to those of the window.
override gamma: f32 = 1.0;

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;

struct Corner {
    @builtin(position) screen: vec4f,
    @location(0) spot: vec2f,
}

// One triangle that covers the view.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> Corner {
    let spot = vec2f(f32(index % 2u), f32(index / 2u)) * 2.0;
    return Corner(vec4f(spot * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), spot);
}

@fragment
fn copy(corner: Corner) -> @location(0) vec4f {
    return vec4f(pow(textureSample(picture, nearest, corner.spot).rgb, vec3f(gamma)), 1.0);
}
