in vec3 position;
in vec3 light;
in vec4 veil;
out vec4 result;

// It greys as the sun reddens, or the paths would take the colour of danger.
vec3 bareEarth() {
    return mix(frame.earth.rgb, frame.earth.ggg * vec3(0.95, 1.0, 0.66), min(DARKNESS * 2.2, 0.9));
}

#if QUALITY == QUALITY_LOW
// Without a GPU these pixels are most of a frame's cost, so every edge is one clamp.
float cut(float value, float sharpness) {
    return clamp(value * sharpness + 0.5, 0.0, 1.0);
}

void main() {
    vec4 map = terrainAt(position.xz);
    float grain = map.a - 0.5, patches = map.r + grain * 0.09, path = wear(map);
    float beyondRim = length(position.xz) - frame.terrain.y + grain * 0.5;
    vec3 colour = mix(frame.grass.rgb, frame.meadow.rgb, 0.4 * (cut(patches - 0.47, 250.0) + cut(patches - 0.58, 250.0)));
    colour = mix(colour, frame.hills.rgb, max(0.15 + 0.22 * cut(0.38 - patches, 250.0), step(1.0, beyondRim)));
    float bank = cut(0.7 - abs(beyondRim - 0.7), 30.0);
    vec3 earth = bareEarth() * (0.66 + 0.26 * cut(path - 0.535, 40.0) - 0.12 * bank);
    colour = mix(colour, earth, max(cut(path - 0.5, 200.0), bank)) * (0.98 + 0.05 * cut(grain - 0.1, 60.0));
    result = vec4(veiled(saturated(colour, frame.sky.w) * light, veil), 1.0);
}
#else
// A stone in some cells of a grid: its cover, the light on it, and its shadow on the ground.
vec3 pebble(vec2 ground, float cell, float share) {
    vec3 luck = chance(floor(ground / cell) + 91.0);
    float radius = (0.1 + 0.16 * luck.x * luck.x) * step(luck.z, share) + 1e-4;
    vec2 p = (fract(ground / cell) - 0.3 - 0.4 * luck.xy) * vec2(0.75 + 0.25 * luck.y, 1.0) / radius;
    return vec3(ramp(1.0, 0.85, length(p)), 0.5 + 0.5 * dot(p, frame.sun.xz), ramp(1.35, 0.9, length(p + 0.45 * frame.sun.xz)));
}

// Five petals round an eye, in drifts of one colour.
vec3 flowered(vec3 colour, vec2 ground, float share) {
    vec3 luck = chance(floor(ground / 0.55) + 37.0);
    vec2 p = (fract(ground / 0.55) - 0.25 - 0.5 * luck.xy) / (0.15 + 0.09 * luck.x);
    float petals = ramp(0.08, -0.08, length(p) - 0.8 - 0.2 * cos(5.0 * angleOf(p) + 6.0 * luck.y));
    float drift = noise(ground * 0.09 + 5.0).x;
    vec3 petal = drift < 0.4 ? vec3(0.72, 0.82, 0.98) : drift < 0.65 ? vec3(0.93, 0.93, 0.82) : vec3(0.95, 0.75, 0.82);
    return mix(colour, mix(petal, vec3(0.9, 0.78, 0.35), ramp(0.38, 0.26, length(p))), petals * step(luck.z, share) * 0.85);
}

void main() {
    vec2 ground = position.xz;
    vec4 map = terrainAt(ground);
    // The fine noise is as long and narrow as blades, and frays every edge.
    vec3 fine = noise(vec2(ground.x * 7.0 + ground.y * 1.2, ground.y * 3.8)) - 0.5, broad = noise(ground * 0.3) - 0.5;
    float grain = map.a - 0.5, fray = fine.x, path = wear(map) + fray * 0.05;
    float beyondRim = length(ground) - frame.terrain.y + grain * 0.5;

    vec3 colour = turf(map.r + grain * 0.09 + fray * 0.022, beyondRim);
    colour *= 1.0 + 0.04 * grain + 0.045 * ramp(0.1, 0.12, grain + 0.15 * fray);
    // The hills rise in terraces.
    colour *= 1.0 + step(0.05, position.y) * (0.3 * ramp(0.0, 0.12, fract(map.b * 9.0 + grain * 0.3 + fray * 0.1)) - 0.25);
    colour = mix(colour, frame.earth.rgb * vec3(0.8, 0.92, 0.6), 0.45 * ramp(0.25, 0.5, path));
    colour *= 1.0 + 0.045 * ramp(0.16, 0.2, fine.y) - 0.04 * ramp(-0.2, -0.24, fine.z) + broad.y * vec3(0.12, 0.04, -0.04);
    colour = flowered(colour, ground, 0.36 * ramp(0.2, 0.42, broad.x) * ramp(0.4, 0.2, path) * step(beyondRim, 0.0));

    vec3 earth = bareEarth() * (0.86 + 0.12 * ramp(0.52, 0.8, path) + 0.05 * ramp(0.02, 0.04, grain));
    // The turf stands a little above the path, and shades its edge.
    earth *= mix(vec3(0.72, 0.72, 0.74), vec3(1.0), ramp(0.5, 0.56, path));
    // The arena ends at a bank of layered earth, which the turf above overhangs.
    float bank = ramp(0.0, 0.04, beyondRim) * ramp(1.44, 1.4, beyondRim + fray * 0.3);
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

    vec3 sun = light * unshadowed(position, spinAt(gl_FragCoord.xy)), lamps = lamplight(position);
    // Pale earth takes less from lamps than turf does, or it would outshine the fight on it.
    lamps *= (1.0 - 0.35 * bare) / (1.0 + 0.5 * max(lamps.r, max(lamps.g, lamps.b)));
    result = vec4(veiled(saturated(colour, frame.sky.w) * (frame.sky.rgb + sun + lamps) + sheen(sun, colour), veil), 1.0);
}
#endif
