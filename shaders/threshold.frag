#version 100
// Turns each pixel of an edge picture white or black, as a textbook edge detector does.

precision mediump float;

uniform lowp sampler2D edges;
// An edge must be at least this strong, from 0 to 1, to be white.
uniform float least;
varying highp vec2 texel;

void main() {
    // The texel is lowp, which ends at 2, and the sum of its squares can be 3. So it is copied.
    vec3 edge = texture2D(edges, texel).rgb;
    float strength = length(edge) / sqrt(3.0);
    gl_FragColor = vec4(vec3(step(least, strength)), 1.0);
}
