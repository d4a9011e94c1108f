#version 100

varying lowp vec4 tint;

void main() {
    gl_FragColor = tint;
}
