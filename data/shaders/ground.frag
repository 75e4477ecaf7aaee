// Shades the ground procedurally from the terrain map: grass, paths, rock, flowers and pebbles.

in vec3 position;
in vec4 light;
in vec4 atmosphere;
in float aboveWater;
out vec4 result;

// The earth turns grey as the sun reddens, or the paths would take the colour of danger.
vec3 earthColour() {
    return mix(frame.earth.rgb, frame.earth.ggg * vec3(0.95, 1.0, 0.66), min(DARKNESS * 2.2, 0.9) * (1.0 - frame.cover.y));
}

// With a software driver these pixels are most of a frame's cost, so an edge is one clamp.
float threshold(float value, float sharpness) {
    return clamp(value * sharpness + 0.5, 0.0, 1.0);
}

// Ground is rock where it is steep and can't be walked on, so its edge is the rules' own.
float rockMask(float room, float grain) {
    return threshold(light.a + 0.5 * grain - 0.8, 30.0) * threshold(0.05 - room, 20.0);
}

// A factor that darkens shaped ground at the foot of a wall or a cliff, so that its edge shows.
float footShade(float room) {
    float nearness = clamp(1.0 - room * 0.8, 0.0, 1.0);
    return 1.0 - 0.28 * frame.terrain.w * nearness * nearness * step(WATER_LEVEL + 0.1, position.y);
}

// Holds lit ground back from white, as snow would be, so that pale effects still show on it.
vec3 belowWhite(vec3 lit) {
    float whiteness = clamp(min(lit.r, min(lit.g, lit.b)) - 0.5, 0.0, 0.7);
    return lit / (1.0 + whiteness * vec3(0.46, 0.38, 0.26));
}

// This is 1 where the arena's circle is the edge, and 0 where a shore or a cliff comes before it.
float isRimTheEdge(float room, float beyondRim) {
    return threshold(room + beyondRim + 0.7, 3.0);
}

// This is 1 where the ground is wet, at the water's edge and under it.
float wetness(float grain) {
    return threshold(0.13 + 0.16 * grain - aboveWater, 70.0);
}

// A factor that ridges barren ground, as the wind does snow or sand.
float drifts(float patches) {
    float across = fract(patches * 6.0 + position.z * 0.16);
    return 1.0 + (1.0 - frame.cover.x) * (0.15 * min(across, 14.0 * (1.0 - across)) - 0.06);
}

#if QUALITY == QUALITY_LOW
// The shade of flagstones, with their joints. On a slope they are steps.
float flagstones(float grain, float room) {
    float row = floor(position.z * 1.1);
    vec2 place = vec2(position.x * 0.75 + row * 0.37, position.z * 1.1), toJoint = 0.5 - abs(fract(place) - 0.5);
    float tone = fract((floor(place.x) * 0.618 + 0.3) * (row * 0.383 + 0.7) * 7.0);
    float flags = (1.0 + 0.13 * tone) * (0.8 + 0.2 * threshold(min(toJoint.x * 1.4, toJoint.y) - 0.045 - 0.06 * grain, 45.0));
    return mix(flags, 0.8 + 0.36 * threshold(fract(position.y * 4.0) - 0.35, 12.0), threshold(light.a - 0.24, 40.0) * step(1.2, room));
}

void main() {
    vec4 map = terrainAt(position.xz);
    float grain = map.a - 0.5, patches = map.r + grain * 0.09, path = bareEarthMask(map), room = roomAt(map);
    float beyondRim = length(position.xz) - frame.terrain.y + grain * 0.5;
    vec3 colour = mix(frame.grass.rgb, frame.meadow.rgb, 0.4 * (threshold(patches - 0.47, 250.0) + threshold(patches - 0.58, 250.0)));
    colour = mix(colour, frame.hills.rgb, max(0.15 + 0.22 * threshold(0.38 - patches, 250.0), threshold(-room, 20.0)));
    colour *= drifts(patches);
    float bank = threshold(0.7 - abs(beyondRim - 0.7), 30.0) * isRimTheEdge(room, beyondRim), wet = wetness(grain);
    float shade = (0.66 + 0.26 * threshold(path - 0.535, 40.0) - 0.12 * bank) * mix(1.0, flagstones(grain, room), frame.cover.y * (1.0 - wet));
    colour = mix(colour, earthColour() * shade, max(max(threshold(path - 0.5, 200.0), bank), wet)) * (0.98 + 0.05 * threshold(grain - 0.1, 60.0));
    colour = mix(colour * footShade(room), frame.rock.rgb * (0.66 + 0.36 * fract(position.y * 1.1 + 0.7 * grain)), rockMask(room, grain));
    result = vec4(blendOver(belowWhite(saturated(colour, frame.sky.w) * light.rgb), atmosphere), 1.0);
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

// The height of the ground's small hummocks, from 0 to 1. Their noise is turned to hide its grid.
float hummocks(vec2 ground) {
    vec2 turned = mat2(0.34, 0.2, -0.26, 0.44) * ground;
    return noise(turned + 0.25 * sin(turned.yx * 3.1)).x;
}

// Adds fallen leaves, in a `share` of the cells of a grid.
vec3 addLeaves(vec3 colour, vec2 ground, float share) {
    vec3 random = hash3(floor(ground / 0.5) + 71.0);
    vec2 along = normalize(random.xy - 0.499), p = (fract(ground / 0.5) - 0.35 - 0.3 * random.yx) / 0.3;
    p = vec2(dot(p, along), dot(p, vec2(-along.y, along.x)));
    float leaf = ramp(0.06, -0.06, length(vec2(p.x, abs(p.y) + 0.75)) - 1.2) * step(random.z, share);
    return mix(colour, mix(vec3(0.5, 0.42, 0.16), vec3(0.74, 0.68, 0.24), random.x) * (p.y > 0.0 ? 1.0 : 0.82), 0.85 * leaf);
}

// Worn flagstones. Each has its own tone and a bevel that faces the sun, and `cover` lies in some joints.
vec3 paving(vec3 stone, vec3 cover, vec2 ground, float roughness, float covering) {
    float row = floor(ground.y * 0.8);
    vec2 place = vec2(ground.x * 0.58 + row * 0.37, ground.y * 0.8), within = fract(place) - 0.5;
    vec3 random = hash3(floor(place));
    // Some stones are halves.
    float isHalved = step(0.7, random.z), side = isHalved * sign(within.x);
    vec2 size = vec2(0.86 - 0.43 * isHalved, 0.625), p = within * vec2(1.72, 1.25) - vec2(0.43 * side, 0.0);
    random = hash3(floor(place) + 31.0 * side);
    vec2 beyond = max(abs(p) - size + 0.17 + 0.05 * random.xy, 0.0);
    float d = length(beyond) - 0.15 + 0.035 * roughness;
    stone *= vec3(0.9) + 0.2 * random.x + (random.y - 0.5) * vec3(0.09, 0.02, -0.05) + 0.035 * roughness;
    stone *= 1.0 + 0.2 * ramp(-0.09, -0.05, d) * dot(normalize(beyond * sign(p) + 1e-5), frame.sun.xz + vec2(0.0, -0.5));
    float crack = ramp(0.016, 0.004, abs(dot(p, normalize(random.xy - 0.499)) + 0.12 * roughness - 0.1)) * step(0.86, random.z);
    vec3 joint = mix(stone * 0.62, cover, ramp(0.3, 0.7, covering));
    return mix(stone * (1.0 - 0.25 * crack), joint, ramp(-0.012, 0.012, d + 0.05 * ramp(0.6, 1.1, covering)));
}

// Some drivers filter with only eight bits, which would show as steps along long, gentle edges.
vec4 smoothTerrainAt(vec2 ground) {
    vec2 size = vec2(textureSize(source, 0)), place = (ground * frame.terrain.x + 0.5) * size - 0.5;
    place = clamp(place, vec2(0.0), size - 1.001);
    ivec2 cell = ivec2(place);
    vec2 share = fract(place);
    return mix(mix(texelFetch(source, cell, 0), texelFetch(source, cell + ivec2(1, 0), 0), share.x),
        mix(texelFetch(source, cell + ivec2(0, 1), 0), texelFetch(source, cell + 1, 0), share.x), share.y);
}

// Stairs of slabs. Each step has a dark riser, a bright nosing, and a tread that darkens toward the next.
float stairs(vec3 facet, float grain) {
    float rise = position.y * 3.0, along = fract(rise);
    float across = dot(position.xz, step(abs(facet.xz), abs(facet.zx))) * 0.55 + 0.37 * floor(rise);
    float tone = hash3(vec2(floor(across), floor(rise))).x, joint = ramp(0.475, 0.49, abs(fract(across) - 0.5));
    float profile = mix(0.42 + 0.5 * along, mix(1.3, 0.82, ramp(0.3, 1.0, along)) + 0.15 * ramp(0.42, 0.36, along), ramp(0.29, 0.31, along + 0.03 * grain));
    return profile * (0.92 + 0.16 * tone) * (1.0 - 0.35 * joint);
}

// A puddle mirrors the sky, and has the rings of raindrops.
vec3 puddleColour(vec2 ground, float depth) {
    vec3 random = hash3(floor(ground / 0.8) + 53.0);
    float life = fract(TIME * 0.9 + random.z);
    float ring = band(length(fract(ground / 0.8) - 0.4 - 0.2 * random.xy) - 0.36 * life, 0.012) * (1.0 - life);
    float gleam = ramp(0.55, 0.75, noise((ground - 0.4 * frame.eye.xz) * vec2(0.3, 0.7)).y);
    return mix(frame.water.rgb * 1.5, frame.fog.rgb, 0.16 + 0.2 * ramp(0.0, 0.06, depth) + 0.2 * gleam + 0.45 * ring);
}

void main() {
    vec2 ground = position.xz;
    vec4 map = smoothTerrainAt(ground);
    // The fine noise is stretched like blades of grass, and roughens every edge.
    vec3 fine = noise(vec2(ground.x * 7.0 + ground.y * 1.2, ground.y * 3.8)) - 0.5, broad = noise(ground * 0.3) - 0.5;
    float grain = map.a - 0.5, edgeNoise = fine.x, path = bareEarthMask(map) + mix(0.12 * broad.z + 0.08 * hummocks(ground * 2.0) - 0.04, edgeNoise * 0.05, frame.cover.x);
    float beyondRim = length(ground) - frame.terrain.y + grain * 0.5, room = roomAt(map), wet = wetness(grain + 0.3 * edgeNoise);

    vec3 facet = normalize(cross(dFdx(position), dFdy(position)));
    vec3 colour = grassColour(map.r + grain * 0.09 + edgeNoise * 0.022, room + 0.25 * edgeNoise);
    colour *= 1.0 + 0.04 * grain + 0.045 * ramp(0.1, 0.12, grain + 0.15 * edgeNoise);
    // The hills around a level arena rise in terraces.
    colour *= 1.0 + step(0.05, position.y) * (1.0 - frame.terrain.w) * (0.3 * ramp(0.0, 0.12, fract(position.y * 0.857 + grain * 0.3 + edgeNoise * 0.1)) - 0.25);
    colour = mix(colour, frame.earth.rgb * vec3(0.8, 0.92, 0.6), 0.45 * ramp(0.25, 0.5, path) * frame.cover.x);
    colour *= 1.0 + (0.045 * ramp(0.16, 0.2, fine.y) - 0.04 * ramp(-0.2, -0.24, fine.z)) * (0.3 + 0.7 * frame.cover.x) + broad.y * vec3(0.12, 0.04, -0.04);
    colour *= drifts(map.r + grain * 0.025 + edgeNoise * 0.004);
    colour = addFlowers(colour, ground, 0.36 * frame.cover.x * ramp(0.2, 0.42, broad.x) * ramp(0.4, 0.2, path) * step(0.0, room) - 1e-3);

    vec3 earth = earthColour() * (0.86 + 0.12 * ramp(0.52, 0.8, path) + 0.05 * ramp(0.02, 0.04, grain));
    // The grass stands a little above the path, and shades its edge.
    earth *= mix(vec3(0.72, 0.72, 0.74), vec3(1.0), ramp(0.5, 0.56, path));
    if (frame.cover.y > 0.0) {
        float isStairs = threshold(light.a - 0.24, 40.0) * step(1.2, room), covering = ramp(0.72, 0.5, path) + 0.9 * broad.x;
        vec3 stone = earthColour() * vec3(0.93, 0.87, 0.84) * mix(0.68, 1.0, ramp(0.5, 0.58, path));
        earth = mix(mix(paving(stone, colour * 0.9, ground, 2.0 * grain + edgeNoise, covering), stone * stairs(facet, grain), isStairs), earth, wet);
    }
    // The arena ends at a bank of layered earth, which the grass above overhangs.
    float bank = ramp(0.0, 0.04, beyondRim) * ramp(1.44, 1.4, beyondRim + edgeNoise * 0.3) * isRimTheEdge(room, beyondRim);
    float strata = 0.5 + 0.2 * fract(beyondRim * 2.3 + grain) - 0.25 * ramp(0.9, 1.4, beyondRim);
    earth = mix(earth, frame.earth.rgb * vec3(1.0, 0.88, 0.85) * strata, bank);
    earth *= 1.0 + 0.05 * (noise(ground * 7.0).x - 0.5) + broad.z * vec3(0.1, 0.12, 0.12);
    float bare = max(max(ramp(0.497, 0.503, path), bank), wet), barren = 1.0 - frame.cover.x;
    // Snow and sand lie in a thick layer, whose rounded lip catches the light.
    float downhill = bareEarthMask(terrainAt(ground + 0.4 * frame.sun.xz)) - bareEarthMask(terrainAt(ground - 0.4 * frame.sun.xz));
    colour *= 1.0 + barren * ramp(0.4, 0.495, path) * (clamp(1.3 * downhill, -0.2, 0.2) * vec3(1.2, 1.0, 0.6) + 0.03);
    colour = mix(colour, earth, bare);
    float hummock = hummocks(ground), sunward = hummock - hummocks(ground + 0.3 * normalize(frame.sun.xz + 1e-4));
    colour = addLeaves(colour, ground, frame.cover.w * (1.0 - wet) * (1.3 * ramp(0.1, 0.42, broad.z) + 0.03) - 1e-3);
    float puddle = (0.4 * frame.cover.z - hummock - 0.04 * edgeNoise - 0.25 * broad.y - light.a) * step(0.01, frame.cover.z) * (1.0 - wet) - 1e-3;
    colour = mix(colour, earthColour() * 0.42, 0.75 * ramp(-0.09, -0.02, puddle) * step(0.01, frame.cover.z) * (1.0 - wet));
    for (int size = 0; size < 2; size++) {
        float share = (0.2 + 0.3 * broad.x) * max(bare * (1.0 - frame.cover.y), wet) + 0.03 * float(1 - size) * ramp(0.0, 0.4, path);
        vec3 stone = pebble(ground + float(size) * 3.3, size == 0 ? 0.42 : 1.1, share);
        colour = mix(colour * (1.0 - 0.2 * stone.z), saturated(frame.earth.rgb, 0.45) * (0.76 - 0.2 * bank + 0.36 * stone.y), stone.x);
    }

    colour = mix(colour, puddleColour(ground, puddle), ramp(0.0, 0.008, puddle));

    float rock = rockMask(room + 0.2 * edgeNoise, grain);
    colour *= footShade(room);
    if (rock > 0.0) {
        // The rock is level strata, each split into blocks, with a lit ledge above and a shadow below.
        float strata = position.y * 0.85 + 0.5 * noise(ground * 0.35).y + 0.08 * grain, up = fract(strata);
        vec4 cell = voronoi(ground * 0.55 + 7.3 * floor(strata));
        vec3 block = vec3(cell.z, 0.6 * sign(cell.x) * sign(frame.sun.x) + 1.6 * ramp(0.4, 0.0, up) - 2.2 * ramp(0.76, 0.8, up), min(cell.w * 1.3, up * 0.9));
        // The face is darker toward its foot, and the ground's cover hangs over its brink and its ledges.
        float rise = position.y - 0.25 * dot(vec4(1.0), vec4(reliefAt(ground + vec2(2, 0)).x, reliefAt(ground - vec2(2, 0)).x, reliefAt(ground + vec2(0, 2)).x, reliefAt(ground - vec2(0, 2)).x));
        vec3 stone = frame.rock.rgb * (0.86 + 0.26 * block.x - 0.13 * block.y + 0.04 * edgeNoise) * mix(0.5, 1.0, ramp(0.02, 0.11, block.z));
        stone *= (0.85 + 0.25 * dot(facet, frame.sun.xyz)) * (1.0 + 0.42 * clamp(rise, -0.9, 0.7));
        float overhang = ramp(0.0, 0.03, rise - 0.5 + 0.3 * broad.x + 0.1 * edgeNoise + 0.25 * grain);
        colour = mix(colour, mix(stone, colour * 0.94, overhang), rock);
    }

    vec3 sun = light.rgb * sampleShadowMap(position, ditherAngle(gl_FragCoord.xy)), pointLights = localLight(position);
    // Hummocks are bump-mapped, in a few steps of light so that they suit the models' facets.
    float bump = clamp(sunward * 7.0 + 0.12 * edgeNoise * (0.3 + 0.7 * frame.cover.x), -1.0, 1.0);
    bump = mix(0.25 * bump + 0.3 * (ramp(0.3, 0.33, bump) - ramp(-0.3, -0.33, bump)), 0.5 * bump + 0.25 * (ramp(0.3, 0.38, bump) - ramp(-0.3, -0.38, bump)), frame.cover.x);
    sun *= 1.0 + bump * (0.4 + 0.55 * barren) * (1.0 - (0.7 + 0.3 * frame.cover.y) * bare) * (1.0 - rock) * step(puddle, 0.0);
    // Earth and snow take less from point lights than grass does, or they would outshine the fight.
    pointLights *= (1.0 - max(0.35 * bare, 0.25 * ramp(0.4, 0.8, colour.b))) / (1.0 + 0.5 * max(pointLights.r, max(pointLights.g, pointLights.b)));
    result = vec4(blendOver(belowWhite(saturated(colour, frame.sky.w) * (frame.sky.rgb + sun + pointLights) + sheen(sun, colour)), atmosphere), 1.0);
}
#endif
