#version 100
// Draws soft round puffs of smoke and fire. See src/games/outpost/view/puffs.rs.

attribute vec3 position;
// This runs from 0 to 32,768 across a puff.
attribute vec2 fixed_uv;
attribute vec4 color;
uniform mat4 camera;
varying mediump vec2 from_middle;
varying lowp vec4 tint;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    from_middle = fixed_uv / 16384.0 - 1.0;
    tint = color / 255.0;
}
