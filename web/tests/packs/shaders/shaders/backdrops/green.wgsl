// It has a derivative in a branch, which WebGPU refuses by default.
fn backdrop(point: vec2f) -> vec3f {
    if point.x > 0.0 {
        return vec3f(0.0, 0.5 + 0.001 * fwidth(point.x), 0.0);
    }
    return vec3f(0.0);
}
