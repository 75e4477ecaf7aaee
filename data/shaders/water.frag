// Draws water. Where it can be waded it is pale and clear, and beyond a sharp line it is dark and opaque.

in vec3 position;
in vec4 waves;
in vec3 light;
in vec4 atmosphere;
out vec4 result;

// The rules' WADING_DEPTH.
const float WADEABLE = 0.5;

void main() {
    // The map's fine noise drifts with the swell, and its contours are the ripples.
    float ripples = terrainAt(position.xz * vec2(0.55, 0.9) + 0.22 * waves.xy).a;
    float depth = waves.z - 0.03 + 0.05 * (ripples - 0.5);
    float room = roomAt(terrainAt(position.xz));
    // Shallows that nobody can get to look deep as well.
    float beyond = max(depth - WADEABLE, min(-0.3 * room, depth - 0.2)) + 0.02 * waves.x + 0.16 * (ripples - 0.5);
    float deep = 0.3 * clamp(beyond * 30.0 + 0.5, 0.0, 1.0) + 0.7 * clamp(beyond * 2.6 + 0.5, 0.0, 1.0);
    vec3 tone = frame.water.rgb, pale = mix(tone / max(max(tone.g, tone.b), 0.01), vec3(0.35, 1.0, 0.9), 0.35) * (0.5 + 0.6 * max(tone.g, tone.b));
    vec3 colour = mix(pale, tone * (1.0 - 0.3 * clamp(beyond * 1.4, 0.0, 1.0)) + 0.04 * clamp(1.0 - beyond * 5.0, 0.0, 1.0), deep);
    float crest = clamp(1.5 - abs(ripples - 0.64) * 70.0, 0.0, 1.0) * clamp(waves.x * waves.y * 4.0 + 0.8, 0.0, 1.0);
    colour = mix(colour, pale + 0.2, 0.55 * crest + 0.05 * step(ripples, 0.4));
    // Foam lies along the shore, and a thinner line of it laps in and out.
    float lap = 0.12 + 0.05 * sin(TIME * 1.2 + 2.0 * waves.y) + 0.1 * (ripples - 0.5);
    float foam = max(clamp((0.02 + 0.07 * ripples - depth) * 90.0, 0.0, 1.0), 0.6 * clamp(2.0 - abs(depth - lap) * 130.0, 0.0, 1.0) * step(0.42, ripples));
    colour = mix(colour, mix(pale, vec3(1.0), 0.72), foam);
    vec3 sun = sunOnGround() * waves.w * mix(sampleShadowMap(position, ditherAngle(gl_FragCoord.xy)), 1.0, 0.6 * deep);
    float opacity = max(mix(0.46 + 0.55 * depth, 1.0, deep), 0.9 * foam) * clamp(depth * 90.0, 0.0, 1.0);
    result = vec4(blendOver(saturated(colour, frame.sky.w) * mix(light + sun, vec3(1.0), 0.12), atmosphere), min(opacity, 1.0));
}
