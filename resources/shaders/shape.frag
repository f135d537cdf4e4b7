#version 330
// A rounded rectangle or its outline, with a sharp edge or as a glow.
in vec4 color;
noperspective in vec3 offset;
noperspective in vec4 shape;
out vec4 result;

void main() {
    vec2 beyond = abs(offset.xy) - shape.xy;
    float inside = shape.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    float depth = min(inside, shape.w - inside);
    float glow = clamp(depth * offset.z, 0.0, 1.0);
    result = color * (offset.z > 0.0 ? glow * glow : clamp(depth + 0.5, 0.0, 1.0));
}
