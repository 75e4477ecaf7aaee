// Draws a glyph and its outline from a signed distance field, in which the edge is at one half.

in vec3 uv;
flat in vec4 colour;
out vec4 result;

void main() {
    float field = texture(source, uv.xy).r, pixel = 0.6 * fwidth(field) + 0.01;
    vec3 face = mix(colour.rgb * 0.9, vec3(1.0), 0.75 * ramp(-0.3, 0.6, uv.z));
    result = vec4(mix(DARK_OUTLINE, face, ramp(0.43 - pixel, 0.43 + pixel, field)), ramp(0.02, 0.1 + pixel, field) * colour.a);
}
