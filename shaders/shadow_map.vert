#version 100
// Does all that lightmap.vert does, and also finds where each vertex is in the shadow map.
// See src/techniques/shadow_map.rs.

attribute vec3 position;
// This is the vertex's place in the lightmap.
attribute vec2 uv;
// An alpha of 0 marks a surface that glows by itself, and takes no light.
attribute vec4 color;
uniform mat4 camera;
uniform mat4 sun_camera;
uniform vec3 eye;
// Its rgb is the fog's colour, and its a is 1 over the distance at which the fog is thick.
uniform vec4 fog;

varying highp vec2 texel;
// Its x and y are the place in the shadow map, and its z is the depth as the sun sees it.
varying highp vec3 from_sun;
// A pixel is paint times the baked light, plus haze, which is the fog and any glow.
varying mediump vec3 paint;
varying lowp vec3 haze;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    texel = uv;
    from_sun = (sun_camera * vec4(position, 1.0)).xyz * 0.5 + 0.5;

    // The share of a surface that shows through the fog falls from 1 at the eye toward 0.
    float depth = distance(position, eye) * fog.a;
    float clear = exp(-depth * depth);

    vec4 surface = color / 255.0;
    // The lightmap is stored at half brightness, to leave room for bright places.
    paint = surface.rgb * surface.a * clear * 2.0;
    haze = mix(fog.rgb, surface.rgb * (1.0 - surface.a), clear);
}
