// The lighting equation without its secondary rays. The painter defines N_LIGHTS and BLINN.
struct Light {
    vec4 place;  // a position with w = 1, or the way to a directional light with w = 0
    vec4 energy; // w is 1 where it falls off with distance
};

layout(std140) uniform Lights {
    Light lights[N_LIGHTS];
};

uniform vec4 eye; // as a light's place
uniform vec3 glow; // the terms that are the same all over the surface
uniform vec3 diffuse, specular;
uniform float shininess;
uniform float clearness; // what the transparency leaves of an encoded mid grey
uniform vec4 tint;
uniform vec4 inside_tint; // its alpha is negative where the normal points inside

centroid in vec4 position;
centroid in vec3 normal;

out vec4 pixel; // alpha is how much of what lies behind is added

vec3 encode_srgb(vec3 linear)
{
    vec3 c = clamp(linear, 0.0, 1.0);
    return mix(12.92 * c, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}

// Near a silhouette an interpolated normal can lean away from the eye on a triangle that faces it.
// Flipping it there would speckle the outline, so the triangle has a say, unless the normal is very long.
vec3 turn_toward(vec3 n, vec3 v)
{
    float facing = dot(n, v) + (gl_FrontFacing ? 0.25 : -0.25);
    return normalize(facing < 0.0 ? -n : n);
}

void main()
{
    vec3 point = position.xyz / max(position.w, 1e-15);
    vec3 v = normalize(eye.xyz - point * eye.w);
    vec3 n = turn_toward(normal, v);
    vec3 mirrored = reflect(-v, n);

    vec3 color = glow;
    for (int i = 0; i < N_LIGHTS; i++) {
        vec3 to_light = lights[i].place.xyz - point * lights[i].place.w;
        float nearness = inversesqrt(dot(to_light, to_light));
        vec3 l = to_light * nearness;
        float cosine = dot(n, l);
        float s = BLINN ? dot(n, normalize(l + v)) : dot(mirrored, l);
        vec3 energy = lights[i].energy.rgb * mix(1.0, nearness * nearness, lights[i].energy.w);
        if (cosine > 0.0)
            color += energy * (diffuse * cosine + specular * pow(max(s, 1e-20), shininess));
    }

    // Blending adds encoded values, which are about the square roots of the light that should be added.
    // This share makes up for that, taking what lies behind to be mid grey.
    vec3 encoded = encode_srgb(color);
    float own = dot(encoded, vec3(2.0 / 3.0));
    float share = length(vec2(own, clearness)) - own;
    pixel = mix(vec4(encoded, share), vec4(tint.rgb, 0.0), tint.a);
    pixel = mix(pixel, vec4(inside_tint.rgb, 0.0), max(-sign(dot(n, normal)) * inside_tint.a, 0.0));
}
