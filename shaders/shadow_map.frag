#version 100
// Lights a pixel from the lightmap, and takes the sun away if the shadow map hides it.

precision mediump float;

uniform lowp sampler2D lightmap;
uniform highp sampler2D depths;
varying highp vec2 texel;
varying highp vec3 from_sun;
varying mediump vec3 paint;
varying lowp vec3 haze;

void main() {
    // The casters' shaders have packed the depth into two channels.
    highp vec4 kept = texture2D(depths, from_sun.xy);
    highp float nearest = kept.r + kept.a / 255.0;
    // This is 1 if nothing in the map is nearer to the sun, and otherwise 0. The depth is kept
    // under 1, so that ground beyond the map's far end is lit.
    float lit = step(min(from_sun.z, 0.999), nearest);
    // The lightmap's alpha is the share of the light that is left with no sun.
    vec4 baked = texture2D(lightmap, texel);
    gl_FragColor = vec4(paint * baked.rgb * max(baked.a, lit) + haze, 1.0);
}
