#version 330
// Without a graphics card a texture lookup is dear, so large shapes use a build that has none.
#define TEXTURED 1

uniform sampler2D atlas;

in vec2 offset;
in vec2 texel;
in vec4 color;
flat in vec4 shape;

out vec4 result;

void main() {
    vec2 beyond = abs(offset) - shape.xy + shape.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    float cover = clamp(0.5 - outside, 0.0, 1.0) * clamp(0.5 + outside + shape.w, 0.0, 1.0);
    result = vec4(color.rgb, color.a * cover);
#if TEXTURED
    if (texel.x >= 0.0) result = color * texelFetch(atlas, ivec2(texel), 0);
#endif
}
