// Positions are in world axes, from the eye. They are homogeneous so that a plane can reach the horizon.
#include "blocks.glsl"
#include "sky.glsl"
#include "lighting.glsl"

layout(location = 0) in vec4 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 offset; // from the eye to the vertices' origin; w is 1 if that is the eye, and else 0
layout(location = 3) in vec2 vertex_uv;
layout(location = 4) in vec4 clip_offset; // where the origin shows, worked out in doubles for the sake of a deep zoom

centroid out vec4 position;
centroid out vec3 normal;
#ifdef COATED
out vec4 even_position; // at the pixel's centre, as derivatives need
out vec2 uv;
#endif
#ifdef GAUGED
centroid out float gauged; // a curvature, as a part of the range
#endif
#ifdef WIREFRAME
out vec3 shares; // of the triangle's corners
#endif
#ifdef VERTEX_LIGHT
VERTEX_LIGHT out mat3x4 front_light, back_light;

mat3x4 packed_light(vec3 n)
{
    Lit lit = light_at(position.xyz, n, normalize(eye.xyz - position.xyz * eye.w), 0.1);
    return mat3x4(vec4(lit.diffuse, lit.fresnel), vec4(lit.specular, 0.0), vec4(lit.mirrored, 0.0));
}
#endif

void main()
{
    position = vertex_position + vec4(offset.xyz, 0.0);
    normal = vertex_normal;
    gl_Position = to_clip * vec4(vertex_position.xyz, vertex_position.w * offset.w) + clip_offset;
#ifdef COATED
    even_position = position;
    uv = vertex_uv;
#endif
#ifdef GAUGED
    gauged = vertex_uv.x;
#endif
#ifdef WIREFRAME
    shares = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
#endif
#ifdef VERTEX_LIGHT
    front_light = packed_light(normalize(normal));
    back_light = packed_light(-normalize(normal));
#endif
}
