#version 100
// Draws the vertices' colours, with no lighting.

attribute vec3 position;
attribute vec4 color;
uniform mat4 camera;
varying lowp vec4 tint;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    // A colour arrives as four numbers from 0 to 255.
    tint = color / 255.0;
}
