#version 330
uniform float grain;  // This much noise hides the steps of the sky's gradient.

noperspective in vec4 paint;
noperspective in vec3 blob;
out vec4 result;

void main() {
    float cover = clamp((1.0 - dot(blob.xy, blob.xy)) * blob.z, 0.0, 1.0);
    result = paint * (cover * cover);
    result.rgb += grain * (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5);
}
