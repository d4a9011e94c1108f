#version 100

void main() {
    // Only the stencil is kept.
    gl_FragColor = vec4(0.0);
}
