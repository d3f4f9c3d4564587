// Glow (bloom), and the tone mapping from linear light to the display's range.
// Light brighter than THRESHOLD is downsampled to half size repeatedly, then upsampled again with each level blended
// in. This gives a wide, smooth blur for a few samples a pixel, in the manner of Marius Bjørge's dual filter.

const STRENGTH = 1.15;
// The low tier's glow is weaker. It has only the wide blur, so at full strength it would look like haze.
const HALO_STRENGTH = 0.7;
const REACH = 0.62; // how much of each level of the blur comes from the smaller levels

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;
@group(2) @binding(0) var blurred: texture_2d<f32>;
@group(2) @binding(1) var blurred_sampler: sampler;

struct Pixel {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Pixel {
    let uv = cover_corner(index);
    return Pixel(to_clip(uv * view.size), uv);
}

fn tap(uv: vec2f) -> vec3f {
    return textureSampleLevel(picture, picture_sampler, uv, 0.0).rgb;
}

// The mean of four samples, each `texels` away along a diagonal.
fn around(uv: vec2f, texels: f32) -> vec3f {
    let step = texels / vec2f(textureDimensions(picture));
    let flipped = vec2f(step.x, -step.y);
    return (tap(uv + step) + tap(uv - step) + tap(uv + flipped) + tap(uv - flipped)) / 4.0;
}

@fragment
fn extract(pixel: Pixel) -> @location(0) vec4f {
    return vec4f(glowing(tap(pixel.uv)), 1.0);
}

@fragment
fn shrink(pixel: Pixel) -> @location(0) vec4f {
    return vec4f(around(pixel.uv, 0.8), 1.0);
}

@fragment
fn spread(pixel: Pixel) -> @location(0) vec4f {
    return vec4f(around(pixel.uv, 0.6), 1.0) * REACH;
}

// The low tier's glow. It is stored as the square root of the light, which eight bits can hold without banding.
@fragment
fn halo(pixel: Pixel) -> @location(0) vec4f {
    let light = tap(pixel.uv) * HALO_STRENGTH * view.glow;
    return vec4f(sqrt(light / (1.0 + peak(light))), 1.0);
}

@fragment
fn compose(pixel: Pixel) -> @location(0) vec4f {
    let glow = textureSampleLevel(blurred, blurred_sampler, pixel.uv, 0.0).rgb;
    let light = textureLoad(picture, vec2i(pixel.position.xy), 0).rgb + glow * STRENGTH * view.glow;
    let color = tone(light);

    // Dither by a fraction of a display step, so that dark gradients do not band.
    let noise = fract(dot(pixel.position.xy, vec2f(0.7548777, 0.5698403))) - 0.5;
    return vec4f(max(color + noise * sqrt(color) / 128.0, vec3f(0.0)), 1.0);
}
