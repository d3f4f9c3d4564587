// A black hole in a nebula: its disc, the ring of the disc's far side, and faint stars bent round it. In linear light.

const HOLE = vec2f(470.0, 285.0);
const RADIUS = 84.0;
const TILT = mat2x2f(0.966, 0.259, -0.259, 0.966);
const ROSE = vec3f(0.046, 0.008, 0.040);
const BLUE = vec3f(0.003, 0.017, 0.046);
const DISC = vec3f(0.074, 0.032, 0.098);

// Four independent channels of smooth value noise, each from 0 to 1.
fn noise(place: vec2f) -> vec4f {
    let cell = floor(place);
    let blend = smoothstep(vec2f(0.0), vec2f(1.0), place - cell);
    let upper = mix(hash(cell), hash(cell + vec2f(1.0, 0.0)), blend.x);
    return mix(upper, mix(hash(cell + vec2f(0.0, 1.0)), hash(cell + 1.0), blend.x), blend.y);
}

// Layered noise in which each octave distorts the next, which draws the clouds out into wisps.
fn clouds(sky: vec2f) -> vec4f {
    var place = sky / 230.0 + vec2f(3.0 + view.time * 0.006, 7.0);
    var total = vec4f(0.0);
    var weight = 0.42;
    for (var octave = 0; octave < 5; octave++) {
        let fields = noise(place);
        total += weight * fields;
        place = mat2x2f(1.7, 1.2, -1.2, 1.7) * (place + 0.55 * fields.zw);
        weight *= 0.61;
    }
    return total;
}

fn stars(sky: vec2f, spacing: f32, size: f32) -> f32 {
    let random = hash(floor(sky / spacing) + spacing);
    let offset = (fract(sky / spacing) - 0.15 - 0.7 * random.xy) * spacing;
    let twinkle = 0.8 + 0.2 * wave(view.time * 0.12 + random.w);
    return cover(length(offset) - size, 0.6) * random.z * random.z * random.z * twinkle;
}

// The brightness of the disc at a point in its own plane, measured in radii of the hole.
fn disc(place: vec2f) -> f32 {
    let out = length(place);
    let eddy = wave(atan2(place.y, place.x + 1e-5) / 6.2831853 + out * 0.8 - view.time * 0.02);
    let lanes = 0.8 + 0.11 * wave(out * 2.7 + 0.2 * eddy) + 0.05 * wave(out * 6.1 - 0.3 * eddy) + 0.1 * eddy;
    let fade = saturate((4.8 - out) / 3.1);
    return smoothstep(1.25, 1.55, out) * fade * fade * lanes;
}

fn backdrop(point: vec2f) -> vec3f {
    let base = view.background.rgb;
    let place = TILT * (point - HOLE) / RADIUS;
    let out = max(length(place), 0.5);
    let sky = (point - HOLE) * (1.0 - 1.7 / (out * out));
    let calm = mix(1.0, 0.35, smoothstep(330.0, 560.0, point.y));

    let cloud = clouds(sky);
    let band = falloff(vec2f(dot(sky, vec2f(-0.42, 0.9)) / 420.0 + 0.1, 0.0));
    let rose = saturate(2.6 * cloud.x - 0.85);
    let blue = saturate(2.6 * cloud.y - 0.8);
    let dust = smoothstep(0.46, 0.68, cloud.z);
    var color = base * 0.45 + (ROSE * rose * rose + BLUE * blue * blue + 0.3 * base) * (0.25 + band) * calm;
    color *= 1.0 - 0.62 * dust * calm;
    let starlight = (0.06 * stars(sky, 19.0, 0.55) + 0.07 * stars(sky, 53.0, 0.9)) * smoothstep(1.4, 2.2, out);
    color += vec3f(0.8, 0.8, 1.0) * starlight * calm * (1.0 - 0.7 * dust);

    // The side that comes towards us is brighter.
    let beamed = DISC * (0.8 - 0.3 * place.x / out);
    let overhead = place.y / out;
    let lensed = 1.25 + (out - 1.05) * mix(3.8, 8.5, smoothstep(-0.7, 0.7, overhead));
    color *= smoothstep(0.8, 1.7, out);
    color += beamed * (0.3 * falloff(place / 2.6) + 0.85 * disc(place / out * lensed));
    color = mix(color, base * 0.1, cover((out - 1.0) * RADIUS, 1.0));
    color += beamed * 0.5 * falloff(vec2f((out - 1.0) * RADIUS / 2.2, 0.0));

    let in_view = max(smoothstep(-0.05, 0.05, place.y), smoothstep(1.0, 1.6, out));
    return mix(color, beamed * 1.05, saturate(disc(place * vec2f(1.0, 6.0)) * in_view));
}
