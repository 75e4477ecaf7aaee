// Draws many copies of one model, each in its own pose, and lights them for each vertex.
// With SHADOW it lays them flat on the ground, away from the sun.

layout(location = 0) in vec4 paint; // sRGB, and 1 where it glows
layout(location = 1) in vec4 place; // position, scale
layout(location = 2) in vec4 turn;  // a quaternion
layout(location = 3) in vec4 pose;  // first texels of two frames, their mix, opacity
layout(location = 4) in vec4 tint;  // a factor on the paint, the strength of the glow
layout(location = 5) in vec4 wash;  // a colour over everything, and how much
layout(location = 6) in float hue;  // radians round the colour wheel

out vec4 colour;

// A baked vertex: its position, and its normal packed into w.
vec4 baked(float frameStart) {
    int texel = int(frameStart) + gl_VertexID;
    return texelFetch(source, ivec2(texel & 2047, texel >> 11), 0);
}

vec3 unpackNormal(float bits) {
    return vec3(ivec3(int(bits)) >> ivec3(16, 8, 0) & 255) / 127.5 - 1.0;
}

vec3 turned(vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

void main() {
    vec4 from = baked(pose.x), to = baked(pose.y);
    vec3 position = place.xyz + turned(mix(from.xyz, to.xyz, pose.z)) * place.w;
#if defined(SHADOW)
    position.xz -= frame.sun.xz / frame.sun.y * max(position.y, 0.0);
    position.y = 0.09;
    colour = vec4(0.05, 0.13, 0.22, 0.3);
#elif defined(SILHOUETTE)
    colour = vec4(0.72, 0.93, 1.0, 0.8);
#else
    vec3 normal = normalize(turned(mix(unpackNormal(from.w), unpackNormal(to.w), pose.z)));
    float sunlit = smoothstep(-0.25, 0.9, dot(normal, frame.sun.xyz));
    vec3 sky = mix(vec3(0.46, 0.48, 0.56), vec3(0.62, 0.69, 0.82), normal.y * 0.5 + 0.5);
    vec3 light = sky + vec3(0.52, 0.42, 0.24) * sunlit;
    float edge = 1.0 - max(dot(normal, normalize(frame.eye.xyz - position)), 0.0);
    vec3 grey = vec3(dot(paint.rgb, vec3(1.0 / 3.0)));
    vec3 dyed = mix(grey, paint.rgb, cos(hue)) + cross(vec3(0.57735), paint.rgb) * sin(hue);
    vec3 surface = clamp(dyed, 0.0, 1.0) * tint.rgb;
    vec3 lit = surface * light + vec3(0.1, 0.14, 0.16) * edge * edge * edge;
    vec3 glowing = mix(lit * 0.4, surface, tint.a);
    colour = vec4(mix(mix(lit, glowing, paint.a), wash.rgb, wash.a), pose.w);
#endif
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}
