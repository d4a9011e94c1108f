#version 100
// Draws the interface. It is textured.vert, for a flat vertex that is two thirds of the size.

attribute vec2 position;
// This is the place in the texture, from 0 to 32,768.
attribute vec2 fixed_uv;
attribute vec4 color;
uniform mat4 camera;
varying highp vec2 texel;
varying lowp vec4 tint;

void main() {
    gl_Position = camera * vec4(position, 0.0, 1.0);
    texel = fixed_uv / 32768.0;
    // A colour arrives as four numbers from 0 to 255.
    tint = color / 255.0;
}
