#version 100

uniform lowp sampler2D still;
varying highp vec2 texel;
varying lowp vec4 tint;

void main() {
    gl_FragColor = vec4(tint.rgb, tint.a * texture2D(still, texel).a);
}
