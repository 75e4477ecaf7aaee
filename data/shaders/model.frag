in vec4 colour;
#if defined(LIT) && QUALITY > QUALITY_LOW
in vec3 sunlit;
in vec3 shadowed;
#endif
out vec4 result;

void main() {
    result = colour;
#if defined(LIT) && QUALITY > QUALITY_LOW
    result.rgb += sunlit * unshadowed(shadowed, spinAt(gl_FragCoord.xy));
#endif
}
