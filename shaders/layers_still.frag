#version 100
// Shows a world's still picture. Its alpha only marks the land, and so is left out.

uniform lowp sampler2D picture;
varying highp vec2 texel;

void main() {
    gl_FragColor = vec4(texture2D(picture, texel).rgb, 1.0);
}
