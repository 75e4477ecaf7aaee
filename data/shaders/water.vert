// Places a patch of the water's surface, which is level. The depth test cuts it off at the shore.

layout(location = 0) in vec2 point;  // column and row
layout(location = 1) in vec2 corner; // the patch's minimum corner

out vec3 position;
out vec4 waves; // two slow swells, the depth in metres, and the share of the sun that clouds let by
out vec3 light; // all but the sun's
out vec4 atmosphere;

void main() {
    vec2 ground = corner + point;
    position = vec3(ground.x, WATER_LEVEL, ground.y);
    gl_Position = frame.viewProjection * vec4(position, 1.0);
    vec2 swell = sin(ground.yx * vec2(0.9, 0.7) + TIME * vec2(0.8, 0.63) + 1.5 * sin(ground * vec2(0.37, 0.43)));
    waves = vec4(swell, WATER_LEVEL - shoreHeight(reliefSample(ground).x, heightsAround(ground)), cloudTransmittance(ground));
    light = frame.sky.rgb + 0.65 * localLight(position);
    atmosphere = atmosphereAt(position, gl_Position);
}
