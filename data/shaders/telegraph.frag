// The shape that an attack will hit, filling until it lands. OVERLAY is the part that nothing hides.

in vec2 local;
flat in vec4 shape;
flat in vec4 colour;
flat in float progress;
out vec4 result;

void main() {
    float d = outside(local, shape), inside = ramp(0.02, -0.02, d);
    // Metres from its origin.
    float along = shape.z > 1.5 ? local.x : length(local), behindFront = progress * shape.x - along;
    float filled = ramp(-0.02, 0.02, behindFront), front = filled * ramp(0.6, 0.0, behindFront);
    // Chevrons point the way along a lane, and any other shape is hatched.
    float across = shape.z > 1.5 ? abs(local.y) : local.y;
    float stripes = ramp(0.23, 0.27, abs(fract((local.x + across) * 0.9 - TIME * 0.8) - 0.5));
    vec3 rgb = mix(colour.rgb * (0.86 + 0.14 * max(stripes, filled)), vec3(1.25, 0.72, 0.25), front * front * 0.8);
    float edge = ramp(-0.9, 0.0, d), alpha = 0.3 + 0.1 * stripes + 0.3 * filled + 0.3 * edge * edge;
#if defined(OVERLAY)
    alpha *= 0.36;
#endif
    float line = band(d + 0.05, 0.05), shade = band(d - 0.045, 0.045);
    rgb = mix(mix(rgb, vec3(0.5, 0.04, 0.02), shade), WARNING, line);
    result = vec4(rgb, max(min(alpha, 1.0) * inside, max(line, shade * 0.85)) * colour.a);
}
