#version 100
// Places, animates and lights Neon's toys, with highlights that suit the Sobel pass.
// See src/games/neon/view/toys.rs.

attribute vec3 position;
attribute vec3 by_sine;
attribute vec3 by_cosine;
attribute vec3 normal;
// Its x is how glossy the surface is, and its y is how much it glows.
attribute vec2 finish;
// This holds red, green and blue, from 0 to 255, and then the number of the toy's slot.
attribute vec4 paint;
uniform mat4 camera;
uniform vec3 eye;
// This is the direction to the lamp.
uniform vec3 lamp;
// There are four vectors for each of 28 slots.
uniform vec4 toys[112];
varying lowp vec4 matte;
varying lowp vec3 sheen;
varying mediump vec3 reflected;

// This is normalize(), but for a vector of no length, which GLSL leaves undefined.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-18));
}

// Turns a vector by a quaternion.
vec3 turned(vec3 v, vec4 turn) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

void main() {
    int first = 4 * int(paint.w + 0.5);
    vec3 at = toys[first].xyz;
    float stride = toys[first].w;
    vec4 turn = toys[first + 1];
    vec3 size = toys[first + 2].xyz;
    float brightness = toys[first + 2].w;
    vec3 added_color = toys[first + 3].rgb;
    float shine = toys[first + 3].w;

    vec3 posed = position + by_sine * sin(stride) + by_cosine * cos(stride);
    vec3 in_world = at + turned(posed * size, turn);
    gl_Position = camera * vec4(in_world, 1.0);

    vec3 color = paint.rgb / 255.0 * brightness + added_color;
    vec3 facing = turned(normal, turn);
    // The light is not clamped at the side, so that the far side has some shape too.
    float light = 0.68 + 0.36 * dot(facing, lamp);
    // The glow pass fills a shape with more of its colour, the less alpha it has.
    matte = vec4(color * mix(light, 1.0, finish.y), 1.0 - shine);
    // A highlight has mostly the paint's hue, so that its outline in the Sobel pass does too.
    sheen = (color * 0.8 + 0.2) * finish.x;
    reflected = reflect(unit(in_world - eye), facing);
}
