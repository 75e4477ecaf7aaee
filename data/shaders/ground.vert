// The ground mesh: a grid that follows the camera, displaced by the terrain map's height.

layout(location = 0) in vec2 point; // column and row
layout(location = 1) in vec2 cell;  // a cell's size in metres

out vec3 position;
out vec3 light; // all the light at low quality, otherwise only the sun's
out vec4 atmosphere;

float height(vec2 ground) {
    return terrainAt(ground).b * frame.terrain.z;
}

void main() {
    vec2 ground = (floor(frame.area.xy / cell) + point) * cell;
    position = vec3(ground.x, height(ground), ground.y);
    gl_Position = frame.viewProjection * vec4(position, 1.0);
    vec2 slope = position.y - vec2(height(ground + vec2(1, 0)), height(ground + vec2(0, 1)));
    float facing = dot(normalize(vec3(slope.x, 1.0, slope.y)), frame.sun.xyz);
    light = frame.sunlight.rgb * ramp(-0.25, 0.8, facing) * cloudTransmittance(ground);
    atmosphere = atmosphereAt(position, gl_Position);
    atmosphere.rgb += nightTint(position) * atmosphere.a;
#if QUALITY == QUALITY_LOW
    atmosphere.rgb += sheen(light, frame.grass.rgb) * atmosphere.a;
    light += frame.sky.rgb + 0.65 * localLight(position);
#endif
}
