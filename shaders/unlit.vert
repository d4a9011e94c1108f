#version 100
// A skinned figure with no light at all, which is what the probes' cost is measured from.

attribute vec3 position;
attribute vec4 color;
// The two heaviest joints, and the second one's share.
attribute vec4 joints;

uniform mat4 camera;
uniform vec4 bones[96];
uniform vec4 wash;

varying lowp vec4 tint;

vec4 row(int offset) {
    ivec2 at = ivec2(joints.xy) * 3 + offset;
    return mix(bones[at.x], bones[at.y], joints.z / 255.0);
}

void main() {
    vec4 rest = vec4(position, 1.0);
    gl_Position = camera * vec4(dot(row(0), rest), dot(row(1), rest), dot(row(2), rest), 1.0);
    tint = vec4(mix(color.rgb / 255.0 * 0.84, wash.rgb, wash.a), 1.0);
}
