#version 100
// Does all that probes.vert does, for a figure that has a texture.
// See src/techniques/probes.rs.

attribute vec3 position;
attribute vec3 normal;
// The texture is multiplied by this colour.
attribute vec4 tint;
attribute vec2 uv;
// Its x and y are the two joints that pull the vertex most, and z is the second's share of 255.
attribute vec4 joints;
// Its x is how glossy the surface is, and its y is how much it glows, each out of 255.
attribute vec4 finish;

uniform mat4 camera;
uniform vec3 eye;
// Each of 32 joints has the top three rows of its matrix here.
uniform vec4 bones[96];
// These are the harmonic's nine weights, already scaled for a matte surface.
uniform vec3 diffuse[9];
// This colour is mixed over the figure by its alpha, for fog or the flash of a hit.
uniform vec4 wash;

// A pixel is its texel times matte, plus haze, plus sheen times the light from `reflected`.
varying highp vec2 texel;
varying mediump vec3 haze;
varying mediump vec3 matte;
varying mediump vec3 sheen;
varying mediump vec3 reflected;

// Returns row 0, 1 or 2 of this vertex's own matrix, which is a mix of its two joints'.
vec4 row(int offset) {
    ivec2 at = ivec2(joints.xy) * 3 + offset;
    return mix(bones[at.x], bones[at.y], joints.z / 255.0);
}

// This is normalize(), but for a vector of no length, which GLSL leaves undefined.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-18));
}

void main() {
    // Multiplying by a matrix is one dot product with each of its rows.
    vec4 x = row(0), y = row(1), z = row(2);
    vec4 rest = vec4(position, 1.0);
    vec3 world = vec3(dot(x, rest), dot(y, rest), dot(z, rest));
    vec3 n = unit(vec3(dot(x.xyz, normal), dot(y.xyz, normal), dot(z.xyz, normal)));
    gl_Position = camera * vec4(world, 1.0);

    // This reads the harmonic along the normal. The terms are those of harmonics.rs, in order.
    vec3 light = diffuse[0] + diffuse[1] * n.y + diffuse[2] * n.z + diffuse[3] * n.x
        + diffuse[4] * n.x * n.y + diffuse[5] * n.y * n.z + diffuse[6] * (3.0 * n.z * n.z - 1.0)
        + diffuse[7] * n.x * n.z + diffuse[8] * (n.x * n.x - n.y * n.y);
    // Ringing can take the sum below zero, and `hue` divides by it further down.
    light = max(light, 0.001);
    // Light is linear, and the screen shows about its square root. What glows ignores the light.
    vec3 lit = tint.rgb / 255.0 * mix(sqrt(light), vec3(1.15), finish.y / 255.0);

    // A surface reflects more where it is seen at a grazing angle.
    vec3 view = unit(world - eye);
    float grazing = 1.0 - abs(dot(view, n));
    texel = uv;
    matte = lit * (1.0 - wash.a);
    haze = wash.rgb * wash.a;
    // The fragment shader reads only a brightness, so the sheen borrows the diffuse light's hue.
    vec3 hue = light / dot(light, vec3(1.0 / 3.0));
    sheen = hue * finish.x / 255.0 * (0.06 + 0.2 * grazing * grazing);
    reflected = reflect(view, n);
}
