#version 100
// Covers the whole picture for threshold.frag. Only the Lab uses it, to compare with the Sobel
// pass.

attribute vec3 position;
varying highp vec2 texel;

void main() {
    gl_Position = vec4(position.xy, 0.0, 1.0);
    // The screen runs from -1 to 1, and a texture from 0 to 1.
    texel = position.xy * 0.5 + 0.5;
}
