#version 100
// Vertex colours that the land hides. See src/techniques/layers.rs.

attribute vec3 position;
attribute vec4 color;
uniform mat4 camera;
varying highp vec2 texel;
varying lowp vec4 tint;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    texel = gl_Position.xy * 0.5 + 0.5;
    tint = color / 255.0;
}
