#version 100
// Finds the edges just as sobel.frag does, and adds the fill and the halo.

precision mediump float;

uniform lowp sampler2D scene;
uniform lowp sampler2D halo;
// This is the distance between two taps, in texture coordinates.
uniform highp vec2 spacing;
uniform float gain;
// At 0 only the neon shows, and at 1 only the plain scene does.
uniform float plain;
varying highp vec2 centre;

vec3 tap(float x, float y) {
    return texture2D(scene, centre + spacing * vec2(x, y)).rgb;
}

void main() {
    vec3 rising = tap(1.0, 1.0) - tap(-1.0, -1.0);
    vec3 falling = tap(1.0, -1.0) - tap(-1.0, 1.0);
    vec3 dx = rising + falling + 2.0 * (tap(1.0, 0.0) - tap(-1.0, 0.0));
    vec3 dy = rising - falling + 2.0 * (tap(0.0, 1.0) - tap(0.0, -1.0));
    vec3 edges = gain * sqrt(dx * dx + dy * dy);

    vec4 own = texture2D(scene, centre);
    vec3 fill = own.rgb * (1.0 - own.a);
    vec3 neon = min(edges + fill + texture2D(halo, centre).rgb, 1.0);
    gl_FragColor = vec4(mix(neon, own.rgb, plain), 1.0);
}
