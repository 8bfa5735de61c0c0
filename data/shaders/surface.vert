// Positions are in world axes, from the eye. They are homogeneous so that a plane can reach the horizon.
layout(location = 0) in vec4 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec3 offset; // from the eye to the vertices' origin

uniform mat4 to_clip;

centroid out vec4 position;
centroid out vec3 normal;

void main()
{
    position = vertex_position + vec4(offset, 0.0);
    normal = vertex_normal;
    gl_Position = to_clip * position;
}
