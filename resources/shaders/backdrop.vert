#version 330
// A mosaic of squares under two drifting lights. All the work is per corner, so filling it is cheap.

uniform vec2 squares;  // how many fit across and down the window
uniform float hue;
uniform float light_level;
uniform float seconds;

out vec3 color;

const ivec2 CORNERS[6] = ivec2[](ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(0, 1), ivec2(1, 0), ivec2(1, 1));

vec3 tone(float shade) {
    return mix(vec3(1.0), clamp(abs(fract(shade + vec3(3, 2, 1) / 3.0) * 6.0 - 3.0) - 1.0, 0.0, 1.0), 0.72);
}

float light(vec2 point, vec2 source) {
    return exp(-dot(point - source, point - source) * 1.5);
}

void main() {
    int columns = int(ceil(squares.x));
    ivec2 square = ivec2(gl_VertexID / 6 % columns, gl_VertexID / 6 / columns);
    vec2 point = (vec2(square + CORNERS[gl_VertexID % 6]) - ceil(squares) / 2.0) / squares * 2.0;
    gl_Position = vec4(point, 0.0, 1.0);

    float chance = fract(sin(dot(vec2(square), vec2(41.3, 17.9))) * 913.7);
    float shimmer = 1.0 + 0.09 * sin(seconds * (0.15 + 0.3 * chance) + chance * 40.0);
    vec3 lights = tone(hue) * light(point, vec2(-0.7 + 0.25 * sin(seconds * 0.11), -0.7 + 0.3 * cos(seconds * 0.07)))
        + tone(hue + 0.13) * light(point, vec2(0.8 + 0.2 * cos(seconds * 0.09), 0.7 + 0.3 * sin(seconds * 0.13))) * 0.8;
    color = vec3(0.028, 0.032, 0.06) + (lights + tone(hue) * 0.3) * 0.21 * shimmer * light_level;
}
