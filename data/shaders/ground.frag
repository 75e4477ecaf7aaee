// Shades the ground procedurally from the terrain map: grass, paths, flowers and pebbles.

in vec3 position;
in vec3 light;
in vec4 atmosphere;
out vec4 result;

// The earth turns grey as the sun reddens, or the paths would take the colour of danger.
vec3 earthColour() {
    return mix(frame.earth.rgb, frame.earth.ggg * vec3(0.95, 1.0, 0.66), min(DARKNESS * 2.2, 0.9));
}

#if QUALITY == QUALITY_LOW
// With a software driver these pixels are most of a frame's cost, so every edge is one clamp.
float threshold(float value, float sharpness) {
    return clamp(value * sharpness + 0.5, 0.0, 1.0);
}

void main() {
    vec4 map = terrainAt(position.xz);
    float grain = map.a - 0.5, patches = map.r + grain * 0.09, path = bareEarthMask(map);
    float beyondRim = length(position.xz) - frame.terrain.y + grain * 0.5;
    vec3 colour = mix(frame.grass.rgb, frame.meadow.rgb, 0.4 * (threshold(patches - 0.47, 250.0) + threshold(patches - 0.58, 250.0)));
    colour = mix(colour, frame.hills.rgb, max(0.15 + 0.22 * threshold(0.38 - patches, 250.0), step(1.0, beyondRim)));
    float bank = threshold(0.7 - abs(beyondRim - 0.7), 30.0);
    vec3 earth = earthColour() * (0.66 + 0.26 * threshold(path - 0.535, 40.0) - 0.12 * bank);
    colour = mix(colour, earth, max(threshold(path - 0.5, 200.0), bank)) * (0.98 + 0.05 * threshold(grain - 0.1, 60.0));
    result = vec4(blendOver(saturated(colour, frame.sky.w) * light, atmosphere), 1.0);
}
#else
// Puts a stone in some cells of a grid. Returns its coverage, its lighting and its shadow.
vec3 pebble(vec2 ground, float cell, float share) {
    vec3 random = hash3(floor(ground / cell) + 91.0);
    float radius = (0.1 + 0.16 * random.x * random.x) * step(random.z, share) + 1e-4;
    vec2 p = (fract(ground / cell) - 0.3 - 0.4 * random.xy) * vec2(0.75 + 0.25 * random.y, 1.0) / radius;
    return vec3(ramp(1.0, 0.85, length(p)), 0.5 + 0.5 * dot(p, frame.sun.xz), ramp(1.35, 0.9, length(p + 0.45 * frame.sun.xz)));
}

// Adds five-petalled flowers, in drifts of one colour.
vec3 addFlowers(vec3 colour, vec2 ground, float share) {
    vec3 random = hash3(floor(ground / 0.55) + 37.0);
    vec2 p = (fract(ground / 0.55) - 0.25 - 0.5 * random.xy) / (0.15 + 0.09 * random.x);
    float petals = ramp(0.08, -0.08, length(p) - 0.8 - 0.2 * cos(5.0 * angleOf(p) + 6.0 * random.y));
    float drift = noise(ground * 0.09 + 5.0).x;
    vec3 petal = drift < 0.4 ? vec3(0.72, 0.82, 0.98) : drift < 0.65 ? vec3(0.93, 0.93, 0.82) : vec3(0.95, 0.75, 0.82);
    return mix(colour, mix(petal, vec3(0.9, 0.78, 0.35), ramp(0.38, 0.26, length(p))), petals * step(random.z, share) * 0.85);
}

void main() {
    vec2 ground = position.xz;
    vec4 map = terrainAt(ground);
    // The fine noise is stretched like blades of grass, and roughens every edge.
    vec3 fine = noise(vec2(ground.x * 7.0 + ground.y * 1.2, ground.y * 3.8)) - 0.5, broad = noise(ground * 0.3) - 0.5;
    float grain = map.a - 0.5, edgeNoise = fine.x, path = bareEarthMask(map) + edgeNoise * 0.05;
    float beyondRim = length(ground) - frame.terrain.y + grain * 0.5;

    vec3 colour = grassColour(map.r + grain * 0.09 + edgeNoise * 0.022, beyondRim);
    colour *= 1.0 + 0.04 * grain + 0.045 * ramp(0.1, 0.12, grain + 0.15 * edgeNoise);
    // The hills rise in terraces.
    colour *= 1.0 + step(0.05, position.y) * (0.3 * ramp(0.0, 0.12, fract(map.b * 9.0 + grain * 0.3 + edgeNoise * 0.1)) - 0.25);
    colour = mix(colour, frame.earth.rgb * vec3(0.8, 0.92, 0.6), 0.45 * ramp(0.25, 0.5, path));
    colour *= 1.0 + 0.045 * ramp(0.16, 0.2, fine.y) - 0.04 * ramp(-0.2, -0.24, fine.z) + broad.y * vec3(0.12, 0.04, -0.04);
    colour = addFlowers(colour, ground, 0.36 * ramp(0.2, 0.42, broad.x) * ramp(0.4, 0.2, path) * step(beyondRim, 0.0));

    vec3 earth = earthColour() * (0.86 + 0.12 * ramp(0.52, 0.8, path) + 0.05 * ramp(0.02, 0.04, grain));
    // The grass stands a little above the path, and shades its edge.
    earth *= mix(vec3(0.72, 0.72, 0.74), vec3(1.0), ramp(0.5, 0.56, path));
    // The arena ends at a bank of layered earth, which the grass above overhangs.
    float bank = ramp(0.0, 0.04, beyondRim) * ramp(1.44, 1.4, beyondRim + edgeNoise * 0.3);
    float strata = 0.5 + 0.2 * fract(beyondRim * 2.3 + grain) - 0.25 * ramp(0.9, 1.4, beyondRim);
    earth = mix(earth, frame.earth.rgb * vec3(1.0, 0.88, 0.85) * strata, bank);
    earth *= 1.0 + 0.05 * (noise(ground * 7.0).x - 0.5) + broad.z * vec3(0.1, 0.12, 0.12);
    float bare = max(ramp(0.497, 0.503, path), bank);
    colour = mix(colour, earth, bare);
    for (int size = 0; size < 2; size++) {
        float share = (0.2 + 0.3 * broad.x) * bare + 0.03 * float(1 - size) * ramp(0.0, 0.4, path);
        vec3 stone = pebble(ground + float(size) * 3.3, size == 0 ? 0.42 : 1.1, share);
        colour = mix(colour * (1.0 - 0.2 * stone.z), saturated(frame.earth.rgb, 0.45) * (0.76 - 0.2 * bank + 0.36 * stone.y), stone.x);
    }

    vec3 sun = light * sampleShadowMap(position, ditherAngle(gl_FragCoord.xy)), pointLights = localLight(position);
    // Pale earth takes less from point lights than grass does, or it would outshine the fight.
    pointLights *= (1.0 - 0.35 * bare) / (1.0 + 0.5 * max(pointLights.r, max(pointLights.g, pointLights.b)));
    result = vec4(blendOver(saturated(colour, frame.sky.w) * (frame.sky.rgb + sun + pointLights) + sheen(sun, colour), atmosphere), 1.0);
}
#endif
