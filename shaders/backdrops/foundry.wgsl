// An ironworks lit from below: chimneys and furnaces in smoke, behind girders, chains and a ladle. In linear light.

const FIRE = vec3f(0.074, 0.0145, 0.001);
const GIRDER = 34.0; // the height of the gantry's middle
const LADLE = vec2f(668.0, 300.0);

// Rolling smoke, as a value from about -1 to 1.
fn smoke(point: vec2f) -> f32 {
    var place = (point + vec2f(-2.0, 6.0) * view.time) / vec2f(95.0, 70.0);
    var total = 0.0;
    var weight = 0.5;
    for (var octave = 0; octave < 3; octave++) {
        place += 0.65 * sin(place.yx * 1.1 + 1.7);
        total += weight * wave(place.x * 0.17) * wave(place.y * 0.19);
        place = mat2x2f(1.6, 1.1, -1.1, 1.6) * place;
        weight *= 0.62;
    }
    return total;
}

// The distance from a row of factories, each a shed with a chimney or a domed furnace. They are lower in the middle
// of the field.
fn works(point: vec2f, ground: f32, size: f32, seed: f32) -> f32 {
    let along = point.x / (120.0 * size) + seed * 0.31;
    let random = hash(vec2f(floor(along), seed));
    let aside = abs((floor(along) + 0.5 - seed * 0.31) * 120.0 * size - 0.5 * view.stage.x);
    let across = (fract(along) - 0.5) * 120.0;
    let rise = (ground - point.y) / size;
    let height = (120.0 + 190.0 * random.x) * mix(0.35, 1.0, smoothstep(40.0, 260.0, aside / size));
    let x = across - 36.0 * (random.y - 0.5);

    var tower: f32;
    if random.z < 0.58 {
        let collar = abs(fract((height - rise) / 58.0 + 0.42) - 0.5) * 58.0 - 2.5;
        let width = 7.5 + 0.028 * (height - rise);
        tower = max(min(abs(x) - width, max(abs(x) - width - 2.4, collar)), rise - height);
    } else {
        let shoulder = vec2f(x, rise - 0.55 * height);
        let dome = length(vec2f(x, max(shoulder.y, 0.0))) - 23.0;
        let deck = box_distance(shoulder + vec2f(0.0, 12.0), vec2f(28.0, 1.6), 0.0);
        let pipe = abs(box_distance(vec2f(x - 17.0, shoulder.y + 400.0), vec2f(17.0, 442.0), 13.0)) - 3.0;
        tower = min(min(dome, deck), pipe);
    }
    let bay = fract(across / 24.0);
    let roof = rise - 14.0 - 16.0 * random.w - 9.0 * min(1.2 * bay, 6.0 - 6.0 * bay);
    let shed = min(max(0.7 * roof, abs(across) - 48.0), rise - 6.0);
    return size * min(tower, shed);
}

// The distance from a lattice girder that runs along x.
fn truss(place: vec2f, half_depth: f32) -> f32 {
    let out = abs(place.y) - half_depth;
    let bay = abs(fract(place.x / (2.0 * half_depth)) - 0.5) * 2.0 * half_depth;
    let braces = min(abs(bay - abs(place.y)) * 0.707, half_depth - bay) - 0.075 * half_depth;
    return min(abs(out) - 0.15 * half_depth, max(braces, out));
}

// The distance from a chain that hangs down to y = 0.
fn chain(place: vec2f) -> f32 {
    let link = (fract(place.y / 22.0) - 0.5) * 22.0;
    let facing = abs(box_distance(vec2f(place.x, link), vec2f(3.6, 7.0), 3.6)) - 1.2;
    let edge_on = max(abs(place.x) - 1.3, 4.0 - abs(link));
    return max(min(facing, edge_on), place.y);
}

// The distance from the gantry, its legs and what hangs from it.
fn crane(point: vec2f) -> f32 {
    let leg = truss(vec2f(point.y, (fract(point.x / 800.0 + 0.5) - 0.5) * 800.0), 30.0);
    let swing = 0.018 * (point.y - GIRDER) * wave(view.time / 13.0);
    let place = point - LADLE + vec2f(swing, 0.0);
    let bucket = box_distance(place - vec2f(0.0, 22.0), vec2f(36.0 - 0.16 * place.y, 40.0), 14.0);
    let lip = box_distance(place, vec2f(41.0, 3.5), 1.5);
    let bail = abs(box_distance(place, vec2f(43.0, 42.0), 22.0)) - 2.4;
    let ladle = min(min(max(bucket, -place.y), lip), max(bail, place.y - 20.0));

    let end = vec2f(point.x - 128.0 - 0.7 * swing, point.y - 262.0);
    let hook = max(abs(length(end) - 11.0) - 3.0 + 0.1 * end.x, min(end.x - 2.0, -end.y - 2.0));
    let chains = min(chain(place + vec2f(0.0, 42.0)), chain(end + vec2f(0.0, 11.0)));
    let hanging = max(min(min(ladle, hook), chains), GIRDER + 22.0 - point.y);
    return min(min(truss(point - vec2f(0.0, GIRDER), 22.0), leg), hanging);
}

// Embers that are far out of focus. They are dim and soft so that they are not mistaken for the game's sparks.
fn embers(point: vec2f) -> f32 {
    let risen = vec2f(point.x + 16.0 * wave(point.y / 270.0 + point.x / 500.0), point.y + view.time * 15.0) / 75.0;
    let random = hash(floor(risen));
    let place = (fract(risen) - 0.2 - 0.6 * random.xy) * 75.0 / vec2f(2.6, 6.5);
    let light = saturate(1.0 - dot(place, place));
    return light * light * saturate(wave(view.time * 0.11 + random.z)) * step(0.45, random.w);
}

fn backdrop(point: vec2f) -> vec3f {
    let base = view.background.rgb;
    let billows = smoke(point);
    let heat = falloff((point - vec2f(400.0, 440.0)) / vec2f(600.0, 290.0));
    let air = base * vec3f(0.6, 0.62, 0.95) + FIRE * heat * (0.95 + 0.05 * wave(view.time / 9.0));
    var color = air * (1.0 + 0.6 * billows * (1.0 - smoothstep(300.0, 560.0, point.y)));

    let shimmer = vec2f(0.9 * heat * wave(point.y / 31.0 + view.time * 0.3 + billows), 0.0);
    let far = cover(works(point + shimmer, 410.0, 0.55, 1.0), 1.8);
    color = mix(color, air * mix(0.62, 0.86, smoothstep(300.0, 450.0, point.y)), far);
    let middle = cover(works(point, 480.0, 0.9, 2.0), 1.0);
    color = mix(color, air * mix(0.36, 0.6, smoothstep(330.0, 520.0, point.y)), middle);
    let near = cover(works(point, 610.0, 1.3, 5.0), 1.0);
    color = mix(color, air * mix(0.22, 0.42, smoothstep(380.0, 600.0, point.y)), near);

    let aloft = smoothstep(-100.0, 150.0, point.y) * (1.0 - smoothstep(330.0, 470.0, point.y));
    let molten = falloff((point - LADLE) / vec2f(46.0, 26.0)) * (1.0 - smoothstep(0.0, 14.0, point.y - LADLE.y));
    color += FIRE * (0.5 * embers(point) * aloft + molten * (0.75 + 0.2 * billows));
    return mix(color, base * 0.16 + 0.14 * air, cover(crane(point), 0.0));
}
