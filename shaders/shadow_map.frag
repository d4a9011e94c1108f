#version 100
precision mediump float;

uniform lowp sampler2D lightmap;
uniform highp sampler2D depths;
uniform vec3 sun;
varying highp vec2 texel;
varying highp vec3 from_sun;
varying lowp vec3 paint;
varying lowp vec3 haze;

void main() {
    // Ground beyond the map's far end is lit.
    float lit = step(min(from_sun.z, 0.999), texture2D(depths, from_sun.xy).r);
    vec4 baked = texture2D(lightmap, texel);
    vec3 light = 4.0 * baked.rgb * baked.rgb + sun * baked.a * lit;
    gl_FragColor = vec4(paint * sqrt(light) + haze, 1.0);
}
