// Draws grass blades, which the vertex shader has lit.

in vec4 colour;
out vec4 result;

void main() {
    result = vec4(colour.rgb, min(colour.a, 1.0));
}
