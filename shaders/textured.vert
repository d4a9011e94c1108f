#version 100
// Draws a texture, multiplied by the vertices' colours.

attribute vec3 position;
attribute vec2 uv;
attribute vec4 color;
uniform mat4 camera;
varying highp vec2 texel;
varying lowp vec4 tint;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    texel = uv;
    // A colour arrives as four numbers from 0 to 255.
    tint = color / 255.0;
}
