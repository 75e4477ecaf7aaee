// Draws the blob shadow under a body. In water, a ripple spreads from it.

in vec2 local;
flat in float wetness;
out vec4 result;

void main() {
    float outward = length(local), spread = fract(TIME * 0.8);
    float ripple = wetness * clamp(1.6 - 22.0 * abs(outward - 0.5 - 0.43 * spread), 0.0, 1.0) * (1.0 - spread);
    float shadow = (QUALITY == QUALITY_LOW ? 0.5 : 0.42) * ramp(1.0, 0.35, outward) * (1.0 - 0.5 * wetness);
    result = vec4(mix(vec3(0.03, 0.06, 0.14), frame.sky.rgb + 0.3, min(3.0 * ripple, 1.0)), max(shadow, 0.6 * ripple));
}
