// Places a ground decal, which is a quad around a circle, fan or lane.

layout(location = 0) in vec2 corner;             // from -1 to 1
layout(location = 1) in vec4 originAndDirection; // origin, direction
layout(location = 2) in vec4 dimensions;         // reach, half angle or half width, kind, style
layout(location = 3) in vec4 instanceColour;
layout(location = 4) in float instanceProgress;

out vec2 local; // metres along and across its direction
flat out vec4 shape;
flat out vec4 colour;
flat out float progress;
#if defined(STAIN)
out vec3 position;
flat out vec2 origin;
flat out vec4 atmosphere;
#endif

void main() {
#if defined(STAIN)
    // A pool needs room for its bank.
    float margin = int(dimensions.w) == STAIN_SPRING || int(dimensions.w) == STAIN_MIRE ? 1.0 : 0.0;
#elif defined(BLOB)
    float margin = 0.0;
#else
    float margin = 0.2;
#endif
    // Find the bounding box. For a fan, it is tight only if this is a telegraph or a plain decal.
    vec2 low = -dimensions.xx, high = dimensions.xx;
#if defined(TELEGRAPH)
    bool isTight = true;
#else
    bool isTight = int(dimensions.w) == STYLE_PLAIN;
#endif
    if (int(dimensions.z) == SHAPE_LANE) {
        low = vec2(0.0, -dimensions.y);
        high = vec2(dimensions.x + arrowhead(dimensions.y), dimensions.y);
    } else if (int(dimensions.z) == SHAPE_FAN && isTight) {
        high.y *= sin(min(dimensions.y, TAU / 4.0));
        low = vec2(dimensions.x * min(cos(dimensions.y), 0.0), -high.y);
    }
    local = mix(low, high, corner * 0.5 + 0.5) + corner * margin;
    shape = dimensions;
    colour = instanceColour;
    progress = instanceProgress;
    vec2 ground = originAndDirection.xy + originAndDirection.zw * local.x + vec2(-originAndDirection.w, originAndDirection.z) * local.y;
    gl_Position = frame.viewProjection * vec4(ground.x, 0.1, ground.y, 1.0);
#if defined(OVERLAY)
    // The depth puts a telegraph's fill over the crowd but under a boss, and its outline over
    // everything.
    vec4 nearer = frame.viewProjection * vec4(vec3(ground.x, 0.1, ground.y) + TO_EYE * 2.2, 1.0);
    gl_Position.z = (int(dimensions.w) == TELEGRAPH_FILL ? nearer.z / nearer.w : -0.99) * gl_Position.w;
#elif !defined(STAIN) && !defined(BLOB) && !defined(TELEGRAPH)
    // Slashes are raised above the crowd, which would hide them on the ground.
    if (int(dimensions.w) == STYLE_SLASH || int(dimensions.w) > STYLE_BLADES) {
        vec4 nearer = frame.viewProjection * vec4(ground.x, 2.4, ground.y, 1.0);
        gl_Position = frame.viewProjection * vec4(ground.x, 0.7, ground.y, 1.0);
        gl_Position.z = nearer.z / nearer.w * gl_Position.w;
    }
#endif
#if defined(STAIN)
    vec3 middle = vec3(originAndDirection.x, 0.0, originAndDirection.y);
    position = vec3(ground.x, 0.0, ground.y);
    origin = originAndDirection.xy;
    atmosphere = atmosphereAt(middle, frame.viewProjection * vec4(middle, 1.0));
#endif
}
