// A stroke between two points, or a small picture at one, turned to the camera.

layout(location = 0) in vec2 corner; // from -1 to 1
layout(location = 1) in vec4 head;   // position, radius
layout(location = 2) in vec4 tail;   // position, and how bright against the head
layout(location = 3) in vec4 paint;
layout(location = 4) in vec3 manner; // form, angle, progress

out vec2 local; // in radii from its middle
flat out vec4 stroke; // half its length in radii, the tail's brightness, form, progress
flat out vec4 colour;

void main() {
    vec3 middle = (head.xyz + tail.xyz) * 0.5, axis = (head.xyz - tail.xyz) * 0.5;
    vec2 seen = vec2(dot(axis, RIGHT), dot(axis, UP));
    vec2 along = length(seen) > 1e-4 ? normalize(seen) : vec2(cos(manner.y), sin(manner.y));
    stroke = vec4(length(seen) / head.w, tail.w, manner.xz);
    local = corner * vec2(stroke.x + 1.0, 1.0);
    colour = paint;
    vec2 offset = (along * corner.x + vec2(-along.y, along.x) * corner.y) * head.w;
    vec3 position = middle + axis * corner.x + RIGHT * offset.x + UP * offset.y;
    // It keeps its place on the screen, but comes nearer, so that the ground cuts nothing off.
    gl_Position = frame.viewProjection * vec4(position, 1.0);
    vec4 nearer = frame.viewProjection * vec4(position + TO_EYE * min(head.w, 1.2), 1.0);
    gl_Position.z = nearer.z / nearer.w * gl_Position.w;
}
