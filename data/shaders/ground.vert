layout(location = 0) in vec4 point; // position, and how much light its slope catches

out vec3 ground; // x, z, light

void main() {
    ground = point.xzw;
    gl_Position = frame.viewProjection * vec4(point.xyz, 1.0);
}
