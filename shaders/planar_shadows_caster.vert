#version 100
// A skinned figure, flattened by its camera. See src/techniques/planar_shadows.rs.

attribute vec3 position;
attribute vec4 joints;
uniform mat4 camera;
uniform vec4 bones[96];

void main() {
    // The first joint is the heaviest, and is enough for a shadow.
    int at = int(joints.x) * 3;
    vec4 rest = vec4(position, 1.0);
    vec3 world = vec3(dot(bones[at], rest), dot(bones[at + 1], rest), dot(bones[at + 2], rest));
    gl_Position = camera * vec4(world, 1.0);
}
