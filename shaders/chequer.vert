#version 100
// Squares of two tones, worked out per pixel so that a whole floor is a few triangles.

attribute vec3 position;
attribute vec2 uv;
attribute vec4 color;
uniform mat4 camera;
uniform vec4 tones[2];
varying highp vec2 square;
varying lowp vec3 middle;
varying mediump vec3 swing;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    square = uv * 0.5 + 0.25;
    // The vertex's colour is the light there.
    middle = (tones[0].rgb + tones[1].rgb) * color.rgb / 510.0;
    swing = (tones[0].rgb - tones[1].rgb) * color.rgb / 510.0;
}
