// The last post-processing pass: shockwave distortion, anti-aliasing, depth of field, bloom and dithering.

in vec2 uv;
out vec4 result;

// Samples the scene. Overbright colours keep their hue, since clamping would turn red to gold.
vec3 scene(vec2 at) {
    vec3 colour = textureLod(source, at, 0.0).rgb;
    return colour / max(max(colour.r, colour.g), max(colour.b, 1.0));
}

// An FXAA-style blur along edges, for when the scene is not supersampled.
vec3 antialias(vec2 at, vec2 pixel) {
    vec4 around;
    for (int nth = 0; nth < 4; nth++) {
        around[nth] = dot(scene(at + (vec2(nth & 1, nth >> 1) - 0.5) * pixel), vec3(0.3, 0.55, 0.15));
    }
    vec2 slope = vec2(around.y + around.w - around.x - around.z, around.z + around.w - around.x - around.y);
    vec2 along = vec2(-slope.y, slope.x) / (min(abs(slope.x), abs(slope.y)) + 0.06);
    along *= min(1.0, 2.5 / (length(along) + 1e-4)) * pixel;
    return (scene(at + along * 0.17) + scene(at - along * 0.17)) * 0.3 + (scene(at + along * 0.5) + scene(at - along * 0.5)) * 0.2;
}

// A disc blur, whose radius is in pixels.
vec3 defocused(vec2 at, vec2 pixel, float radius) {
    const int SAMPLES = 12;
    vec3 sum = vec3(0.0);
    for (int nth = 0; nth < SAMPLES; nth++) {
        float angle = float(nth) * 2.39996;
        sum += scene(at + vec2(cos(angle), sin(angle)) * sqrt((float(nth) + 0.5) / float(SAMPLES)) * radius * pixel);
    }
    return sum / float(SAMPLES);
}

void main() {
    vec2 pixel = 1.0 / frame.screen.xy, aspect = vec2(frame.screen.x / frame.screen.y, 1.0);
    vec2 fromWave = (uv - frame.wave.xy) * aspect;
    float crest = (length(fromWave) - frame.wave.z) * 16.0;
    vec2 at = uv + normalize(fromWave + 1e-5) / aspect * frame.wave.w * crest * exp(-crest * crest);
    vec3 colour;
    // The frame's edges are slightly out of focus, as in a picture of a miniature, which keeps the eye on the fight.
    float blur = float(QUALITY == QUALITY_HIGH) * frame.display.w * ramp(0.3, 0.62, length((uv - 0.5) * vec2(0.9, 1.0))) * frame.screen.y / 330.0;
    if (blur > 0.6) {
        colour = defocused(at, pixel, blur);
    } else if (frame.screen.z < 1.4) {
        colour = antialias(at, pixel);
    } else {
        vec2 a = pixel * 0.25, b = vec2(a.x, -a.y);
        colour = (scene(at + a) + scene(at - a) + scene(at + b) + scene(at - b)) * 0.25;
    }
    colour += (1.0 - colour) * (1.0 - exp(-texture(bloomMap, at).rgb * (0.22 + 0.16 * DARKNESS)));
    // An S-curve adds contrast.
    colour = mix(colour, smoothstep(0.0, 1.0, colour), 0.3) * 1.04;
    // Dithering keeps the night's gradients from banding.
    result = vec4(colour + (hash3(gl_FragCoord.xy).x - 0.5) / 255.0, 1.0);
}
