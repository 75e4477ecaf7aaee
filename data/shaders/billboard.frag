// Draws the procedural sprites of draw_list/billboard.rs, with premultiplied alpha.

in vec2 local;
flat in vec4 stroke;
flat in vec4 colour;
out vec4 result;

// Anti-aliased coverage from a signed distance: 1 where the distance is negative.
float coverage(float d, float pixel) {
    return clamp(0.5 - d / pixel, 0.0, 1.0);
}

void main() {
    vec2 p = local;
    float r = length(vec2(max(abs(p.x) - stroke.x, 0.0), p.y)), pixel = fwidth(p.y) + 1e-3, progress = stroke.w;
    vec3 rgb = colour.rgb;
    // A sprite is partly additive and partly opaque, so that it keeps its hue over bright grass.
    float alpha, opaqueness = 1.0;
    int sprite = int(stroke.z);
    if (sprite == SPRITE_STROKE) {
        float core = max(1.0 - r, 0.0), towardHead = clamp(0.5 + 0.5 * p.x / max(stroke.x, 0.01), 0.0, 1.0);
        alpha = ramp(0.0, 0.8, core) * mix(stroke.y, 1.0, towardHead);
        rgb = mix(deepened(rgb), rgb, core) + 0.35 * core * core * core;
        opaqueness = 0.75;
    } else if (sprite == SPRITE_DART) {
        float tail = max(stroke.x - p.x, 0.0) / (2.0 * stroke.x + 1.0), d = length(vec2(max(p.x - stroke.x, 0.0), p.y)) - 0.9 * (1.0 - tail);
        alpha = min(coverage(d, pixel) * 1.5 * (1.0 - tail * tail), 1.6);
        rgb = mix(deepened(deepened(rgb)), mix(rgb, vec3(1.0), 0.6) * 1.15, ramp(-0.15, -0.6, d));
    } else if (sprite == SPRITE_RAY) {
        // It swells from a point at its source, pulses along its length and frays at its far end.
        float along = p.x + stroke.x, flow = along * 0.55 - TIME * 14.0;
        float width = ramp(-0.6, 2.5, along) * ramp(-1.0, 4.0, stroke.x - p.x) * (0.9 + 0.1 * sin(flow * 1.7)) + 1e-3, across = abs(p.y) / width;
        float strands = coverage(abs(abs(p.y) - width * 0.8 * abs(sin(flow))) - 0.075 * width, pixel);
        float body = coverage(across - 0.42 - 0.16 * noise(vec2(flow, 2.0 * p.y)).x, 2.0 * pixel), core = coverage(across - 0.15, 3.0 * pixel);
        alpha = max(max(body, strands), 0.35 * ramp(1.0, 0.3, across));
        rgb = mix(mix(deepened(deepened(rgb)) * 0.9, rgb, max(strands, ramp(0.5, 0.15, across))), rgb * 0.4 + 0.7, core);
        opaqueness = 0.92;
    } else if (sprite == SPRITE_STAR) {
        float d = sqrt(abs(p.x)) + sqrt(abs(p.y));
        alpha = max(ramp(1.0, 0.86, d), 0.35 * ramp(0.7, 0.0, r));
        rgb += 0.5 * ramp(0.8, 0.3, d);
        opaqueness = 0.8;
    } else if (sprite == SPRITE_PUFF) { // three discs that dissolve from one side
        float d = min(min(length(p - vec2(0.3, 0.15)) - 0.6, length(p + vec2(0.42, -0.15)) - 0.5), length(p + vec2(0.05, 0.42)) - 0.5);
        alpha = coverage(max(d, progress * progress * 1.9 - length(p + vec2(0.5, 0.6))), 2.0 * pixel) * 0.75 * ramp(1.0, 0.6, progress);
        rgb *= mix(frame.sky.rgb + 0.6 * frame.sunlight.rgb, vec3(1.0), 0.45) * (0.8 + 0.24 * step(length(p - 0.2), 0.62));
    } else if (sprite == SPRITE_FLAME) {
        // Three pointed tongues flicker over one round base.
        float d = 9.0, height = 0.5 * p.y + 0.5;
        for (int nth = -1; nth <= 1; nth++) {
            float n = float(nth), beat = TIME * (9.0 + 1.7 * n) + progress * 9.0 + 2.1 * n;
            float top = 0.94 - 0.28 * abs(n) + 0.06 * sin(beat), along = clamp(height / top, 0.0, 1.0);
            float middle = n * 0.5 * sqrt(along) + 0.17 * along * sin(along * 6.0 - beat);
            float width = (0.82 - 0.3 * abs(n)) * sqrt(along) * (1.0 - along) * (1.45 - 0.6 * along);
            d = min(d, max(abs(p.x - middle) - width, height - top) + 0.012);
        }
        alpha = max(1.6 * coverage(d, 1.5 * pixel), 0.25 * ramp(0.95, 0.2, r));
        float heat = -d - 0.22 * height;
        vec3 edge = deepened(deepened(deepened(rgb)));
        rgb = mix(mix(mix(edge, deepened(rgb), ramp(-0.2, 0.1, heat) * 0.8), rgb, ramp(0.05, 0.08, heat)), rgb * 0.4 + 0.68, ramp(0.2, 0.23, heat));
    } else if (sprite == SPRITE_BUBBLE) {
        float glint = coverage(length(p - vec2(-0.35, 0.42)) - 0.15, pixel);
        alpha = coverage(r - 0.95, pixel) * max(0.14 + 0.86 * ramp(0.6, 0.95, r), glint);
        rgb += glint * 0.6;
    } else if (sprite == SPRITE_FLAKE) {
        float angle = abs(mod(angleOf(p), TAU / 6.0) - TAU / 12.0);
        vec2 arm = r * vec2(cos(angle), sin(angle));
        alpha = coverage(max(min(arm.y, abs(arm.x - arm.y - 0.5) * 0.7) - 0.085, max(r - 0.95, arm.y - 0.28)), pixel);
        rgb += 0.2;
    } else if (sprite == SPRITE_LEAF) {
        alpha = coverage(length(vec2(p.x, abs(p.y) + 0.75)) - 1.2, pixel);
        rgb *= p.y > 0.0 ? 1.1 : 0.8;
    } else if (sprite == SPRITE_HOOP) {
        alpha = coverage(abs(r - 0.86) - 0.04 * (1.0 - progress), pixel + 0.1) * (1.0 - progress * progress);
        alpha = max(alpha, 0.35 * ramp(0.45, 0.86, r) * step(r, 0.86) * (1.0 - progress));
        opaqueness = 0.85;
    } else if (sprite == SPRITE_POP) {
        float around = angleOf(p) / TAU * 9.0, spike = 1.0 - abs(fract(around) - 0.5) * 2.0;
        float edge = 0.5 + 0.48 * spike * spike * (0.55 + 0.45 * hash3(vec2(mod(floor(around), 9.0), 5.0)).x);
        alpha = coverage(max(r - edge, 1.1 * progress * progress - 0.12 - r), pixel);
        rgb = mix(rgb, vec3(1.15, 1.12, 1.05), coverage(r - 0.72 * edge, pixel));
    } else if (sprite == SPRITE_DROP) {
        alpha = coverage(r - 0.9, pixel);
        rgb = rgb * (0.9 + 0.25 * p.y) + 0.5 * coverage(length(p - vec2(-0.3, 0.35)) - 0.25, pixel);
    } else if (sprite == SPRITE_BAR) {
        alpha = coverage(r - 0.95, pixel);
        float isFull = coverage(p.x - (2.0 * progress - 1.0) * (stroke.x + 0.6), pixel);
        vec3 empty = mix(vec3(0.2, 0.19, 0.3), vec3(1.0), coverage(p.x - (2.0 * stroke.y - 1.0) * (stroke.x + 0.6), pixel));
        rgb = mix(DARK_OUTLINE, mix(empty, rgb * (1.0 + 0.3 * p.y), isFull), coverage(r - 0.6, pixel));
    } else if (sprite == SPRITE_BOLT) {
        float d = abs(p.y - 0.9 * abs(fract(p.x * 0.9) - 0.5) + 0.22) - 0.3 * (1.0 - abs(p.x));
        alpha = coverage(d, pixel);
        rgb = mix(deepened(rgb), vec3(1.2), coverage(d + 0.15, 0.1));
    } else if (sprite == SPRITE_GUST) { // the sliver between two discs
        alpha = coverage(max(r - 0.9, 0.92 - length(p + vec2(0.03, 0.2))), pixel) * clamp(p.x + 0.9, 0.0, 1.0);
        opaqueness = 0.85;
    } else if (sprite == SPRITE_MISSILE) { // a comet with a dark edge
        float behind = max(stroke.x - p.x, 0.0), tail = min(behind / (2.0 * stroke.x + 0.8), 1.0);
        float wobble = 0.3 * tail * sin(behind * 2.6 - TIME * 16.0), tongues = abs(fract(behind * 0.7 - TIME * 3.0 + 0.5 * step(p.y, wobble)) - 0.5);
        float d = length(vec2(max(p.x - stroke.x, 0.0), p.y - wobble)) - 0.95 * (1.0 - tail) + 0.9 * tongues * ramp(0.05, 0.3, tail) * (1.0 - tail);
        vec3 fire = mix(mix(rgb * 1.1, vec3(1.25, 0.62, 0.15), ramp(-0.22, -0.4, d)), vec3(1.35, 1.2, 0.8), ramp(-0.48, -0.66, d));
        rgb = mix(mix(vec3(0.4, 0.02, 0.04), vec3(1.0), HIGH_CONTRAST), fire, coverage(d + 0.11, pixel + 0.3 * tail));
        alpha = coverage(d, pixel + 0.4 * tail) * ramp(1.0, 0.25, tail);
    } else if (sprite == SPRITE_SHADE) {
        alpha = 0.55 * ramp(1.0, 0.35, r);
        rgb = vec3(0.06, 0.03, 0.1);
    } else if (sprite == SPRITE_CROSS) {
        float d = max(min(abs(p.x), abs(p.y)) - 0.24, max(abs(p.x), abs(p.y)) - 0.75);
        alpha = coverage(d - 0.14, pixel);
        rgb = mix(deepened(rgb) * 0.4, rgb * 1.15, coverage(d, pixel));
    } else { // diamond, crown or chevron
        float d = sprite == SPRITE_DIAMOND ? (1.25 * abs(p.x) + abs(p.y) - 0.72) * 0.62 : sprite == SPRITE_CROWN
            ? max(max(abs(p.x) - 0.62 - 0.2 * p.y, -0.5 - p.y), (p.y - 0.6 + 1.9 * abs(fract(p.x / 0.72 + 0.5) - 0.5) * 0.72) * 0.5)
            : max(abs(p.y + 0.35 - abs(p.x) * 0.9) * 0.74 - 0.2, abs(p.x) - 0.75);
        alpha = coverage(d - 0.14, pixel);
        rgb = mix(DARK_OUTLINE, rgb * (1.0 + 0.15 * p.y), coverage(d, pixel));
    }
    alpha = min(alpha * colour.a, 1.0);
    result = vec4(rgb * alpha, alpha * opaqueness);
}
