// This file is appended to each of the other shaders. WGSL allows declarations in any order, and appending keeps the
// line numbers in their error messages correct.

struct View {
    background: vec4f, // linear light
    size: vec2f,       // the size of the render target, in pixels
    offset: vec2f,     // pixel = offset + scale × position
    stage: vec2f,      // the field's size, in field units
    scale: f32,
    time: f32,         // seconds
    glow: f32,
    confined: u32,     // 1 if sparks show only within the stage
    outlined: u32,     // 1 if the stage has an outline
    side_count: u32,
    outline_circle: vec4f,           // the centre and radius of a circle inside the outline; with no sides, the outline
    outline_sides: array<vec4f, 64>, // each side's outward normal, and how far it is from the origin along that
}

@group(0) @binding(0) var<uniform> view: View;

fn to_clip(pixel: vec2f) -> vec4f {
    return vec4f((2.0 * pixel / view.size - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}

// The six vertices of a square from -1 to 1.
fn square_corner(index: u32) -> vec2f {
    return vec2f(f32((0x16u >> index) & 1u), f32((0x34u >> index) & 1u)) * 2.0 - 1.0;
}

// The three vertices of a triangle that covers the render target, in coordinates where the target runs from 0 to 1.
fn cover_corner(index: u32) -> vec2f {
    return 2.0 * vec2f(f32(index & 1u), f32(index >> 1u));
}

// Signed distance from a rounded box about the origin: negative inside.
fn box_distance(point: vec2f, half_size: vec2f, radius: f32) -> f32 {
    let past_core = abs(point) - half_size + radius;
    return length(max(past_core, vec2f(0.0))) + min(max(past_core.x, past_core.y), 0.0) - radius;
}

// Signed distance from the stage's outline, in field units: negative inside. The stage must have one.
fn stage_outline_distance(point: vec2f) -> f32 {
    let past_circle = length(point - view.outline_circle.xy) - view.outline_circle.z;
    // Most points are well inside the circle. For those it is enough to know that, so the sides are skipped.
    let count = select(view.side_count, 0u, past_circle * view.scale < -1.0);
    var outside = select(past_circle, -1e9, count > 0u);
    for (var index = 0u; index < count; index++) {
        let side = view.outline_sides[index];
        outside = max(outside, dot(point, side.xy) - side.z);
    }
    return outside;
}
