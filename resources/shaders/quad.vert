#version 330
// One instance per quad, in whole pixels from the window's top left.

uniform vec2 window;

layout(location = 0) in vec4 in_area;    // x, y, width, height
layout(location = 1) in vec2 in_texel;   // top left in the atlas; or -1 for a shape and -2 for a light, with its blur
layout(location = 2) in vec4 in_color;
layout(location = 3) in vec4 in_style;   // corner radius, outline, fade, rotation

out vec2 offset;    // from the quad's centre
out vec2 texel;
out vec4 color;
flat out vec4 shape;  // half width, half height, radius, outline

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    float fade = in_style.z, angle = in_style.w;
    // A turned shape needs room for its soft edge.
    float margin = angle != 0.0 && in_texel.x < 0.0 ? 2.0 : 0.0;
    offset = (corner - 0.5) * (in_area.zw + margin);
    texel = in_texel.x < 0.0 ? in_texel : in_texel + corner * in_area.zw;
    color = vec4(in_color.rgb, in_color.a * (1.0 - abs(fade) * (fade > 0.0 ? 1.0 - corner.y : corner.y)));
    shape = vec4(in_area.zw / 2.0, in_style.x, in_style.y > 0.0 ? in_style.y : 1e5);

    vec2 pixel = in_area.xy + in_area.zw / 2.0 + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * offset;
    gl_Position = vec4((pixel / window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
