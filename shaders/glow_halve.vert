#version 100
// Covers the whole picture, so that glow_halve.frag runs once for each pixel.
// See src/techniques/glow.rs.

attribute vec3 position;
varying highp vec2 centre;

void main() {
    gl_Position = vec4(position.xy, 0.0, 1.0);
    // The screen runs from -1 to 1, and a texture from 0 to 1.
    centre = position.xy * 0.5 + 0.5;
}
