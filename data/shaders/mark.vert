// A circle, fan or lane painted on the ground.

layout(location = 0) in vec2 corner;  // from -1 to 1
layout(location = 1) in vec4 place;   // origin, direction
layout(location = 2) in vec4 outline; // radius or length, half angle or half width, kind, style
layout(location = 3) in vec4 paint;
layout(location = 4) in float phase;

out vec2 local; // metres along and across its direction
flat out vec4 shape;
flat out vec4 colour;
flat out float progress;
#if defined(STAIN)
out vec3 position;
flat out vec2 origin;
flat out vec4 veil;
#endif

void main() {
#if defined(STAIN)
    float margin = int(outline.w) == STAIN_SPRING || int(outline.w) == STAIN_MIRE ? 1.0 : 0.0; // for the bank of a pool
#elif defined(BLOB)
    float margin = 0.0;
#else
    float margin = 0.2;
#endif
    // The box round it, which for a telegraph or a plain mark is tight.
    vec2 low = -outline.xx, high = outline.xx;
#if defined(TELEGRAPH)
    bool isTight = true;
#else
    bool isTight = int(outline.w) == STYLE_PLAIN;
#endif
    if (int(outline.z) == SHAPE_LANE) {
        low = vec2(0.0, -outline.y);
        high = vec2(outline.x + arrowhead(outline.y), outline.y);
    } else if (int(outline.z) == SHAPE_FAN && isTight) {
        high.y *= sin(min(outline.y, TAU / 4.0));
        low = vec2(outline.x * min(cos(outline.y), 0.0), -high.y);
    }
    local = mix(low, high, corner * 0.5 + 0.5) + corner * margin;
    shape = outline;
    colour = paint;
    progress = phase;
    vec2 ground = place.xy + place.zw * local.x + vec2(-place.w, place.z) * local.y;
    gl_Position = frame.viewProjection * vec4(ground.x, 0.1, ground.y, 1.0);
#if defined(OVERLAY)
    // A telegraph's fill lies over the crowd but under a boss, and its outline over everything.
    vec4 nearer = frame.viewProjection * vec4(vec3(ground.x, 0.1, ground.y) + TO_EYE * 2.2, 1.0);
    gl_Position.z = (int(outline.w) == TELEGRAPH_FILL ? nearer.z / nearer.w : -0.99) * gl_Position.w;
#elif !defined(STAIN) && !defined(BLOB) && !defined(TELEGRAPH)
    // Claws and blades cut above the crowd, which would hide them on the ground.
    if (int(outline.w) == STYLE_SLASH || int(outline.w) > STYLE_BLADES) {
        vec4 nearer = frame.viewProjection * vec4(ground.x, 2.4, ground.y, 1.0);
        gl_Position = frame.viewProjection * vec4(ground.x, 0.7, ground.y, 1.0);
        gl_Position.z = nearer.z / nearer.w * gl_Position.w;
    }
#endif
#if defined(STAIN)
    vec3 middle = vec3(place.x, 0.0, place.y);
    position = vec3(ground.x, 0.0, ground.y);
    origin = place.xy;
    veil = veilAt(middle, frame.viewProjection * vec4(middle, 1.0));
#endif
}
