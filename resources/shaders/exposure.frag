#version 330
// The blend multiplies the window by twice this colour, so it can brighten as well as dim.
uniform vec4 half_gain;
out vec4 result;

void main() {
    result = half_gain;
}
