// Passes the finished picture through a screen effect. It is appended to each file in `effects/`, which supplies
// `fn effect(pixel: vec2f) -> vec3f`: linear light from 0 to 1, at a position in pixels from the top left.

@group(1) @binding(0) var effect_source: texture_2d<f32>;
@group(1) @binding(1) var effect_sampler: sampler;
@group(2) @binding(0) var<uniform> effect_params: array<vec4f, 2>;

// The picture at a position in pixels, as linear light. Past its edges it has the colour of the nearest edge.
fn picture(pixel: vec2f) -> vec3f {
    return textureSampleLevel(effect_source, effect_sampler, pixel / view.size, 0.0).rgb;
}

// One of the numbers that the script gave, counting from 1 as Lua does. One that it did not give is 0.
fn param(number: i32) -> f32 {
    let index = clamp(number - 1, 0, 7);
    return select(0.0, effect_params[index / 4][index % 4], index == number - 1);
}

fn to_field(pixel: vec2f) -> vec2f {
    return (pixel - view.offset) / view.scale;
}

fn to_pixel(point: vec2f) -> vec2f {
    return view.offset + point * view.scale;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return to_clip(cover_corner(index) * view.size);
}

@fragment
fn fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let color = effect(pixel.xy);
    // A driver may assume that no comparison meets a NaN, so this looks at the bits.
    let is_nan = (bitcast<vec3u>(color) & vec3u(0x7fffffffu)) > vec3u(0x7f800000u);
    return vec4f(select(saturate(color), vec3f(0.0), is_nan), 1.0);
}
