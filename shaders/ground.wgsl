// The underlay draws everything that lies under the quads, in one pass: a still backdrop, the low tier's glow, the
// mosaic (a level's bricks drawn as one texture), and the splats (dots and embers from particles.wgsl).
// Each pipeline turns on only the layers that it needs, because a software driver runs both sides of every branch.
// The result is linear light with premultiplied alpha.

override STILL = false;
override HALO = false;
override MOSAIC = false;
override SPLATS = false;

const SPLAT_RANGE = 4.0; // This must match particles.wgsl.
const OUTSIDE_LIGHT = 0.3; // This must match background.wgsl.
const TILE_LIGHT = 0.8;
const EDGE_LIGHT = 1.1;  // extra light for a tile with nothing below it

struct Ground {
    resting_offset: vec2f, // With `resting_scale`, the view in which the texture `still` was drawn.
    corner: vec2f,         // The corner of the mosaic's first cell. This, `pitch` and `gap` are in field units.
    pitch: vec2f,
    gap: f32,
    age: f32,              // seconds since the mosaic began to fade in
    cells: vec2f,
    resting_scale: f32,
}

@group(1) @binding(0) var<uniform> ground: Ground;
@group(1) @binding(1) var still: texture_2d<f32>;
@group(1) @binding(2) var halo: texture_2d<f32>;   // This, `mosaic` and `splats` hold square roots of light.
@group(1) @binding(3) var mosaic: texture_2d<f32>;
@group(1) @binding(4) var splats: texture_2d<f32>;
@group(1) @binding(5) var bilinear: sampler;

// Values that come from the uniforms are computed for each vertex and passed on, because a software driver reads
// uniforms slowly.
struct Pixel {
    @builtin(position) position: vec4f,
    // xy: the position in `still`, in pixels. zw: the position in `halo`, from 0 to 1.
    @location(0) places: vec4f,
    // xy: the position in the mosaic, in cells. zw: the offset from where the fade-in starts, as a fraction of the
    // field's size.
    @location(1) tiled: vec4f,
    // xy: the last pixel of `still`. zw: a cell's size, as a fraction of the mosaic's.
    @location(2) @interpolate(flat) limits: vec4f,
    // xy: a cell's size in pixels. z: half the gap, in pixels. w: the mosaic's age.
    @location(3) @interpolate(flat) cell: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Pixel {
    let pixel = cover_corner(index) * view.size;
    let point = (pixel - view.offset) / view.scale;
    return Pixel(
        to_clip(pixel),
        vec4f(ground.resting_offset + point * ground.resting_scale, cover_corner(index)),
        vec4f((point - ground.corner) / ground.pitch, point / view.stage - vec2f(0.5, 0.1)),
        vec4f(view.size - 0.5, 1.0 / ground.cells),
        vec4f(ground.pitch * view.scale, 0.5 * ground.gap * view.scale, ground.age),
    );
}

fn tile(pixel: Pixel) -> vec4f {
    let at = pixel.tiled.xy;
    let pixels = pixel.cell.xy;
    // Neighbours blend only across one pixel, so that tiles stay crisp at any size.
    let nearest = round(at);
    let crisp = nearest + clamp((at - nearest) * max(pixels, vec2f(1.0)), vec2f(-0.5), vec2f(0.5));
    let stored = textureSampleLevel(mosaic, bilinear, crisp * pixel.limits.zw, 0.0);

    // Gaps and shading would shimmer on tiles of a few pixels, so there they are averaged away.
    let detail = smoothstep(2.0, 6.0, pixels.y);
    let to_edge = abs(at - nearest) * pixels;
    let half_gap = pixel.cell.z;
    let gap = saturate(0.5 + half_gap - to_edge) - saturate(0.5 - half_gap - to_edge);
    let solid = 1.0 - mix(half_gap / pixels, gap, detail);
    var light = TILE_LIGHT + 0.4 * detail * (0.5 - fract(at.y));
    if !DIRECT {
        let below = textureSampleLevel(mosaic, bilinear, (crisp + vec2f(0.0, 1.0)) * pixel.limits.zw, 0.0);
        light += EDGE_LIGHT * (1.0 - below.a);
    }

    // The tiles fade in as a wave that spreads from the top middle of the field.
    let arrived = saturate((pixel.cell.w - 0.6 * length(pixel.tiled.zw)) / 0.4);
    let color = stored.rgb * stored.rgb * light / max(stored.a, 1e-3);
    return vec4f(color, stored.a) * (solid.x * solid.y * min(0.15 + 1.5 * arrived, 1.0));
}

@fragment
fn fragment(pixel: Pixel) -> @location(0) vec4f {
    var color = vec4f(0.0);
    if STILL {
        let resting = clamp(pixel.places.xy, vec2f(0.0), pixel.limits.xy);
        color = vec4f(textureLoad(still, vec2i(resting), 0).rgb, 1.0);
    }
    if MOSAIC {
        let over = tile(pixel);
        color = over + color * (1.0 - over.a);
    }
    if SPLATS {
        let stored = textureLoad(splats, vec2i(pixel.position.xy), 0);
        color = mix(color, vec4f(stored.rgb * stored.rgb * SPLAT_RANGE, 1.0), stored.a);
    }
    if SPLATS || MOSAIC {
        color = vec4f(for_target(color.rgb), color.a);
    }
    if HALO {
        let stored = textureSampleLevel(halo, bilinear, pixel.places.zw, 0.0).rgb;
        color += vec4f(stored * stored, 0.0);
    }
    return color;
}

// The backdrop is already darker outside the stage's rectangle. This pass makes it as dark outside the outline.
@vertex
fn surround_vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    let half_size = view.stage * view.scale / 2.0;
    return to_clip(view.offset + half_size + square_corner(index) * (half_size + 1.0));
}

@fragment
fn surround(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let point = (pixel.xy - view.offset) / view.scale;
    let outside_stage = box_distance(point - view.stage / 2.0, view.stage / 2.0, 0.0);
    let outside = vec2f(outside_stage, max(outside_stage, stage_outline_distance(point))) * view.scale;
    let light = mix(vec2f(OUTSIDE_LIGHT), vec2f(1.0), saturate(0.5 - outside));
    return vec4f(0.0, 0.0, 0.0, 1.0 - light.y / light.x);
}
