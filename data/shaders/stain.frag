// Draws lit ground decals, in the kinds of draw_list/decal.rs.

in vec2 local;
flat in vec4 shape;
flat in vec4 colour;
flat in float progress;
in float flatness;
in vec3 position;
flat in vec2 origin;
in vec4 atmosphere;
out vec4 result;

vec4 splat(vec3 light, float opacity) {
    vec3 random = hash3(origin * 50.0);
    float angle = angleOf(local) + random.x * TAU, outward = length(local) / shape.x;
    float edge = 0.5 + 0.05 * sin(angle * 7.0) + 0.06 * sin(angle * 3.0 + random.y * TAU), left = 1.0 - progress * progress * progress;
    // A splat is a puddle with a ring of drops around it.
    float around = angle / TAU * 7.0;
    vec3 drop = hash3(origin * 50.0 + mod(floor(around), 7.0));
    float toDrop = length(vec2((fract(around) - 0.5) * TAU / 7.0 * outward, outward - 0.55 - 0.3 * drop.x));
    float depth = max(edge * left - outward, (0.04 + 0.11 * drop.y) * left - toDrop);
    // It has a dark edge, and is glossy on the side of the light.
    float gloss = band(depth - 0.11, 0.008) * ramp(0.5, 0.8, dot(normalize(local + 1e-4), vec2(-0.6, -0.8)));
    float shade = mix(0.26, 0.56 + 0.22 * noise(position.xz * 1.7 + TIME * 0.3).x, ramp(0.07, 0.1, depth * shape.x));
    return vec4(colour.rgb * light * shade + 0.3 * gloss * light, ramp(-0.015, 0.015, depth * shape.x) * opacity * ramp(1.0, 0.8, progress));
}

// Ground that has broken into tilted plates, between which it glows at first.
vec4 cracks() {
    float side = 0.3 + 0.16 * shape.x;
    vec4 cell = voronoi(position.xz / side);
    // Each plate is broken whole or not at all, so the edge is ragged.
    float broken = ramp(0.85, 0.3, length(position.xz + cell.xy * side - origin) / shape.x) * ramp(0.0, -0.2, length(local) - shape.x);
    float crack = ramp(0.03, -0.03, cell.w - 0.2 * broken + 0.03), heat = ramp(0.45, 0.05, progress) * broken;
    float tilt = dot(cell.xy, vec2(0.5, 0.9)) + 0.6 * (cell.z - 0.5);
    vec4 plate = vec4(vec3(0.05, 0.03, 0.06), broken * clamp(0.3 - 0.35 * tilt, 0.0, 0.6));
    vec4 ground = mix(plate, vec4(mix(vec3(0.07, 0.04, 0.07), colour.rgb * 1.3, heat), 0.85), crack);
    // Water doesn't crack.
    float dry = ramp(0.0, 0.05, position.y - 0.1 - WATER_LEVEL);
    return vec4(ground.rgb, ground.a * ramp(1.0, 0.5, progress) * dry);
}

// A pool of tagged ground. The water's edge is within half a metre of the rules' own, and an irregular bank surrounds it.
vec4 pool(bool isHarmful, vec3 light) {
    vec2 ground = position.xz;
    float d = length(local) - shape.x, depth = ramp(0.0, -min(2.4, shape.x), d);
    // Domain warping hides the noise's grid.
    vec2 bent = ground + 0.55 * sin(ground.yx * vec2(1.3, 1.1) + TIME * 0.5) + 0.2 * sin(ground.yx * 2.9 - TIME * 0.8);
    vec3 slow = noise(mat2(0.5, 0.35, -0.35, 0.5) * bent + TIME * vec2(0.12, 0.07)) - 0.5;
    vec3 swell = noise(mat2(0.9, -0.6, 0.6, 0.9) * bent + slow.xy - TIME * vec2(0.25, 0.1));
    vec3 water = colour.rgb * mix((isHarmful ? vec3(0.42, 0.56, 0.7) : vec3(0.66, 0.76, 0.75)), isHarmful ? vec3(0.08, 0.24, 0.7) : vec3(0.15, 0.5, 0.75), depth * (0.85 + 0.5 * slow.z));
    // A mire has drifting scum, and a spring has caustics.
    float veins = isHarmful ? ramp(0.62, 0.64, swell.x + 0.25 * (1.0 - depth)) * 0.3 + band(swell.x - 0.45, 0.01) * 0.2
        : ramp(0.07, 0.0, abs(swell.x - swell.y)) * 0.5;
    water = mix(water, colour.rgb * 1.1 + 0.08, veins);

    // In each cell a bubble swells and bursts, and leaves a ring.
    vec3 random = hash3(floor(ground / 1.5));
    vec2 p = (fract(ground / 1.5) - 0.35 - 0.3 * random.xy) * 1.5;
    float life = fract(TIME * 0.35 + random.z), size = 0.26 * life * (0.6 + random.x) * float(isHarmful && life < 0.7);
    float ring = band(length(p) - 0.15 - (life - 0.7) * 1.2, 0.015) * step(0.7, life) * ramp(1.0, 0.8, life);
    float dome = step(length(p), size) * (0.25 + 0.6 * ramp(0.6 * size, size + 1e-3, length(p)));
    float foam = band(d + 0.22 + 0.07 * sin(TIME * 1.3 + slow.x * 9.0), 0.025 + 0.05 * slow.y) * 0.55;
    water = mix(water, colour.rgb * 0.6 + 0.45, max(max(ring * 0.7, dome) * step(d, -0.5), foam));
    water = water * mix(light, vec3(1.0), 0.45) + (frame.sunlight.rgb + frame.rim.rgb) * 0.6 * ramp(0.04, 0.01, abs(swell.z - 0.72)) * ramp(0.0, 0.2, slow.x) * depth;

    // The far bank shades the water, so that the pool lies below the ground.
    water *= 1.0 - 0.45 * ramp(-0.75, -0.2, d) * ramp(0.1, -0.7, (position.z - origin.y) / shape.x);

    float bank = ramp(0.03, -0.03, d - 0.32 - 0.6 * noise(ground * 0.6).x - 0.12 * noise(ground * 4.0).x);
    vec3 mud = frame.earth.rgb * (isHarmful ? vec3(0.42, 0.4, 0.36) : vec3(0.9)) * (0.65 + 0.6 * ramp(0.0, 0.5, d)) * light;
    // The shore wanders a little, since a true circle would look stamped on the ground.
    float shore = d + 0.75 * (noise(ground * 0.55 + 4.0).y - 0.5) + 0.25 * (noise(ground * 1.7).x - 0.5);
    // On a bridge or on water it is only a slick, with no bank.
    float isLand = ramp(0.25, 0.15, position.y - reliefAt(ground).x);
    bank = mix(ramp(0.04, 0.0, shore), max(bank, step(shore, 0.0)), isLand);
    vec3 rgb = mix(mud, water, ramp(0.02, -0.02, shore));
    rgb = mix(rgb, isHarmful ? vec3(0.8, 0.3, 0.1) : vec3(0.9, 1.0, 1.0), band(shore + 0.03, 0.02) * 0.6);
    return vec4(rgb, bank * (1.0 - progress));
}

void main() {
    vec3 light = frame.sky.rgb + sunOnGround() * sampleShadowMap(position, ditherAngle(gl_FragCoord.xy)) + 0.6 * localLight(position);
    int kind = int(shape.w);
    vec4 stain;
    if (kind == STAIN_SPLAT) {
        stain = splat(saturated(light, 0.5) * 0.85, 0.8);
    } else if (kind == STAIN_BREW) {
        stain = splat(vec3(1.0, 1.5, 2.4), 1.0);
        // Bright veins drift through it, which tells it from the still green of the ground.
        float swirl = noise(position.xz * 0.9 + 0.5 * sin(position.zx * 1.7 + TIME)).y;
        stain.rgb += vec3(0.2, 0.3, 0.22) * max(band(swirl - 0.5, 0.012), 0.4 * step(0.64, swirl));
    } else if (kind == STAIN_CRACKS) {
        stain = cracks();
    } else {
        stain = pool(kind == STAIN_MIRE, light);
    }
    result = vec4(blendOver(stain.rgb, atmosphere), stain.a * colour.a * (kind == STAIN_MIRE ? 1.0 : flatness));
}
