// The inside of a large clock: a dial with numerals, between layers of gears whose teeth mesh. Colours are in linear
// light.

const TAU = 6.2831853;
const BRASS = vec3f(0.066, 0.042, 0.009);
const LAMP = vec2f(-0.55, -0.835); // towards the light
const DIAL = vec2f(400.0, 240.0);
const TEETH_A_SECOND = 0.16;
const TOOTH = 4.4; // a gear's radius divided by its number of teeth
const PERIOD = 1700.0; // On a very wide screen, the near gears repeat at this distance.

// The signed distance from a shape, and the way that its nearest edge faces.
struct Edge {
    gap: f32,
    facing: vec2f,
}

fn nearer(one: Edge, other: Edge) -> Edge {
    if one.gap < other.gap {
        return one;
    }
    return other;
}

// Returns the edge of a gear. `phase` is how far it has turned clockwise, in teeth. At 0, a tooth points along x.
fn gear(place: vec2f, teeth: f32, spokes: f32, phase: f32) -> Edge {
    let radius = teeth * TOOTH;
    let out = length(place);
    if out > radius + 40.0 {
        return Edge(40.0, vec2f(0.0));
    }
    let outward = place / max(out, 0.001);
    let onward = vec2f(-outward.y, outward.x);
    let turns = atan2(place.y, place.x + 1e-4) / TAU - phase / teeth;

    let from_tooth = (fract(turns * teeth + 0.5) - 0.5) * TAU * TOOTH;
    let slope = 0.93 * sign(from_tooth) * onward + 0.36 * outward;
    let flank = Edge(0.93 * abs(from_tooth) - 5.9 + 0.36 * (out - radius), slope);
    let tooth = farther(flank, Edge(out - radius - 6.5, outward));
    let wheel = nearer(tooth, Edge(out - radius + 8.0, outward));
    let rim = farther(wheel, Edge(0.86 * radius - 14.0 - out, -outward));

    let bearing = (fract(turns * spokes + 0.5) - 0.5) * TAU / spokes;
    let from_spoke = out * abs(bearing) * (1.0 - bearing * bearing / 6.0) - 3.0 - 0.06 * radius + 0.035 * out;
    let spoke = Edge(max(from_spoke, out - radius + 12.0), sign(bearing) * onward);
    let hub = Edge(out - 0.16 * radius - 8.0, outward);
    return farther(nearer(nearer(rim, spoke), hub), Edge(0.06 * radius + 2.0 - out, -outward));
}

fn farther(one: Edge, other: Edge) -> Edge {
    if one.gap > other.gap {
        return one;
    }
    return other;
}

// A large gear that drives a small one, which drives a third. `angles` are the directions, in turns, from the first
// to the second and from the second to the third.
fn train(place: vec2f, teeth: vec3f, angles: vec2f, phase: f32) -> Edge {
    let second = place - way(angles.x) * (teeth.x + teeth.y) * TOOTH;
    let third = second - way(angles.y) * (teeth.y + teeth.z) * TOOTH;
    // Where two touch, a tooth of one must face a gap of the other.
    let second_phase = angles.x * teeth.x + (angles.x + 0.5) * teeth.y + 0.5 - phase;
    let third_phase = angles.y * teeth.y + (angles.y + 0.5) * teeth.z + 0.5 - second_phase;
    let ends = nearer(gear(place, teeth.x, 6.0, phase), gear(third, teeth.z, 5.0, third_phase));
    return nearer(ends, gear(second, teeth.y, 4.0, second_phase));
}

fn way(turns: f32) -> vec2f {
    return vec2f(cos(TAU * turns), sin(TAU * turns));
}

// Draws a metal shape over `under`, with a shadow around it and a bevel that is lit from `LAMP`.
fn plate(under: vec3f, edge: Edge, metal: vec3f) -> vec3f {
    let lit = dot(edge.facing, LAMP);
    let shadow = saturate(1.0 - edge.gap / 9.0);
    let bevel = cover(-edge.gap - 2.0, 0.8);
    let face = metal * (1.0 + bevel * (0.3 + 0.85 * lit));
    return mix(under * (1.0 - 0.35 * shadow * shadow), face, cover(edge.gap, 0.0));
}

// The distance from a Roman numeral, with y pointing outwards. Its letters are encoded as digits in base 4: 1 is I, 2
// is V and 3 is X.
fn numeral(place: vec2f, hour: i32) -> f32 {
    var codes = array<u32, 12>(0x17u, 0x1u, 0x5u, 0x15u, 0x9u, 0x2u, 0x6u, 0x16u, 0x56u, 0xdu, 0x3u, 0x7u);
    var widths = array<f32, 12>(33.0, 8.0, 16.0, 24.0, 25.0, 17.0, 25.0, 33.0, 41.0, 25.0, 17.0, 25.0);
    var x = place.x + 0.5 * widths[hour];
    var gap = abs(abs(place.y) - 15.0) - 0.7;
    for (var code = codes[hour]; code != 0u; code >>= 2u) {
        let letter = code & 3u;
        let half_width = select(8.5, 4.0, letter == 1u);
        let slanted = select(0.38 * abs(place.y), 0.19 * (place.y + 15.0), letter == 2u);
        let spread = select(slanted, 0.0, letter == 1u);
        gap = min(gap, abs(abs(x - half_width) - spread) - 1.4);
        x -= 2.0 * half_width;
    }
    return max(gap, max(abs(place.y) - 15.7, abs(place.x) - 0.5 * widths[hour]));
}

// The distance from the dial's rings, minute marks and numerals.
fn dial(place: vec2f) -> f32 {
    let out = length(place);
    let rings = min(min(abs(out - 214.0) - 1.6, abs(out - 200.0) - 0.6), abs(out - 148.0) - 0.9);
    if abs(out - 181.0) > 36.0 {
        return rings;
    }
    let turns = atan2(place.x, -place.y) / TAU + 1.0;
    let from_minute = abs(fract(turns * 60.0 + 0.5) - 0.5) * TAU * out / 60.0;
    let from_hour = (fract(turns * 12.0 + 0.5) - 0.5) * TAU * out / 12.0;
    let marks = max(min(from_minute - 0.7, abs(from_hour) - 2.4), abs(out - 207.0) - 7.0);
    return min(min(rings, marks), numeral(vec2f(from_hour, out - 174.0), i32(turns * 12.0 + 0.5) % 12));
}

// The distance from a hand with a ring near its tip.
fn hand(place: vec2f, turns: f32, reach: f32) -> f32 {
    let axis = way(turns - 0.25);
    let along = vec2f(dot(place, axis), dot(place, vec2f(-axis.y, axis.x)));
    let shaft = max(abs(along.y) - 3.6 * (1.05 - along.x / reach), abs(along.x - 0.42 * reach) - 0.58 * reach);
    let eye = length(along - vec2f(0.68 * reach, 0.0));
    return min(max(min(shaft, eye - 11.0), 8.0 - eye), length(place) - 10.0);
}

fn backdrop(point: vec2f) -> vec3f {
    let base = view.background.rgb;
    let phase = view.time * TEETH_A_SECOND;
    let light = falloff((point - vec2f(340.0, 130.0)) / vec2f(760.0, 520.0));
    let air = base * (0.3 + 0.85 * light);
    var color = air;

    // The far wall is a chequerboard of large and small wheels.
    let wall = mat2x2f(0.92, 0.392, -0.392, 0.92) * point * 1.7 + 70.0;
    let pitch = (38.0 + 22.0) * TOOTH * sqrt(2.0);
    let large = gear((fract(wall / pitch) - 0.5) * pitch, 38.0, 6.0, 0.5 * phase);
    let small = gear((fract(wall / pitch + 0.5) - 0.5) * pitch, 22.0, 4.0, -0.5 * phase);
    let glass = cover(length(point - DIAL) - 214.0, 0.0);
    color *= 1.0 - mix(0.24, 0.1, glass) * cover(min(large.gap, small.gap) / 1.7, 1.6);

    color += glass * light * (0.2 * base + 0.07 * BRASS);
    let hours = 10.15 + view.time / 600.0;
    let hands = min(hand(point - DIAL, hours, 190.0), hand(point - DIAL, hours / 12.0, 128.0));
    color = mix(color, 0.35 * air + 0.66 * BRASS * light, cover(min(dial(point - DIAL), hands), 0.3));

    let place = vec2f((fract((point.x - 400.0) / PERIOD + 0.5) - 0.5) * PERIOD + 400.0, point.y);
    let metal = 0.14 * air + BRASS * (0.02 + 0.55 * light * light);
    let left = train(place - vec2f(10.0, 110.0), vec3f(36.0, 14.0, 30.0), vec2f(0.2, 0.33), phase);
    let right = train(place - vec2f(830.0, 450.0), vec3f(44.0, 16.0, 28.0), vec2f(0.69, 0.8), phase);
    return plate(color, nearer(left, right), metal);
}
