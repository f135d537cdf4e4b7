#version 330
// One colour everywhere.
uniform vec4 color;
out vec4 result;

void main() {
    result = color;
}
