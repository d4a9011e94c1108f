#version 100
// Draws a skinned figure with no light at all. The probes' cost is measured against this.

attribute vec3 position;
attribute vec4 color;
// Its x and y are the two joints that pull the vertex most, and z is the second's share of 255.
attribute vec4 joints;

uniform mat4 camera;
// Each of 32 joints has the top three rows of its matrix here.
uniform vec4 bones[96];
// This colour is mixed over the figure by its alpha, for fog or the flash of a hit.
uniform vec4 wash;

varying lowp vec4 tint;

// Returns row 0, 1 or 2 of this vertex's own matrix, which is a mix of its two joints'.
vec4 row(int offset) {
    ivec2 at = ivec2(joints.xy) * 3 + offset;
    return mix(bones[at.x], bones[at.y], joints.z / 255.0);
}

void main() {
    vec4 rest = vec4(position, 1.0);
    gl_Position = camera * vec4(dot(row(0), rest), dot(row(1), rest), dot(row(2), rest), 1.0);
    // The colour is dimmed a little, to be about as bright as a figure that is lit.
    tint = vec4(mix(color.rgb / 255.0 * 0.84, wash.rgb, wash.a), 1.0);
}
