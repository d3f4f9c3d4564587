// A kelp forest on a reef, under a rippling surface with shafts of sun and a far shoal. In linear light.

const SUN = vec2f(250.0, -330.0);
const SUNLIGHT = vec3f(0.005, 0.054, 0.058);
const HORIZON = 215.0; // the y of the water surface's vanishing line

// The net of bright lines that ripples make, from 0 to 1.
fn caustics(place: vec2f) -> f32 {
    let time = view.time * 0.3;
    let bent = place + 0.7 * sin(place.yx * vec2f(1.13, 0.83) + vec2f(time, -0.8 * time));
    let swell = sin(bent.x + 0.5 * time) + sin(dot(bent, vec2f(-0.6, 1.1)) + time) + sin(dot(bent, vec2f(1.2, 1.4)));
    return 1.0 / (1.0 + 7.0 * swell * swell);
}

// The distance from a row of coral heads, a period apart, with y upwards from their feet.
fn heads(place: vec2f, period: f32) -> f32 {
    let along = place.x / period + 0.3 * wave(place.x / period * 0.37);
    return length(vec2f((fract(along) - 0.5) * period, max(place.y, 0.0))) + min(place.y, 0.0) - 0.56 * period;
}

// The distance from a reef that falls away to a valley in the middle of the field.
fn reef(point: vec2f, depth: f32, size: f32, seed: f32) -> f32 {
    let x = point.x / size + seed * 310.0;
    let valley = falloff(vec2f((point.x - 0.54 * view.stage.x) / 380.0, 0.0));
    let below = (point.y - depth - 105.0 * valley) / size + 20.0 * wave(x / 410.0) + 8.0 * wave(x / 151.0);
    let boulders = heads(vec2f(x, 24.0 - below), 58.0);
    return size * min(boulders, heads(vec2f(x, boulders + 4.0), 14.0));
}

// The distance from a row of kelp, which is shorter towards the middle of the field.
fn kelp(point: vec2f, size: f32, seed: f32) -> f32 {
    let period = 104.0 * size;
    let rise = max(640.0 - point.y, 0.0);
    let sway = sin(point.y / (85.0 * size) + view.time * 0.4 + point.x / 190.0 + seed * 2.0);
    let along = (point.x - min(rise, 400.0) * (0.035 * size * sway + 0.05)) / period + seed * 0.37;
    let random = hash(vec2f(floor(along), seed));
    let aside = abs((floor(along) + 0.5 - seed * 0.37) * period - 0.52 * view.stage.x);
    let top = 650.0 - smoothstep(90.0, 370.0, aside) * (230.0 + 270.0 * random.x);
    let place = vec2f((fract(along) - 0.5) * 104.0 + 26.0 * (random.y - 0.5), (point.y - top) / size);

    // Blades leave the stalk on alternate sides and curve upwards.
    let out = abs(place.x);
    let row = (place.y + 1.9 * out - 0.012 * out * out) / 40.0 + select(0.0, 0.5, place.x > 0.0);
    let reach = min(12.0 + 5.0 * floor(row), 30.0 + 6.0 * wave(floor(row) * 0.38 + random.z));
    let share = out / max(reach, 1.0);
    let blade = (abs(fract(row) - 0.5) * 40.0 - 42.0 * share * (1.0 - share)) * 0.55;
    let stalk = max(out - 1.2, 14.0 - place.y);
    return size * min(stalk, select(99.0, blade, row > 0.0));
}

// How much a passing shoal of fish covers this point.
fn shoal(point: vec2f) -> f32 {
    let swum = vec2f(point.x - view.time * 7.0, point.y - 335.0 + 26.0 * wave(point.x / 620.0));
    let row = floor(swum.y / 13.0);
    let along = swum.x / 34.0 + row * 0.38;
    let random = hash(vec2f(floor(along), row));
    let from_middle = vec2f((fract((floor(along) - row * 0.38) / 26.0) - 0.5) * 5.0, row / 3.6);
    let place = (fract(vec2f(along, swum.y / 13.0)) - 0.5) * vec2f(34.0, 13.0) + (random.xy - 0.5) * vec2f(14.0, 6.0);
    let body = abs(place.y) - 2.3 + 0.055 * place.x * place.x;
    let tail = max(abs(place.y) + 0.7 * (place.x + 5.0), -8.5 - place.x);
    return cover(min(body, tail), 0.8) * f32(dot(from_middle, from_middle) < 1.3 * random.z - 0.15);
}

fn backdrop(point: vec2f) -> vec3f {
    let base = view.background.rgb;
    let from_sun = point - SUN;
    let sunlit = falloff(from_sun / vec2f(720.0, 760.0));
    let slant = from_sun.x / max(from_sun.y, 120.0);
    let time = view.time * 0.012;
    let beams = 0.5 + 0.24 * wave(slant * 3.3 + time) + 0.17 * wave(slant * 7.9 - 1.7 * time)
        + 0.09 * wave(slant * 17.3 + 2.3 * time);
    let shafts = SUNLIGHT * beams * beams * sunlit * smoothstep(-260.0, 20.0, point.y)
        * (1.0 - smoothstep(150.0, 620.0, point.y));
    let water = base * mix(1.3, 0.8, smoothstep(200.0, 680.0, point.y)) + 0.45 * SUNLIGHT * sunlit;

    let overhead = max(HORIZON - point.y, 20.0);
    let surface = vec2f((point.x - 400.0) * 6.5, 3600.0) / (overhead + 30.0);
    let ripples = caustics(surface) * smoothstep(60.0, 230.0, overhead);
    var color = water + SUNLIGHT * ripples * (0.08 + 0.75 * sunlit);

    color *= 1.0 - 0.34 * shoal(point);
    let far = min(reef(point, 385.0, 0.6, 1.0), kelp(point, 0.5, 1.0));
    color = mix(color, water * vec3f(0.8, 0.76, 0.8), cover(far, 2.0));
    color += 0.9 * shafts;
    let middle = reef(point, 455.0, 0.95, 2.0);
    color = mix(color, water * vec3f(0.55, 0.62, 0.57) + 0.4 * shafts, cover(kelp(point, 0.85, 2.0), 1.0));
    color = mix(color, water * (0.5 + 0.2 * saturate(1.0 + middle / 26.0)), cover(middle, 1.0));
    let near = reef(point, 525.0, 1.5, 3.0);
    color = mix(color, water * vec3f(0.3, 0.38, 0.32) + 0.2 * shafts, cover(kelp(point, 1.45, 3.0), 0.6));
    color = mix(color, water * (0.26 + 0.18 * saturate(1.0 + near / 34.0)), cover(near, 0.6));
    return color + 0.4 * shafts;
}
