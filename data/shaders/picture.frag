// Each is a linear function of the pixel: the homogeneous place in the image, and the depth of its plane.
uniform vec3 u, v, w, depth;
uniform float horizon; // a greater depth is behind the eye
uniform float opacity;
uniform sampler2D image;

out vec4 pixel;

void main()
{
    vec3 at = vec3(gl_FragCoord.xy, 1.0);
    vec2 place = vec2(dot(u, at), dot(v, at)) / dot(w, at);
    pixel = opacity * texture(image, place).RGBA;
    if (clamp(place, 0.0, 1.0) != place || dot(depth, at) > horizon)
        discard;
    gl_FragDepth = clamp(dot(depth, at), 0.0, 1.0);
}
