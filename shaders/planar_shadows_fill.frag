#version 100

// The share of the light that is left with no sun.
uniform lowp sampler2D shade;
varying highp vec3 texel_and_fog;

void main() {
    gl_FragColor = mix(texture2D(shade, texel_and_fog.xy), vec4(1.0), texel_and_fog.z);
}
