#include "model/shape.h"

void bt_shape_clear(BtShape *shape)
{
    g_clear_pointer(&shape->curve, bt_curve_unref);
    g_clear_pointer(&shape->surface, bt_surface_unref);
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
