#version 100
// A skinned figure, lit at each pixel. See src/techniques/pixel_lights.rs.

attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;
// The two heaviest joints, and the second one's share.
attribute vec4 joints;
// How glossy the surface is, and how much it glows.
attribute vec4 finish;

uniform mat4 camera;
uniform vec3 eye;
uniform vec4 bones[96];

varying mediump vec3 paint;
varying mediump vec2 surface;
varying mediump vec3 facing;
varying mediump vec3 to_eye;
varying highp vec3 world;

vec4 row(int offset) {
    ivec2 at = ivec2(joints.xy) * 3 + offset;
    return mix(bones[at.x], bones[at.y], joints.z / 255.0);
}

void main() {
    vec4 x = row(0), y = row(1), z = row(2);
    vec4 rest = vec4(position, 1.0);
    world = vec3(dot(x, rest), dot(y, rest), dot(z, rest));
    gl_Position = camera * vec4(world, 1.0);
    facing = vec3(dot(x.xyz, normal), dot(y.xyz, normal), dot(z.xyz, normal));
    to_eye = normalize(eye - world);
    paint = color.rgb / 255.0;
    surface = finish.xy / 255.0;
}
