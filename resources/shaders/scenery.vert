#version 330
// All the motion of the scenery is worked out here, for each corner. tetris/ui/themes/mesh.py names the inputs.
uniform vec2 zoom;
uniform float seconds;
uniform vec3 dusk;   // the brightness of each colour
uniform vec3 light;  // pulse, tension and stillness

layout(location = 0) in vec2 in_corner;
layout(location = 1) in vec4 in_paint;
layout(location = 2) in vec3 in_blob;    // from the middle of a blob, and its hardness
layout(location = 3) in vec4 in_path;    // start and drift
layout(location = 4) in vec4 in_sway;    // reach, rate and phase
layout(location = 5) in vec3 in_life;    // twinkle, depth and pulse
layout(location = 6) in vec2 in_band;

noperspective out vec4 paint;
noperspective out vec3 blob;

const float WRAP = 2.3;  // Wide enough that what drifts out is gone before it comes back.

void main() {
    vec2 place = in_path.xy + in_path.zw * seconds;
    float shown = 1.0;
    if (in_path.z != 0.0) place.x = mod(place.x + WRAP / 2.0, WRAP) - WRAP / 2.0;
    if (in_path.w != 0.0) {
        float down = fract((place.y - in_band.x) / (in_band.y - in_band.x));
        place.y = mix(in_band.x, in_band.y, down);
        shown = min(1.0, 8.0 * min(down, 1.0 - down));
    }
    float wave = sin(in_sway.z * seconds + in_sway.w);
    place += in_corner + in_sway.xy * wave;
    place.x += in_life.y * 0.04 * sin(seconds * 0.07);
    gl_Position = vec4(place.x * zoom.x, (0.5 - place.y) * zoom.y, 0.0, 1.0);

    paint = in_paint * shown * (1.0 - in_life.x * (0.5 + 0.5 * wave));
    vec3 alarm = dot(paint.rgb, vec3(0.4, 0.45, 0.15)) * vec3(1.5, 0.22, 0.34);
    vec3 still = dot(paint.rgb, vec3(0.4, 0.45, 0.15)) * vec3(0.4, 0.75, 1.0);
    paint.rgb = mix(mix(paint.rgb, alarm, light.y), still, light.z) * dusk * (1.0 + light.x * in_life.z);
    blob = in_blob;
}
