#version 100
// Picks one of the two tones of chequer.vert for each pixel.

precision mediump float;

// This is about how many pixels two squares would cover at a distance of 1. On a dense screen
// that is near the end of mediump's range.
uniform highp float sharpness;
varying highp vec2 square;
varying lowp vec4 middle;
varying mediump vec3 swing;

void main() {
    // On each axis, side is -1 in one square and 1 in the next. It changes over about one pixel,
    // so that the Sobel pass makes a smooth line of it. gl_FragCoord.w is 1 over the distance.
    vec2 side = clamp((abs(fract(square) - 0.5) - 0.25) * (sharpness * gl_FragCoord.w), -1.0, 1.0);
    gl_FragColor = vec4(middle.rgb + swing * (side.x * side.y), middle.a);
}
