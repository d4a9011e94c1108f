#version 100
// Makes a rough copy of the edges and the fill, at a quarter of the scene's size.

precision mediump float;

uniform lowp sampler2D scene;
// This is the distance between two taps of the Sobel filter, in texture coordinates.
uniform highp vec2 spacing;
varying highp vec2 centre;

vec4 tap(float x, float y) {
    return texture2D(scene, centre + spacing * vec2(x, y));
}

void main() {
    // The taps make a cross that is tilted, so that every row and column of the scene meets one.
    // Otherwise a thin line's glow would flicker as it moved.
    vec4 right = tap(2.0, 1.0);
    vec4 left = tap(-2.0, -1.0);
    vec4 above = tap(-1.0, 2.0);
    vec4 below = tap(1.0, -2.0);

    vec3 dx = right.rgb - left.rgb;
    vec3 dy = above.rgb - below.rgb;
    vec4 mean = (right + left + above + below) / 4.0;
    gl_FragColor = vec4(sqrt(dx * dx + dy * dy) + mean.rgb * (1.0 - mean.a), 1.0);
}
