// Draws many copies of models, each in its own pose. With CASTER it draws the shadow map, with FLAT
// it paints them in their wash, and with SHARED one call holds many models, cut into pieces.

layout(location = 0) in vec4 ownPaint; // sRGB, and 1 where it glows
layout(location = 1) in vec4 place;    // position, scale
layout(location = 2) in vec4 turn;     // a quaternion
layout(location = 3) in vec4 pose;     // first texels of two frames, their mix, opacity
layout(location = 4) in vec4 tint;     // a factor on the paint, the strength of the glow
layout(location = 5) in vec4 wash;     // a colour over everything, and how much
layout(location = 6) in vec4 aura;     // a colour on its edges, and how much
layout(location = 7) in vec4 manner;   // radians round the colour wheel, sway, limelight, flash
layout(location = 8) in vec3 shelf;    // the model's row in the texture, the piece's first corner, its extent

// Its colour without the sun, and its opacity.
out vec4 colour;
#if defined(LIT) && QUALITY > QUALITY_LOW
out vec3 sunlit;
out vec3 shadowed;
#endif

vec4 texel(int nth) {
    return texelFetch(source, ivec2(nth & 4095, (nth >> 12) + int(shelf.x)), 0);
}

// The other half of models/texel.rs.
vec3 unpackNormal(float channel) {
    vec2 point = vec2(ivec2(int(channel * 65535.0 + 0.5)) >> ivec2(8, 0) & 255) / 127.0 - 1.0;
    float up = 1.0 - abs(point.x) - abs(point.y);
    point += min(up, 0.0) * (2.0 * step(0.0, point) - 1.0);
    return vec3(point.x, up, point.y);
}

vec3 turned(vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

#if defined(LIT)
// The player's own: lit from within in pale shades of its paint and its aura, with a bright rim.
vec3 spirit(vec3 normal, vec3 paint) {
    float edge = 1.0 - max(dot(normal, TO_EYE), 0.0), value = dot(paint, vec3(0.3, 0.5, 0.2));
    float lit = 0.5 + 0.5 * dot(normal, vec3(-0.55, 0.78, 0.3));
    vec3 deep = deepened(aura.rgb) * (aura.r > aura.b ? vec3(0.8, 0.55, 0.2) : vec3(0.06, 0.5, 0.72)), bright = mix(aura.rgb, vec3(1.0), 0.6);
    float shade = ramp(0.0, 1.0, value) * 0.62 + 0.5 * lit * lit * ramp(0.05, 0.3, value) - 0.08;
    vec3 middle = deepened(aura.rgb) * (aura.r > aura.b ? vec3(1.0) : vec3(0.6, 0.92, 1.0));
    vec3 body = mix(mix(deep * 0.8, middle, clamp(shade * 2.0, 0.0, 1.0)), bright, clamp(shade * 2.0 - 1.0, 0.0, 1.0));
    body += 0.45 * (paint - value) * value;
    return mix(body, bright * 1.2, ramp(0.55, 0.95, edge) * 0.9);
}

// What is shot at the hero: white-hot where it bulges toward the eye.
vec3 ember(vec3 offset) {
    float heat = dot(normalize(offset + 1e-4), TO_EYE);
    return mix(mix(vec3(1.0, 0.14, 0.04), vec3(1.1, 0.55, 0.12), ramp(0.2, 0.65, heat)), vec3(1.3, 1.25, 1.1), ramp(0.55, 0.85, heat));
}

void light(vec3 position, vec3 normal, vec4 paint) {
    float limelight = manner.z, isActor = limelight > 0.9 ? 0.3 : limelight > 0.0 ? 1.0 : 0.25, height = position.y - place.y * step(place.y, 0.0);
    vec3 grey = vec3(dot(paint.rgb, vec3(1.0 / 3.0)));
    vec3 dyed = mix(grey, paint.rgb, cos(manner.x)) + cross(vec3(0.57735), paint.rgb) * sin(manner.x);
    vec3 surface = clamp(dyed, 0.0, 1.0) * tint.rgb;
    vec3 dull = saturated(surface, mix(frame.sky.w, 1.05, min(limelight * 1.6, 1.0) * (1.0 - 0.5 * frame.hero.z * step(limelight, 0.55))));

    float facing = max(dot(normal, TO_EYE), 0.0), edge = 1.0 - facing;
    vec3 ambient = frame.sky.rgb * (0.86 + 0.16 * normal.y) + lamplight(position) * (0.25 + 0.4 * facing);
    vec3 sun = frame.sunlight.rgb * ramp(-0.1, 0.8, dot(normal, frame.sun.xyz)) * unclouded(position.xz);
    // Those who act keep their own hues at any hour: its light is greyed on them, and made up to
    // that of a lamp of their own, above the camera.
    float hueOfLight = limelight > 0.0 ? 0.35 : 1.0;
    ambient = saturated(ambient, hueOfLight) + vec3(0.22, 0.1, -0.08) * poolAt(position) * (1.0 - frame.hero.z);
    sun = saturated(sun, 0.4 + 0.6 * hueOfLight);
    vec3 studio = vec3(0.58, 0.56, 0.62) + vec3(0.54, 0.52, 0.42) * ramp(0.0, 0.9, dot(normal, vec3(-0.4, 0.75, 0.52)));
    // The crowd recedes into the hour's light as it gets farther from the hero.
    float remote = ramp(3.0, 13.0, distance(place.xz, frame.hero.xy)) * step(limelight, 0.55);
    limelight *= 1.0 - 0.7 * remote;
    // By night its whites are dimmed even close by, for white is the hero's and the spirits'.
    dull *= 1.0 - 0.25 * max(remote, DARKNESS * step(manner.z, 0.55)) * ramp(0.45, 0.9, dot(dull, vec3(0.33)));
    ambient += max(studio - ambient - sun, 0.0) * min(limelight * 1.4, 1.0);
    ambient /= max(1.0, max(ambient.r + sun.r, max(ambient.g + sun.g, ambient.b + sun.b)) / 1.12);
    // Darker toward the ground and the outline, which parts the bodies in a crowd.
    float crease = (1.0 - 0.55 * isActor * ramp(0.8, 0.1, height)) * (1.0 - (QUALITY == QUALITY_LOW ? 0.5 : 0.25) * isActor * ramp(0.35, 0.9, edge));
    vec3 shaded = dull * ambient * crease;
    float top = ramp(-0.1, 0.8, dot(normal, UP));
    shaded += frame.rim.rgb * ramp(0.4, 0.9, edge) * top * 0.55 * (0.25 + surface);
    // An aura lights the upper edge, and a strong one all of it, so the body keeps its own colour.
    shaded = mix(shaded, aura.rgb, min(aura.a * ramp(0.5, 0.95, edge) * max(top * 0.8, aura.a - 0.5), 1.0));
    sun *= dull * crease;

    vec3 glowing = mix(shaded * 0.5, surface * (QUALITY == QUALITY_LOW ? 1.0 : 1.12 + 0.3 * DARKNESS), tint.a);
    vec4 over = mix(vec4(0.0, 0.0, 0.0, 1.0), vec4(glowing, 0.0), paint.a);
    // A wash takes the place of its hues, and keeps its lights and darks.
    float value = dot(surface, vec3(0.33));
    float key = ramp(0.3, 1.0, dot(normal, vec3(-0.4, 0.75, 0.52)));
    vec3 washed = mix(deepened(wash.rgb) * (0.25 + 0.5 * value), wash.rgb * (0.6 + 0.6 * value) + vec3(0.0, 0.4, 0.13) * (1.0 - wash.g) * value * key, key);
    washed = mix(washed * (0.3 + 0.7 * ramp(0.05, 0.25, value)), WARNING, ramp(0.8, 0.95, min(paint.r, min(paint.g, paint.b))));
    over = mix(over, vec4(washed, 0.0), min(wash.a * 1.6, 1.0));
    // A flash is its own hue at its brightest, and white only when it is the only one.
    vec3 flashed = surface / (0.25 + 0.7 * max(surface.r, max(surface.g, surface.b))) + 0.45 * manner.w * manner.w;
    over = wash.a == 1.0 ? vec4(wash.rgb, 0.0) : mix(over, vec4(flashed, 0.0), 0.9 * manner.w);
    vec4 veil = mix(veilAt(position, gl_Position), vec4(0.0, 0.0, 0.0, 1.0), limelight * limelight);
    // A prop that fades keeps its foot, which still blocks the way, and something of its outline.
    float solid = manner.z == 0.0 ? max(ramp(1.3, 0.5, height), 0.1 + 0.3 * ramp(0.4, 0.9, edge)) : 0.0;
    colour = vec4(veiled(veiled(shaded, over), veil), mix(pose.w, 1.0, solid));
#if QUALITY == QUALITY_LOW
    colour.rgb += sun * over.a * veil.a;
#else
    // The hero and whoever is about to strike are never lost in a boss's shadow.
    float unshaded = manner.z > 0.95 ? 0.8 : 0.0;
    colour.rgb += sun * over.a * veil.a * unshaded;
    sunlit = sun * over.a * veil.a * (1.0 - unshaded);
    // Lifted off its surface, or it would shade itself in stripes.
    shadowed = position + normal * 0.12 + frame.sun.xyz * 0.1;
#endif
}
#endif

void main() {
#if defined(SHARED)
    ivec4 corner = ivec4(texel(int(shelf.y) + gl_VertexID) * 65535.0 + 0.5);
    int vertex = corner.z << 16 | corner.w;
    vec4 paint = vec4(corner.xxyy >> ivec4(8, 0, 8, 0) & 255) / 255.0;
#else
    int vertex = gl_VertexID;
    vec4 paint = ownPaint;
#endif
    vec4 from = texel(int(pose.x) + vertex), to = texel(int(pose.y) + vertex);
    vec3 offset = turned(mix(from.xyz, to.xyz, pose.z) * 2.0 - 1.0) * shelf.z * place.w;
    vec3 position = place.xyz + offset;
    position.xz += wind(place.xz + 0.3 * offset.xz) * manner.y * offset.y * offset.y;
    colour = vec4(wash.rgb, 1.0);
#if defined(CASTER)
    gl_Position = vec4(inShadowMap(position) * 2.0 - 1.0, 1.0);
#else
    gl_Position = frame.viewProjection * vec4(position, 1.0);
#endif
#if defined(LIT)
    vec3 normal = normalize(turned(mix(unpackNormal(from.w), unpackNormal(to.w), pose.z)));
    // Past the hero's limelight come the things of draw_list/placement.rs that light themselves.
    if (manner.z > 1.5) {
        colour = vec4(manner.z > 2.5 ? ember(offset) : spirit(normal, paint.rgb), pose.w);
#if QUALITY > QUALITY_LOW
        sunlit = shadowed = vec3(0.0);
#endif
    } else {
        light(position, normal, paint);
    }
#endif
}
