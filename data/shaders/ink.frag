// A factor on the picture: a line round each body, and a soft shade on what lies behind it.

in vec2 place;
out vec4 result;

// Metres by which the scene on either side is nearer than a flat surface through this pixel.
float overhang(float depth, float metresADepth, vec2 offset) {
    return (2.0 * depth - texture(source, place + offset).r - texture(source, place - offset).r) * metresADepth;
}

void main() {
    float near = frame.lens.x, far = frame.lens.y;
    float depth = texture(source, place).r, away = near * far / (far - depth * (far - near));
    float metresADepth = away * away * (far - near) / (near * far);
    vec2 size = vec2(textureSize(source, 0));
    // In whole pixels, so that both samples lie equally far.
    float width = max(size.y / 620.0, 1.0), spin = spinAt(gl_FragCoord.xy) * 0.25;
    float line = 0.0, shade = 0.0;
    for (int nth = 0; nth < 4; nth++) {
        float angle = float(nth) * TAU / 8.0;
        line = max(line, overhang(depth, metresADepth, round(vec2(cos(angle), sin(angle)) * width) / size));
        vec2 reach = vec2(cos(angle + spin), sin(angle + spin)) * width * (3.0 + 1.7 * float(nth) + spin);
        shade += ramp(0.05, 0.7, overhang(depth, metresADepth, round(reach) / size));
    }
    vec3 factor = mix(vec3(1.0), vec3(0.2, 0.17, 0.32), 0.92 * ramp(0.1, 0.34, line));
    result = vec4(factor * mix(vec3(1.0), vec3(0.66, 0.68, 0.8), shade / 4.0 * float(QUALITY == QUALITY_HIGH)), 1.0);
}
