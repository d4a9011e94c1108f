#version 100
// Draws the lit cells of Neon's map, with a ripple that runs outward on each beat.
// See src/games/neon/view/light/pools.rs.

attribute vec3 position;
// Its x is how many cells the tile is from the ball or the mirror that lights it.
attribute vec2 uv;
attribute vec4 color;
uniform mat4 camera;
// Its x is how many cells the ripple has gone, and its y is how much it brightens a tile.
uniform vec2 ripple;
varying lowp vec4 tint;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    float nearness = max(1.0 - abs(uv.x - ripple.x), 0.0);
    tint = color / 255.0;
    tint.a += ripple.y * nearness;
}
