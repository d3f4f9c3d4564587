// Sparks and dots. Motion under gravity and linear drag has a closed form, so each spark's position is computed from
// its burst's seed and age, and nothing is stored or updated for it. Colours are linear light. Lengths are in field
// units unless a comment says pixels.
//
// A few sparks are drawn as streaks, of two triangles each. For something tiny, setting up triangles costs more than
// filling its pixels, so embers and dots are splatted instead: a compute shader writes them into a buffer with one
// 32-bit word for each pixel, where the most opaque value wins. The result does not depend on the order of writing,
// and overlapping splats cannot add up to white.

const GRAVITY = 420.0;
const DRAG = 1.5;
const LIFE = 1.0;        // seconds; `Burst::LIFE` in Rust
const EXPOSURE = 0.02;   // seconds of flight that a streak shows
const SPLAT_RANGE = 4.0; // the most light that a splat can have; `Dot::RANGE` in Rust
const LARGEST = 16.0;    // a splat's radius in pixels; `Dot::LARGEST` in Rust
const EMBER_THREADS = 32u;

struct Burst {
    @location(0) color: vec4f,
    @location(1) origin: vec2f,
    @location(2) age: f32,
    @location(3) speed: f32,
    @location(4) count: u32,
    @location(5) seed: u32,
    @location(6) radius: f32,
    @location(7) fan: u32, // as `Burst::fan` in Rust
}

struct Dot {
    @location(0) center: vec2f,
    @location(1) radius: f32,
    @location(2) color: u32, // packed like `Splat.color`, with the opacity in the top byte
}

@group(1) @binding(0) var<storage, read_write> splats: array<atomic<u32>>;
@group(1) @binding(1) var<storage> bursts: array<Burst>;
// A pipeline uses either this or `bursts`, so they share a binding.
@group(1) @binding(1) var<storage> dots: array<Dot>;

// Hashes the seed to a number from 0 to 1.
fn random(seed: u32) -> f32 {
    var bits = seed * 0x9e3779b9u;
    bits = (bits ^ (bits >> 16u)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13u)) * 0xc2b2ae35u;
    return f32(bits >> 8u) / 16777216.0;
}

struct Spark {
    center: vec2f,
    velocity: vec2f,
    light: vec3f,
    left: f32, // the fraction of its life that is left, or at most 0 if there is no such spark
    size: f32, // a factor on its burst's radius
}

fn is_on_stage(point: vec2f) -> bool {
    return all(abs(2.0 * point - view.stage) <= view.stage) && (view.outlined == 0u || stage_outline_distance(point) <= 0.0);
}

// Computes one spark of a burst. It starts mixed with white by `heat`, and cools to the burst's colour.
fn fly(burst: Burst, number: u32, heat: f32) -> Spark {
    let seed = burst.seed * 4096u + number * 4u;
    let fan = vec2f(vec2u(burst.fan & 0xffffu, burst.fan >> 16u)) / 65536.0;
    let angle = (fan.x + random(seed + 1u) * (1.0 - fan.y)) * 6.2831853;
    let launch = vec2f(cos(angle), sin(angle)) * burst.speed * mix(0.2, 1.0, random(seed + 2u));
    let terminal = vec2f(0.0, GRAVITY / DRAG);
    let slowed = exp(-DRAG * burst.age);
    let center = burst.origin + terminal * burst.age + (launch - terminal) * (1.0 - slowed) / DRAG;
    let shown = number < burst.count && (view.confined == 0u || is_on_stage(center));
    let left = select(0.0, 1.0 - burst.age / (LIFE * mix(0.35, 1.0, random(seed))), shown);
    let light = mix(burst.color.rgb, vec3f(1.0), heat * left * left * left) * 3.2;
    return Spark(center, terminal + (launch - terminal) * slowed, light, left, mix(0.6, 1.3, random(seed + 3u)));
}

struct Streak {
    @builtin(position) position: vec4f,
    @location(0) point: vec2f, // from -1 to 1 along and across the streak
    @location(1) @interpolate(flat) light: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, burst: Burst) -> Streak {
    let spark = fly(burst, index / 6u, 0.35);
    if spark.left <= 0.0 {
        return Streak(vec4f(2.0, 2.0, 0.0, 1.0), vec2f(0.0), vec3f(0.0));
    }
    let along = normalize(spark.velocity + vec2f(1e-3));
    let half_width = max(burst.radius * spark.size, 1.0 / view.scale);
    let half_length = half_width + length(spark.velocity) * EXPOSURE;
    let point = square_corner(index % 6u);
    let tip = spark.center + along * point.x * half_length + vec2f(-along.y, along.x) * point.y * half_width;
    let corner = select(tip, clamp(tip, vec2f(0.0), view.stage), view.confined != 0u);
    return Streak(to_clip(view.offset + corner * view.scale), point, spark.light * spark.left);
}

@fragment
fn fragment(streak: Streak) -> @location(0) vec4f {
    let strength = saturate(1.0 - dot(streak.point, streak.point));
    return vec4f(for_target(streak.light * strength * strength), 0.0);
}

// A disc, measured in pixels. Its opacity falls from `opacity` at the centre to 0 at `radius`. A larger `harder`
// gives a sharper edge.
struct Splat {
    center: vec2f,
    radius: f32,
    harder: f32,
    opacity: f32,
    color: u32, // three bytes, each the square root of a channel's light divided by SPLAT_RANGE
}

fn ember(burst: Burst, number: u32) -> Splat {
    let spark = fly(burst, number, 0.1);
    let radius = clamp(burst.radius * view.scale, 1.0, LARGEST);
    // WebGL has no `pack4x8unorm`.
    let bytes = vec3u(0.5 + 255.0 * saturate(sqrt(spark.light / SPLAT_RANGE)));
    let color = bytes.r | (bytes.g << 8u) | (bytes.b << 16u);
    return Splat(view.offset + spark.center * view.scale, radius, 1.0, spark.left * spark.size / 1.3, color);
}

fn disc(item: Dot) -> Splat {
    // Its edge is about a pixel wide, and is half covered at the true radius.
    let radius = clamp(item.radius * view.scale, 0.5, LARGEST) + 0.5;
    let center = view.offset + item.center * view.scale;
    return Splat(center, radius, max(0.55 * radius, 1.0), f32(item.color >> 24u) / 255.0, item.color & 0xffffffu);
}

fn opacity_at(splat: Splat, pixel: vec2f) -> f32 {
    let offset = (pixel - splat.center) / splat.radius;
    return saturate((1.0 - dot(offset, offset)) * splat.harder) * splat.opacity;
}

fn write(splat: Splat) {
    // Rows are padded to 256 bytes, so that they can be copied to a texture.
    let stride = (i32(view.size.x) + 63) & ~63;
    let first = vec2i(clamp(ceil(splat.center - splat.radius - 0.5), vec2f(0.0), view.size));
    let end = vec2i(clamp(ceil(splat.center + splat.radius - 0.5), vec2f(0.0), view.size));
    for (var y = first.y; y < end.y; y++) {
        for (var x = first.x; x < end.x; x++) {
            // Writing a transparent pixel costs less than a branch to skip it.
            let opacity = i32(255.0 * opacity_at(splat, vec2f(vec2i(x, y)) + 0.5) + 0.5);
            atomicMax(&splats[y * stride + x], splat.color | (u32(opacity) << 24u));
        }
    }
}

@compute @workgroup_size(EMBER_THREADS)
fn splat_embers(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let burst = bursts[group.x];
    for (var number = thread; number < burst.count; number += EMBER_THREADS) {
        let splat = ember(burst, number);
        if splat.opacity > 0.0 {
            write(splat);
        }
    }
}

@compute @workgroup_size(64)
fn splat_dots(@builtin(global_invocation_id) id: vec3u) {
    if id.x < arrayLength(&dots) {
        write(disc(dots[id.x]));
    }
}

// The fallback without compute shaders. Each splat is two triangles, and blending keeps the maximum of each channel.
struct Patch {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat) center: vec2f,
    @location(1) @interpolate(flat) shape: vec3f, // radius, harder, opacity
    @location(2) @interpolate(flat) color: vec3f,
}

fn patch_corner(splat: Splat, index: u32) -> Patch {
    let corner = splat.center + square_corner(index) * select(0.0, splat.radius, splat.opacity > 0.0);
    let shape = vec3f(splat.radius, splat.harder, splat.opacity);
    return Patch(to_clip(corner), splat.center, shape, unpack4x8unorm(splat.color).rgb);
}

@vertex
fn patch_embers(@builtin(vertex_index) index: u32, burst: Burst) -> Patch {
    return patch_corner(ember(burst, index / 6u), index % 6u);
}

@vertex
fn patch_dots(@builtin(vertex_index) index: u32, item: Dot) -> Patch {
    return patch_corner(disc(item), index);
}

@fragment
fn fill_patch(part: Patch) -> @location(0) vec4f {
    let opacity = opacity_at(Splat(part.center, part.shape.x, part.shape.y, part.shape.z, 0u), part.position.xy);
    return vec4f(part.color * f32(opacity > 0.0), opacity);
}
