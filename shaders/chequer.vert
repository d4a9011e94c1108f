#version 100
// Draws a floor of squares in two tones. The squares are worked out for each pixel, so that a
// whole floor is a few triangles.

attribute vec3 position;
// This is the place on the floor, counted in squares.
attribute vec2 uv;
// This is the light that falls on the vertex.
attribute vec4 color;
uniform mat4 camera;
uniform vec4 tones[2];
varying highp vec2 square;
varying lowp vec4 middle;
varying mediump vec3 swing;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    // The pattern repeats every two squares.
    square = uv * 0.5 + 0.25;
    // One tone is middle + swing, and the other is middle - swing. 510 is twice a byte's 255.
    middle = (tones[0] + tones[1]) * color / 510.0;
    swing = (tones[0].rgb - tones[1].rgb) * color.rgb / 510.0;
}
