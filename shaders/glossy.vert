#version 100
// Draws painted toys under one distant lamp, with highlights that suit the Sobel pass.

attribute vec3 position;
attribute vec3 normal;
// Its x is how glossy the surface is, and its y is how much it glows.
attribute vec2 uv;
attribute vec4 color;
uniform mat4 camera;
uniform vec3 eye;
// This is the direction to the lamp.
uniform vec3 lamp;
varying lowp vec4 matte;
varying lowp vec3 sheen;
varying mediump vec3 reflected;

// This is normalize(), but for a vector of no length, which GLSL leaves undefined.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-18));
}

void main() {
    gl_Position = camera * vec4(position, 1.0);
    vec4 paint = color / 255.0;
    // The light is not clamped at the side, so that the far side has some shape too.
    float light = 0.68 + 0.36 * dot(normal, lamp);
    matte = vec4(paint.rgb * mix(light, 1.0, uv.y), paint.a);
    // A highlight has mostly the paint's hue, so that its outline in the Sobel pass does too.
    sheen = (paint.rgb * 0.8 + 0.2) * uv.x;
    reflected = reflect(unit(position - eye), normal);
}
