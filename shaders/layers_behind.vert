#version 100
// Draws what moves between a world's scenery and its land. See src/techniques/layers.rs.

attribute vec3 position;
attribute vec4 color;
uniform mat4 camera;
varying highp vec2 texel;
varying lowp vec4 tint;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    // This finds the same place in the still picture, which fills the screen.
    texel = gl_Position.xy * 0.5 + 0.5;
    tint = color / 255.0;
}
