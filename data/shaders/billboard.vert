// Places a camera-facing billboard, at one point or stretched between two.

layout(location = 0) in vec2 corner; // from -1 to 1
layout(location = 1) in vec4 head;   // position, radius
layout(location = 2) in vec4 tail;   // position, opacity relative to the head
layout(location = 3) in vec4 instanceColour;
layout(location = 4) in vec3 params; // sprite, angle, progress

out vec2 local; // in radii from its middle
flat out vec4 stroke; // half its length in radii, the tail's opacity, sprite, progress
flat out vec4 colour;

void main() {
    vec3 middle = (head.xyz + tail.xyz) * 0.5, axis = (head.xyz - tail.xyz) * 0.5;
    vec2 screenAxis = vec2(dot(axis, RIGHT), dot(axis, UP));
    vec2 along = length(screenAxis) > 1e-4 ? normalize(screenAxis) : vec2(cos(params.y), sin(params.y));
    stroke = vec4(length(screenAxis) / head.w, tail.w, params.xz);
    local = corner * vec2(stroke.x + 1.0, 1.0);
    colour = instanceColour;
    vec2 offset = (along * corner.x + vec2(-along.y, along.x) * corner.y) * head.w;
    vec3 position = middle + axis * corner.x + RIGHT * offset.x + UP * offset.y;
    // A depth bias toward the camera keeps the ground from clipping the billboard.
    gl_Position = frame.viewProjection * vec4(position, 1.0);
    vec4 nearer = frame.viewProjection * vec4(position + TO_EYE * min(head.w, 1.2), 1.0);
    gl_Position.z = nearer.z / nearer.w * gl_Position.w;
}
