// Draws a telegraph: the shape that an attack will hit, which fills until the attack lands. With
// OVERLAY it is drawn again over the crowd, as a thin fill or as an outline.

in vec2 local;
flat in vec4 shape;
flat in vec4 colour;
flat in float progress;
out vec4 result;

const vec3 STRIPE = vec3(1.0, 0.62, 0.3);
const vec3 HOT = vec3(1.15, 0.62, 0.2);
const vec3 CHARRED = vec3(0.42, 0.02, 0.03);

void main() {
    // These are the signed distance to the shape, the distance from its origin, and its length, in
    // metres.
    float d, along, reach = shape.x, visibility = 1.0;
    bool isLane = int(shape.z) == SHAPE_LANE;
    if (isLane) {
        // A lane is drawn as an arrow. The head lies beyond the true end, so that it cuts no corner
        // off.
        float side = abs(local.y) - shape.y, slant = arrowhead(shape.y) / shape.y;
        along = local.x + side * slant;
        float head = (along - reach) * inversesqrt(1.0 + slant * slant);
        d = length(max(vec2(side, head) + 0.2, 0.0)) + min(max(side, head) + 0.2, 0.0) - 0.23;
        visibility = ramp(-0.4, 0.5, local.x);
    } else {
        d = shapeDistance(local, shape);
        along = length(local);
    }
    float behindFront = progress * reach - along, filled = clamp(behindFront * 25.0 + 0.5, 0.0, 1.0);
    float front = filled * clamp(1.0 - behindFront * 2.2, 0.0, 1.0), edge = clamp(1.0 + d * 1.1, 0.0, 1.0);
    // The ground shows through a wide shape, until it flares in its last moment.
    float width = isLane ? shape.y : reach * min(shape.y, 1.0), body = mix(0.62, 0.52, ramp(0.7, 3.0, width));
    float flare = ramp(0.72, 0.95, progress);
    // Chevrons run along a lane, and rings out through any other shape.
    float chevron = clamp((abs(fract(along * (isLane ? 1.05 : 0.62) - TIME * 1.6) - 0.5) - 0.3) * 40.0, 0.0, 1.0) * (isLane ? clamp(-d * 14.0 - 1.2, 0.0, 1.0) : 0.15);
    // What has yet to fill is dark, so that it differs from grass in more than hue.
    vec3 rgb = mix(colour.rgb * mix(vec3(0.6 + 0.25 * filled, 0.0, 1.0), vec3(1.0, 0.8, 1.0), max(0.25 * filled + 0.75 * flare, edge * edge)), HOT, max(front * front, chevron * (0.75 + 0.25 * filled)));
    float alpha = min(body * (0.36 + 0.24 * filled + 0.9 * chevron) + 0.14 * flare + (isLane ? 0.12 : 0.45) * edge * edge + 0.4 * front * front, 0.9);
    // In high contrast the part that has filled is striped, in a light and a dark shade.
    float stripe = clamp((abs(fract((local.x + local.y) * 1.1) - 0.5) - 0.3) * 30.0 + 0.5, 0.0, 1.0) * filled;
    rgb = mix(rgb, mix(CHARRED * 0.45, STRIPE, max(stripe, front * front)), HIGH_CONTRAST);
    alpha = mix(alpha, 0.55 + 0.3 * stripe, HIGH_CONTRAST);
#if !defined(OVERLAY)
    alpha *= clamp(0.5 - d * 25.0, 0.0, 1.0) * sqrt(visibility);
#else
    // The outline keeps its width on the screen as the camera widens.
    float thickness = min(frame.display.y * (0.75 + 0.35 * flare + HIGH_CONTRAST), 2.0);
    if (int(shape.w) == TELEGRAPH_FILL) {
        alpha *= (0.55 + 0.2 * front + 0.4 * chevron) * visibility * step(d, -0.1 * thickness) * step(0.15, visibility);
    } else {
        float across = d / thickness, line = band(across + 0.04, 0.046);
        rgb = mix(mix(across < -0.05 ? colour.rgb : CHARRED, WARNING * (1.0 + 0.25 * flare), line), vec3(line), HIGH_CONTRAST);
        alpha = max(line, band(across + 0.02, 0.095) * (0.8 + 0.2 * HIGH_CONTRAST)) * visibility;
    }
    // A transparent fragment must not write the stencil, or it would block another telegraph.
    if (alpha < 0.01) {
        discard;
    }
#endif
    result = vec4(rgb, alpha * colour.a);
}
