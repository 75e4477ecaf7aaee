// Draws a telegraph: the shape that an attack will hit, which fills until the attack lands. With
// OVERLAY it is drawn again over the crowd, as a thin fill or as an outline.

in vec2 local;
flat in vec4 shape;
flat in vec4 colour;
flat in float progress;
out vec4 result;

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
        visibility = ramp(-0.2, min(0.3 * reach, 2.6), local.x);
    } else {
        d = shapeDistance(local, shape);
        along = length(local);
    }
    float behindFront = progress * reach - along, filled = clamp(behindFront * 25.0 + 0.5, 0.0, 1.0);
    float front = filled * clamp(1.0 - behindFront * 2.2, 0.0, 1.0), edge = clamp(1.0 + d * 1.6, 0.0, 1.0);
    // Chevrons run along a lane, and rings out through any other shape.
    float chevron = clamp((abs(fract(along * 0.62 - TIME * 1.3) - 0.5) - 0.33) * 40.0, 0.0, 1.0) * (isLane ? clamp(-d * 9.0 - 1.6, 0.0, 1.0) : 0.3);
    vec3 rgb = mix(colour.rgb * mix(vec3(0.92, 0.25, 1.3), vec3(1.0), max(filled, edge)), HOT, max(front * front, chevron * (0.2 + 0.35 * filled)));
    float alpha = min(0.4 + 0.24 * filled + 0.2 * chevron + 0.3 * edge * edge + 0.3 * front, 0.9);
#if !defined(OVERLAY)
    alpha *= clamp(0.5 - d * 25.0, 0.0, 1.0) * sqrt(visibility);
#else
    if (int(shape.w) == TELEGRAPH_FILL) {
        alpha *= (0.62 + 0.2 * front + 0.15 * chevron) * visibility * step(d, -0.1) * step(0.15, visibility);
    } else {
        float line = band(d + 0.04, 0.045);
        rgb = mix(d < -0.05 ? colour.rgb : CHARRED, WARNING, line);
        alpha = max(line, band(d + 0.01, 0.095) * 0.8) * visibility;
    }
    // A transparent fragment must not write the stencil, or it would block another telegraph.
    if (alpha < 0.01) {
        discard;
    }
#endif
    result = vec4(rgb, alpha * colour.a);
}
