#version 100
precision mediump float;

uniform lowp sampler2D lightmap;
uniform vec3 sun;
varying highp vec2 texel;
varying lowp vec3 paint;
varying lowp vec3 haze;

void main() {
    // Its colour is half the square root of all light but the sun's, and its alpha the sun's share.
    vec4 baked = texture2D(lightmap, texel);
    vec3 light = 4.0 * baked.rgb * baked.rgb + sun * baked.a;
    gl_FragColor = vec4(paint * sqrt(light) + haze, 1.0);
}
