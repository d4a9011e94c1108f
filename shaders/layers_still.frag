#version 100

uniform lowp sampler2D picture;
varying highp vec2 texel;

void main() {
    gl_FragColor = vec4(texture2D(picture, texel).rgb, 1.0);
}
