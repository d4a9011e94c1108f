#version 100
// Lights a pixel by the sky, the sun and up to four lamps.

precision mediump float;

uniform vec3 sky;
uniform vec3 to_sun;
uniform vec3 sun;
// Each lamp has two vectors. The first is its position, with 1 over the square of its range in w.
// The second is its colour. A lamp that is all zeros ends the list.
uniform highp vec4 lamps[8];
// This colour is mixed over the figure by its alpha, for fog or the flash of a hit.
uniform vec4 wash;

varying mediump vec3 paint;
varying mediump vec2 surface;
varying mediump vec3 facing;
varying mediump vec3 to_eye;
varying highp vec3 world;

// These are the pixel's normal, and the sums of its light so far.
vec3 n, diffuse, specular;

// This is normalize(), but for a vector of no length, which GLSL leaves undefined. The limit is
// about the least that mediump can hold.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-4));
}

// Adds one light of colour `light`, which lies in the direction `way`.
void add(vec3 way, vec3 light) {
    diffuse += light * max(dot(n, way), 0.0);
    specular += light * pow(max(dot(n, unit(way + to_eye)), 0.0), 16.0);
}

void main() {
    n = unit(facing);
    diffuse = sky;
    specular = vec3(0.0);
    add(to_sun, sun);

    // A lamp fades with distance as in PointLight::seen_from, in src/techniques/probes.rs.
    for (int i = 0; i < 8; i += 2) {
        if (lamps[i].w == 0.0) break;
        // In mediump the square could overflow at 128 metres. It is kept above 0 for its root.
        highp vec3 offset = lamps[i].xyz - world;
        highp float square = max(dot(offset, offset), 1e-8);
        float window = max(1.0 - square * lamps[i].w, 0.0);
        add(offset * inversesqrt(square), lamps[i + 1].rgb * window * window / (1.0 + square));
    }

    // Light is linear, and the screen shows about its square root. What glows ignores the light.
    vec3 lit = paint * mix(sqrt(diffuse), vec3(1.15), surface.y) + specular * surface.x * 0.3;
    gl_FragColor = vec4(mix(lit, wash.rgb, wash.a), 1.0);
}
