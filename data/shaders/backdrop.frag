// The scene's background, or its environment.
#include "blocks.glsl"
#include "sky.glsl"

out vec4 pixel;

void main()
{
    vec4 ray = corner + gl_FragCoord.x * step_right + gl_FragCoord.y * step_up;
#ifdef ENVIRONMENT_BEHIND
    vec3 color = develop(look_at(panorama, normalize(ray.xyz), spread));
#else
    vec3 color = mix(background.rgb, background_top.rgb, ray.w);
#endif
    pixel = vec4(encode_srgb(color), 1.0);
}
