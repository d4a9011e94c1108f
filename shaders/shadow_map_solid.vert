#version 100
// Draws a caster that has no skeleton as the sun sees it. See src/techniques/shadow_map.rs.

attribute vec3 position;
uniform mat4 camera;

// This runs from 0, nearest to the sun, to 1.
varying highp float depth;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    depth = gl_Position.z * 0.5 + 0.5;
}
