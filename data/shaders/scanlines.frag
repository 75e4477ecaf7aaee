// A factor on the picture: the lines and the round corners of a picture tube.

in vec2 place;
out vec4 result;

void main() {
    // A whole number of pixels, or the lines would beat against the screen's own.
    float pitch = max(round(frame.screen.y / 270.0), 2.0);
    float line = 0.84 + 0.2 * cos(TAU * floor(gl_FragCoord.y) / pitch);
    vec2 edge = pow(abs(place * 2.0 - 1.0), vec2(6.0));
    result = vec4(vec3(min(line, 1.0) * (1.0 - 0.22 * (edge.x + edge.y))), 1.0);
}
