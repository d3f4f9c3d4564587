// A forest at night: rows of trunks in drifting mist, and the moon through a gap in the canopy. In linear light.

const MOON = vec2f(540.0, 84.0);
const MOON_RADIUS = 44.0;
const MOONLIGHT = vec3f(0.010, 0.038, 0.029);

// The distance from a row of trees with forks and roots. The nearer the row, the wider its clearing.
fn trees(point: vec2f, ground: f32, size: f32, seed: f32) -> f32 {
    let period = 170.0 * size;
    let along = point.x / period + seed * 0.43;
    let random = hash(vec2f(floor(along), seed));
    let aside = abs((floor(along) + 0.5 - seed * 0.43) * period - 470.0);
    let rise = (ground - point.y) / size;
    let bend = 7.0 * wave(rise / 470.0 + random.x) + 1.2 * wave(rise / 97.0 + random.y);
    let x = (fract(along) - 0.5) * 170.0 + 56.0 * (random.y - 0.5) + bend;
    let width = (8.0 + 7.0 * random.z) / (1.0 + max(rise, 0.0) / 900.0) + 330.0 / (max(rise, 0.0) + 16.0);

    let past_fork = rise - (190.0 + 90.0 * random.w) / sqrt(size) - select(0.0, 55.0, (x > 0.0) == (random.x > 0.5));
    let climb = max(past_fork, 0.0);
    let spread = 52.0 * climb / (climb + 70.0) + 1.5 * wave(climb / 63.0);
    let bough = max(0.85 * abs(abs(x) - spread) - 0.5 * width / (1.0 + climb / 110.0), -past_fork);
    return select(size * min(abs(x) - width, bough), 99.0, aside < 215.0 * size - 60.0);
}

// The distance from the nearest of a scatter of leaves, which crowd together where `depth` is negative.
fn leaves(place: vec2f, depth: f32, seed: f32) -> f32 {
    let random = hash(floor(place) + seed);
    let axis = normalize(random.xy - vec2f(0.5, -0.1));
    let offset = fract(place) - 0.5;
    let leaf = vec2f(dot(offset, axis), dot(offset, vec2f(-axis.y, axis.x)));
    return select(9.0, abs(leaf.y) - 0.23 + 0.95 * leaf.x * leaf.x, depth < random.z);
}

// How much a layer of foliage covers this point. It hangs down to `edge`, with a gap around the moon.
fn canopy(point: vec2f, edge: f32, size: f32, seed: f32) -> f32 {
    if point.y > edge + 35.0 + 3.0 * size {
        return 0.0;
    }
    let stirred = point + vec2f(2.0 * size * wave(view.time / 11.0 + point.x / 700.0 + seed * 0.3), 0.0);
    var hidden = 0.0;
    var turn = mat2x2f(0.94, 0.34, -0.34, 0.94);
    for (var scatter = 0; scatter < 3; scatter++) {
        let place = stirred * turn / size;
        // Foliage is sampled at the cell's centre, so that a leaf is drawn whole or not at all.
        let at = turn * (floor(place) + 0.5) * size;
        let gap = leaves(place, foliage(at, edge, seed) / (2.0 * size), seed * 17.0 + f32(scatter) * 101.0);
        hidden = max(hidden, cover(gap * size, 0.6));
        turn *= mat2x2f(0.85, 0.527, -0.527, 0.85);
    }
    return hidden;
}

// How far a point is below a layer of foliage.
fn foliage(point: vec2f, edge: f32, seed: f32) -> f32 {
    let parting = falloff(vec2f((point.x - MOON.x) / 290.0, 0.0));
    let boughs = 22.0 * wave(point.x / 263.0 + seed * 0.4) + 13.0 * wave(point.x / 97.0 + seed * 0.7);
    return point.y - edge + 1.1 * edge * parting + 50.0 * parting + boughs;
}

// The distance from a bank of earth with grass on it.
fn bank(point: vec2f, ground: f32, size: f32) -> f32 {
    if point.y < ground - 40.0 * size {
        return 99.0;
    }
    let x = point.x / size + ground * 7.0;
    let below = (point.y - ground) / size + 10.0 * wave(x / 530.0) + 4.0 * wave(x / 170.0);
    let lean = x + 0.45 * below * wave(x / 47.0);
    let tufts = 8.0 + 5.0 * wave(x / 83.0) + 3.0 * wave(x / 19.0);
    return size * 0.4 * (-below - tufts * abs(2.0 * fract(lean / 5.0) - 1.0));
}

fn backdrop(point: vec2f) -> vec3f {
    let base = view.background.rgb;
    let from_moon = point - MOON;
    let halo = falloff(from_moon / 400.0);
    let drift = point.x / 640.0 + view.time * 0.008;
    let wisps = wave(point.y / 120.0 + 0.3 * wave(drift) + 0.12 * wave(point.x / 270.0 - view.time * 0.013));
    let mist = falloff(vec2f((point.x - 460.0) / 900.0, (point.y - 430.0) / 130.0)) * (1.0 + 0.22 * wisps);
    let air = base * 0.7 + MOONLIGHT * (0.7 * halo + 0.36 * mist);

    let mottle = from_moon / 47.0 + 0.2 * vec2f(wave(from_moon.y / 59.0), wave(from_moon.x / 43.0));
    let seas = 0.86 + 0.14 * wave(mottle.x * 0.8 + 0.2) * wave(mottle.y * 0.7);
    var color = air + MOONLIGHT * 0.45 * falloff(from_moon / 110.0);
    color = mix(color, vec3f(0.046, 0.102, 0.076) * seas, cover(length(from_moon) - MOON_RADIUS, 1.5));

    let far = cover(min(trees(point, 450.0, 0.36, 1.0), bank(point, 448.0, 0.4)), 1.6);
    color = mix(color, air * mix(0.74, 0.9, saturate(mist)), far * smoothstep(55.0, 170.0, length(from_moon)));
    let third = min(min(trees(point, 490.0, 0.62, 2.0), bank(point, 486.0, 0.7)), foliage(point, 165.0, 1.0) + 26.0);
    color = mix(color, air * mix(0.52, 0.76, saturate(mist)), max(cover(third, 1.0), canopy(point, 165.0, 13.0, 1.0)));
    let second = min(trees(point, 540.0, 1.0, 3.0), bank(point, 536.0, 1.1));
    color = mix(color, base * 0.12 + air * mix(0.3, 0.46, saturate(mist)), cover(second, 0.5));

    let slant = from_moon.x / (length(from_moon) + abs(from_moon.y) + 1.0);
    let sweep = view.time * 0.006;
    let beams = saturate(0.3 + 0.45 * wave(slant * 5.3 + sweep) + 0.3 * wave(slant * 12.1 - 1.8 * sweep));
    color += MOONLIGHT * 0.6 * beams * beams * halo * smoothstep(10.0, 170.0, from_moon.y);

    let first = min(min(trees(point, 605.0, 1.7, 4.0), bank(point, 598.0, 1.7)), foliage(point, 75.0, 2.0) + 40.0);
    return mix(color, base * 0.17 + air * 0.08, max(cover(first, 0.0), canopy(point, 75.0, 24.0, 2.0)));
}
