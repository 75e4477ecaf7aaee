// A screen-space pass that finds edges in the depth buffer, and multiplies the scene by an outline
// around each body. At high quality it adds ambient occlusion behind each body.

in vec2 uv;
out vec4 result;

// How many metres nearer the scene is on either side than a plane through this pixel would be.
float depthEdge(float depth, float metresPerDepth, vec2 offset) {
    return (2.0 * depth - texture(source, uv + offset).r - texture(source, uv - offset).r) * metresPerDepth;
}

void main() {
    float near = frame.lens.x, far = frame.lens.y;
    float depth = texture(source, uv).r, viewDepth = near * far / (far - depth * (far - near));
    float metresPerDepth = viewDepth * viewDepth * (far - near) / (near * far);
    vec2 size = vec2(textureSize(source, 0));
    // Offsets are whole pixels, so that both samples lie equally far away.
    float width = max(size.y / 620.0, 1.0), spin = ditherAngle(gl_FragCoord.xy) * 0.25;
    float line = 0.0, occlusion = 0.0;
    for (int nth = 0; nth < 4; nth++) {
        float angle = float(nth) * TAU / 8.0;
        line = max(line, depthEdge(depth, metresPerDepth, round(vec2(cos(angle), sin(angle)) * width) / size));
        vec2 reach = vec2(cos(angle + spin), sin(angle + spin)) * width * (3.0 + 1.7 * float(nth) + spin);
        occlusion += ramp(0.05, 0.7, depthEdge(depth, metresPerDepth, round(reach) / size));
    }
    // Lines are fainter toward the frame's edges, where a crowd would otherwise be all ink.
    float strength = mix(0.92, 0.6, ramp(0.18, 0.5, length(uv - 0.5)));
    vec3 factor = mix(vec3(1.0), vec3(0.2, 0.17, 0.32), strength * ramp(0.1, 0.34, line));
    result = vec4(factor * mix(vec3(1.0), vec3(0.66, 0.68, 0.8), occlusion / 4.0 * float(QUALITY == QUALITY_HIGH)), 1.0);
}
