#version 100
// Does all that probes.frag does, for a figure that has a texture.

precision mediump float;

// These are the harmonic's nine weights in grey, three to a vector. The hue is in `sheen`.
uniform vec3 radiance[3];
uniform lowp sampler2D picture;
// Where the texture's alpha is less than this, nothing is drawn.
uniform float cutoff;
varying highp vec2 texel;
varying mediump vec3 haze;
varying mediump vec3 matte;
varying mediump vec3 sheen;
varying mediump vec3 reflected;

void main() {
    vec4 paint = texture2D(picture, texel);
    if (paint.a < cutoff) discard;

    // A face is small, so this stays close enough to a length of 1 without being normalised.
    vec3 r = reflected;
    // The terms are those of harmonics.rs, in order.
    float seen = dot(radiance[0], vec3(1.0, r.y, r.z))
        + dot(radiance[1], vec3(r.x, r.x * r.y, r.y * r.z))
        + dot(radiance[2], vec3(3.0 * r.z * r.z - 1.0, r.x * r.z, r.x * r.x - r.y * r.y));
    gl_FragColor = vec4(paint.rgb * matte + haze + sheen * max(seen, 0.0), 1.0);
}
