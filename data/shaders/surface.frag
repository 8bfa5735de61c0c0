// The lighting equation without its secondary rays. src/paint/gl-variants.c lists what the painter defines.
#include "blocks.glsl"
#include "sky.glsl"
#include "lighting.glsl"
#include "pattern.glsl"
#include "coat.glsl"
#include "gauge.glsl"

centroid in vec4 position;
centroid in vec3 normal;
#ifdef COATED
in vec4 even_position;
in vec2 uv;
#endif
#ifdef GAUGED
centroid in float gauged;
#endif
#ifdef WIREFRAME
in vec3 shares;
#endif
#ifdef VERTEX_LIGHT
VERTEX_LIGHT in mat3x4 front_light, back_light;
#endif

out vec4 pixel; // alpha is how much of what lies behind is added

vec3 projected(vec4 place)
{
    return place.xyz / max(place.w, 1e-15);
}

vec4 shade(vec3 point, vec3 n, vec3 v, vec3 color)
{
#ifdef VERTEX_LIGHT
    mat3x4 given = gl_FrontFacing ? front_light : back_light;
    Lit lit = Lit(given[0].rgb, given[1].rgb, given[2].rgb, given[0].w);
#elif defined(MIRROR) && defined(ENVIRONMENT)
    Lit lit = light_at(point, n, v, spread + 2.0 * min(length(dFdx(n)), length(dFdy(n))));
#else
    Lit lit = light_at(point, n, v, 0.0);
#endif
    vec3 metal = vec3(1.0);
#ifdef METALLIC
    float brightest = max(max(color.r, color.g), color.b);
    metal = brightest > 0.0 ? color / brightest : metal;
#endif
    vec3 own = (ambient.rgb + ambient.w * color) * ambient_light.rgb + diffuse.w * color * lit.diffuse +
               metal * (specular.rgb * lit.specular + mirrors * reflectivity * lit.mirrored);
    vec3 encoded = encode_srgb(develop(mix(own, mirrors * lit.mirrored, lit.fresnel)));
#ifdef CLEAR
    // Blending adds encoded values, which are about the square roots of the light that should be added.
    // This share makes up for that, taking what lies behind to be mid grey.
    float clearness = 2.0 * encode_srgb(vec3(0.214 * transparency * (1.0 - lit.fresnel))).r;
    float level = dot(encoded, vec3(2.0 / 3.0));
    return vec4(encoded, length(vec2(level, clearness)) - level);
#else
    return vec4(encoded, 0.0);
#endif
}

void main()
{
    vec3 point = projected(position);
    vec3 v = normalize(eye.xyz - point * eye.w);
    // Near a silhouette an interpolated normal can lean away from the eye on a triangle that faces it.
    // Flipping it there would speckle the outline, so the triangle has a say, unless the normal is very long.
    float side = dot(normal, v) + (gl_FrontFacing ? 0.25 : -0.25) < 0.0 ? -1.0 : 1.0;
    vec3 n = side * normalize(normal), color = diffuse.rgb;
#ifdef COATED
    Spot spot = spot_new(projected(even_position), n, uv);
    color = coat_color(spot);
    n = side * outward * coat_normal(spot, side * outward * n);
#endif

#if defined(MEASURE)
    pixel = vec4((uvec4(floatBitsToUint(dot(point, ahead.xyz))) >> uvec4(0, 8, 16, 24)) & 0xffu) / 255.0;
#elif defined(DEPTH)
    pixel = vec4(vec3(depth_scale > 0.0 ? (farthest - dot(point, ahead.xyz)) * depth_scale : 1.0), 0.0);
#elif defined(GAUGED) && defined(PLANE)
    pixel = vec4(vec3(0.74), 0.0);
#elif defined(GAUGED)
    pixel = vec4(gauge_color(outward * normalize(normal), v, gauged), 0.0);
#elif defined(NORMALS)
    pixel = vec4(0.5 * n + 0.5, 0.0);
#else
    pixel = mix(shade(point, n, v, color), vec4(tint.rgb, 0.0), tint.a);
    pixel = mix(pixel, vec4(inside_tint.rgb, 0.0), side * outward < 0.0 ? inside_tint.a : 0.0);
#endif

#ifdef WIREFRAME
    vec3 x = dFdx(shares), y = dFdy(shares), away = shares * inversesqrt(x * x + y * y + 1e-12);
    float ink = clamp(0.5 * line_width + 0.5 - min(min(away.x, away.y), away.z), 0.0, 1.0);
    float contrast = dot(pixel.rgb, vec3(0.3, 0.6, 0.1)) + pixel.a < 0.16 ? 0.6 : 0.0;
    pixel = mix(pixel, vec4(vec3(contrast), 0.0), 0.6 * ink);
#endif
}
