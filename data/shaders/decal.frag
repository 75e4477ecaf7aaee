// Draws unlit ground decals, in the styles of draw_list/decal.rs.

in vec2 local;
flat in vec4 shape;
flat in vec4 colour;
flat in float progress;
in float flatness;
out vec4 result;

// Two rings of runes that turn against each other, around a star.
float runes(float outward, float angle) {
    float metre = 1.0 / shape.x, around = (angle + TIME * 0.5) / TAU * 28.0;
    vec2 p = vec2((fract(around) - 0.5) * 3.6, (outward - 0.885) * 16.0);
    vec3 random = hash3(vec2(mod(floor(around), 28.0), 3.0)) - 0.5;
    float sign = min(abs(p.x - random.x * p.y * 2.0), abs(p.y - random.y * 1.4 - random.z * abs(p.x) * 2.5));
    float lines = ramp(0.26, 0.16, sign) * step(abs(p.y), 1.0) * step(abs(p.x), 0.95);
    for (int nth = 0; nth < 2; nth++) {
        float side = outward * cos(mod(angle - TIME * 0.35 + float(nth) * TAU / 8.0, TAU / 4.0) - TAU / 8.0);
        lines += band((side - 0.55) / metre, 0.03) * 0.7;
    }
    return min(lines + band((outward - 0.985) / metre, 0.05) + band((outward - 0.785) / metre, 0.03), 1.0);
}

// A slash that sweeps across a fan from -1 to 1, sharp on its outer edge. Returns its coverage and
// the brightness of its core.
vec2 crescent(float across, float outward, float edge, float thickness, float delay) {
    float time = progress - delay, head = min(time * 13.0 - 0.7, 1.0), tail = 2.0 * ramp(0.15, 1.3, time) - 1.0;
    float along = clamp((across - tail) / max(head - tail, 1e-3), 0.0, 1.0);
    float width = thickness * 2.6 * along * (1.0 - along * along) * ramp(1.05, 0.3, time), depth = (edge - outward) / (width + 1e-5);
    float blade = ramp(0.0, 0.03, (edge - outward) * shape.x) * ramp(0.0, 0.03, (outward - edge + width) * shape.x);
    float trail = 0.28 * step(0.0, depth) * ramp(3.2, 0.6, depth);
    return vec2(max(blade, trail), blade * ramp(0.9, 0.45, depth));
}

void main() {
    float d = shapeDistance(local, shape), inside = ramp(0.02, -0.02, d);
    // This goes from 0 at the origin to 1 at the far side.
    float outward = (int(shape.z) == SHAPE_LANE ? local.x : length(local)) / shape.x;
    float angle = angleOf(local), fade = 1.0 - progress, alpha;
    vec3 rgb = colour.rgb;
    int style = int(shape.w);
    if (style == STYLE_PLAIN) {
        // A lane is a soft glow, since a hard edge would make it look like a box.
        alpha = fade * (int(shape.z) == SHAPE_LANE ? ramp(0.1, -shape.y, d) : inside * (0.1 + 0.3 * ramp(-0.9, 0.0, d) + 0.4 * band(d + 0.05, 0.04)));
    } else if (style == STYLE_SLASH || style > STYLE_BLADES) {
        // Three claw marks, or crossing blades.
        int count = style == STYLE_SLASH ? 3 : style - STYLE_BLADES;
        vec2 cut = vec2(0.0);
        for (int nth = 0; nth < count; nth++) {
            float across = angle / max(shape.y, 0.1), n = float(nth);
            cut = max(cut, style == STYLE_SLASH ? crescent(across * (1.0 + 0.12 * (2.0 - n)), outward, 0.7 + 0.14 * n, (0.085 + 0.02 * n) * min(4.0 / shape.x, 1.0), 0.0)
                : count == 1 ? crescent(across, outward, 0.98, 0.3, 0.0)
                : crescent(nth % 2 == 0 ? across : -across, outward, 0.72 + 0.27 * (nth % 2 == 0 ? across : -across), 0.19, 0.04 * n));
        }
        rgb = mix(deepened(rgb) * vec3(0.8, 0.9, 1.0), mix(rgb, vec3(1.0), 0.35) * 1.2, cut.y);
        alpha = cut.x;
    } else if (style >= STYLE_RIPPLE && style <= STYLE_WAVE) {
        // An element cuts teeth into the ring. These are their number, their depth in metres, their
        // slant and how hollow their sides are.
        vec4 teeth = style == STYLE_BLAZE ? vec4(floor(9.0 + 2.0 * shape.x), 0.8, 0.9, 1.0)
            : style == STYLE_CRYSTAL ? vec4(6.0, 0.3 * shape.x, 0.0, 0.3)
            : style == STYLE_STATIC ? vec4(floor(6.0 + 3.0 * shape.x), 0.55, -0.4, 0.0)
            : style == STYLE_QUAKE ? vec4(floor(6.0 + shape.x), 0.12, 0.0, 0.0)
            : style == STYLE_WAVE ? vec4(floor(7.0 + 2.0 * shape.x), 0.3, 0.0, -1.0) : vec4(0.0);
        float behind = (1.0 - fade * fade * fade * fade - outward) * shape.x;
        float tooth = abs(fract(angle / TAU * teeth.x + teeth.z * behind * 0.4) - 0.5) * 2.0;
        behind -= min(teeth.y, 0.35 * shape.x) * tooth * (1.0 + teeth.w * (1.0 - tooth));
        float thickness = (style == STYLE_QUAKE ? 1.4 : 1.0) * clamp(shape.x / 4.0, 0.3, 1.0), gap = style == STYLE_QUAKE ? step(tooth, 0.82) : 1.0;
        float crest = ramp(0.14 + 0.42 * fade, 0.06 + 0.22 * fade, behind / thickness);
        alpha = inside * gap * ramp(-0.03, 0.03, behind) * (0.4 * ramp(1.8 * thickness, 0.0, behind) + 0.6 * crest) * ramp(0.2, 0.7, fade);
        rgb = mix(deepened(rgb), rgb * 1.15, crest);
    } else if (style == STYLE_SWIRL) {
        float phase = fract(angle * 3.0 / TAU + outward * 1.5 + TIME * 0.8);
        float arms = ramp(0.0, 0.012, phase) * ramp(0.16, 0.0, phase) * ramp(0.25, 0.9, outward);
        alpha = inside * (0.5 * arms + 0.16 * ramp(-1.2, 0.0, d) + 0.4 * band(d + 0.04, 0.02));
    } else if (style == STYLE_RING) {
        float isLit = step(fract(angle / TAU + 1.0), progress), width = 0.025 + 0.035 * isLit, line = band(d + 0.06, width);
        rgb = mix(DARK_OUTLINE, rgb, line);
        alpha = max(line * (0.55 + 0.45 * isLit), band(d + 0.06, width + 0.03) * 0.4);
    } else if (style == STYLE_CHARGE) {
        // A dashed ring, which turns solid clockwise from the top, over a glow that spreads to it.
        float around = fract(angle / TAU + 1.0), isLit = step(around, progress - 1e-3), width = 0.05 + 0.06 * isLit;
        float dash = max(isLit, ramp(0.33, 0.3, abs(fract(around * floor(shape.x * 5.0) - TIME * 0.5) - 0.5)));
        float line = band(d + 0.12, width) * dash, outline = band(d + 0.12, width + 0.04) * dash;
        float glow = inside * (0.24 * ramp(-1.3, 0.0, d) + step(outward, progress) * (0.14 + 0.3 * ramp(-0.6, 0.0, (outward - progress) * shape.x)));
        rgb = mix(deepened(rgb), mix(DARK_OUTLINE, rgb * 1.15, line), outline);
        alpha = max(max(line, 0.5 * outline), glow);
    } else if (style == STYLE_POOL) {
        alpha = ramp(1.0, 0.0, outward) * fade;
    } else if (style == STYLE_GLOW) {
        alpha = ramp(0.0, -0.25, d) * (0.06 + 0.3 * ramp(-1.6, 0.0, d));
    } else if (style == STYLE_RUNES) {
        alpha = inside * (0.12 * outward + 0.88 * runes(outward, angle)) * ramp(0.0, 0.12, progress) * ramp(1.0, 0.45, progress);
    } else if (style == STYLE_RAYS) {
        float around = (angle + TIME * 0.4) / TAU * 18.0, reach = (0.55 + 0.45 * hash3(vec2(mod(floor(around), 18.0), 0.0)).x) * ramp(-0.1, 0.25, progress);
        float ray = ramp(0.34, 0.1, abs(fract(around) - 0.5)) * ramp(reach, 0.15 * reach, outward);
        alpha = (0.7 * ray * ramp(0.03, 0.2, outward) + 0.3 * ramp(0.5, 0.0, outward)) * fade;
        rgb = mix(rgb, deepened(rgb), 0.7);
    } else if (style == STYLE_THORNS) {
        float tooth = abs(fract((angle + TIME) / TAU * 12.0) - 0.5) * 2.0;
        float depth = min(-d - 0.36 * min(tooth * 1.8, 1.0), d + 0.48);
        rgb = mix(DARK_OUTLINE, rgb * 1.15, ramp(-0.015, 0.015, depth));
        alpha = ramp(-0.06, -0.03, depth);
    } else if (style == STYLE_OUTLINE) {
        rgb = mix(DARK_OUTLINE, rgb, band(d, 0.025));
        alpha = band(d, 0.05);
    } else { // splash: a cloud with a lumpy edge
        float edge = (1.0 - fade * fade * fade) * (0.94 + 0.06 * abs(sin(angle * 4.5)));
        float lip = ramp(0.8 * edge, edge + 0.01, outward);
        alpha = step(outward, edge) * (0.35 + 0.65 * lip) * ramp(0.0, 0.6, fade);
        rgb = mix(deepened(rgb), vec3(1.1), lip * lip);
    }
#if QUALITY == QUALITY_LOW
    // Low quality has no later pass that keeps the hue of overbright colours, so gold would turn
    // yellow.
    rgb /= max(rgb.r, 1.0);
#endif
    result = vec4(rgb, alpha * colour.a * flatness);
}
