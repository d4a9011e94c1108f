#version 100
// Draws the vertices' colours, but only where the world's still picture has no land.

// Its alpha is 1 where the scenery shows, and 0 where the land does.
uniform lowp sampler2D still;
varying highp vec2 texel;
varying lowp vec4 tint;

void main() {
    gl_FragColor = vec4(tint.rgb, tint.a * texture2D(still, texel).a);
}
