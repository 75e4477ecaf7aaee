// A full-screen quad, for the post-processing passes.

layout(location = 0) in vec2 corner; // from -1 to 1

out vec2 uv; // from 0 to 1

void main() {
    uv = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
