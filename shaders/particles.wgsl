// Sparks. Flight under gravity and linear drag has a closed form, so each spark's place follows
// from its burst's seed and age, and nothing is stored or updated for it. Colours are linear light,
// added to the picture; lengths are field units.

const GRAVITY = 420.0;
const DRAG = 1.5;
const LIFE = 1.0;      // seconds; `Burst::LIFE` in Rust
const WIDTH = 1.5;
const EXPOSURE = 0.02; // seconds of flight that a streak shows

struct Burst {
    @location(0) origin: vec2f,
    @location(1) color: vec4f,
    @location(2) age: f32,
    @location(3) speed: f32,
    @location(4) count: u32,
    @location(5) seed: u32,
}

struct Spark {
    @builtin(position) position: vec4f,
    @location(0) point: vec2f, // from -1 to 1 across the streak
    @location(1) @interpolate(flat) light: vec3f,
}

// From 0 to 1, by multiplying and folding the bits.
fn random(seed: u32) -> f32 {
    var bits = seed * 0x9e3779b9u;
    bits = (bits ^ (bits >> 16u)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13u)) * 0xc2b2ae35u;
    return f32(bits >> 8u) / 16777216.0;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, burst: Burst) -> Spark {
    let number = index / 6u;
    let seed = burst.seed * 128u + number * 4u;
    let left = 1.0 - burst.age / (LIFE * mix(0.35, 1.0, random(seed)));
    if number >= burst.count || left <= 0.0 {
        return Spark(vec4f(2.0, 2.0, 0.0, 1.0), vec2f(0.0), vec3f(0.0));
    }

    let angle = random(seed + 1u) * 6.2831853;
    let launch = vec2f(cos(angle), sin(angle)) * burst.speed * mix(0.2, 1.0, random(seed + 2u));
    let terminal = vec2f(0.0, GRAVITY / DRAG);
    let slowed = exp(-DRAG * burst.age);
    let center = burst.origin + terminal * burst.age + (launch - terminal) * (1.0 - slowed) / DRAG;
    let velocity = terminal + (launch - terminal) * slowed;

    let along = normalize(velocity + vec2f(1e-3));
    let half_width = max(WIDTH * mix(0.6, 1.3, random(seed + 3u)), 1.0 / view.scale);
    let half_length = half_width + length(velocity) * EXPOSURE;
    let point = square_corner(index % 6u);
    let corner = center + along * point.x * half_length + vec2f(-along.y, along.x) * point.y * half_width;
    // White-hot at first, then its own colour as it cools.
    let light = mix(burst.color.rgb, vec3f(1.0), 0.35 * left * left * left) * 3.2 * left;
    return Spark(to_clip(view.offset + corner * view.scale), point, light);
}

@fragment
fn fragment(spark: Spark) -> @location(0) vec4f {
    let strength = saturate(1.0 - dot(spark.point, spark.point));
    return vec4f(spark.light * strength * strength, 0.0);
}
