#version 100
// The middle of one picture, over the whole of another that may be smaller.

// The share of the source's width and of its height that is shown.
uniform vec2 shown_share;
attribute vec3 position;
varying highp vec2 texel;

void main() {
    gl_Position = vec4(position.xy, 0.0, 1.0);
    texel = position.xy * 0.5 * shown_share + 0.5;
}
