// This file is prepended to every shader. In the render crate, gpu/uniforms.rs describes `frame`,
// and gpu/defines.rs defines QUALITY and the numbers of Rust's enums, such as STYLE_RING. Colours
// are sRGB, as they were authored. Those above one bloom at high quality.

#define TIME frame.eye.w
#define DARKNESS frame.sunlight.w
#define WATER_LEVEL frame.water.w
// The height of the ground under the hero, from which mist and lights are measured.
#define HERO_HEIGHT frame.hero.w
// This is 1 if the player has asked for high-contrast warnings, and otherwise 0.
#define HIGH_CONTRAST frame.display.x
// How far the crowd fades into shade, from 0 to 1.
#define CROWD_SHADE frame.display.z
// The directions of the screen's right and top, and the one toward the camera.
#define RIGHT frame.right.xyz
#define UP frame.up.xyz
#define TO_EYE frame.back.xyz

const float TAU = 6.2831853;
const vec3 DARK_OUTLINE = vec3(0.07, 0.05, 0.17);
// The bright outline around what hurts the hero.
const vec3 WARNING = vec3(1.0, 0.9, 0.7);

// Hashes a pair of integers to three pseudo-random numbers from 0 to 1.
vec3 hash3(vec2 cell) {
    uvec2 whole = uvec2(ivec2(cell) + 65536);
    uint mixed = whole.x * 0x9E3779B1u ^ whole.y * 0x85EBCA77u;
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6Du;
    mixed ^= mixed >> 17;
    return vec3(ivec3(uvec3(mixed >> 2, mixed >> 12, mixed >> 22) & 1023u)) / 1023.0;
}

// Three channels of value noise from 0 to 1, with features about one unit across.
vec3 noise(vec2 place) {
    vec2 cell = floor(place), share = smoothstep(0.0, 1.0, place - cell);
    return mix(mix(hash3(cell), hash3(cell + vec2(1, 0)), share.x),
        mix(hash3(cell + vec2(0, 1)), hash3(cell + 1.0), share.x), share.y);
}

// Returns the vector to the nearest of some scattered points, a random number for that point, and about
// twice the distance to the edge of its cell.
vec4 voronoi(vec2 place) {
    vec2 cell = floor(place), nearest = vec2(9.0);
    vec3 found = vec3(0.0);
    for (int nth = 0; nth < 9; nth++) {
        vec2 neighbour = cell + vec2(nth % 3, nth / 3) - 1.0;
        vec3 random = hash3(neighbour);
        vec2 toPoint = neighbour + 0.15 + 0.7 * random.xy - place;
        float d = length(toPoint);
        if (d < nearest.x) {
            nearest = vec2(d, nearest.x);
            found = vec3(toPoint, random.z);
        } else {
            nearest.y = min(nearest.y, d);
        }
    }
    return vec4(found, nearest.y - nearest.x);
}

// The angle of a vector. `atan` is undefined at the origin, where some GPUs give NaN.
float angleOf(vec2 p) {
    return dot(p, p) > 1e-12 ? atan(p.y, p.x) : 0.0;
}

// Smoothstep from 0 at `from` to 1 at `to`. Unlike the built-in, it lets either end be the greater.
float ramp(float from, float to, float value) {
    return smoothstep(0.0, 1.0, (value - from) / (to - from));
}

float band(float x, float halfWidth) {
    return ramp(halfWidth + 0.015, halfWidth - 0.015, abs(x));
}

// The signed distance to a decal's shape, in metres, negative inside. It matches the rules' hit
// test.
float shapeDistance(vec2 local, vec4 shape) {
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

// How far the tip of a lane's arrowhead lies beyond the lane's end, in metres.
float arrowhead(float halfWidth) {
    return min(halfWidth * 1.15, 1.5);
}

// How far the wind bends vegetation at a point, up to about one.
vec2 wind(vec2 ground) {
    float gust = sin(ground.x * 0.35 + ground.y * 0.22 - TIME * 1.6);
    return vec2(0.25 + 0.55 * gust + 0.25 * sin(TIME * 3.7 + ground.y * 1.9 + ground.x), 0.3 * gust);
}

// ---- The terrain

// Reads the relief map at a whole metre: the height of the ground, that of any deck, and the slope.
vec3 reliefSample(vec2 point) {
    return texelFetch(reliefMap, ivec2(clamp(point + frame.terrain.z, 0.0, 2.0 * frame.terrain.z)), 0).xyz;
}

// Interpolates the relief map over the ground's triangles, as relief.rs does.
vec3 reliefAt(vec2 ground) {
    vec2 cell = floor(ground), share = ground - cell;
    float beyond = share.x + share.y - 1.0;
    share -= max(beyond, 0.0);
    return reliefSample(cell + step(0.0, beyond)) * abs(beyond)
        + reliefSample(cell + vec2(1, 0)) * share.x + reliefSample(cell + vec2(0, 1)) * share.y;
}

// The heights of the ground a metre to the west, the north, the east and the south.
vec4 heightsAround(vec2 point) {
    return vec4(reliefSample(point - vec2(1, 0)).x, reliefSample(point - vec2(0, 1)).x,
        reliefSample(point + vec2(1, 0)).x, reliefSample(point + vec2(0, 1)).x);
}

// A blurred height, by which shores are painted. The true one would show the grid's triangles.
float shoreHeight(float height, vec4 around) {
    return mix(height, dot(around, vec4(0.25)), 0.7);
}

// Samples the terrain map: patch noise, nearness to a path, room to walk and fine noise.
vec4 terrainAt(vec2 ground) {
    return textureLod(source, ground * frame.terrain.x + 0.5, 0.0);
}

// The metres to the edge of the walkable ground, up to four. They are negative beyond it.
float roomAt(vec4 map) {
    return map.b * 8.0 - 4.0;
}

// Above one half the earth is bare, which it is on paths and in the driest patches. Paving lies open
// far more widely, but not beside walls, where the drifts gather.
float bareEarthMask(vec4 map) {
    float patches = 0.5 + (map.r - mix(0.74, 0.47 + 0.6 * (1.0 - map.b), frame.cover.y)) * 2.6;
    return max(map.g, patches * step(0.5, map.b)) + (0.05 + 0.15 * frame.cover.x) * (map.a - 0.5);
}

// The colour of the grass. Thresholding the noise keeps edges crisp at any resolution.
vec3 grassColour(float patches, float room) {
    vec3 colour = mix(frame.grass.rgb, frame.meadow.rgb,
        0.36 * ramp(0.47, 0.476, patches) + 0.4 * ramp(0.58, 0.586, patches) + 0.4 * ramp(0.35, 0.8, patches) - 0.15);
    colour = mix(colour, frame.hills.rgb, 0.12 + 0.2 * ramp(0.385, 0.379, patches) + 0.2 * ramp(0.5, 0.2, patches));
    // What can't be walked on is darker, and so is the ground just before it.
    colour *= 1.0 - 0.22 * ramp(3.0, 0.0, room) * (1.0 - frame.terrain.w);
    return mix(colour, frame.hills.rgb * (0.8 + 0.6 * patches), mix(0.5, 1.0, ramp(-2.5, -3.9, room)) * ramp(0.04, -0.06, room));
}

// ---- Light

// The UV of a point on the ground in the area that the shadow and light maps cover.
vec2 areaUv(vec2 ground) {
    return (ground - frame.area.xy) / frame.area.zw;
}

// The shadow map is an oblique projection along the sun's rays onto a level plane near the hero's
// feet, and its depth is height. The plane moves in steps, or shadows would shimmer on a slope.
vec3 shadowMapCoord(vec3 position) {
    float height = position.y - 2.0 * round(HERO_HEIGHT / 2.0);
    vec2 ground = position.xz - frame.sun.xz / frame.sun.y * height;
    return vec3(areaUv(ground), (30.0 - height) / 48.0);
}

// The share of the sun that is not blocked, by percentage-closer filtering over a spiral of
// samples. `spin` rotates the spiral, which dithers the result.
float sampleShadowMap(vec3 position, float spin) {
#if QUALITY == QUALITY_LOW
    return 1.0;
#else
    const int SAMPLES = QUALITY == QUALITY_HIGH ? 10 : 6;
    vec3 place = shadowMapCoord(position);
    float lit = 0.0;
    for (int nth = 0; nth < SAMPLES; nth++) {
        float angle = float(nth) * 2.39996 + spin, radius = sqrt((float(nth) + 0.5) / float(SAMPLES));
        vec2 offset = vec2(cos(angle), sin(angle)) * radius * 0.11 / frame.area.zw;
        lit += step(place.z - 0.002, textureLod(shadowMap, place.xy + offset, 0.0).r);
    }
    // High and low ground may fall outside the map.
    vec2 outward = abs(place.xy - 0.5);
    return max(lit / float(SAMPLES), ramp(0.48, 0.5, max(outward.x, outward.y)));
#endif
}

float ditherAngle(vec2 pixel) {
    return QUALITY == QUALITY_HIGH ? TAU * dot(mod(floor(pixel), 2.0), vec2(0.5, 0.25)) : 0.0;
}

// The share of the sun that the clouds let through.
float cloudTransmittance(vec2 ground) {
    vec2 p = (ground + TIME * vec2(-0.9, -0.35)) * 0.16;
    float cloud = sin(p.x + 1.5 * sin(p.y * 0.8)) * sin(p.y * 1.2 + 1.3 * sin(p.x * 0.7 + 1.0));
    return 1.0 - frame.sun.w * ramp(0.1, 0.6, cloud + 0.12 * sin(p.x * 4.3) * sin(p.y * 5.1));
}

// The strength of the light around the hero, from 1 at the hero to 0 far away. It matters only as
// the world gets dark.
float heroLightAt(vec3 position) {
    vec3 fromHero = position - vec3(frame.hero.x, HERO_HEIGHT + 1.0, frame.hero.y);
    return exp(-dot(fromHero, fromHero) / mix(70.0, 45.0, frame.hero.z)) * (0.06 + 0.94 * DARKNESS * DARKNESS);
}

// The sum of the hero's light and the point lights.
vec3 localLight(vec3 position) {
    float heroLight = heroLightAt(position);
    vec3 light = mix(vec3(0.72, 0.4, 0.06), vec3(0.55, 0.45, 0.2), frame.hero.z) * heroLight;
#if QUALITY > QUALITY_LOW
    vec3 pointLights = textureLod(pointLightMap, areaUv(position.xz), 0.0).rgb;
    light += pointLights * (0.18 + 0.4 * DARKNESS) * ramp(6.0, 0.5, position.y - HERO_HEIGHT) * (1.0 - 0.8 * heroLight);
#endif
    return light;
}

vec3 saturated(vec3 colour, float factor) {
    return mix(vec3(dot(colour, vec3(0.3, 0.55, 0.15))), colour, factor);
}

// A more saturated shade of a colour, for an effect's fringes, since a pale one looks grey over
// grass.
vec3 deepened(vec3 colour) {
    float peak = max(max(colour.r, colour.g), max(colour.b, 1e-3));
    return colour * colour / peak;
}

// Fog, colour grade, sun shafts, vignette and screen flash in one: rgb is a colour to add, and a is
// the factor on the surface's colour.
vec4 atmosphereAt(vec3 position, vec4 clip) {
    vec2 onScreen = clip.xy / clip.w;
    vec2 p = position.xz * 0.21 + TIME * vec2(0.11, 0.04);
    float wisps = ramp(-0.3, 1.0, sin(p.x + 1.7 * sin(p.y * 1.6)) * sin(p.y * 2.1 + sin(p.x * 0.6)));
    float fog = frame.fog.a * (0.75 * ramp(-0.4, 1.3, onScreen.y) + 0.6 * wisps * ramp(2.0, 0.0, position.y - HERO_HEIGHT));
    fog *= ramp(2.0, 10.0, distance(position.xz, frame.hero.xy));
    vec4 atmosphere = vec4(frame.grade.rgb + frame.fog.rgb * fog, 1.0 - fog);
    // Shafts slant in from the side where the sun stands.
    float sunward = dot(onScreen, vec2(frame.sun.x, 0.45)), across = dot(position.xz, vec2(0.55, clamp(frame.sun.x * 2.0, -0.9, 0.9)));
    float shafts = 0.6 + 0.4 * sin(across * 0.9 + TIME * 0.3) * sin(across * 0.37 - TIME * 0.2);
    atmosphere.rgb += frame.sunlight.rgb * frame.fog.a * 1.9 * shafts * ramp(-0.1, 1.3, sunward);
    float corner = frame.vignette.a * ramp(0.45, 1.55, length(onScreen));
    atmosphere = mix(atmosphere, vec4(frame.vignette.rgb, 0.0), corner);
    return mix(atmosphere, vec4(frame.flash.rgb, 0.6), frame.flash.a);
}

vec3 blendOver(vec3 colour, vec4 atmosphere) {
    return colour * atmosphere.a + atmosphere.rgb;
}

// The sunlight on level, unshadowed ground.
vec3 sunOnGround() {
    return frame.sunlight.rgb * ramp(-0.25, 0.8, frame.sun.y);
}

// Lit grass would be green at any hour. This tints it blue at night, and amber in the hero's light.
vec3 nightTint(vec3 position) {
    return mix(vec3(-0.01, -0.02, 0.02) * DARKNESS * DARKNESS, vec3(0.16, 0.07, -0.01), heroLightAt(position) * (1.0 - frame.hero.z));
}

// A low sun adds a sheen of its own colour, which the green of the grass would otherwise absorb.
vec3 sheen(vec3 sun, vec3 surface) {
    return sun * ramp(0.8, 0.4, frame.sun.y) * 0.75 * max(surface.g - surface.r, 0.0);
}

// The sunlight on ground with this normal. Slopes are lit with more contrast than they would have,
// since nothing else shows them to a camera that looks down.
vec3 sunOnSlope(vec3 normal) {
    float gain = dot(normal, frame.sun.xyz) - frame.sun.y;
    return sunOnGround() * clamp(1.0 + 1.8 * gain, 0.0, 1.28);
}
