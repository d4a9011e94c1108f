#version 100
// lightmap.vert, with a place in the shadow map too. See src/techniques/shadow_map.rs.

attribute vec3 position;
// The place in the lightmap.
attribute vec2 uv;
// An alpha of 0 marks what glows by itself.
attribute vec4 color;
uniform mat4 camera;
uniform mat4 sun_camera;
uniform vec3 eye;
// The fog's colour, and 1 over the distance at which it is thick.
uniform vec4 fog;

varying highp vec2 texel;
varying highp vec3 from_sun;
varying mediump vec3 paint;
varying lowp vec3 haze;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    texel = uv;
    from_sun = (sun_camera * vec4(position, 1.0)).xyz * 0.5 + 0.5;
    float depth = distance(position, eye) * fog.a;
    float clear = exp(-depth * depth);
    vec4 surface = color / 255.0;
    // The lightmap holds half of the light, to leave room for bright places.
    paint = surface.rgb * surface.a * clear * 2.0;
    haze = mix(fog.rgb, surface.rgb * (1.0 - surface.a), clear);
}
