// Generates a tuft of four grass blades in each cell of a grid that follows the camera.

// The first tuft's index, the number of tufts in a row, and their spacing in metres.
layout(location = 1) in vec3 tuftGroup;

out vec4 colour;

void main() {
    int tuft = int(tuftGroup.x) + gl_VertexID / 12, blade = gl_VertexID / 3 % 4, corner = gl_VertexID % 3;
    vec2 cell = floor(frame.area.xy / tuftGroup.z) + vec2(tuft % int(tuftGroup.y), tuft / int(tuftGroup.y));
    vec3 random = hash3(cell), bladeRandom = hash3(cell * 4.0 + vec2(blade, 7));
    vec2 root = (cell + random.xy) * tuftGroup.z;
    vec4 map = terrainAt(root);
    float beyondRim = length(root) - frame.terrain.y;
    // Grass grows in clumps, tall along the paths and at the foot of the hills, and never on bare
    // earth.
    float density = max(ramp(0.4, 0.75, noise(root * 0.33 + 11.0).x), ramp(0.22, 0.4, bareEarthMask(map)));
    density = max(density, ramp(0.9, 0.3, abs(abs(beyondRim - 0.7) - 1.1)) * 1.4);
    float height = (0.24 + 0.36 * density) * (0.6 + 0.5 * bladeRandom.x) * step(random.z, 0.14 + 0.86 * density) * step(bareEarthMask(map), 0.48);
    vec3 relief = reliefAt(root);
    // None grows on rock, in water or through a bridge.
    bool isBarren = relief.z > 0.8 || relief.x < WATER_LEVEL + 0.15 || relief.y > relief.x || hash3(cell + 19.0).x > frame.cover.x;
    height *= step(0.75, abs(beyondRim - 0.7)) * float(!isBarren);

    float side = (float(blade) - 1.5) / 1.5, tip = float(corner == 2);
    vec3 position = vec3(root.x + side * 0.1, relief.x, root.y + bladeRandom.y * 0.12);
    position.x += (corner == 0 ? -0.055 : corner == 1 ? 0.055 : side * 0.45 * height) * step(0.01, height);
    vec2 fromHero = root - frame.hero.xy;
    vec2 bend = wind(root) * 0.4 + normalize(fromHero + 1e-4) * ramp(1.5, 0.3, length(fromHero));
    position += tip * height * vec3(bend.x, 1.0, bend.y - 0.25);
    gl_Position = frame.viewProjection * vec4(position, 1.0);

    vec3 green = grassColour(map.r, roomAt(map)) * mix(vec3(0.66, 0.76, 0.8), vec3(1.4, 1.28, 1.05) + 0.1 * bladeRandom.z, tip);
    vec3 sun = sunOnGround() * cloudTransmittance(root) * sampleShadowMap(position, 0.0), light = frame.sky.rgb + sun + localLight(position);
    colour = vec4(blendOver(saturated(green, frame.sky.w) * light + sheen(sun, green) * (0.6 + tip) + nightTint(position), atmosphereAt(position, gl_Position)), 0.6 + 1.2 * tip);
}
