#version 100
// Adds hard-edged highlights to the paint that glossy.vert has lit.

precision mediump float;

varying lowp vec4 matte;
varying lowp vec3 sheen;
varying mediump vec3 reflected;

void main() {
    // The room is mirrored as slanted bands of light. Their edges are sharp on purpose: a soft
    // highlight has almost no gradient, and would vanish in the Sobel pass.
    float band = abs(fract(dot(reflected, vec3(2.2, 3.1, 1.3))) - 0.5);
    float highlight = 1.0 - smoothstep(0.11, 0.13, band);
    gl_FragColor = vec4(matte.rgb + sheen * highlight, matte.a);
}
