// Slow drifting veils of the background colour, and a faint lattice of dots. In linear light.

const LATTICE = 40.0; // field units between dots

fn backdrop(point: vec2f) -> vec3f {
    let across = point / view.stage;
    let drift = view.time * 0.07;
    let veil = sin(across.x * 3.1 + drift * 1.3 + 1.4 * sin(across.y * 2.7 - drift));
    let base = view.background.rgb;
    // Swapping channels gives a second hue that always suits the first.
    let tinted = mix(base, base.grb * vec3f(1.25, 0.8, 1.0), 0.5 + 0.5 * veil);
    let color = tinted * mix(1.15, 0.3, saturate(across.y)) * (1.0 + 0.25 * veil);

    let to_dot = length((fract(point / LATTICE) - 0.5) * LATTICE);
    let inside = f32(all(across == saturate(across)));
    return color * (1.0 + 1.1 * inside * saturate((1.1 - to_dot) * view.scale + 0.5));
}
