#version 330
// A part of a picture, in a colour or partly transparent.
uniform sampler2D picture;
in vec2 place;
in vec4 color;
out vec4 result;

void main() {
    result = texture(picture, place) * color;
}
