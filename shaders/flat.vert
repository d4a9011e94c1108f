#version 100
// Vertex colours, unlit.

attribute vec3 position;
attribute vec4 color;
uniform mat4 camera;
varying lowp vec4 tint;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    tint = color / 255.0;
}
