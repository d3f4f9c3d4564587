// A funfair at night, seen from a distance: tents and rides on the skyline, searchlights, slow fireworks, and strings of
// lamps that are too near to be in focus. Colours are in linear light.

const TAU = 6.2831853;
const HORIZON = 590.0;
const NIGHT = vec3f(0.0022, 0.0022, 0.0105);
const HAZE = vec3f(0.046, 0.010, 0.020);
const LAMP = vec3f(0.105, 0.058, 0.018);
const WHEEL = vec2f(742.0, 452.0);
const WHEEL_RADIUS = 112.0;
const PERIOD = 1500.0; // On a very wide screen, the wheel repeats at this distance.

// One of the fair's colours, for a number from 0 to 1. Its brightest channel is about 1.
fn tint(pick: f32) -> vec3f {
    let cool = select(vec3f(0.15, 0.65, 1.0), vec3f(0.6, 0.3, 1.0), pick > 0.85);
    return select(select(vec3f(1.0, 0.2, 0.45), vec3f(1.0, 0.6, 0.16), pick > 0.3), cool, pick > 0.65);
}

fn stars(point: vec2f) -> f32 {
    let random = hash(floor(point / 31.0));
    let offset = (fract(point / 31.0) - 0.15 - 0.7 * random.xy) * 31.0;
    return cover(length(offset) - 0.6, 0.6) * random.z * random.z * random.z;
}

fn searchlight(point: vec2f, foot: f32, phase: f32) -> f32 {
    let height = max(HORIZON + 30.0 - point.y, 1.0);
    let lean = (point.x - foot) / height - 0.5 * wave(view.time * 0.017 + phase);
    return smoothstep(0.11, 0.05, abs(lean)) * 260.0 / (260.0 + height);
}

// A firework that opens, sags and fades over several seconds, and then starts again somewhere else.
fn firework(point: vec2f, slot: f32) -> vec3f {
    let time = view.time / 9.0 + 0.31 * slot + 0.62;
    let age = fract(time);
    let random = hash(vec2f(floor(time), slot));
    let centre = vec2f(-140.0 + 380.0 * slot + 300.0 * random.x, 110.0 + 170.0 * random.y + 30.0 * age * age);
    let reach = (70.0 + 50.0 * random.z) * (1.02 - pow(1.0 - age, 4.0));
    let offset = point - centre;
    let out = length(offset) / reach;
    let turns = atan2(offset.y - 14.0 * age * out * out, offset.x + 1e-4) / TAU * 30.0 + 30.0;
    let tip = 0.62 + 0.38 * hash(vec2f(floor(turns) % 30.0, floor(time))).x;
    let ray = cover(abs(fract(turns) - 0.5) * TAU / 30.0 * out * reach - 0.5, 1.0);
    let along = saturate(out / tip);
    let trail = ray * along * along * along * smoothstep(tip + 0.03, tip, out);
    let light = smoothstep(0.0, 0.1, age) * (1.0 - age) * (1.0 - age);
    return tint(random.w) * light * (0.11 * trail + 0.014 * falloff(offset / reach));
}

// Draws the far wheel over `under`.
fn wheel(under: vec3f, point: vec2f, iron: vec3f) -> vec3f {
    let place = vec2f((fract((point.x - WHEEL.x) / PERIOD + 0.5) - 0.5) * PERIOD, point.y - WHEEL.y);
    let out = length(place);
    let turns = (atan2(place.y, place.x + 1e-4) / TAU - view.time * 0.004) * 16.0;
    let from_spoke = abs(fract(turns) - 0.5) * TAU / 16.0 * out;
    let rims = min(abs(out - WHEEL_RADIUS) - 1.2, abs(out - 0.8 * WHEEL_RADIUS) - 0.6);
    let legs = max(abs(abs(place.x) - 0.36 * place.y) - 2.2, -place.y);
    let cabins = length(vec2f(from_spoke, out - WHEEL_RADIUS - 6.0)) - 7.0;
    let frame = min(min(rims, max(from_spoke - 0.6, out - WHEEL_RADIUS)), min(min(legs, cabins), out - 8.0));
    let lamps = length(vec2f(from_spoke, (fract(out / 14.0) - 0.5) * 14.0)) + max(out - WHEEL_RADIUS - 10.0, 0.0);
    let chase = 0.65 + 0.35 * wave(out / 110.0 - view.time * 0.12);
    let lit = mix(under, iron, cover(frame, 0.6)) + 0.25 * HAZE * falloff(place / 130.0);
    return lit + 0.6 * chase * mix(LAMP, vec3f(0.1, 0.02, 0.06), out / 130.0) * falloff(vec2f(lamps / 2.4, 0.0));
}

// Draws the roller coaster over `under`. It has hills only on the left of the wheel.
fn coaster(under: vec3f, point: vec2f, iron: vec3f) -> vec3f {
    let hills = 0.5 + 0.5 * wave(point.x / 1500.0 - 0.02);
    let rail = HORIZON - 20.0 - hills * (105.0 + 46.0 * wave(point.x / 230.0 - 0.2));
    let below = point.y - rail;
    let bay = abs(fract(point / vec2f(16.0, 22.0)) - 0.5);
    let trestle = max(min(bay.x * 16.0 - 0.7, abs(bay.x - bay.y) * 13.0 - 0.3), -below);
    let lamps = falloff(vec2f(bay.x * 16.0, below + 3.0) / 2.2);
    return mix(under, iron, cover(min(trestle, abs(below) - 2.0), 0.6)) + vec3f(0.012, 0.04, 0.06) * lamps;
}

// Draws a row of striped tents over `under`. They are lit from inside.
fn tents(under: vec3f, point: vec2f, pitch: f32, light: f32) -> vec3f {
    let random = hash(vec2f(floor(point.x / pitch + 0.3), pitch));
    let size = pitch * (0.33 + 0.15 * random.x);
    let x = (fract(point.x / pitch + 0.3) - 0.5) * pitch / size;
    let y = (HORIZON + 0.1 * (pitch - 100.0) - point.y) / size;
    let slope = 1.0 - abs(x);
    let roof = 0.36 + 0.3 * slope + 0.3 * slope * slope * slope;
    let body = max(y - roof, abs(x) - select(0.92, 1.0, y > 0.33));
    let flag = max(abs(y - 1.1) + 0.3 * x - 0.055, -x);
    let pole = max(abs(x) - 0.008, y - 1.15);
    let girth = select(1.0, max(1.0 - (y - 0.36) / 0.6, 0.03), y > 0.36);
    let stripe = smoothstep(-0.25, 0.25, wave(3.5 * x / (girth * (0.4 + 0.6 * girth))));
    let canvas = mix(vec3f(0.028, 0.012, 0.016), vec3f(0.016, 0.0, 0.005) + 0.006 * tint(random.y), stripe);
    let shade = select(0.55, 1.15 - y, y > 0.33);
    let door = cover((abs(x) - 0.6 * (0.3 - y)) * size, 1.0);
    let lamps = falloff(vec2f((fract(x * 7.0) - 0.5) / 7.0, y - 0.34) * size / 2.0);
    let ground = smoothstep(-0.5, 0.0, y);
    let color = 0.5 * NIGHT + light * ground * (canvas * shade + LAMP * (0.22 * door + lamps));
    return mix(under, color, cover(min(body, min(flag, pole)) * size, 0.6));
}

// A string of lamps that hangs in swags from `top`.
fn festoon(point: vec2f, top: f32, swag: f32, pitch: f32, radius: f32) -> vec3f {
    let lamp = floor(point.x / pitch);
    let x = (lamp + 0.5) * pitch;
    let along = 2.0 * fract((x - 400.0) / swag) - 1.0;
    let offset = point - vec2f(x, top + 0.13 * swag * (1.0 - along * along));
    let random = hash(vec2f(lamp, top));
    let disc = cover(length(offset) - radius, 0.4 * radius);
    let glow = falloff(offset / (0.3 * pitch)) * smoothstep(0.5 * pitch, 0.3 * pitch, abs(offset.x));
    return tint(random.x) * (0.8 + 0.2 * wave(view.time * 0.1 + random.y)) * (0.012 * disc + 0.008 * glow);
}

fn backdrop(point: vec2f) -> vec3f {
    let base = view.background.rgb;
    let low = falloff(vec2f((point.x - 400.0) / 1500.0, (point.y - HORIZON) / 330.0));
    var color = NIGHT + base * (0.16 + 0.5 * low) + 0.6 * HAZE * low * low;
    color += vec3f(0.05, 0.045, 0.06) * stars(point) * (1.0 - low);
    color += vec3f(0.006, 0.006, 0.012) * (searchlight(point, 150.0, 0.1) + searchlight(point, 620.0, 0.55));
    color += firework(point, 0.0) + firework(point, 1.0) + firework(point, 2.0);

    let iron = 0.6 * NIGHT + 0.25 * base;
    color = coaster(wheel(color, point, iron), point, iron);
    color = tents(tents(color, point, 124.0, 0.55), point, 290.0, 0.8);
    color = mix(color, NIGHT + 0.3 * base * low, smoothstep(HORIZON + 5.0, HORIZON + 50.0, point.y));
    return color + festoon(point, -6.0, 560.0, 35.0, 6.0) + 0.6 * festoon(point, -70.0, 930.0, 62.0, 13.0);
}
