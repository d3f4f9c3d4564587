// Fills the picture with a backdrop, darker outside the field. It is appended to each file in
// `backdrops/`, which supplies `fn backdrop(point: vec2f) -> vec3f`: linear light at a point in field units.

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return to_clip(cover_corner(index) * view.size);
}

@fragment
fn fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let point = (pixel.xy - view.offset) / view.scale;
    let outside = box_distance(point - view.stage / 2.0, view.stage / 2.0, 0.0) * view.scale;
    let color = clamp(backdrop(point), vec3f(0.0), vec3f(2.0)) * mix(0.3, 1.0, saturate(0.5 - outside));
    return vec4f(color, 1.0);
}
