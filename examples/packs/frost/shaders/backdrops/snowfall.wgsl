// A night sky with an aurora, hills and falling snow. Colours are in linear light, and points are in field units.
// Everything is kept dim, so that no flake is mistaken for the ball.

const AURORA = vec3f(0.004, 0.05, 0.035);
const HILLS = vec3f(0.03, 0.06, 0.13);
const SNOW = vec3f(0.07, 0.09, 0.12);

// Two numbers from 0 to 1 that look random, for a grid cell.
fn scatter(cell: vec2f) -> vec2f {
    return fract(sin(vec2f(dot(cell, vec2f(41.3, 17.9)), dot(cell, vec2f(23.7, 59.1)))) * 917.53);
}

// Returns how much a snowflake covers this point. Each cell of a moving grid holds one flake.
fn flakes(point: vec2f, spacing: f32) -> f32 {
    let sway = 0.15 * sin(view.time * 0.6 + point.y * 0.012 + spacing);
    let grid = point / spacing + vec2f(sway, -0.4 * view.time);
    let centre = 0.1 + 0.8 * scatter(floor(grid));
    return 1.0 - smoothstep(0.008, 0.024, distance(fract(grid), centre));
}

fn backdrop(point: vec2f) -> vec3f {
    let across = point / view.stage;
    var color = view.background.rgb * mix(0.5, 1.3, saturate(across.y));

    let below_hem = across.y - 0.48 - 0.08 * sin(across.x * 5.0 + view.time * 0.2);
    let rays = 0.8 + 0.2 * sin(across.x * 47.0 + 3.0 * sin(across.x * 13.0 - view.time * 0.4));
    color += AURORA * rays * exp(-max(below_hem * 24.0, -below_hem * 7.0));

    let ridge = 0.8 + 0.04 * sin(across.x * 7.0 + 1.0) + 0.015 * sin(across.x * 17.0);
    let hill = saturate((across.y - ridge) * view.stage.y * view.scale);
    color = mix(color, HILLS * exp(-6.0 * max(across.y - ridge, 0.0)), hill);

    return color + SNOW * (flakes(point, 110.0) + 0.6 * flakes(point, 64.0));
}
