// Lines arrive as ribbons that are already clipped and projected.
layout(location = 0) in vec3 vertex_position; // x and y in clip space, z as in the depth buffer
layout(location = 1) in vec3 vertex_ribbon;
layout(location = 2) in vec4 vertex_color;

out float depth;
out vec3 ribbon;
out vec4 color;

void main()
{
    depth = vertex_position.z;
    ribbon = vertex_ribbon;
    color = vertex_color;
    gl_Position = vec4(vertex_position.xy, 0.0, 1.0);
}
