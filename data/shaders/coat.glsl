// What a material's textures make of a spot, as in src/shade/coat.c.
uniform sampler2D color_map, bump_map, normal_map;

struct Spot {
    vec3 point;
    vec2 at; // in the pictures
    vec3 gradient_s, gradient_t;
};

Spot spot_new(vec3 point, vec3 n, vec2 uv)
{
#ifdef PLANE
    vec4 source = vec4(point, 1.0);
#else
    vec4 source = vec4(uv, 0.0, 1.0);
#endif
    vec2 at = vec2(dot(to_picture[0], source), dot(to_picture[1], source));
    vec3 x = dFdx(point), y = dFdy(point);
    float area = dot(n, cross(x, y)), scale = area != 0.0 ? 1.0 / area : 0.0;
    vec3 by_x = cross(y, n) * scale, by_y = cross(n, x) * scale;
    return Spot(point, at, by_x * dFdx(at.x) + by_y * dFdy(at.x), by_x * dFdx(at.y) + by_y * dFdy(at.y));
}

// The footprint's longer axis, in texels.
float width_in(sampler2D map, Spot spot)
{
#ifdef MIPMAPS
    vec2 size = vec2(textureSize(map, 0));
    return max(1.0, max(length(dFdx(spot.at) * size), length(dFdy(spot.at) * size)));
#else
    return 1.0;
#endif
}

vec4 look_up(sampler2D map, vec2 at, float width)
{
#ifdef NEAREST
    vec2 size = vec2(textureSize(map, 0));
    at = (floor(at * size) + 0.5) / size;
#endif
    return textureLod(map, at, log2(width));
}

float slope_along(vec2 at, vec2 aside, float width)
{
    vec4 rise = look_up(bump_map, at + aside, width) - look_up(bump_map, at - aside, width);
    return (rise.r + rise.g + rise.b) / (6.0 * (aside.x + aside.y));
}

vec3 coat_color(Spot spot)
{
    vec3 color = diffuse.rgb;
#ifdef PATTERN
    mat3x4 rows = mat3x4(to_pattern[0], to_pattern[1], to_pattern[2]);
    vec3 x = vec4(dFdx(spot.point), 0.0) * rows, y = vec4(dFdy(spot.point), 0.0) * rows;
    color = mix(color, pattern_color.rgb, PATTERN(vec4(spot.point, 1.0) * rows, min(sqrt(x * x + y * y), 1e6)));
#endif
#ifdef COLOR_MAP
    vec4 paint = look_up(color_map, spot.at, width_in(color_map, spot));
    color = paint.rgb + color * (1.0 - paint.a);
#endif
    return color;
}

// `n` points outward.
vec3 coat_normal(Spot spot, vec3 n)
{
#ifdef NORMAL_MAP
    vec3 mapped = 2.0 * look_up(normal_map, spot.at, width_in(normal_map, spot)).xyz - 1.0;
    vec3 right = cross(spot.gradient_t, n);
    right /= max(length(right), 1e-20);
    float side = dot(right, spot.gradient_s) < 0.0 ? -1.0 : 1.0;
    n = normalize(side * mapped.x * right + mapped.y * cross(n, right) + max(mapped.z, 0.01) * n);
#endif
#ifdef BUMP_MAP
    float width = width_in(bump_map, spot);
    vec2 reach = width / vec2(textureSize(bump_map, 0));
    n = normalize(n - bump_height * (spot.gradient_s * slope_along(spot.at, vec2(reach.x, 0.0), width) +
                                     spot.gradient_t * slope_along(spot.at, vec2(0.0, reach.y), width)));
#endif
    return n;
}
