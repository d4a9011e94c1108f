#version 100
// A skinned figure, lit by one spherical harmonic. See src/techniques/probes.rs.

attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;
// The two heaviest joints, and the second one's share.
attribute vec4 joints;
// How glossy the surface is, and how much it glows.
attribute vec4 finish;

uniform mat4 camera;
uniform vec3 eye;
// Three rows of a matrix for each of 32 joints.
uniform vec4 bones[96];
uniform vec3 diffuse[9];
// Mixed in by its alpha: fog, or the flash of a hit.
uniform vec4 wash;

varying mediump vec3 matte;
varying mediump vec3 sheen;
varying mediump vec3 reflected;

vec4 row(int offset) {
    ivec2 at = ivec2(joints.xy) * 3 + offset;
    return mix(bones[at.x], bones[at.y], joints.z / 255.0);
}

void main() {
    vec4 x = row(0), y = row(1), z = row(2);
    vec4 rest = vec4(position, 1.0);
    vec3 world = vec3(dot(x, rest), dot(y, rest), dot(z, rest));
    vec3 n = normalize(vec3(dot(x.xyz, normal), dot(y.xyz, normal), dot(z.xyz, normal)));
    gl_Position = camera * vec4(world, 1.0);

    vec3 light = diffuse[0] + diffuse[1] * n.y + diffuse[2] * n.z + diffuse[3] * n.x
        + diffuse[4] * n.x * n.y + diffuse[5] * n.y * n.z + diffuse[6] * (3.0 * n.z * n.z - 1.0)
        + diffuse[7] * n.x * n.z + diffuse[8] * (n.x * n.x - n.y * n.y);
    light = max(light, 0.001);
    // Light adds up linearly; the square root is the screen's gamma.
    vec3 lit = color.rgb / 255.0 * mix(sqrt(light), vec3(1.15), finish.y / 255.0);

    vec3 view = normalize(world - eye);
    float grazing = 1.0 - abs(dot(view, n));
    matte = mix(lit, wash.rgb, wash.a);
    vec3 hue = light / dot(light, vec3(1.0 / 3.0));
    sheen = hue * finish.x / 255.0 * (0.06 + 0.2 * grazing * grazing);
    reflected = reflect(view, n);
}
