#version 100
// Draws a skinned figure as the sun sees it. See src/techniques/shadow_map.rs.

attribute vec3 position;
attribute vec4 joints;
uniform mat4 camera;
// Each of 32 joints has the top three rows of its matrix here.
uniform vec4 bones[96];

// This runs from 0, nearest to the sun, to 1.
varying highp float depth;

void main() {
    // A shadow follows only the joint that pulls the vertex most, which is the first.
    int at = int(joints.x) * 3;
    vec4 rest = vec4(position, 1.0);
    vec3 world = vec3(dot(bones[at], rest), dot(bones[at + 1], rest), dot(bones[at + 2], rest));
    gl_Position = camera * vec4(world, 1.0);
    depth = gl_Position.z * 0.5 + 0.5;
}
