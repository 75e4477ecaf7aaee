// Places one glyph of a damage number, as a billboard.

layout(location = 0) in vec2 corner; // from -1 to 1
layout(location = 1) in vec4 anchor; // position, metres in an em
layout(location = 2) in vec4 instanceColour;
layout(location = 3) in vec3 glyph;  // ems from the anchor, its cell, its slant

out vec3 uv; // the atlas UV, and the height within the glyph
flat out vec4 colour;

const float CELL = 1.25; // a glyph's cell, in ems

void main() {
    vec2 size = vec2(textureSize(source, 0)), offset = corner * CELL * 0.5;
    uv = vec3(corner.x * 0.5 + 0.5, (glyph.y + 0.5 - corner.y * 0.5) * size.x / size.y, corner.y);
    colour = instanceColour;
    offset.x += glyph.x + glyph.z * offset.y;
    gl_Position = frame.viewProjection * vec4(anchor.xyz + (RIGHT * offset.x + UP * offset.y) * anchor.w, 1.0);
}
