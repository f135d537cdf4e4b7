#version 330
// A part of a picture, in a colour or partly transparent.
uniform sampler2D picture;
in vec2 place;
in vec4 color;
out vec4 result;

void main() {
    // Mesa 22.3 gets this product wrong on its fast path. The `min` keeps it off that path.
    result = min(texture(picture, place) * color, 1.0);
}
