#version 100
// A texture times the vertex colours.

attribute vec3 position;
attribute vec2 uv;
attribute vec4 color;
uniform mat4 camera;
varying highp vec2 texel;
varying lowp vec4 tint;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    texel = uv;
    tint = color / 255.0;
}
