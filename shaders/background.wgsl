// The deep colour behind everything, in linear light: slow drifting veils, and a faint lattice of
// dots that marks out the field.

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return to_clip(cover_corner(index) * view.size);
}

const LATTICE = 40.0; // field units between dots

@fragment
fn fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let point = (pixel.xy - view.offset) / view.scale;
    let across = point / view.stage;
    let drift = view.time * 0.07;
    let veil = sin(across.x * 3.1 + drift * 1.3 + 1.4 * sin(across.y * 2.7 - drift));
    let base = view.background.rgb;
    // Swapping channels gives a second hue that always suits the first.
    let tinted = mix(base, base.grb * vec3f(1.25, 0.8, 1.0), 0.5 + 0.5 * veil);
    var color = tinted * mix(1.15, 0.3, saturate(across.y)) * (1.0 + 0.25 * veil);

    let to_dot = length((fract(point / LATTICE) - 0.5) * LATTICE);
    let lattice = saturate((1.1 - to_dot) * view.scale + 0.5);
    let outside = box_distance(point - view.stage / 2.0, view.stage / 2.0, 0.0) * view.scale;
    color *= mix(0.3, 1.0 + 1.1 * lattice, saturate(0.5 - outside));
    return vec4f(color, 1.0);
}
