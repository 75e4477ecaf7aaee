in vec2 local;
flat in vec2 stroke;
flat in vec4 colour;
out vec4 result;

void main() {
    float core = max(1.0 - length(vec2(max(abs(local.x) - stroke.x, 0.0), local.y)), 0.0);
    float towardHead = clamp(0.5 + 0.5 * local.x / max(stroke.x, 0.01), 0.0, 1.0);
    float alpha = smoothstep(0.0, 0.8, core) * colour.a * mix(stroke.y, 1.0, towardHead);
    // Part light and part paint, so that it keeps its hue over bright grass.
    result = vec4((colour.rgb + 0.45 * core * core * core) * alpha, alpha * 0.7);
}
