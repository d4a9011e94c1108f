#version 100
precision mediump float;

// The harmonic's brightness alone, three terms to a row. Its colour comes from the vertex.
uniform vec3 radiance[3];
varying mediump vec3 matte;
varying mediump vec3 sheen;
varying mediump vec3 reflected;

void main() {
    // A face is small, so this stays close enough to a unit's length.
    vec3 r = reflected;
    float seen = dot(radiance[0], vec3(1.0, r.y, r.z))
        + dot(radiance[1], vec3(r.x, r.x * r.y, r.y * r.z))
        + dot(radiance[2], vec3(3.0 * r.z * r.z - 1.0, r.x * r.z, r.x * r.x - r.y * r.y));
    gl_FragColor = vec4(matte + sheen * max(seen, 0.0), 1.0);
}
