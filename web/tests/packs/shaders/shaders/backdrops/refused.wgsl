// The desktop takes this. WebGL has no such function, and WebGPU wants brackets where `&` meets `|`.
fn backdrop(point: vec2f) -> vec3f {
    return vec3f(f32(pack4x8unorm(point.xyxy) & 1u | 2u));
}
