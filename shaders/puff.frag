#version 100
// Fades a puff from its colour in the middle to nothing at its rim.

precision mediump float;

varying mediump vec2 from_middle;
// Its red, green and blue have been multiplied by its alpha.
varying lowp vec4 tint;

void main() {
    float density = max(1.0 - length(from_middle), 0.0);
    gl_FragColor = tint * density;
}
