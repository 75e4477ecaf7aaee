// The atlas holds the distance to each glyph's edge, which is at one half.

in vec3 place;
flat in vec4 colour;
out vec4 result;

void main() {
    float depth = texture(source, place.xy).r, pixel = 0.6 * fwidth(depth) + 0.01;
    vec3 face = mix(colour.rgb * 0.9, vec3(1.0), 0.75 * ramp(-0.3, 0.6, place.z));
    result = vec4(mix(INK, face, ramp(0.43 - pixel, 0.43 + pixel, depth)), ramp(0.02, 0.1 + pixel, depth) * colour.a);
}
