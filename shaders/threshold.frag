#version 100
precision mediump float;

uniform lowp sampler2D edges;
uniform float least;
varying highp vec2 texel;

void main() {
    float strength = length(texture2D(edges, texel).rgb) / sqrt(3.0);
    gl_FragColor = vec4(vec3(step(least, strength)), 1.0);
}
