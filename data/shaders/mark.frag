// With SHADOW every mark is a soft blob. With DANGER each is a telegraph, and with OVERLAY too,
// the part of it that is drawn over everything else.

in vec2 local;
flat in vec4 shape;
flat in vec4 colour;
flat in float progress;
out vec4 result;

// The same as the rules' own test: metres outside the shape, negative inside.
float outside() {
    vec2 p = vec2(local.x, abs(local.y));
    if (shape.z > 1.5) {
        vec2 d = vec2(abs(p.x - shape.x * 0.5) - shape.x * 0.5, p.y - shape.y);
        return length(max(d, 0.0)) + min(max(d.x, d.y), 0.0);
    }
    float toRim = length(p) - shape.x;
    if (shape.z < 0.5) {
        return toRim;
    }
    vec2 edge = vec2(cos(shape.y), sin(shape.y));
    float toEdge = length(p - edge * clamp(dot(p, edge), 0.0, shape.x));
    return max(toRim, toEdge * sign(edge.x * p.y - edge.y * p.x));
}

float band(float x, float halfWidth) {
    return 1.0 - smoothstep(halfWidth - 0.02, halfWidth + 0.02, abs(x));
}

void main() {
#if defined(SHADOW)
    result = vec4(colour.rgb, colour.a * (1.0 - smoothstep(0.45, 1.0, length(local) / shape.x)));
#else
    float d = outside();
    float inside = 1.0 - smoothstep(-0.02, 0.02, d);
    // From 0 at the origin to 1 at the far side.
    float outward = (shape.z > 1.5 ? local.x : length(local)) / shape.x;
#if defined(DANGER)
    float filled = step(outward, progress);
    float front = filled * smoothstep(0.5, 0.0, (progress - outward) * shape.x);
    float line = band(d + 0.05, 0.05), shade = band(d - 0.04, 0.04);
    vec3 rgb = mix(colour.rgb, vec3(1.0, 0.72, 0.3), front * 0.7);
    float alpha = inside * (0.38 + 0.34 * filled);
#if defined(OVERLAY)
    alpha *= 0.3;
#endif
    rgb = mix(mix(rgb, vec3(0.5, 0.04, 0.02), shade), vec3(1.0, 0.9, 0.7), line);
    result = vec4(rgb, max(alpha, max(line, shade * 0.8)) * colour.a);
#else
    float angle = atan(local.y, local.x), fade = 1.0 - progress;
    vec3 rgb = colour.rgb;
    float alpha;
    if (shape.w < 0.5) { // plain
        alpha = inside * (0.2 + 0.6 * smoothstep(-0.6, 0.0, d)) * fade;
    } else if (shape.w < 1.5) { // slash: three claws that cross the fan
        float across = angle / max(shape.y, 0.1), head = progress * 7.0 - 1.0;
        float taper = max(1.0 - across * across, 0.0) * step(across, head) * sqrt(fade);
        float claws = 0.0;
        for (int claw = 0; claw < 3; claw++) {
            float arc = (outward - 0.56 - 0.19 * float(claw)) * shape.x;
            claws += band(arc, taper * shape.x * (0.035 + 0.01 * float(claw)) - 0.02);
        }
        alpha = inside * max(claws, 0.3 * outward * fade);
    } else if (shape.w < 2.5) { // ripple
        float wave = 1.0 - fade * fade * fade * fade;
        float behind = (wave - outward) * shape.x;
        alpha = inside * step(0.0, behind) * (0.15 + 0.75 * smoothstep(0.9, 0.0, behind)) * fade;
    } else if (shape.w < 3.5) { // swirl
        float arms = smoothstep(0.72, 0.95, sin(angle * 3.0 + outward * 11.0 + frame.time.x * 5.0));
        float bright = max(arms * outward, band(d + 0.06, 0.05));
        rgb = mix(rgb * vec3(0.14, 0.15, 0.36), rgb, bright);
        alpha = inside * (0.4 - 0.15 * outward + 0.3 * bright);
    } else if (shape.w < 4.5) { // ring: a track, and an arc of it that is lit
        float around = fract(angle / 6.28318 + 1.0);
        alpha = band(d + 0.06, 0.055) * (around <= progress ? 1.0 : 0.3);
    } else if (shape.w > 5.5) { // water, which bubbles and has a warning edge when progress is 1
        float waves = sin(local.x * 2.3 + frame.time.x * 1.3) * sin(local.y * 2.7 - frame.time.x);
        float bubbles = progress * band(waves - 0.8, 0.06) + (1.0 - progress) * band(fract(outward * 3.0 - frame.time.x * 0.4) - 0.5, 0.05);
        rgb = rgb * (0.62 + 0.1 * waves + 0.3 * smoothstep(-0.8, 0.0, d)) + 0.25 * bubbles;
        rgb = mix(rgb, mix(vec3(0.9, 1.0, 1.0), vec3(1.0, 0.4, 0.12), progress), band(d + 0.06, 0.06));
        alpha = inside * 0.85;
    } else { // pool of light
        alpha = smoothstep(1.0, 0.0, outward) * fade;
    }
    result = vec4(rgb, alpha * colour.a);
#endif
#endif
}
