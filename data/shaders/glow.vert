// A soft stroke of light between two points, turned to the camera: a spark, a trail, a pillar.

layout(location = 0) in vec2 corner; // from -1 to 1
layout(location = 1) in vec4 head;   // position, radius
layout(location = 2) in vec4 tail;   // position, and how bright against the head
layout(location = 3) in vec4 paint;

out vec2 local; // in radii from its middle
flat out vec2 stroke; // half its length in radii, the tail's brightness
flat out vec4 colour;

void main() {
    vec3 middle = (head.xyz + tail.xyz) * 0.5, toEye = normalize(frame.eye.xyz - middle);
    vec3 axis = (head.xyz - tail.xyz) * 0.5;
    vec3 across = normalize(cross(axis + vec3(1e-4, 0.0, 0.0), toEye));
    vec3 along = cross(toEye, across);
    stroke = vec2(abs(dot(axis, along)) / head.w, tail.w);
    local = corner * vec2(stroke.x + 1.0, 1.0);
    colour = paint;
    vec3 position = middle + (axis + along * head.w) * corner.x + across * head.w * corner.y;
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}
