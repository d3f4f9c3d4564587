// Helper functions that every backdrop in this folder can call.

// Returns four pseudo-random numbers from 0 to 1 for a pair of whole numbers.
fn hash(cell: vec2f) -> vec4f {
    let whole = bitcast<vec2u>(vec2i(cell));
    var bits = whole.x * 0x9e3779b1u + whole.y * 0x7f4a7c15u + 0x51ed270bu;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    bits ^= bits >> 16u;
    return vec4f((vec4u(bits) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)) / 255.0;
}

// Like a sine with a period of 1, but cheaper.
fn wave(turns: f32) -> f32 {
    let ramp = abs(2.0 * fract(turns) - 1.0);
    return 2.0 * ramp * ramp * (3.0 - 2.0 * ramp) - 1.0;
}

// How much of a pixel a shape covers, from its signed distance. `blur` puts it out of focus.
fn cover(gap: f32, blur: f32) -> f32 {
    return saturate(0.5 - gap / (blur + 1.0 / view.scale));
}

// A smooth falloff that is 1 at an offset of 0, and a quarter at an offset of length 1.
fn falloff(offset: vec2f) -> f32 {
    let spread = 1.0 + dot(offset, offset);
    return 1.0 / (spread * spread);
}
