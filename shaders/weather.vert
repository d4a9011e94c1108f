#version 100
// Moves Beams' kelp, sunbeams and specks by the time, so that their triangles are sent only once.
// See src/games/beams/view/weather.rs, which says what each attribute means.

attribute vec2 start;
attribute vec2 offset;
attribute vec2 velocity;
attribute vec4 sway;
attribute vec4 color;
uniform mat4 camera;
// Its xy is the top left corner of the picture in cells, and its zw is the picture's size.
uniform vec4 area;
uniform float time;
varying highp vec2 texel;
varying lowp vec4 tint;

// Everything in a world is at this depth. See src/techniques/layers.rs.
const float DEPTH = 0.5;

void main() {
    // A speck that leaves by one side comes back in by the other.
    vec2 at = area.xy + mod(start + velocity * time, area.zw) + offset;
    float angle = sway.y * time + sway.z;
    at.x += sway.x * sin(angle);
    gl_Position = camera * vec4(at, DEPTH, 1.0);

    // This finds the same place in the still picture, which fills the screen.
    texel = gl_Position.xy * 0.5 + 0.5;
    tint = color / 255.0;
    tint.a *= 1.0 + sway.w * sin(2.3 * angle);
}
