// The background colour and nothing else.

fn backdrop(point: vec2f) -> vec3f {
    return view.background.rgb;
}
