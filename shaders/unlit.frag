#version 100
// Shows the colour that unlit.vert worked out.

varying lowp vec4 tint;

void main() {
    gl_FragColor = tint;
}
