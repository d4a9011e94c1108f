#version 100
// Shows a picture just as it is.

uniform lowp sampler2D picture;
varying highp vec2 texel;

void main() {
    gl_FragColor = texture2D(picture, texel);
}
