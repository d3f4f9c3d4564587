// Rounded rectangles, one instance each, with edges smoothed by signed distance. Colours are linear
// and premultiplied. Past the vertex stage, lengths are in pixels.

struct Quad {
    @location(0) center: vec2f,
    @location(1) half_size: vec2f,
    @location(2) top: vec4f,
    @location(3) bottom: vec4f,
    @location(4) rim: vec4f,
    @location(5) rim_width: f32,
    @location(6) radius: f32,
    @location(7) rotation: f32,
    @location(8) softness: f32,
    @location(9) taper: f32,
}

struct Shape {
    @builtin(position) position: vec4f,
    @location(0) point: vec2f, // from the centre, before rotation
    @location(1) @interpolate(flat) half_size: vec2f,
    @location(2) @interpolate(flat) top: vec4f,
    @location(3) @interpolate(flat) bottom: vec4f,
    @location(4) @interpolate(flat) rim: vec4f,
    @location(5) @interpolate(flat) edge: vec4f, // rim width, radius, blur, taper
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Shape {
    let half_size = quad.half_size * view.scale;
    // Even a sharp edge gets a one-pixel ramp, which smooths it without multisampling.
    let blur = max(quad.softness * view.scale, 1.0);
    let point = square_corner(index) * (half_size + blur / 2.0);
    let turn = vec2f(cos(quad.rotation), sin(quad.rotation));
    let turned = point.x * turn + point.y * vec2f(-turn.y, turn.x);
    let radius = min(quad.radius * view.scale, min(half_size.x, half_size.y));
    let edge = vec4f(quad.rim_width * view.scale, radius, blur, quad.taper);
    let pixel = view.offset + quad.center * view.scale + turned;
    return Shape(to_clip(pixel), point, half_size, quad.top, quad.bottom, quad.rim, edge);
}

@fragment
fn fragment(shape: Shape) -> @location(0) vec4f {
    let down = saturate(0.5 + 0.5 * shape.point.y / max(shape.half_size.y, 1e-3));
    let half_size = shape.half_size * vec2f(1.0 - shape.edge.w * down, 1.0);
    let outside = box_distance(shape.point, half_size, shape.edge.y);
    let whole = saturate(0.5 - outside / shape.edge.z);
    let inner = saturate(0.5 - (outside + shape.edge.x) / shape.edge.z);
    let color = mix(shape.top, shape.bottom, down) * inner + shape.rim * (whole - inner);
    // A wide blur eases out, where a straight ramp would show its ends.
    return color * select(1.0, whole * whole, shape.edge.z > 1.0);
}
