#version 100
precision mediump float;

uniform vec3 radiance[9];
// Its alpha is how much the surface mirrors.
varying mediump vec4 matte;
varying mediump vec3 reflected;

void main() {
    // A face is small, so this stays close enough to a unit's length.
    vec3 r = reflected;
    vec3 seen = radiance[0] + radiance[1] * r.y + radiance[2] * r.z + radiance[3] * r.x
        + radiance[4] * r.x * r.y + radiance[5] * r.y * r.z + radiance[6] * (3.0 * r.z * r.z - 1.0)
        + radiance[7] * r.x * r.z + radiance[8] * (r.x * r.x - r.y * r.y);
    gl_FragColor = vec4(matte.rgb + max(seen, 0.0) * matte.a, 1.0);
}
