#version 100
// Painted toys under one lamp. uv.x is how glossy a surface is, and uv.y how much it glows.

attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;
attribute vec4 color;
uniform mat4 camera;
uniform vec3 eye;
uniform vec3 lamp;
varying lowp vec4 matte;
varying lowp vec3 sheen;
varying mediump vec3 reflected;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    vec4 paint = color / 255.0;
    float light = 0.68 + 0.36 * dot(normal, lamp);
    matte = vec4(paint.rgb * mix(light, 1.0, uv.y), paint.a);
    // Mostly the paint's own hue, so that a highlight's outline is too.
    sheen = (paint.rgb * 0.8 + 0.2) * uv.x;
    reflected = reflect(normalize(position - eye), normal);
}
