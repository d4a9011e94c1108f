#version 100
// Draws the patches of ground that darken the marked shadows.
// See src/techniques/planar_shadows.rs.

attribute vec3 position;
// This is the vertex's place in the lightmap.
attribute vec2 uv;
// Only its alpha is used, which is how much of the ground the fog hides.
attribute vec4 color;
uniform mat4 camera;
varying highp vec3 texel_and_fog;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    texel_and_fog = vec3(uv, color.a / 255.0);
}
