// Draws a sheet of ice. Its edge is within about half a metre of the rules' own, with a crust of frost around it.

in vec2 local;
flat in vec4 shape;
flat in vec4 colour;
flat in float progress;
in vec3 position;
in vec4 atmosphere;
out vec4 result;

void main() {
    vec2 ground = position.xz;
    // Triangle waves stand in for noise. They are cheap, and their corners suit ice.
    vec2 bent = ground + 1.6 * abs(fract(ground.yx * vec2(0.21, 0.17)) - 0.5) + 0.4 * abs(fract(ground.yx * 0.73) - 0.5);
    vec2 plates = mat2(0.3, 0.13, -0.17, 0.33) * bent, toCrack = 0.5 - abs(fract(plates) - 0.5);
    vec3 random = hash3(floor(plates));
    float d = length(local) - shape.x + 0.7 * (noise(ground * 0.5).z - 0.5) + 0.35 * (random.x - 0.5), depth = ramp(0.0, -min(2.0, shape.x), d);
    vec3 ice = mix(colour.rgb, deepened(deepened(colour.rgb)) * 0.92, depth * (0.5 + 0.4 * random.x));
    float crack = ramp(0.016, 0.004, min(toCrack.x + step(random.y, 0.3), toCrack.y + step(random.z, 0.3)));
    // Streaks of reflected sky slide over it as the camera moves.
    float slant = dot(ground - 0.35 * frame.eye.xz, vec2(0.17, 0.13)), streak = abs(fract(slant) - 0.5);
    float gleam = 0.3 * ramp(0.075, 0.065, streak) + 0.22 * ramp(0.02, 0.012, abs(streak - 0.13));
    ice = mix(ice, vec3(1.0), max(0.6 * crack, gleam * depth));
    float crust = d - 0.05 - 0.9 * noise(ground * 0.55).x * noise(ground * 1.7 + 9.0).y;
    ice = mix(ice * (1.0 - 0.22 * ramp(-0.22, 0.0, d)), vec3(0.94, 0.98, 1.0), ramp(-0.02, 0.02, d));
    vec3 light = frame.sky.rgb + sunOnGround() * sampleShadowMap(position, ditherAngle(gl_FragCoord.xy)) + 0.6 * localLight(position);
    // The ground shows through it, so that it lies in its place and not on it.
    float cover = mix(0.58 + 0.3 * max(crack, gleam) + 0.12 * depth, 0.8, step(0.0, d)) * ramp(0.08, -0.08, crust);
    result = vec4(blendOver(ice * mix(light, vec3(1.0), 0.15), atmosphere), cover * (1.0 - progress));
}
