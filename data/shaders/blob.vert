// Places the blob shadow under a body, as a quad that is tilted with the ground.

layout(location = 0) in vec2 corner; // from -1 to 1
layout(location = 1) in vec3 circle; // centre, radius

out vec2 local; // in radii
flat out float wetness;

void main() {
    vec2 ground = circle.xy + corner * circle.z;
    float middle = reliefAt(circle.xy).y;
    // A corner that lies on a cliff stays near the body's own height.
    float height = clamp(reliefAt(ground).y, middle - circle.z, middle + circle.z);
    local = corner;
    wetness = ramp(0.0, 0.1, WATER_LEVEL - middle);
    gl_Position = frame.viewProjection * vec4(ground.x, max(height, WATER_LEVEL) + 0.1, ground.y, 1.0);
}
