// What lies beyond the model, as in src/shade/sky.c, and how light becomes a pixel.
const float PI = 3.14159265;

uniform sampler2D panorama, diffused;

vec3 look_at(sampler2D picture, vec3 direction, float angle)
{
    vec2 level = vec2(dot(turn, direction.xy), turn.x * direction.y - turn.y * direction.x);
    vec2 place = vec2(atan(level.x, level.y + 1e-20) / (2.0 * PI), asin(clamp(direction.z, -1.0, 1.0)) / PI) + 0.5;
    float height = float(textureSize(picture, 0).y);
    float detail = log2(clamp(angle / PI * height, 1.0, height));
    float margin = min(0.5, exp2(ceil(detail)) / (2.0 * height));
    place.y = clamp(place.y, margin, 1.0 - margin);
    return textureLod(picture, place, detail).rgb * environment_intensity;
}

vec3 sky_along(vec3 direction, float angle)
{
#ifdef ENVIRONMENT
    return look_at(panorama, direction, angle);
#else
    return mix(background.rgb, background_top.rgb, smoothstep(-0.6, 0.0, direction.z));
#endif
}

vec3 develop(vec3 color)
{
    color *= gain;
#ifdef SOFT_TONE
    const float KNEE = 0.7, BLEACH = 0.25;
    float peak = max(max(color.r, color.g), max(color.b, KNEE));
    float eased = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
    color = mix(vec3(eased), color * (eased / peak), 1.0 / (1.0 + BLEACH * (peak - eased)));
#endif
    return color;
}

vec3 encode_srgb(vec3 linear)
{
    vec3 c = clamp(linear, 0.0, 1.0);
    return mix(12.92 * c, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}
