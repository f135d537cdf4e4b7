#version 330
// The picture of the scenery, dimmed, red with danger, or blue in Focus.
uniform sampler2D picture;
uniform vec3 dusk;   // the brightness of each colour
uniform vec3 ember;  // the same for the brightest parts, such as the sun
uniform vec2 light;  // tension and stillness
in vec2 place;
out vec4 result;

void main() {
    vec3 color = texture(picture, place).rgb;
    float shade = dot(color, vec3(0.4, 0.45, 0.15));
    float highlight = smoothstep(0.55, 0.9, shade);
    color = mix(color, shade * mix(vec3(1.44, 0.21, 0.33), vec3(1.44, 0.15, 0.2), highlight), light.x);
    vec3 lamp = mix(dusk, ember, highlight);
    color = mix(color * lamp, dusk * shade * mix(vec3(0.1, 0.3, 0.85), vec3(0.5, 0.85, 1.0), shade), light.y);
    result = vec4(color, 1.0);
}
