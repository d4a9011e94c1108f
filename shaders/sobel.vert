#version 100
// A quad over the whole picture. See src/techniques/sobel.rs.

attribute vec3 position;
varying highp vec2 centre;

void main() {
    gl_Position = vec4(position.xy, 0.0, 1.0);
    centre = position.xy * 0.5 + 0.5;
}
