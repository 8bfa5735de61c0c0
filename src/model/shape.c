#include "model/shape.h"

#include "geom/net.h"

void bt_shape_clear(BtShape *shape)
{
    g_clear_pointer(&shape->curve, bt_curve_unref);
    g_clear_pointer(&shape->surface, bt_surface_unref);
    g_clear_pointer(&shape->trim, bt_trim_unref);
}

BtShape bt_shape_copy(const BtShape *shape)
{
    BtShape copy = *shape;
    copy.curve = shape->curve ? bt_curve_ref(shape->curve) : NULL;
    copy.surface = shape->surface ? bt_surface_ref(shape->surface) : NULL;
    copy.trim = bt_trim_ref(shape->trim);
    return copy;
}

BtSurface bt_shape_net(const BtShape *shape)
{
    return shape->curve ? bt_curve_as_strip(shape->curve) : *shape->surface;
}

BtSurface *bt_shape_net_ref(const BtShape *shape)
{
    return shape->curve ? bt_strip_new(shape->curve) : bt_surface_ref(shape->surface);
}

void bt_shape_set_net(BtShape *shape, const BtSurface *net)
{
    g_clear_pointer(&shape->curve, bt_curve_unref);
    g_clear_pointer(&shape->surface, bt_surface_unref);
    shape->kind = bt_net_is_strip(net) ? BT_SHAPE_CURVE : BT_SHAPE_SURFACE;
    shape->curve = bt_net_is_strip(net) ? bt_curve_from_strip(net) : NULL;
    shape->surface = bt_net_is_strip(net) ? NULL : bt_surface_ref(net);
    shape->radius = 0;
}

GArray *bt_shapes_new(void)
{
    GArray *shapes = g_array_new(FALSE, FALSE, sizeof(BtShape));
    g_array_set_clear_func(shapes, (GDestroyNotify)bt_shape_clear);
    return shapes;
}

bool bt_shapes_add_curve(GArray *shapes, BtCurve *curve, double deviation)
{
    BtShape shape = {BT_SHAPE_CURVE, .curve = curve, .deviation = deviation};
    if (curve)
        g_array_append_val(shapes, shape);
    return curve;
}

bool bt_shapes_add_surface(GArray *shapes, BtSurface *surface, double deviation)
{
    BtShape shape = {BT_SHAPE_SURFACE, .surface = surface, .deviation = deviation};
    if (surface)
        g_array_append_val(shapes, shape);
    return surface;
}

void bt_shape_reverse(BtShape *shape, BtDirection direction)
{
    g_autoptr(BtSurface) surface = shape->surface;
    g_autoptr(BtTrim) trim = shape->trim;
    BtInterval domain = bt_basis_domain(&surface->basis[direction]);
    BtAffine mirror = bt_affine_identity();
    mirror.m[direction][direction] = -1;
    mirror.m[direction][3] = domain.min + domain.max;
    shape->surface = bt_surface_reverse(surface, direction);
    shape->trim = bt_trim_transform(trim, &mirror);
    shape->flipped = !shape->flipped;
}

void bt_shape_transform(BtShape *shape, const BtAffine *map)
{
    if (bt_affine_is_identity(map))
        return;

    switch (shape->kind) {
    case BT_SHAPE_CURVE: {
        g_autoptr(BtCurve) before = shape->curve;
        shape->curve = bt_curve_transform(before, map);
        break;
    }
    case BT_SHAPE_SURFACE: {
        g_autoptr(BtSurface) before = shape->surface;
        shape->surface = bt_surface_transform(before, map);
        shape->flipped = shape->flipped != (bt_affine_determinant(map) < 0);
        shape->radius *= bt_affine_uniform_scale(map);
        break;
    }
    case BT_SHAPE_PLANE:
        shape->normal = bt_affine_normal(map, shape->normal);
        break;
    }
    shape->origin = bt_affine_point(map, shape->origin);
    if (shape->deviation > 0)
        shape->deviation *= bt_affine_stretch(map);
}

BtBox bt_shape_hull(const BtShape *shape)
{
    switch (shape->kind) {
    case BT_SHAPE_CURVE:
        return shape->curve->hull;
    case BT_SHAPE_SURFACE:
        return shape->surface->hull;
    default:
        return bt_box_empty();
    }
}
