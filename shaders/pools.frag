#version 100
// Shows the vertices' colour as it is.
varying lowp vec4 tint;

void main() {
    gl_FragColor = tint;
}
