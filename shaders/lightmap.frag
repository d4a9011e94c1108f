#version 100
// Lights a pixel with one read of the lightmap. All else was done for each vertex.

uniform lowp sampler2D lightmap;
varying highp vec2 texel;
varying mediump vec3 paint;
varying lowp vec3 haze;

void main() {
    gl_FragColor = vec4(paint * texture2D(lightmap, texel).rgb + haze, 1.0);
}
