#version 100
// Gives the colour that a shadow multiplies the ground by. In fog it fades to white, which
// changes nothing.

// Each texel is the share of the baked light that is left with no sun.
uniform lowp sampler2D shade;
varying highp vec3 texel_and_fog;

void main() {
    gl_FragColor = mix(texture2D(shade, texel_and_fog.xy), vec4(1.0), texel_and_fog.z);
}
