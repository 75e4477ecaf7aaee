in vec2 local;
flat in vec4 lamp;
out vec4 result;

void main() {
    float near = ramp(1.0, 0.0, length(vec2(max(abs(local.x) - lamp.w, 0.0), local.y)));
    result = vec4(lamp.rgb * near, 1.0);
}
