#version 330
// A picture from the atlas, as it is.
uniform sampler2D atlas;
in vec2 place;
out vec4 result;

void main() {
    result = texture(atlas, place);
}
