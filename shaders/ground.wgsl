// All that lies under the quads, in one pass: a still backdrop, the low tier's glow, the mosaic, and
// the dots and embers. A pipeline turns on only what it needs, since a software driver pays for every
// branch. The result is linear light with premultiplied alpha.

override STILL = false;
override HALO = false;
override MOSAIC = false;
override SPLATS = false;

const SPLAT_RANGE = 4.0; // as in particles.wgsl
const TILE_LIGHT = 0.8;
const EDGE_LIGHT = 1.1;  // more, for a tile with nothing below it

struct Ground {
    resting_offset: vec2f, // the view that `still` was drawn in
    corner: vec2f,         // of the mosaic's first cell, in field units like the next two
    pitch: vec2f,
    gap: f32,
    age: f32,              // seconds since the mosaic began to arrive
    cells: vec2f,
    resting_scale: f32,
}

@group(1) @binding(0) var<uniform> ground: Ground;
@group(1) @binding(1) var still: texture_2d<f32>;
@group(1) @binding(2) var halo: texture_2d<f32>;   // square roots of light, as are the next two
@group(1) @binding(3) var mosaic: texture_2d<f32>;
@group(1) @binding(4) var splats: texture_2d<f32>;
@group(1) @binding(5) var bilinear: sampler;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return to_clip(cover_corner(index) * view.size);
}

fn tile(point: vec2f) -> vec4f {
    let at = (point - ground.corner) / ground.pitch;
    let pixels = ground.pitch * view.scale;
    // Neighbours blend only across one pixel, so that tiles stay crisp at any size.
    let nearest = round(at);
    let crisp = nearest + clamp((at - nearest) * max(pixels, vec2f(1.0)), vec2f(-0.5), vec2f(0.5));
    let stored = textureSampleLevel(mosaic, bilinear, crisp / ground.cells, 0.0);

    // Gaps and shading would shimmer on tiles of a few pixels, so there they are averaged away.
    let detail = smoothstep(2.0, 6.0, pixels.y);
    let to_edge = abs(at - nearest) * pixels;
    let half_gap = 0.5 * ground.gap * view.scale;
    let gap = saturate(0.5 + half_gap - to_edge) - saturate(0.5 - half_gap - to_edge);
    let solid = 1.0 - mix(0.5 * ground.gap / ground.pitch, gap, detail);
    var light = TILE_LIGHT + 0.4 * detail * (0.5 - fract(at.y));
    if !DIRECT {
        let below = textureSampleLevel(mosaic, bilinear, (crisp + vec2f(0.0, 1.0)) / ground.cells, 0.0);
        light += EDGE_LIGHT * (1.0 - below.a);
    }

    // They appear in a wave from the top middle.
    let arrived = saturate((ground.age - 0.6 * distance(point / view.stage, vec2f(0.5, 0.1))) / 0.4);
    let color = stored.rgb * stored.rgb * light / max(stored.a, 1e-3);
    return vec4f(color, stored.a) * (solid.x * solid.y * min(0.15 + 1.5 * arrived, 1.0));
}

@fragment
fn fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let point = (pixel.xy - view.offset) / view.scale;
    var color = vec4f(0.0);
    if STILL {
        let resting = clamp(ground.resting_offset + point * ground.resting_scale, vec2f(0.0), view.size - 0.5);
        color = vec4f(textureLoad(still, vec2i(resting), 0).rgb, 1.0);
    }
    if MOSAIC {
        let over = tile(point);
        color = over + color * (1.0 - over.a);
    }
    if SPLATS {
        let stored = textureLoad(splats, vec2i(pixel.xy), 0);
        color = mix(color, vec4f(stored.rgb * stored.rgb * SPLAT_RANGE, 1.0), stored.a);
    }
    if SPLATS || MOSAIC {
        color = vec4f(for_target(color.rgb), color.a);
    }
    if HALO {
        let stored = textureSampleLevel(halo, bilinear, pixel.xy / view.size, 0.0).rgb;
        color += vec4f(stored * stored, 0.0);
    }
    return color;
}
