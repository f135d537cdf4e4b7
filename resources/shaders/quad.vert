#version 330
// Each quad is six equal vertices, in pixels from the window's top left. They are moved to its corners here.

uniform vec2 window;
uniform float atlas_side;

layout(location = 0) in vec4 in_area;    // x, y, width, height
layout(location = 1) in vec2 in_texel;   // top left in the atlas; for a shape, its sector of a ring and its blur
layout(location = 2) in vec4 in_color;
layout(location = 3) in vec4 in_style;   // corner radius, outline, fade, rotation

out vec2 place;   // in the atlas
out vec4 color;   // premultiplied
noperspective out vec3 offset;  // from the quad's centre; and 1 / blur for a glow, or else 0
noperspective out vec4 shape;   // the half width and half height inside the corners, radius, outline

#define SHAPE 0
#define RING_SECTORS 16

const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(0, 1), vec2(1, 0), vec2(1, 1));

void main() {
    vec2 corner = CORNERS[gl_VertexID % 6], size = in_area.zw;
    float radius = in_style.x, outline = in_style.y, fade = in_style.z, angle = in_style.w;
    float blur = SHAPE == 1 ? in_texel.y : 0.0;
    // A turned shape needs room for its soft edge.
    float margin = SHAPE == 1 && angle != 0.0 ? 2.0 : 0.0;
    offset = vec3((corner - 0.5) * (size + margin), blur > 0.0 ? 1.0 / blur : 0.0);
    if (SHAPE == 1 && in_texel.x > 0.0) {  // A ring is drawn in sectors, which leave out its hole.
        float sector = radians(360.0) / RING_SECTORS, turn = mod(in_texel.x + corner.x, RING_SECTORS) * sector;
        float reach = mix(max(0.0, radius - outline), radius / cos(sector / 2.0), corner.y);
        offset.xy = reach * vec2(cos(turn), sin(turn));
    }
    shape = vec4(size / 2.0 - radius, radius, outline > 0.0 ? outline : 1e5);
    place = (in_texel + corner * size) / atlas_side;

    float alpha = in_color.a * (1.0 - abs(fade) * (fade > 0.0 ? 1.0 - corner.y : corner.y));
    color = vec4(in_color.rgb * alpha, blur > 0.0 ? 0.0 : alpha);  // A glow adds light, and hides nothing.

    vec2 pixel = in_area.xy + size / 2.0 + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * offset.xy;
    gl_Position = vec4((pixel / window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
