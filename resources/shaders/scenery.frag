#version 330
// The sky covers the window, so it has a build that does the least.
#define SKY 0

in vec4 paint;
in vec3 blob;
out vec4 result;

void main() {
#if SKY
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;  // Hides the steps of a gradient.
    result = vec4(paint.rgb + grain / 255.0, 1.0);
#else
    float cover = clamp((1.0 - dot(blob.xy, blob.xy)) * blob.z, 0.0, 1.0);
    result = paint * (cover * cover);
#endif
}
