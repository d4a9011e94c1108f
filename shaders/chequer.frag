#version 100
precision mediump float;

// About the pixels across two squares, at a distance of 1.
uniform float sharpness;
varying highp vec2 square;
varying lowp vec3 middle;
varying mediump vec3 swing;

void main() {
    // Each edge is spread over a pixel, so the Sobel pass makes a smooth line of it.
    vec2 side = clamp((abs(fract(square) - 0.5) - 0.25) * (sharpness * gl_FragCoord.w), -1.0, 1.0);
    gl_FragColor = vec4(middle + swing * (side.x * side.y), 1.0);
}
