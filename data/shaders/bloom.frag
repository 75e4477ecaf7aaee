// Blurs one level of the bloom pyramid into the next, with a 3 × 3 tent filter. With PREFILTER, it
// keeps only the colours that are brighter than white.

in vec2 uv;
out vec4 result;

void main() {
#if defined(PREFILTER)
    vec2 stride = vec2(dFdx(uv.x), dFdy(uv.y)) * 0.6;
#else
    vec2 stride = 1.2 / vec2(textureSize(source, 0));
#endif
    vec3 sum = vec3(0.0);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            vec3 colour = texture(source, uv + vec2(x, y) * stride).rgb;
#if defined(PREFILTER)
            colour = clamp(colour, 0.0, 3.0) * ramp(1.02 - 0.12 * DARKNESS, 1.5, max(colour.r, max(colour.g, colour.b)));
#endif
            sum += colour * float((2 - abs(x)) * (2 - abs(y)));
        }
    }
    result = vec4(sum / 16.0, 1.0);
}
