#version 330
// The picture of the scenery, dimmed, lit by a pulse, or red with danger.
uniform sampler2D picture;
uniform vec3 dusk;   // the brightness of each colour
uniform vec3 ember;  // the same for the brightest parts, such as the sun
uniform vec2 light;  // pulse and tension
in vec2 place;
out vec4 result;

void main() {
    vec3 color = texture(picture, place).rgb;
    float shade = dot(color, vec3(0.4, 0.45, 0.15));
    color = mix(color, shade * vec3(1.5, 0.22, 0.34), light.y);
    vec3 lamp = mix(dusk, ember, smoothstep(0.55, 0.9, shade));
    result = vec4(color * lamp * (1.0 + light.x * (0.2 + 0.5 * shade)), 1.0);
}
