// What the painter tells the shaders; src/paint/gl-blocks.h holds the same layouts. Places are measured from the eye.
struct Light {
    vec4 place;  // the way to a directional light with w = 0, or a position with w = 1, or 2 if it falls off
    vec4 energy; // w is its radius, or the sine of that angle
};

layout(std140) uniform Lights {
    Light lights[N_LIGHTS];
};

layout(std140) uniform Frame {
    vec4 eye; // as a light's place
    vec4 ahead;
    vec4 corner, step_right, step_up; // a pixel's ray, and in w its height in the picture
    vec4 ambient_light, background, background_top;
    vec4 gauge; // its axis, and the number of stripes or the range
    vec2 turn; // the cosine and sine of the environment's rotation
    float environment_intensity;
    float spread; // the angle of a pixel
    float gain, line_width;
    float farthest, depth_scale;
};

layout(std140, row_major) uniform Draw {
    mat4 to_clip;
    vec4 ambient; // w is the share of the colour that is added to it
    vec4 diffuse; // w is 0 if that term is switched off
    vec4 specular; // w is the shininess
    vec4 pattern_color;
    vec4 to_pattern[3];
    vec4 to_picture[2]; // from (u, v, 0, 1), or on a plane from the place
    vec4 tint, inside_tint;
    float reflectivity, transparency, ior, bump_height;
    float outward; // −1 where the normal points inside
    float mirrors; // 0 if the mirrored ray does not count
};
