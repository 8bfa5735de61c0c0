// One triangle that covers the framebuffer, with a vertical gradient.
uniform vec3 top, bottom;

out vec3 color;

void main()
{
    vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    color = mix(bottom, top, corner.y);
    gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
}
