// Rounded rectangles, diamonds, convex polygons, arcs and glyphs, one instance each, with edges smoothed by signed distance.
// Colours are linear and premultiplied. Past the vertex stage, lengths are in pixels.

// A software driver runs both sides of every branch, so quads without a sprite have a pipeline of their own. So do
// those that need nothing of `SHAPES`: polygons, arcs and clipping to the stage's outline.
override SPRITES = false;
override SHAPES = false;

// The bits of `Quad.flags`, as in Rust.
const DIAMOND = 1u;
const CLIPPED = 2u;
const POLYGON = 4u;
const ARC = 8u;
const SQUARE_ENDS = 16u;
const WITHIN_OUTLINE = 32u;
const INWARD = 64u;
const GLYPH = 128u;
const FLAG_BITS = 8u;

// The layout of `polygons`, as in Rust.
const MAX_SIDES = 16u;
const POLYGONS_PER_ROW = 64u;

@group(1) @binding(0) var atlas: texture_2d<f32>;
@group(1) @binding(1) var<uniform> places: array<vec4f, 1024>; // each sprite's corner and size, in texels
// A texel for each side: its outward normal, its distance from the centre in half widths, and 1 if it is the last.
@group(2) @binding(0) var polygons: texture_2d<f32>;
// Each glyph's distances from its edge, with 0.5 on the edge, as in Green's "Improved Alpha-Tested Magnification" (2007).
@group(3) @binding(0) var glyphs: texture_2d<f32>;
@group(3) @binding(1) var bilinear: sampler;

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
    @location(10) sprite: u32,
    @location(11) flags: u32,
}

struct Shape {
    @builtin(position) position: vec4f,
    @location(0) point: vec3f, // x and y are from the centre, before rotation; z is 0 at the top and 1 at the bottom
    @location(1) @interpolate(flat) half_size: vec2f,
    @location(2) @interpolate(flat) top: vec4f,
    @location(3) @interpolate(flat) bottom: vec4f,
    @location(4) @interpolate(flat) rim: vec4f,
    @location(5) @interpolate(flat) edge: vec4f, // rim width, radius, blur, taper
    @location(6) @interpolate(flat) place: vec4f,
    @location(7) @interpolate(flat) arc: vec3f, // the sine and cosine of half an arc's span, and half its thickness
    @location(8) @interpolate(flat) flags: u32,
}

// The corner and the size, in texels, of a quad's glyph or of the frame of its sprite. The bits are as in Rust.
fn place_of(quad: Quad) -> vec4f {
    if (quad.flags & GLYPH) != 0u {
        let corner = vec2u((quad.flags >> FLAG_BITS) & 4095u, quad.flags >> (FLAG_BITS + 12u));
        return vec4f(vec2f(corner), vec2f(vec2u((quad.sprite >> 10u) & 2047u, quad.sprite >> 21u)));
    }
    let sheet = places[quad.sprite & 1023u];
    let grid = vec2u((quad.sprite >> 10u) & 63u, (quad.sprite >> 16u) & 63u) + 1u;
    let frame = quad.sprite >> 22u;
    let size = vec2u(sheet.zw) / grid;
    return vec4f(sheet.xy + vec2f(size * vec2u(frame % grid.x, frame / grid.x)), vec2f(size));
}

fn corner(index: u32, quad: Quad, least_blur: f32) -> Shape {
    let half_size = quad.half_size * view.scale;
    let blur = max(quad.softness * view.scale, least_blur);
    // A quad that is fully transparent is collapsed to zero area.
    let shows = any(quad.top + quad.bottom + quad.rim != vec4f(0.0));
    let is_diamond = (quad.flags & DIAMOND) != 0u;
    // The normal of a diamond's lower right side, and the distance of each side from its centre.
    let normal = normalize(half_size.yx + 1e-6);
    let apothem = half_size.x * normal.x;
    // The blur reaches further at a sharp point than along a side.
    var margin = select(vec2f(blur / 2.0), blur / 2.0 / max(normal, vec2f(0.1)), is_diamond);
    if SHAPES && (quad.flags & POLYGON) != 0u {
        margin = vec2f(blur);
    }
    let center = view.offset + quad.center * view.scale;
    var point = square_corner(index) * (half_size + margin) * f32(shows);
    if (quad.flags & CLIPPED) != 0u {
        point = clamp(center + point, view.offset, view.offset + view.stage * view.scale) - center;
    }
    let turn = vec2f(cos(quad.rotation), sin(quad.rotation));
    let pixel = center + point.x * turn + point.y * vec2f(-turn.y, turn.x);
    let down = 0.5 + 0.5 * point.y / max(half_size.y, 1e-3);
    // Measured along the normals of its sides, a diamond is a square, so the fragment stage needs no case for it.
    let in_box = select(point, vec2f(dot(point, normal), dot(point, vec2f(-normal.x, normal.y))), is_diamond);
    let half_box = select(half_size, vec2f(apothem), is_diamond);
    var radius = min(quad.radius * view.scale, min(half_box.x, half_box.y));
    var arc = vec3f(0.0);
    if SHAPES && (quad.flags & ARC) != 0u {
        radius = quad.radius * view.scale;
        // The quad's height is the band's thickness, and how far its ends are below its middle.
        let half_sine = sin(quad.taper / 2.0);
        arc = vec3f(sin(quad.taper), cos(quad.taper), half_size.y - radius * half_sine * half_sine);
    }
    let edge = vec4f(quad.rim_width * view.scale, radius, blur, quad.taper);
    var place = vec4f(0.0);
    if SPRITES {
        place = place_of(quad);
    }
    let local = vec3f(in_box, down);
    return Shape(to_clip(pixel), local, half_box, quad.top, quad.bottom, quad.rim, edge, place, arc, quad.flags);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Shape {
    // Even a sharp edge gets a one-pixel ramp, which smooths it without multisampling.
    return corner(index, quad, 1.0);
}

fn texel(place: vec4f, at: vec2f) -> vec4f {
    let color = textureLoad(atlas, vec2i(place.xy + clamp(at, vec2f(0.0), place.zw - 1.0)), 0);
    return vec4f(color.rgb * color.a, color.a);
}

// Blends four texels, but only across one pixel of the screen, so that enlarged pixel art stays crisp.
fn picture(shape: Shape) -> vec4f {
    var point = shape.point.xy;
    var half_size = shape.half_size;
    if SHAPES && (shape.flags & ARC) != 0u {
        // The picture is bent along the arc.
        let radius = shape.edge.y;
        let spoke = arc_spoke(shape);
        let cap = select(shape.arc.z, 0.0, (shape.flags & SQUARE_ENDS) != 0u);
        point = vec2f(radius * atan2(spoke.x, spoke.y), radius - length(spoke)) * arc_side(shape);
        half_size = vec2f(radius * shape.edge.w + cap, shape.arc.z);
    }
    let pixels_per_texel = 2.0 * half_size / shape.place.zw;
    let at = (point + half_size) / pixels_per_texel - 0.5;
    let first = floor(at);
    let blend = saturate((at - first - 0.5) * max(pixels_per_texel, vec2f(1.0)) + 0.5);
    let upper = mix(texel(shape.place, first), texel(shape.place, first + vec2f(1.0, 0.0)), blend.x);
    let lower = mix(texel(shape.place, first + vec2f(0.0, 1.0)), texel(shape.place, first + 1.0), blend.x);
    return mix(upper, lower, blend.y);
}

// Where a pixel is in relation to a shape.
struct Measure {
    outside: f32, // the signed distance from its edge
    down: f32,    // how far through its gradient, from 0 to 1
    size: vec2f,  // how wide and how thick it is there
}

fn measure_box(shape: Shape) -> Measure {
    let down = saturate(shape.point.z);
    let half_size = shape.half_size * vec2f(1.0 - shape.edge.w * down, 1.0);
    // The distance to a sloping side is less than the horizontal distance, so scale x to correct for that.
    let slope = shape.edge.w * shape.half_size.x / max(2.0 * shape.half_size.y, 1e-3);
    let squeeze = vec2f(inverseSqrt(1.0 + slope * slope), 1.0);
    return Measure(box_distance(shape.point.xy * squeeze, half_size * squeeze, shape.edge.y), down, 2.0 * half_size);
}

// Inside a convex polygon, the distance is that to the nearest side's line. Outside, that keeps the corners sharp.
fn measure_polygon(shape: Shape) -> Measure {
    let number = shape.flags >> FLAG_BITS;
    let first = vec2u(number % POLYGONS_PER_ROW * MAX_SIDES, number / POLYGONS_PER_ROW);
    var outside = -1e9;
    for (var index = 0u; index < MAX_SIDES; index++) {
        let side = textureLoad(polygons, first + vec2u(index, 0u), 0);
        outside = max(outside, dot(shape.point.xy, side.xy) - side.z * shape.half_size.x);
        if side.w > 0.0 {
            break;
        }
    }
    let kept = 1.0 - shape.edge.w;
    let below_cut = shape.point.y - shape.half_size.y * (2.0 * kept - 1.0);
    return Measure(max(outside + shape.edge.y, below_cut), saturate(shape.point.z / kept), 2.0 * shape.half_size);
}

// The way from the centre of an arc's curve to a pixel, with y up.
fn arc_spoke(shape: Shape) -> vec2f {
    return vec2f(shape.point.x, shape.edge.y + shape.arc.z - shape.half_size.y - shape.point.y);
}

// 1 if an arc's top is its outer edge, and -1 if it is the inner one.
fn arc_side(shape: Shape) -> f32 {
    return select(1.0, -1.0, (shape.flags & INWARD) != 0u);
}

fn measure_arc(shape: Shape) -> Measure {
    let radius = shape.edge.y;
    let end = shape.arc.xy;
    let half_thickness = shape.arc.z;
    let spoke = arc_spoke(shape);
    // Its two halves are mirror images.
    let point = vec2f(abs(spoke.x), spoke.y);
    let across = length(point) - radius;
    let past_end = point.x * end.y - point.y * end.x;
    var outside = select(abs(across), length(point - end * radius), past_end > 0.0) - half_thickness;
    if (shape.flags & SQUARE_ENDS) != 0u {
        outside = max(abs(across) - half_thickness, past_end);
    }
    let down = saturate(0.5 - 0.5 * arc_side(shape) * across / max(half_thickness, 1e-3));
    return Measure(outside, down, 2.0 * vec2f(shape.half_size.x, half_thickness));
}

fn measure(shape: Shape) -> Measure {
    if SHAPES {
        if (shape.flags & POLYGON) != 0u {
            return measure_polygon(shape);
        }
        if (shape.flags & ARC) != 0u {
            return measure_arc(shape);
        }
    }
    return measure_box(shape);
}

// The colour of a pixel, times how much of it the shape covers.
fn paint(shape: Shape, at: Measure) -> vec4f {
    let whole = saturate(0.5 - at.outside / shape.edge.z);
    let inner = saturate(0.5 - (at.outside + shape.edge.x) / shape.edge.z);
    var color = mix(shape.top, shape.bottom, at.down) * inner + shape.rim * (whole - inner);
    if SHAPES && (shape.flags & WITHIN_OUTLINE) != 0u && view.outlined != 0u {
        color *= saturate(0.5 - stage_outline_distance((shape.position.xy - view.offset) / view.scale) * view.scale);
    }
    return color;
}

// The colour of a pixel, times how much of it a glyph covers.
fn paint_glyph(shape: Shape) -> vec4f {
    let size = shape.place.zw;
    let at = clamp((0.5 + 0.5 * shape.point.xy / shape.half_size) * size, vec2f(0.5), size - 0.5);
    let depth = textureSampleLevel(glyphs, bilinear, (shape.place.xy + at) / vec2f(textureDimensions(glyphs)), 0.0).r;
    let outside = (1.0 - 2.0 * depth) * shape.edge.w * 2.0 * shape.half_size.x / size.x - shape.edge.y;
    // In very small text the distances run out within a pixel, so the last of them are faded.
    let covered = saturate(0.5 - outside / shape.edge.z) * saturate(16.0 * depth);
    let color = mix(shape.top, shape.bottom, saturate(shape.point.z));
    // Blending in linear light makes bright letters look bolder and dark ones thinner, so their edges make up for it.
    let bright = saturate(3.0 * peak(color.rgb) / max(color.a, 1e-3));
    let weight = mix(covered * (2.0 - covered), covered * sqrt(covered), bright);
    return color * weight;
}

@fragment
fn fragment(shape: Shape) -> @location(0) vec4f {
    if SPRITES && (shape.flags & GLYPH) != 0u {
        let color = paint_glyph(shape);
        return vec4f(for_target(color.rgb), color.a);
    }
    let at = measure(shape);
    var color = paint(shape, at);
    if SPRITES && shape.place.z > 0.0 {
        color *= picture(shape);
    }
    // A wide blur fades out along a curve, because a linear ramp would have a visible edge.
    let whole = saturate(0.5 - at.outside / shape.edge.z);
    color *= select(1.0, whole * whole, shape.edge.z > 1.0);
    return vec4f(for_target(color.rgb), color.a);
}

// The low tier's glow starts from the quads' bright parts, drawn again into a very small texture.
@vertex
fn glow_vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Shape {
    var bright = quad;
    let share = select(1.0, 0.2, quad.sprite > 0u);
    bright.top = vec4f(glowing(quad.top.rgb) * share, 0.0);
    bright.bottom = vec4f(glowing(quad.bottom.rgb) * share, 0.0);
    bright.rim = vec4f(glowing(quad.rim.rgb), 0.0);
    bright.taper = select(quad.taper, 0.0, (quad.flags & GLYPH) != 0u);
    return corner(index, bright, 2.0);
}

@fragment
fn glow_fragment(shape: Shape) -> @location(0) vec4f {
    let at = measure(shape);
    // In so small a texture most quads are thinner than the blur, so their light is scaled down to match their area.
    let thin = min(at.size / shape.edge.z, vec2f(1.0));
    return paint(shape, at) * min(1.5 * thin.x * thin.y, 1.0);
}
