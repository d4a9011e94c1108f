#version 100
// One sample would skip most of the source's texels, and thin lines would flicker. So it takes four.

uniform lowp sampler2D picture;
// How far each sample is from the pixel's centre, in the source's coordinates.
uniform highp vec2 spread;
varying highp vec2 texel;

void main() {
    mediump vec3 sum = texture2D(picture, texel + spread).rgb;
    sum += texture2D(picture, texel - spread).rgb;
    sum += texture2D(picture, texel + vec2(spread.x, -spread.y)).rgb;
    sum += texture2D(picture, texel - vec2(spread.x, -spread.y)).rgb;
    gl_FragColor = vec4(sum / 4.0, 1.0);
}
