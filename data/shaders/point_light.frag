// Draws the falloff of a point or line light into the point light map.

in vec2 local;
flat in vec4 light;
out vec4 result;

void main() {
    float falloff = ramp(1.0, 0.0, length(vec2(max(abs(local.x) - light.w, 0.0), local.y)));
    result = vec4(light.rgb * falloff, 1.0);
}
