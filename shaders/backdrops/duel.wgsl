// A floor of hexagonal tiles, with two spotlights that wander over it. In linear light.

const TILE = 56.0; // field units across a tile

fn backdrop(point: vec2f) -> vec3f {
    let from_middle = point - view.stage / 2.0;

    // The centres of the tiles are two rectangular lattices, and the nearer of the two owns the point.
    let pitch = vec2f(1.0, 1.7320508);
    let scaled = from_middle / TILE;
    let first = (fract(scaled / pitch + 0.5) - 0.5) * pitch;
    let second = (fract(scaled / pitch) - 0.5) * pitch;
    let within = select(second, first, dot(first, first) < dot(second, second));
    let to_edge = (0.5 - max(abs(within.x), dot(abs(within), pitch / 2.0))) * TILE;
    let tile = hash(round((scaled - within) / pitch * 2.0));

    // The lights are always opposite each other, so that neither side is brighter.
    let spot = vec2f(wave(view.time / 31.0), wave(view.time / 23.0 + 0.25)) * view.stage * 0.24;
    let light = falloff((from_middle - spot) / 300.0) + falloff((from_middle + spot) / 300.0);

    let shimmer = 0.1 * wave(tile.x + view.time * 0.06);
    let seam = cover(to_edge - 0.7, 0.6);
    let inside = f32(all(abs(from_middle) <= view.stage / 2.0));
    return view.background.rgb * (0.4 + 0.65 * light) * (1.0 + inside * (shimmer + 0.7 * seam));
}
