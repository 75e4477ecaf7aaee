layout(location = 0) in vec2 corner; // from -1 to 1

out vec2 place; // from 0 to 1

void main() {
    place = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
