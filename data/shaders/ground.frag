// The map holds smooth fields, not colours. Cutting them at thresholds keeps edges crisp at any size.

in vec3 ground;
out vec4 result;

void main() {
    // Patches, nearness to a path, depth into the rim, fine grain.
    vec4 map = texture(source, ground.xy * frame.groundScale.x + 0.5);
    float grain = map.a - 0.5;
    float patches = map.r + grain * 0.07, path = map.g + grain * 0.16;

    vec3 colour = mix(frame.grass.rgb, frame.meadow.rgb,
        0.45 * smoothstep(0.495, 0.505, patches) + 0.55 * smoothstep(0.615, 0.625, patches));
    colour = mix(colour, frame.rim.rgb, 0.22 * (1.0 - smoothstep(0.345, 0.355, patches)));
    colour = mix(colour, frame.earth.rgb * vec3(0.78, 0.9, 0.68), 0.6 * smoothstep(0.42, 0.435, path));
    colour = mix(colour, frame.earth.rgb * (0.93 + 0.07 * smoothstep(0.62, 0.64, path)), smoothstep(0.5, 0.515, path));
    colour = mix(colour, frame.rim.rgb * (0.8 + 0.5 * patches), smoothstep(0.49, 0.51, map.b + grain * 0.04));
    result = vec4(colour * (ground.z + grain * 0.06), 1.0);
}
