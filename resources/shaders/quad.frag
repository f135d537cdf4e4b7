#version 330
// Without a graphics card every step is dear, so large shapes use builds that leave some out.
#define TEXTURED 1
#define FLAT 0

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
    if (texel.y > 0.0 && texel.x < 0.0) {
        cover = clamp(min(-outside, outside + shape.w) / texel.y, 0.0, 1.0);
        cover *= cover;
    }
#if FLAT
    cover = 1.0;
#endif
    vec4 seen = vec4(color.rgb, color.a * cover);
#if TEXTURED
    if (texel.x >= 0.0) seen = color * texelFetch(atlas, ivec2(texel), 0);
#endif
    result = vec4(seen.rgb * seen.a, texel.x < -1.5 ? 0.0 : seen.a);
}
