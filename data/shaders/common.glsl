// Goes before every shader. In the render crate, gpu/uniforms.rs describes `frame`, and
// gpu/defines.rs gives QUALITY and the numbers of Rust's enums, such as STYLE_RING.
// Colours are sRGB, as they were painted. What exceeds one blooms at high quality.

#define TIME frame.eye.w
#define DARKNESS frame.sunlight.w
// The directions of the screen's right and top, and the one toward the camera.
#define RIGHT frame.right.xyz
#define UP frame.up.xyz
#define TO_EYE frame.back.xyz

const float TAU = 6.2831853;
const vec3 INK = vec3(0.07, 0.05, 0.17);
// The bright line around danger.
const vec3 WARNING = vec3(1.0, 0.9, 0.7);

// Three numbers from 0 to 1 that seem to be chance, for a pair of whole numbers.
vec3 chance(vec2 cell) {
    uvec2 whole = uvec2(ivec2(cell) + 65536);
    uint mixed = whole.x * 0x9E3779B1u ^ whole.y * 0x85EBCA77u;
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6Du;
    mixed ^= mixed >> 17;
    return vec3(ivec3(uvec3(mixed >> 2, mixed >> 12, mixed >> 22) & 1023u)) / 1023.0;
}

// Three smooth fields from 0 to 1, about one unit across.
vec3 noise(vec2 place) {
    vec2 cell = floor(place), share = smoothstep(0.0, 1.0, place - cell);
    return mix(mix(chance(cell), chance(cell + vec2(1, 0)), share.x),
        mix(chance(cell + vec2(0, 1)), chance(cell + 1.0), share.x), share.y);
}

// The angle of a vector. `atan` is undefined at the origin, where some GPUs give NaN.
float angleOf(vec2 p) {
    return dot(p, p) > 1e-12 ? atan(p.y, p.x) : 0.0;
}

// From 0 at `from` to 1 at `to`, whichever is the greater.
float ramp(float from, float to, float value) {
    return smoothstep(0.0, 1.0, (value - from) / (to - from));
}

float band(float x, float halfWidth) {
    return ramp(halfWidth + 0.015, halfWidth - 0.015, abs(x));
}

// The same as the rules' own test: metres outside a mark's shape, negative inside.
float outside(vec2 local, vec4 shape) {
    vec2 p = vec2(local.x, abs(local.y));
    if (int(shape.z) == SHAPE_LANE) {
        vec2 d = vec2(abs(p.x - shape.x * 0.5) - shape.x * 0.5, p.y - shape.y);
        return length(max(d, 0.0)) + min(max(d.x, d.y), 0.0);
    }
    float toRim = length(p) - shape.x;
    if (int(shape.z) == SHAPE_CIRCLE) {
        return toRim;
    }
    vec2 edge = vec2(cos(shape.y), sin(shape.y));
    float toEdge = length(p - edge * clamp(dot(p, edge), 0.0, shape.x));
    return max(toRim, toEdge * sign(edge.x * p.y - edge.y * p.x));
}

// Metres by which the point of a lane's arrow lies beyond its end.
float arrowhead(float halfWidth) {
    return min(halfWidth * 1.15, 1.5);
}

// How far the wind bends what grows at a place, up to about one.
vec2 wind(vec2 ground) {
    float gust = sin(ground.x * 0.35 + ground.y * 0.22 - TIME * 1.6);
    return vec2(0.25 + 0.55 * gust + 0.25 * sin(TIME * 3.7 + ground.y * 1.9 + ground.x), 0.3 * gust);
}

// ---- The terrain

// Smooth fields, not colours: patches, nearness to a path, height, fine grain.
vec4 terrainAt(vec2 ground) {
    return textureLod(source, ground * frame.terrain.x + 0.5, 0.0);
}

// Above one half the earth is bare: on paths, and where the driest patches have worn through.
float wear(vec4 map) {
    return max(map.g, (0.5 + (map.r - 0.74) * 2.6) * step(map.b, 0.0)) + 0.2 * (map.a - 0.5);
}

// Cutting the fields at thresholds keeps their edges crisp at any size.
vec3 turf(float patches, float beyondRim) {
    vec3 colour = mix(frame.grass.rgb, frame.meadow.rgb,
        0.36 * ramp(0.47, 0.476, patches) + 0.4 * ramp(0.58, 0.586, patches) + 0.4 * ramp(0.35, 0.8, patches) - 0.15);
    colour = mix(colour, frame.hills.rgb, 0.12 + 0.2 * ramp(0.385, 0.379, patches) + 0.2 * ramp(0.5, 0.2, patches));
    colour *= 1.0 - 0.22 * ramp(-3.0, 0.0, beyondRim);
    return mix(colour, frame.hills.rgb * (0.7 + 0.6 * patches), ramp(0.4, 0.5, beyondRim));
}

// ---- Light

// From 0 to 1 over the ground that the maps cover.
vec2 inArea(vec2 ground) {
    return (ground - frame.area.xy) / frame.area.zw;
}

// The shadow map is the world slid along the sun's rays onto the ground; its depth is height.
vec3 inShadowMap(vec3 position) {
    vec2 ground = position.xz - frame.sun.xz / frame.sun.y * position.y;
    return vec3(inArea(ground), (30.0 - position.y) / 32.0);
}

// The share of the sun that is not blocked. `spin` turns the samples, so that they blend.
float unshadowed(vec3 position, float spin) {
#if QUALITY == QUALITY_LOW
    return 1.0;
#else
    const int SAMPLES = QUALITY == QUALITY_HIGH ? 10 : 6;
    vec3 place = inShadowMap(position);
    float lit = 0.0;
    for (int nth = 0; nth < SAMPLES; nth++) {
        float angle = float(nth) * 2.39996 + spin, away = sqrt((float(nth) + 0.5) / float(SAMPLES));
        vec2 offset = vec2(cos(angle), sin(angle)) * away * 0.11 / frame.area.zw;
        lit += step(place.z - 0.003, textureLod(shadowMap, place.xy + offset, 0.0).r);
    }
    return lit / float(SAMPLES);
#endif
}

float spinAt(vec2 pixel) {
    return QUALITY == QUALITY_HIGH ? TAU * dot(mod(floor(pixel), 2.0), vec2(0.5, 0.25)) : 0.0;
}

// The share of the sun that the clouds let through.
float unclouded(vec2 ground) {
    vec2 p = (ground + TIME * vec2(-0.9, -0.35)) * 0.16;
    float cloud = sin(p.x + 1.5 * sin(p.y * 0.8)) * sin(p.y * 1.2 + 1.3 * sin(p.x * 0.7 + 1.0));
    return 1.0 - frame.sun.w * ramp(0.1, 0.6, cloud + 0.12 * sin(p.x * 4.3) * sin(p.y * 5.1));
}

// From 1 at the hero to 0 far away: the hero's lantern, which matters as it gets dark.
float poolAt(vec3 position) {
    vec3 fromHero = position - vec3(frame.hero.x, 1.0, frame.hero.y);
    return exp(-dot(fromHero, fromHero) / mix(36.0, 14.0, frame.hero.z)) * (0.06 + 0.94 * DARKNESS * DARKNESS);
}

// The pool round the hero, and the lamps.
vec3 lamplight(vec3 position) {
    float pool = poolAt(position);
    vec3 light = mix(vec3(1.05, 0.55, 0.05), vec3(0.4, 0.6, 0.5), frame.hero.z) * pool;
#if QUALITY > QUALITY_LOW
    vec3 lamps = textureLod(lampMap, inArea(position.xz), 0.0).rgb;
    light += lamps * (0.18 + 0.4 * DARKNESS) * ramp(6.0, 0.5, position.y) * (1.0 - 0.8 * pool);
#endif
    return light;
}

vec3 saturated(vec3 colour, float factor) {
    return mix(vec3(dot(colour, vec3(0.3, 0.55, 0.15))), colour, factor);
}

// A richer shade of a colour of light, for its fringes: a pale one is mere grey over grass.
vec3 deepened(vec3 colour) {
    float peak = max(max(colour.r, colour.g), max(colour.b, 1e-3));
    return colour * colour / peak;
}

// What lies between the world and the eye: a colour to add, and the share of the world that is kept.
vec4 veilAt(vec3 position, vec4 clip) {
    vec2 onScreen = clip.xy / clip.w;
    vec2 p = position.xz * 0.21 + TIME * vec2(0.11, 0.04);
    float wisps = ramp(-0.3, 1.0, sin(p.x + 1.7 * sin(p.y * 1.6)) * sin(p.y * 2.1 + sin(p.x * 0.6)));
    float fog = frame.fog.a * (0.75 * ramp(-0.4, 1.3, onScreen.y) + 0.6 * wisps * ramp(2.0, 0.0, position.y));
    fog *= ramp(2.0, 10.0, distance(position.xz, frame.hero.xy));
    vec4 veil = vec4(frame.grade.rgb + frame.fog.rgb * fog, 1.0 - fog);
    // Shafts slant in from the side where the sun stands.
    float sunward = dot(onScreen, vec2(frame.sun.x, 0.45)), across = dot(position.xz, vec2(0.55, clamp(frame.sun.x * 2.0, -0.9, 0.9)));
    float shafts = 0.6 + 0.4 * sin(across * 0.9 + TIME * 0.3) * sin(across * 0.37 - TIME * 0.2);
    veil.rgb += frame.sunlight.rgb * frame.fog.a * 1.9 * shafts * ramp(-0.1, 1.3, sunward);
    float corner = frame.vignette.a * ramp(0.45, 1.55, length(onScreen));
    veil = mix(veil, vec4(frame.vignette.rgb, 0.0), corner);
    return mix(veil, vec4(frame.flash.rgb, 0.6), frame.flash.a);
}

vec3 veiled(vec3 colour, vec4 veil) {
    return colour * veil.a + veil.rgb;
}

// On level ground that nothing shades.
vec3 sunOnGround() {
    return frame.sunlight.rgb * ramp(-0.25, 0.8, frame.sun.y);
}

// Lit turf would be green at any hour. By night it gleams blue under the moon, and amber in the pool.
vec3 nightGleam(vec3 position) {
    return mix(vec3(-0.015, -0.04, 0.035) * DARKNESS * DARKNESS, vec3(0.33, 0.13, -0.02), poolAt(position) * (1.0 - frame.hero.z));
}

// A low sun gleams on the turf in its own colour, which green alone would swallow.
vec3 sheen(vec3 sun, vec3 surface) {
    return sun * ramp(0.8, 0.4, frame.sun.y) * 0.75 * max(surface.g - surface.r, 0.0);
}
