// Tone mapping, from linear light to the display's range. This file is appended to the shaders that draw the world.

const THRESHOLD = 0.85; // light above this glows
const SHOULDER = 0.75;  // light above this is eased towards 1

// Whether the shader draws straight to the display, with no high-dynamic-range texture in between.
override DIRECT = false;

fn peak(color: vec3f) -> f32 {
    return max(color.r, max(color.g, color.b));
}

// Returns the part of the light that glows. It is capped, so that many overlapping sparks cannot turn the screen
// white.
fn glowing(light: vec3f) -> vec3f {
    let color = min(light, vec3f(8.0));
    let brightness = peak(color);
    let excess = max(brightness - THRESHOLD, 0.0) + 0.12 * smoothstep(0.3, THRESHOLD, brightness);
    return color * excess / max(brightness, 1e-4);
}

// Maps light into the display's range. It keeps the hue as far as possible, and only very bright light turns white.
fn tone(light: vec3f) -> vec3f {
    let brightness = max(peak(light), 1e-4);
    let over = max(brightness - SHOULDER, 0.0);
    let shown = min(brightness, SHOULDER) + (1.0 - SHOULDER) * over / (over + 1.0 - SHOULDER);
    return mix(light * (shown / brightness), vec3f(shown), smoothstep(1.2, 6.0, brightness));
}

fn for_target(light: vec3f) -> vec3f {
    if DIRECT {
        return tone(light);
    }
    return light;
}
