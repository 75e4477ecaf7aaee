// Places a point or line light in the point light map, which sees the ground from above.

layout(location = 0) in vec2 corner; // from -1 to 1
layout(location = 1) in vec4 head;   // position, radius
layout(location = 2) in vec4 tail;
layout(location = 3) in vec4 instanceColour;

out vec2 local; // in radii from its middle
flat out vec4 light; // its colour, half its length in radii

void main() {
    vec2 axis = (head.xz - tail.xz) * 0.5, along = normalize(axis + vec2(1e-4, 0.0));
    light = vec4(instanceColour.rgb * instanceColour.a, length(axis) / head.w);
    local = corner * vec2(light.w + 1.0, 1.0);
    vec2 ground = tail.xz + axis + (along * local.x + vec2(-along.y, along.x) * local.y) * head.w;
    gl_Position = vec4(areaUv(ground) * 2.0 - 1.0, 0.0, 1.0);
}
