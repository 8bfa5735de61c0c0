#include "shade/coat.h"

BtCoat bt_coat_new(const BtMaterial *material)
{
    /* The pictures turn about the middle of the surface. */
    const BtLay *lay = &material->lay;
    double cosine = cos(bt_radians(lay->rotation)), sine = sin(bt_radians(lay->rotation));
    BtVec3 s = {cosine * lay->scale.x, sine * lay->scale.y},
           t = {-sine * lay->scale.x, cosine * lay->scale.y};
    s.z = (lay->scale.x - s.x - s.y) / 2 - lay->offset.x;
    t.z = (lay->scale.y - t.x - t.y) / 2 - lay->offset.y;
    return (BtCoat){material, .to_picture = {s, t}, .to_pattern = bt_pattern_space(material)};
}

bool bt_coat_has_maps(const BtCoat *coat)
{
    return coat->maps[BT_MAP_COLOR] || coat->maps[BT_MAP_BUMP] || coat->maps[BT_MAP_NORMAL];
}

BtVec3 bt_spot_place_on_surface(BtSpot *spot, const BtSurface *surface, BtVec2 at)
{
    BtInterval u = bt_basis_domain(&surface->basis[BT_U]), v = bt_basis_domain(&surface->basis[BT_V]);
    spot->uv = bt_vec2((at.x - u.min) / bt_interval_width(u), (at.y - v.min) / bt_interval_width(v));
    BtVec3 derivatives[4];
    bt_surface_derivatives(surface, at.x, at.y, 1, derivatives);
    BtVec3 du = bt_vec3_scale(derivatives[2], bt_interval_width(u)),
           dv = bt_vec3_scale(derivatives[1], bt_interval_width(v));
    BtVec3 area = bt_vec3_cross(du, dv);
    double square = bt_vec3_dot(area, area), speed = bt_vec3_dot(du, du) + bt_vec3_dot(dv, dv);
    /* A pole has no gradients. */
    area = bt_vec3_scale(area, square > 1e-18 * speed * speed ? 1 / square : 0);
    spot->gradients[BT_U] = bt_vec3_cross(dv, area);
    spot->gradients[BT_V] = bt_vec3_cross(area, du);
    return derivatives[0];
}

void bt_spot_place_on_plane(BtSpot *spot, const BtShape *plane, double size)
{
    BtVec3 across = bt_vec3_scale(bt_vec3_perpendicular(plane->normal), 1 / size);
    BtVec3 up = bt_vec3_cross(plane->normal, across), offset = bt_vec3_sub(spot->point, plane->origin);
    spot->uv = bt_vec2(bt_vec3_dot(offset, across), bt_vec3_dot(offset, up));
    spot->gradients[BT_U] = across;
    spot->gradients[BT_V] = up;
}

/* A spot as one of the maps sees it. */
typedef struct {
    const BtTexture *texture;
    BtFilter filter;
    BtVec2 at;
    BtVec3 gradients[2]; /* of s and t */
    double width;        /* the footprint's longer axis, in texels; at least 1 */
} Lookup;

static Lookup lookup_new(const BtCoat *coat, BtMap map, const BtSpot *spot)
{
    Lookup lookup = {coat->maps[map], coat->material->lay.filter, .width = 1};
    BtVec3 uv = {spot->uv.x, spot->uv.y, 1};
    lookup.at = bt_vec2(bt_vec3_dot(coat->to_picture[0], uv), bt_vec3_dot(coat->to_picture[1], uv));
    for (int i = 0; i < 2; i++)
        lookup.gradients[i] = bt_vec3_add_scaled(bt_vec3_scale(spot->gradients[BT_U], coat->to_picture[i].x),
                                                 spot->gradients[BT_V], coat->to_picture[i].y);
    const BtTextureLevel *full = lookup.texture->levels;
    for (int i = 0; i < 2 && lookup.filter == BT_FILTER_TRILINEAR; i++) {
        BtVec2 axis = {bt_vec3_dot(lookup.gradients[0], spot->footprint[i]) * full->width,
                       bt_vec3_dot(lookup.gradients[1], spot->footprint[i]) * full->height};
        lookup.width = fmax(lookup.width, sqrt(bt_vec2_dot(axis, axis)));
    }
    return lookup;
}

static BtVec4 look_up(const Lookup *lookup, BtVec2 aside)
{
    BtVec2 at = bt_vec2_add(lookup->at, aside);
    return lookup->filter == BT_FILTER_NEAREST
               ? bt_texture_nearest(lookup->texture->levels, at)
               : bt_texture_trilinear(lookup->texture, at, log2(lookup->width));
}

static double height_at(const Lookup *lookup, double s, double t)
{
    BtVec4 color = look_up(lookup, bt_vec2(s, t));
    return (color.x + color.y + color.z) / 3;
}

/* The normal of the surface if it were raised by the map times `height`. */
static BtVec3 raised_normal(const Lookup *lookup, BtVec3 normal, double height)
{
    double s = lookup->width / lookup->texture->levels->width,
           t = lookup->width / lookup->texture->levels->height;
    BtVec3 slope =
        bt_vec3_scale(lookup->gradients[0], (height_at(lookup, s, 0) - height_at(lookup, -s, 0)) / (2 * s));
    slope = bt_vec3_add_scaled(slope, lookup->gradients[1],
                               (height_at(lookup, 0, t) - height_at(lookup, 0, -t)) / (2 * t));
    return bt_vec3_unit(bt_vec3_add_scaled(normal, slope, -height));
}

static BtVec3 mapped_normal(const Lookup *lookup, BtVec3 normal)
{
    BtVec4 color = look_up(lookup, bt_vec2(0, 0));
    /* The picture's right is the way along which t stays the same and s grows. */
    BtVec3 right = bt_vec3_unit(bt_vec3_cross(lookup->gradients[1], normal)),
           top = bt_vec3_cross(normal, right);
    double side = bt_vec3_dot(right, lookup->gradients[0]) < 0 ? -1 : 1;
    BtVec3 mapped = bt_vec3_add_scaled(bt_vec3_scale(right, side * (2 * color.x - 1)), top, 2 * color.y - 1);
    return bt_vec3_unit(bt_vec3_add_scaled(mapped, normal, MAX(2 * color.z - 1, 0.01)));
}

BtVec3 bt_coat_color(const BtCoat *coat, const BtSpot *spot)
{
    const BtMaterial *material = coat->material;
    BtVec3 color = material->diffuse;
    if (material->pattern.kind != BT_PATTERN_NONE) {
        BtVec3 a = bt_affine_vector(&coat->to_pattern, spot->footprint[0]);
        BtVec3 b = bt_affine_vector(&coat->to_pattern, spot->footprint[1]);
        BtVec3 blur = {sqrt(a.x * a.x + b.x * b.x), sqrt(a.y * a.y + b.y * b.y), sqrt(a.z * a.z + b.z * b.z)};
        color = bt_vec3_lerp(
            color, material->pattern.color,
            bt_pattern_share(material->pattern.kind, bt_affine_point(&coat->to_pattern, spot->point), blur));
    }
    if (coat->maps[BT_MAP_COLOR]) {
        Lookup lookup = lookup_new(coat, BT_MAP_COLOR, spot);
        BtVec4 paint = look_up(&lookup, bt_vec2(0, 0));
        color = bt_vec3_add_scaled(bt_vec4_xyz(paint), color, 1 - paint.w);
    }
    return color;
}

BtVec3 bt_coat_normal(const BtCoat *coat, const BtSpot *spot)
{
    BtVec3 normal = spot->normal;
    if (coat->maps[BT_MAP_NORMAL]) {
        Lookup lookup = lookup_new(coat, BT_MAP_NORMAL, spot);
        normal = mapped_normal(&lookup, normal);
    }
    if (coat->maps[BT_MAP_BUMP]) {
        Lookup lookup = lookup_new(coat, BT_MAP_BUMP, spot);
        normal = raised_normal(&lookup, normal, coat->material->bump_height);
    }
    return normal;
}

double bt_coat_displacement(const BtCoat *coat, const BtSpot *spot)
{
    Lookup lookup = lookup_new(coat, BT_MAP_DISPLACEMENT, spot);
    return height_at(&lookup, 0, 0) * coat->material->displacement_height;
}

BtVec3 bt_coat_displaced_normal(const BtCoat *coat, const BtSpot *spot)
{
    Lookup lookup = lookup_new(coat, BT_MAP_DISPLACEMENT, spot);
    return raised_normal(&lookup, spot->normal, coat->material->displacement_height);
}
