// Adds the shadow-mapped sunlight to a model's per-vertex lighting.

in vec4 colour;
#if defined(LIT) && QUALITY > QUALITY_LOW
in vec3 sunlit;
in vec3 shadowPosition;
#endif
out vec4 result;

void main() {
    result = colour;
#if defined(LIT) && QUALITY > QUALITY_LOW
    result.rgb += sunlit * sampleShadowMap(shadowPosition, ditherAngle(gl_FragCoord.xy));
#endif
}
