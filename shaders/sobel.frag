#version 100
precision mediump float;

uniform lowp sampler2D scene;
// The distance between taps, in texture coordinates.
uniform highp vec2 spacing;
// For dx, and for dy.
uniform vec2 gain;
// 0 for the edges alone, 1 for the plain scene.
uniform float plain;
varying highp vec2 centre;

vec3 tap(float x, float y) {
    return texture2D(scene, centre + spacing * vec2(x, y)).rgb;
}

void main() {
    // The two kernels share their corners, as the differences along the diagonals.
    vec3 rising = tap(1.0, 1.0) - tap(-1.0, -1.0);
    vec3 falling = tap(1.0, -1.0) - tap(-1.0, 1.0);
    vec3 dx = gain.x * (rising + falling + 2.0 * (tap(1.0, 0.0) - tap(-1.0, 0.0)));
    vec3 dy = gain.y * (rising - falling + 2.0 * (tap(0.0, 1.0) - tap(0.0, -1.0)));
    vec3 edges = min(sqrt(dx * dx + dy * dy), 1.0);
    gl_FragColor = vec4(mix(edges, tap(0.0, 0.0), plain), 1.0);
}
