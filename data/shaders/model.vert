// Draws instanced models, each posed from the vertex animation texture and lit per vertex. With
// SHADOW_CASTER it draws the shadow map, and with FLAT it draws outlines in a flat colour. With
// SHARED, one call draws many models, cut into pieces, by vertex pulling. With SKINNED too, the
// texture holds their matrices.

layout(location = 0) in vec4 vertexColour;     // sRGB, and 1 where the vertex is emissive
layout(location = 1) in vec4 positionAndScale; // position, scale
layout(location = 2) in vec4 rotation;         // a quaternion
layout(location = 3) in vec4 pose;             // first texels of two frames, their mix, opacity
layout(location = 4) in vec4 tint;             // a factor on the albedo, the emission
layout(location = 5) in vec4 recolour;         // colour, amount
layout(location = 6) in vec4 rimLight;         // colour, strength
layout(location = 7) in vec4 params;           // hue shift (radians), sway, fill light, flash
layout(location = 8) in vec4 stretch;          // factors along its own axes, altitude
layout(location = 9) in vec4 shadingAndRegion; // shading, texture row, piece's first corner, extent

#define SHADING int(shadingAndRegion.x)
#define REGION shadingAndRegion.yzw

// The colour without the sunlight that the shadow map can block, and the opacity.
out vec4 colour;
#if defined(LIT) && QUALITY > QUALITY_LOW
out vec3 sunlit;
out vec3 shadowPosition;
#endif

vec4 texel(int nth) {
#if defined(WEBGL)
    // Each texel is two of bytes, with each channel's low byte first.
    ivec2 at = ivec2(2 * (nth & 4095), (nth >> 12) + int(REGION.x));
    vec4 first = round(255.0 * texelFetch(source, at, 0)), second = round(255.0 * texelFetch(source, at + ivec2(1, 0), 0));
    return (vec4(first.xz, second.xz) + 256.0 * vec4(first.yw, second.yw)) / 65535.0;
#else
    return texelFetch(source, ivec2(nth & 4095, (nth >> 12) + int(REGION.x)), 0);
#endif
}

// Decodes an octahedral normal, as models/texel.rs in the resources crate encodes it.
vec3 unpackNormal(float channel) {
    vec2 point = vec2(ivec2(int(channel * 65535.0 + 0.5)) >> ivec2(8, 0) & 255) / 127.0 - 1.0;
    float up = 1.0 - abs(point.x) - abs(point.y);
    point += min(up, 0.0) * (2.0 * step(0.0, point) - 1.0);
    return vec3(point.x, up, point.y);
}

#if defined(SKINNED)
// Reads a row of a skinning matrix, between the pose's two frames.
vec4 matrixRow(int nth) {
    return mix(texel(int(pose.x) + nth), texel(int(pose.y) + nth), pose.z) * 2.0 - 1.0;
}
#endif

vec3 rotate(vec3 v) {
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

#if defined(LIT)
// Emissive shading for the player's models, with a bright rim. Their cool and white parts take the
// rim light's hue and keep their lights and darks. Warm ones, such as wood and fur, keep their own hue
// unless recoloured.
vec3 shadeSpirit(vec3 normal, vec3 albedo, float emission) {
    float edge = 1.0 - max(dot(normal, TO_EYE), 0.0), lit = ramp(-0.2, 0.95, dot(normal, vec3(-0.55, 0.78, 0.3)));
    float peak = max(albedo.r, max(albedo.g, albedo.b)), chroma = 1.0 - min(albedo.r, min(albedo.g, albedo.b)) / (peak + 1e-3);
    vec3 body = mix(mix(rimLight.rgb, vec3(1.0), 0.65), rimLight.rgb, ramp(0.0, 0.35, chroma));
    body = mix(body, deepened(body) * 0.9, 0.7 * ramp(0.35, 0.8, chroma)) * peak;
    body = mix(body, albedo, 0.9 * ramp(0.04, 0.2, albedo.r - albedo.b) * (1.0 - recolour.a));
    body *= mix(mix(vec3(0.42, 0.44, 0.66), vec3(1.04, 1.04, 1.02), lit), vec3(1.2), emission);
    return mix(body, rimLight.rgb * 1.2, ramp(0.7, 0.98, edge) * 0.3);
}

// Emissive shading for XP orbs: white where they are nearest to the camera.
vec3 shadeOrb(vec3 offset) {
    return mix(deepened(rimLight.rgb) * (0.55 + 0.3 * dot(normalize(offset + 1e-4), 0.5 * RIGHT - UP)), rimLight.rgb + 0.75, max(dot(normalize(offset + 1e-4), TO_EYE), 0.0));
}

// Emissive shading for monsters' projectiles: white-hot where they bulge toward the camera.
vec3 shadeEmber(vec3 offset) {
    float heat = dot(normalize(offset + 1e-4), TO_EYE);
    return mix(mix(vec3(1.0, 0.14, 0.04), vec3(1.1, 0.55, 0.12), ramp(0.2, 0.65, heat)), vec3(1.3, 1.25, 1.1), ramp(0.55, 0.85, heat));
}

void shadeLit(vec3 position, vec3 normal, vec4 albedo) {
    float fillLight = params.z, occlusionStrength = fillLight > 0.9 ? 0.3 : fillLight > 0.0 ? 1.0 : 0.25, height = position.y - positionAndScale.y + stretch.w;
    float isCrowd = float(SHADING == SHADING_CROWD);
    vec3 grey = vec3(dot(albedo.rgb, vec3(1.0 / 3.0)));
    vec3 hueShifted = mix(grey, albedo.rgb, cos(params.x)) + cross(vec3(0.57735), albedo.rgb) * sin(params.x);
    vec3 surface = clamp(hueShifted, 0.0, 1.0) * tint.rgb;
    vec3 diffuse = saturated(surface, mix(frame.sky.w, 1.05, min(fillLight * 1.6, 1.0) * (1.0 - 0.5 * frame.hero.z * step(fillLight, 0.55))));

    float facing = max(dot(normal, TO_EYE), 0.0), edge = 1.0 - facing;
    vec3 ambient = frame.sky.rgb * (0.86 + 0.16 * normal.y) + localLight(position) * (0.15 + 0.25 * facing);
    // Scenery is lifted at night, or it would be darker than the ground that it stands on.
    ambient += (frame.sky.rgb * 0.3 + 0.07) * DARKNESS * float(fillLight == 0.0) * (0.4 + 0.6 * max(normal.y, 0.0));
    vec3 sun = frame.sunlight.rgb * ramp(-0.1, 0.8, dot(normal, frame.sun.xyz)) * cloudTransmittance(position.xz);
    // Actors keep their own hues at any hour. Daylight is desaturated on them, and a fill light
    // from above the camera makes up what it lacks.
    float lightSaturation = fillLight > 0.0 ? 0.35 : 1.0;
    ambient = saturated(ambient, lightSaturation) + vec3(0.22, 0.1, -0.08) * heroLightAt(position) * (1.0 - frame.hero.z);
    sun = saturated(sun, 0.4 + 0.6 * lightSaturation);
    vec3 fill = vec3(0.58, 0.56, 0.62) + vec3(0.54, 0.52, 0.42) * ramp(0.0, 0.9, dot(normal, vec3(-0.4, 0.75, 0.52)));
    // The fill light on the crowd fades with distance from the hero.
    float distanceFade = ramp(3.0, 13.0, distance(positionAndScale.xz, frame.hero.xy)) * step(fillLight, 0.55);
    fillLight *= (1.0 + 0.35 * step(fillLight, 0.55)) * (1.0 - 0.12 * distanceFade);
    // A dark kind is lifted, so that it is no hole in the ground.
    diffuse = mix(diffuse, sqrt(diffuse), 0.15 * isCrowd + 0.25 * float(SHADING == SHADING_ELITE) * ramp(0.4, 0.1, dot(diffuse, vec3(0.33))));
    // At night even a nearby monster's whites are dimmed, since white belongs to the hero and the
    // spirits.
    diffuse *= 1.0 - 0.12 * max(distanceFade, DARKNESS * step(params.z, 0.55)) * ramp(0.45, 0.9, dot(diffuse, vec3(0.33)));
    ambient += max(fill - ambient - sun, 0.0) * min(fillLight * 1.4, 1.0);
    ambient /= max(1.0, max(ambient.r + sun.r, max(ambient.g + sun.g, ambient.b + sun.b)) / 1.12);
    // Fake ambient occlusion near the ground and the silhouette separates the bodies in a crowd.
    float occlusion = (1.0 - 0.45 * occlusionStrength * ramp(0.65, 0.05, height)) * (1.0 - (QUALITY == QUALITY_LOW ? 0.5 : 0.25) * occlusionStrength * ramp(0.35, 0.9, edge));
    vec3 shaded = diffuse * ambient * occlusion;
    float top = ramp(-0.1, 0.8, dot(normal, UP));
    shaded += frame.rim.rgb * ramp(0.4, 0.9, edge) * top * 0.55 * (0.25 + surface);
    // A warm rim light parts monsters from the cool ground of the night.
    shaded += vec3(0.42, 0.24, 0.2) * DARKNESS * float(SHADING != SHADING_LIT) * ramp(0.45, 0.95, edge) * top;
    // A rim light colours only the upper edge, or the whole edge if strong, so the body keeps its
    // colour.
    shaded = mix(shaded, rimLight.rgb, min(rimLight.a * ramp(0.62, 0.95, edge) * max(top * 0.8, rimLight.a - 0.5), 1.0));
    sun *= diffuse * occlusion;

    vec3 emissive = mix(shaded * 0.5, surface * (QUALITY == QUALITY_LOW ? 1.0 : 1.12 + 0.3 * DARKNESS), tint.a);
    vec4 over = mix(vec4(0.0, 0.0, 0.0, 1.0), vec4(emissive, 0.0), albedo.a);
    // Recolouring replaces the hues, and keeps the lights and darks.
    float value = dot(surface, vec3(0.33));
    float key = ramp(0.3, 1.0, dot(normal, vec3(-0.4, 0.75, 0.52)));
    vec3 recoloured = mix(deepened(recolour.rgb) * (0.25 + 0.5 * value), recolour.rgb * (0.6 + 0.6 * value) + vec3(0.0, 0.4, 0.13) * (1.0 - recolour.g) * value * key, key);
    recoloured = mix(recoloured * (0.3 + 0.7 * ramp(0.05, 0.25, value)), WARNING, ramp(0.8, 0.95, min(albedo.r, min(albedo.g, albedo.b))));
    over = mix(over, vec4(recoloured, 0.0), min(recolour.a * 1.6, 1.0));
    // A hit flash brightens the surface's own hue, and nears white only at full strength.
    vec3 flashed = surface / (0.25 + 0.7 * max(surface.r, max(surface.g, surface.b))) + 0.25 * params.w * params.w;
    over = recolour.a == 1.0 ? vec4(recolour.rgb, 0.0) : mix(over, vec4(flashed * (0.75 + 0.25 * top), 0.0), 0.8 * params.w);
    vec4 atmosphere = mix(atmosphereAt(position, gl_Position), vec4(0.0, 0.0, 0.0, 1.0), fillLight * fillLight);
    // A packed crowd fades into one deep shade with its distance from the hero, as in aerial perspective.
    float haze = isCrowd * CROWD_SHADE * ramp(1.0, 22.0 - 12.0 * CROWD_SHADE, distance(positionAndScale.xz, frame.hero.xy)) * 0.5;
    atmosphere = atmosphere * (1.0 - haze) + vec4((frame.sky.rgb * 0.3 + vec3(0.06, 0.02, 0.09)) * (0.25 + 0.9 * occlusion * (0.4 + 0.6 * top)) * haze, 0.0);
    // A faded prop keeps its base, which still blocks the way, and some of its silhouette.
    float solid = params.z == 0.0 ? max(ramp(1.3, 0.5, height), 0.1 + 0.3 * ramp(0.4, 0.9, edge)) : 0.0;
    colour = vec4(blendOver(blendOver(shaded, over), atmosphere), mix(pose.w, 1.0, solid));
#if QUALITY == QUALITY_LOW
    colour.rgb += sun * over.a * atmosphere.a;
#else
    // The hero and monsters that are about to strike mostly ignore shadows, such as a boss's.
    float shadowBypass = params.z > 0.95 ? 0.8 : 0.0;
    colour.rgb += sun * over.a * atmosphere.a * shadowBypass;
    sunlit = sun * over.a * atmosphere.a * (1.0 - shadowBypass);
    // A normal offset bias prevents shadow acne.
    shadowPosition = position + normal * 0.12 + frame.sun.xyz * 0.1;
#endif
}
#endif

void main() {
#if defined(SHARED)
    ivec4 corner = ivec4(texel(int(REGION.y) + gl_VertexID) * 65535.0 + 0.5);
    int vertex = corner.z << 16 | corner.w;
    vec4 albedo = vec4(corner.xxyy >> ivec4(8, 0, 8, 0) & 255) / 255.0;
#else
    int vertex = gl_VertexID;
    vec4 albedo = vertexColour;
#endif
#if defined(SKINNED)
    vec4 unposed = texel(vertex), point = vec4(unposed.xyz * 2.0 - 1.0, 1.0);
    ivec2 index = ivec2(texel(vertex + 1).zw * 65535.0 + 0.5);
    int bone = index.x << 16 | index.y;
    vec4 x = matrixRow(bone), y = matrixRow(bone + 1), z = matrixRow(bone + 2);
    vec3 posed = vec3(dot(x, point), dot(y, point), dot(z, point));
    // The matrix of cofactors keeps normals true when a bone is squashed.
    vec3 posedNormal = unpackNormal(unposed.w) * mat3(cross(y.xyz, z.xyz), cross(z.xyz, x.xyz), cross(x.xyz, y.xyz)) + vec3(0.0, 1e-12, 0.0);
#else
    vec4 from = texel(int(pose.x) + vertex), to = texel(int(pose.y) + vertex);
    vec3 posed = mix(from.xyz, to.xyz, pose.z) * 2.0 - 1.0;
    vec3 posedNormal = mix(unpackNormal(from.w), unpackNormal(to.w), pose.z);
#endif
    vec3 offset = rotate(posed * stretch.xyz) * REGION.z * positionAndScale.w;
    vec3 position = positionAndScale.xyz + offset;
    position.xz += wind(positionAndScale.xz + 0.3 * offset.xz) * params.y * offset.y * offset.y;
    colour = vec4(recolour.rgb, 1.0);
#if defined(SHADOW_CASTER)
    gl_Position = vec4(shadowMapCoord(position) * 2.0 - 1.0, 1.0);
#else
    gl_Position = frame.viewProjection * vec4(position, 1.0);
    // A depth bias that grows with height keeps effects off the face of a boss or an elite.
    float bias = SHADING == SHADING_ELITE ? clamp(3.0 * (offset.y + stretch.w), 0.0, 5.0) : 0.0;
    vec4 nearer = gl_Position + frame.viewProjection * vec4(TO_EYE * bias, 0.0);
    gl_Position.z = nearer.z / nearer.w * gl_Position.w;
#endif
#if defined(LIT)
    vec3 normal = normalize(rotate(posedNormal));
    if (SHADING >= SHADING_SPIRIT) {
        colour = vec4(SHADING == SHADING_ORB ? shadeOrb(offset) : SHADING == SHADING_EMBER ? shadeEmber(offset) : shadeSpirit(normal, albedo.rgb, albedo.a), pose.w);
#if QUALITY > QUALITY_LOW
        sunlit = shadowPosition = vec3(0.0);
#endif
    } else {
        shadeLit(position, normal, albedo);
    }
#endif
}
