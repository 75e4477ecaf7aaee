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

const float MARGIN = 0.2;

void main() {
    bool isLane = outline.z > 1.5;
    vec2 halfSize = isLane ? vec2(outline.x * 0.5, outline.y) : outline.xx;
    local = corner * (halfSize + MARGIN) + vec2(isLane ? halfSize.x : 0.0, 0.0);
    shape = outline;
    colour = paint;
    progress = phase;
    vec2 ground = place.xy + place.zw * local.x + vec2(-place.w, place.z) * local.y;
    gl_Position = frame.viewProjection * vec4(ground.x, 0.1, ground.y, 1.0);
}
