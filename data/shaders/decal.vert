// Drapes a patch of a decal over the ground, a bridge or the water, whichever is on top. The decal's
// shape is a function of the place on the plane alone, so no slope can distort what it covers.

layout(location = 0) in vec2 point;              // column and row
layout(location = 1) in vec4 bounds;             // the patch's minimum and maximum corners
layout(location = 2) in vec4 originAndDirection; // origin, direction
layout(location = 3) in vec4 dimensions;         // reach, half angle or half width, kind, style
layout(location = 4) in vec4 instanceColour;
layout(location = 5) in vec2 progressAndMargin;

out vec2 local; // metres along and across its direction
flat out vec4 shape;
flat out vec4 colour;
flat out float progress;
// This falls to 0 on a cliff, where a pattern would be smeared.
out float flatness;
#if defined(STAIN)
out vec3 position;
flat out vec2 origin;
out vec4 atmosphere;
#endif

void main() {
    vec2 ground = clamp(floor(bounds.xy) + point, bounds.xy, bounds.zw), offset = ground - originAndDirection.xy;
    local = vec2(dot(offset, originAndDirection.zw), dot(offset, vec2(-originAndDirection.w, originAndDirection.z)));
    shape = dimensions;
    colour = instanceColour;
    progress = progressAndMargin.x;
    vec3 relief = reliefAt(ground), place = vec3(ground.x, max(relief.y, WATER_LEVEL) + 0.1, ground.y);
    flatness = place.y > relief.x + 0.2 ? 1.0 : ramp(0.9, 0.5, relief.z);
    gl_Position = frame.viewProjection * vec4(place, 1.0);
#if defined(OVERLAY)
    // The depth puts a telegraph's fill over the crowd but under what is tall, and its outline
    // in front of all. frame.rs masks out bosses.
    vec4 nearer = frame.viewProjection * vec4(place + TO_EYE * 2.2, 1.0);
    gl_Position.z = (int(dimensions.w) == TELEGRAPH_FILL ? nearer.z / nearer.w : -0.99) * gl_Position.w;
#elif defined(STAIN)
    position = place;
    origin = originAndDirection.xy;
    atmosphere = atmosphereAt(place, gl_Position);
#elif !defined(TELEGRAPH)
    // Slashes are raised above the crowd, which would hide them on the ground.
    if (int(dimensions.w) == STYLE_SLASH || int(dimensions.w) > STYLE_BLADES) {
        vec4 nearer = frame.viewProjection * vec4(place + vec3(0.0, 2.3, 0.0), 1.0);
        gl_Position = frame.viewProjection * vec4(place + vec3(0.0, 0.6, 0.0), 1.0);
        gl_Position.z = nearer.z / nearer.w * gl_Position.w;
    }
#endif
}
