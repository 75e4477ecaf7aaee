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
layout(location = 8) in vec2 shelf;    // the model's row in the texture, the piece's first corner

// Its colour without the sun, and its opacity.
out vec4 colour;
#if defined(LIT) && QUALITY > 0
out vec3 sunlit;
out vec3 shadowed;
#endif

vec4 texel(int nth) {
    return texelFetch(source, ivec2(nth & 4095, (nth >> 12) + int(shelf.x)), 0);
}

vec3 unpackNormal(float bits) {
    return vec3(ivec3(int(bits)) >> ivec3(16, 8, 0) & 255) / 127.5 - 1.0;
}

vec3 turned(vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

#if defined(LIT)
void light(vec3 position, vec3 normal, vec4 paint) {
    float limelight = manner.z, isActor = limelight > 0.9 ? 0.3 : limelight > 0.0 ? 1.0 : 0.25, height = position.y - place.y * step(place.y, 0.0);
    vec3 grey = vec3(dot(paint.rgb, vec3(1.0 / 3.0)));
    vec3 dyed = mix(grey, paint.rgb, cos(manner.x)) + cross(vec3(0.57735), paint.rgb) * sin(manner.x);
    vec3 surface = clamp(dyed, 0.0, 1.0) * tint.rgb;
    vec3 dull = saturated(surface, mix(frame.sky.w, 1.04, limelight * limelight));


    float facing = max(dot(normal, TO_EYE), 0.0), edge = 1.0 - facing;
    // An aura dyes it from the edges in, and a strong one shines there.
    dull = mix(dull, saturated(aura.rgb, 1.7) * (0.45 + 0.6 * dot(dull, vec3(0.33))), min(aura.a * 1.2, 0.9) * ramp(0.1, 0.55, edge));
    vec3 ambient = frame.sky.rgb * (0.86 + 0.16 * normal.y) + lamplight(position) * (0.25 + 0.4 * facing);
    vec3 sun = frame.sunlight.rgb * ramp(-0.1, 0.8, dot(normal, frame.sun.xyz)) * unclouded(position.xz);
    // Those who act are never darker than under a lamp of their own, above the camera.
    vec3 studio = vec3(0.6, 0.6, 0.68) + vec3(0.48, 0.44, 0.34) * ramp(0.0, 0.9, dot(normal, vec3(-0.4, 0.75, 0.52)));
    // The crowd recedes into the hour's light as it gets farther from the hero.
    float remote = ramp(3.0, 12.0, distance(place.xz, frame.hero.xy)) * step(limelight, 0.55);
    limelight *= 1.0 - 0.8 * remote;
    dull *= 1.0 - 0.25 * remote * ramp(0.6, 1.0, dot(dull, vec3(0.33)));
    ambient += max(studio - ambient - sun, 0.0) * limelight;
    ambient /= max(1.0, max(ambient.r + sun.r, max(ambient.g + sun.g, ambient.b + sun.b)) / 1.12);
    // Darker toward the ground and the outline, which parts the bodies in a crowd.
    float crease = (1.0 - 0.4 * isActor * ramp(0.7, 0.05, height)) * (1.0 - (QUALITY == 0 ? 0.4 : 0.15) * isActor * ramp(0.35, 0.9, edge));
    vec3 shaded = dull * ambient * crease;
    shaded += frame.rim.rgb * ramp(0.3, 0.85, edge) * ramp(-0.2, 0.8, dot(normal, UP)) * 0.5 * (0.2 + surface);
    shaded = mix(shaded, aura.rgb * 1.1, min(aura.a * aura.a * aura.a * 0.4 * ramp(0.35, 0.9, edge), 1.0));
    sun *= dull * crease;

    vec3 glowing = mix(shaded * 0.5, surface * (QUALITY == 0 ? 1.0 : 1.12 + 0.5 * DARKNESS), tint.a);
    vec4 over = mix(vec4(0.0, 0.0, 0.0, 1.0), vec4(glowing, 0.0), paint.a);
    // A wash takes the place of its hues, and keeps its lights and darks.
    float value = dot(surface, vec3(0.33));
    vec3 washed = mix(wash.rgb * (0.25 + 0.45 * facing + 0.9 * value), WARNING, ramp(0.75, 0.95, value) * 0.8);
    over = mix(over, vec4(washed, 0.0), min(wash.a * 1.6, 1.0));
    over = wash.a == 1.0 ? vec4(wash.rgb, 0.0) : mix(over, vec4(0.5 + 0.55 * surface, 0.0), manner.w * manner.w * 0.7 + manner.w * 0.2);
    vec4 veil = mix(veilAt(position, gl_Position), vec4(0.0, 0.0, 0.0, 1.0), limelight * limelight);
    // A prop that fades keeps its foot, which still blocks the way, and something of its outline.
    float solid = manner.z == 0.0 ? max(ramp(1.3, 0.5, height), 0.1 + 0.3 * ramp(0.4, 0.9, edge)) : 0.0;
    colour = vec4(veiled(veiled(shaded, over), veil), mix(pose.w, 1.0, solid));
#if QUALITY == 0
    colour.rgb += sun * over.a * veil.a;
#else
    sunlit = sun * over.a * veil.a;
    // Lifted off its surface, or it would shade itself in stripes.
    shadowed = position + normal * 0.12 + frame.sun.xyz * 0.1;
#endif
}
#endif

void main() {
#if defined(SHARED)
    vec4 corner = texel(int(shelf.y) + gl_VertexID);
    int vertex = int(corner.w) >> 1;
    vec4 paint = vec4(corner.rgb, int(corner.w) & 1);
#else
    int vertex = gl_VertexID;
    vec4 paint = ownPaint;
#endif
    vec4 from = texel(int(pose.x) + vertex), to = texel(int(pose.y) + vertex);
    vec3 offset = turned(mix(from.xyz, to.xyz, pose.z)) * place.w;
    vec3 position = place.xyz + offset;
    position.xz += wind(place.xz + 0.3 * offset.xz) * manner.y * offset.y * offset.y;
    colour = vec4(wash.rgb, 1.0);
#if defined(CASTER)
    gl_Position = vec4(inShadowMap(position) * 2.0 - 1.0, 1.0);
#else
    gl_Position = frame.viewProjection * vec4(position, 1.0);
#endif
#if defined(LIT)
    light(position, normalize(turned(mix(unpackNormal(from.w), unpackNormal(to.w), pose.z))), paint);
#endif
}
