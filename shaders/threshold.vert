#version 100
// The Lab's contrast to the Sobel pass. No game uses it.

attribute vec3 position;
varying highp vec2 texel;

void main() {
    gl_Position = vec4(position.xy, 0.0, 1.0);
    texel = position.xy * 0.5 + 0.5;
}
