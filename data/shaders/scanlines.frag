// Multiplies the picture by the scanlines and dark corners of a CRT.

in vec2 uv;
out vec4 result;

void main() {
    // The pitch is a whole number of pixels, to prevent moiré.
    float pitch = max(round(frame.screen.y / 270.0), 2.0);
    float line = 0.84 + 0.2 * cos(TAU * floor(gl_FragCoord.y) / pitch);
    vec2 edge = pow(abs(uv * 2.0 - 1.0), vec2(6.0));
    result = vec4(vec3(min(line, 1.0) * (1.0 - 0.22 * (edge.x + edge.y))), 1.0);
}
