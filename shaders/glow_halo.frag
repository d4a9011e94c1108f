#version 100
// Blurs the two smallest copies, and adds them: one for a tight glow, and one for a wide haze.

precision mediump float;

uniform lowp sampler2D tight;
uniform lowp sampler2D wide;
// This is the size of a texel of `tight`, in texture coordinates.
uniform highp vec2 texel;
varying highp vec2 centre;

// These are the strengths of the two blurs.
const float TIGHT = 0.3;
const float WIDE = 0.45;

vec3 tap(lowp sampler2D copy, float x, float y) {
    return texture2D(copy, centre + texel * vec2(x, y)).rgb;
}

void main() {
    vec3 glow = tap(tight, 0.5, 0.5) + tap(tight, -0.5, -0.5);
    vec3 haze = tap(wide, 2.0, 1.0) + tap(wide, -2.0, -1.0) + tap(wide, -1.0, 2.0) + tap(wide, 1.0, -2.0);
    gl_FragColor = vec4(TIGHT * glow / 2.0 + WIDE * haze / 4.0, 1.0);
}
