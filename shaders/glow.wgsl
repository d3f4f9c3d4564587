// Glow, and the step from linear light to the display's range. What is brighter than THRESHOLD is
// halved in size again and again, then spread back up with each size blended in: a wide, smooth
// blur for a few samples a pixel, in the manner of Marius Bjørge's dual filter.

const THRESHOLD = 0.85;
const STRENGTH = 1.15;
const REACH = 0.62;    // how much of each size comes from the smaller ones
const SHOULDER = 0.75; // light above this is eased towards 1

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

// The mean of four samples, `texels` away along the diagonals.
fn around(uv: vec2f, texels: f32) -> vec3f {
    let step = texels / vec2f(textureDimensions(picture));
    let flipped = vec2f(step.x, -step.y);
    return (tap(uv + step) + tap(uv - step) + tap(uv + flipped) + tap(uv - flipped)) / 4.0;
}

fn peak(color: vec3f) -> f32 {
    return max(color.r, max(color.g, color.b));
}

@fragment
fn extract(pixel: Pixel) -> @location(0) vec4f {
    // Capped, so that a heap of sparks cannot white out the screen.
    let color = min(tap(pixel.uv), vec3f(8.0));
    let brightness = peak(color);
    let excess = max(brightness - THRESHOLD, 0.0) + 0.12 * smoothstep(0.3, THRESHOLD, brightness);
    return vec4f(color * excess / max(brightness, 1e-4), 1.0);
}

@fragment
fn shrink(pixel: Pixel) -> @location(0) vec4f {
    return vec4f(around(pixel.uv, 0.8), 1.0);
}

@fragment
fn spread(pixel: Pixel) -> @location(0) vec4f {
    return vec4f(around(pixel.uv, 0.6), 1.0) * REACH;
}

@fragment
fn compose(pixel: Pixel) -> @location(0) vec4f {
    let halo = textureSampleLevel(blurred, blurred_sampler, pixel.uv, 0.0).rgb;
    let light = textureLoad(picture, vec2i(pixel.position.xy), 0).rgb + halo * STRENGTH * view.glow;

    // Keep the hue as far as possible, and let only very bright light run to white.
    let brightness = max(peak(light), 1e-4);
    let over = max(brightness - SHOULDER, 0.0);
    let shown = min(brightness, SHOULDER) + (1.0 - SHOULDER) * over / (over + 1.0 - SHOULDER);
    let color = mix(light * shown / brightness, vec3f(shown), smoothstep(1.2, 6.0, brightness));

    // A fraction of a display step of noise keeps dark gradients from banding.
    let noise = fract(dot(pixel.position.xy, vec2f(0.7548777, 0.5698403))) - 0.5;
    return vec4f(max(color + noise * sqrt(color) / 128.0, vec3f(0.0)), 1.0);
}
