#version 100
// Every shader must give a colour, though a shadow keeps only the stencil or the depth.

void main() {
    gl_FragColor = vec4(0.0);
}
