#version 100
// Shows how fast each colour changes at a pixel, by comparing the eight pixels round it.

precision mediump float;

uniform lowp sampler2D scene;
// This is the distance between two taps, in texture coordinates.
uniform highp vec2 spacing;
// Its x multiplies dx, and its y multiplies dy.
uniform vec2 gain;
// At 0 only the edges show, and at 1 only the plain scene does.
uniform float plain;
varying highp vec2 centre;

// Reads the scene x taps to the right of this pixel, and y taps above it.
vec3 tap(float x, float y) {
    return texture2D(scene, centre + spacing * vec2(x, y)).rgb;
}

void main() {
    // Both kernels use the four corners, so the differences along the diagonals are taken once.
    vec3 rising = tap(1.0, 1.0) - tap(-1.0, -1.0);
    vec3 falling = tap(1.0, -1.0) - tap(-1.0, 1.0);
    vec3 dx = gain.x * (rising + falling + 2.0 * (tap(1.0, 0.0) - tap(-1.0, 0.0)));
    vec3 dy = gain.y * (rising - falling + 2.0 * (tap(0.0, 1.0) - tap(0.0, -1.0)));

    // Each of red, green and blue shows the length of its own gradient.
    vec3 edges = min(sqrt(dx * dx + dy * dy), 1.0);
    gl_FragColor = vec4(mix(edges, tap(0.0, 0.0), plain), 1.0);
}
