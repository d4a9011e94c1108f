#version 100
// Multiplies one read of the texture by the vertices' colour.

uniform lowp sampler2D picture;
varying highp vec2 texel;
varying lowp vec4 tint;

void main() {
    gl_FragColor = texture2D(picture, texel) * tint;
}
