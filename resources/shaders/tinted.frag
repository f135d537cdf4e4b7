#version 330
// A picture from the atlas, in a colour or partly transparent.
uniform sampler2D atlas;
in vec2 place;
in vec4 color;
out vec4 result;

void main() {
    result = texture(atlas, place) * color;
}
