// A black-and-white tube behind strips of cellophane: a slight bulge, a smear along each line, and scan lines.

const BULGE = 0.035;
const LINE_PITCH = 3.5; // field units

// The colour of the cellophane at a height in the field. It is white where there is none.
fn cellophane(y: f32) -> vec3f {
    let strips = array(vec3f(0.75, 0.02, 0.01), vec3f(0.87, 0.25, 0.005), vec3f(0.01, 0.43, 0.05), vec3f(0.8, 0.72, 0.02));
    let strip = (y - param(1)) / param(2);
    if strip >= 0.0 && strip < 4.0 {
        return strips[i32(strip)];
    }
    return select(vec3f(1.0), vec3f(0.02, 0.31, 0.8), y >= param(3) && y < param(3) + param(4));
}

fn effect(pixel: vec2f) -> vec3f {
    let middle = view.stage / 2.0 - vec2f(0.0, 13.0);
    let half_size = view.stage / 2.0 + vec2f(34.0, 32.0);
    let centred = to_field(pixel) - middle;
    if box_distance(centred, half_size, 44.0) > 0.0 {
        return picture(pixel);
    }

    let reach = centred / half_size;
    let point = middle + centred * (1.0 + BULGE * reach.yx * reach.yx);
    let at = to_pixel(point);
    let smear = vec2f(0.9 * view.scale, 0.0);
    var light = 0.5 * picture(at) + 0.25 * (picture(at - smear) + picture(at + smear));
    light *= saturate(-box_distance(point - middle, half_size, 44.0) / 6.0);

    // Only white light is tinted, so the bricks keep the colours of the player's palette.
    let tint = cellophane(point.y);
    let white = min(light.r, min(light.g, light.b));
    light += white * (tint - 1.0) + 0.004 * tint;

    // A whole number of pixels to a line leaves no moiré.
    let pitch = max(round(LINE_PITCH * view.scale), 2.0);
    let line = 0.5 + 0.5 * cos(6.2832 * floor(pixel.y) / pitch);
    return light * mix(0.45, 1.25, line) * (1.0 - 0.16 * dot(reach, reach));
}
