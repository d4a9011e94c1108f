#version 100
// Moves a skinned figure, and leaves all its lighting to pixel_lights.frag.
// See src/techniques/pixel_lights.rs.

attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;
// Its x and y are the two joints that pull the vertex most, and z is the second's share of 255.
attribute vec4 joints;
// Its x is how glossy the surface is, and its y is how much it glows, each out of 255.
attribute vec4 finish;

uniform mat4 camera;
uniform vec3 eye;
// Each of 32 joints has the top three rows of its matrix here.
uniform vec4 bones[96];

varying mediump vec3 paint;
// This is the gloss and the glow, each from 0 to 1.
varying mediump vec2 surface;
// This is the normal, in the world.
varying mediump vec3 facing;
varying mediump vec3 to_eye;
varying highp vec3 world;

// Returns row 0, 1 or 2 of this vertex's own matrix, which is a mix of its two joints'.
vec4 row(int offset) {
    ivec2 at = ivec2(joints.xy) * 3 + offset;
    return mix(bones[at.x], bones[at.y], joints.z / 255.0);
}

// This is normalize(), but for a vector of no length, which GLSL leaves undefined.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-18));
}

void main() {
    // Multiplying by a matrix is one dot product with each of its rows.
    vec4 x = row(0), y = row(1), z = row(2);
    vec4 rest = vec4(position, 1.0);
    world = vec3(dot(x, rest), dot(y, rest), dot(z, rest));
    gl_Position = camera * vec4(world, 1.0);

    // A joint's matrix may scale the normal by more than a mediump varying can hold.
    facing = unit(vec3(dot(x.xyz, normal), dot(y.xyz, normal), dot(z.xyz, normal)));
    to_eye = unit(eye - world);
    paint = color.rgb / 255.0;
    surface = finish.xy / 255.0;
}
