#version 100
// Copies a picture at half its size. Each read falls between four texels, so it averages sixteen.

precision mediump float;

uniform lowp sampler2D larger;
// This is the size of one of its texels, in texture coordinates.
uniform highp vec2 texel;
varying highp vec2 centre;

vec4 tap(float x, float y) {
    return texture2D(larger, centre + texel * vec2(x, y));
}

void main() {
    gl_FragColor = (tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0)) / 4.0;
}
