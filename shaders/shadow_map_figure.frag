#version 100
// Keeps a depth as a colour, since not every WebGL lets a shader read a depth buffer.

precision highp float;

varying highp float depth;

void main() {
    // A channel has only 256 steps. The grey is the step, and the alpha is the way to the next.
    float steps = depth * 255.0;
    gl_FragColor = vec4(vec3(floor(steps) / 255.0), fract(steps));
}
