#version 100
// Covers the picture with what never moves in a world. See src/techniques/layers.rs.

attribute vec3 position;
varying highp vec2 texel;

void main() {
    // GL's z runs from -1 to 1, so 0 is the middle depth, which is behind any mask.
    gl_Position = vec4(position.xy, 0.0, 1.0);
    // The screen runs from -1 to 1, and a texture from 0 to 1.
    texel = position.xy * 0.5 + 0.5;
}
