// The front of the cabinet: a dark tube in a black bezel with four stripes, between walnut sides.

// The game dims a backdrop outside the field, so the cabinet is painted this much brighter.
const OUTSIDE = 3.3;
const INKS = array(vec3f(0.42, 0.02, 0.01), vec3f(0.5, 0.16, 0.005), vec3f(0.01, 0.22, 0.04), vec3f(0.5, 0.42, 0.02));

fn walnut(point: vec2f) -> vec3f {
    let drift = 9.0 * sin(point.y / 130.0 + point.x / 47.0) + 3.0 * sin(point.y / 41.0 + point.x / 13.0);
    let grain = sin((point.x + drift) * 0.5) * sin((point.x + drift) * 0.13);
    return vec3f(0.075, 0.028, 0.01) * (1.0 + 0.35 * grain);
}

fn backdrop(point: vec2f) -> vec3f {
    let centred = point - view.stage / 2.0 + vec2f(0.0, 13.0);
    let past_tube = box_distance(centred, view.stage / 2.0 + vec2f(34.0, 32.0), 44.0);
    let smooth_edge = 1.0 / view.scale;

    // The stripes run behind the tube, and again above and below it for a tall window.
    var color = vec3f(0.008, 0.007, 0.007);
    let stripe = (point.y - select(select(426.0, -200.0, point.y < 0.0), 750.0, point.y > 660.0)) / 22.0;
    if stripe >= 0.0 && stripe < 4.0 && fract(stripe) < 0.75 {
        color = INKS[i32(stripe)];
    }
    let past_bezel = abs(centred.x) - view.stage.x / 2.0 - 290.0;
    color = mix(color, walnut(point) * (0.4 + 0.6 * saturate(past_bezel / 24.0)), saturate(past_bezel / smooth_edge));

    // The tube's plastic surround catches the light from above.
    let surround = vec3f(0.02) * (1.0 - 0.7 * centred.y / view.stage.y) * (0.15 + saturate(past_tube / 12.0));
    color = mix(surround, color, saturate((past_tube - 12.0) / smooth_edge));
    return color * OUTSIDE * saturate(past_tube / smooth_edge);
}
