in vec4 colour;
#if defined(LIT) && QUALITY > 0
in vec3 sunlit;
in vec3 shadowed;
#endif
out vec4 result;

void main() {
    result = colour;
#if defined(LIT) && QUALITY > 0
    result.rgb += sunlit * unshadowed(shadowed, spinAt(gl_FragCoord.xy));
#endif
}
