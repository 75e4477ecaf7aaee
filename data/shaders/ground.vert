// Places a patch of the ground at the relief map's heights. With SHADOW_CASTER it draws the shadow map.

layout(location = 0) in vec2 point;  // column and row
layout(location = 1) in vec2 corner; // the patch's minimum corner

#if defined(SHADOW_CASTER)
out vec4 colour;

void main() {
    vec2 ground = corner + point;
    colour = vec4(1.0);
    // The caster is sunk, so that the ground doesn't shadow itself.
    gl_Position = vec4(shadowMapCoord(vec3(ground.x, reliefSample(ground).x - 0.3, ground.y)) * 2.0 - 1.0, 1.0);
}
#else
out vec3 position;
out vec4 light; // rgb: all the light at low quality, otherwise only the sun's. a: the slope
out vec4 atmosphere;
out float aboveWater;

void main() {
    vec2 ground = corner + point;
    vec3 relief = reliefSample(ground);
    vec4 around = heightsAround(ground);
    aboveWater = shoreHeight(relief.x, around) - WATER_LEVEL;
    // A bank is lowered to that height, so that none of its corners pokes through the painted shore.
    float dip = max(relief.x - WATER_LEVEL - aboveWater, 0.0) * ramp(0.7, 0.35, aboveWater);
    position = vec3(ground.x, relief.x - min(dip, 0.25), ground.y);
    gl_Position = frame.viewProjection * vec4(position, 1.0);
    vec3 normal = normalize(vec3(around.x - around.z, 2.0, around.y - around.w));
    light = vec4(sunOnSlope(normal) * cloudTransmittance(ground), relief.z);
    atmosphere = atmosphereAt(position, gl_Position);
    atmosphere.rgb += nightTint(position) * atmosphere.a;
    // Hollows are darker and brinks lighter, and so is ground below and above the hero's.
    float hollow = clamp(dot(around, vec4(0.25)) - relief.x, -0.12, 0.5);
    atmosphere.a *= 1.0 + frame.terrain.w * (0.035 * clamp(relief.x - HERO_HEIGHT, -4.0, 2.0) - 0.45 * hollow);
#if QUALITY == QUALITY_LOW
    atmosphere.rgb += sheen(light.rgb, frame.grass.rgb) * atmosphere.a;
    light.rgb += frame.sky.rgb + 0.65 * localLight(position);
#endif
}
#endif
