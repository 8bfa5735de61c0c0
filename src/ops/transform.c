/* Operations that apply an affine map, given in world coordinates, to whole objects. */
#include "ops/moved.h"
#include "ops/targets.h"

static bool apply_map(BtWork *work, const BtRecord *args, BtAffine map, GError **error)
{
    g_autoptr(GArray) targets = bt_targets_find(work->scene, args, BT_LOCKS_REFUSE, error);
    g_autoptr(GPtrArray) moved = targets ? bt_objects_moved(work->scene, targets, &map, error) : NULL;
    if (!moved)
        return false;
    for (int i = 0; i < work->scene->n_items; i++)
        if (moved->pdata[i] != bt_scene_object(work->scene, i))
            bt_edit_replace(work->edit, i, moved->pdata[i]);
    return true;
}

static bool translate(BtWork *work, const BtRecord *args, GError **error)
{
    return apply_map(work, args, bt_affine_translation(bt_record_vector(args, "by")), error);
}

static bool rotate(BtWork *work, const BtRecord *args, GError **error)
{
    BtAffine map = bt_affine_rotation(bt_record_vector(args, "origin"), bt_record_vector(args, "axis"),
                                      bt_record_number(args, "angle"));
    return apply_map(work, args, map, error);
}

static bool scale(BtWork *work, const BtRecord *args, GError **error)
{
    BtVec3 factors = {bt_record_number_at(args, "by", 0), bt_record_number_at(args, "by", 1),
                      bt_record_number_at(args, "by", 2)};
    return apply_map(work, args, bt_affine_scaling(bt_record_vector(args, "origin"), factors), error);
}

static bool mirror(BtWork *work, const BtRecord *args, GError **error)
{
    BtAffine map = bt_affine_reflection(bt_record_vector(args, "origin"), bt_record_vector(args, "normal"));
    return apply_map(work, args, map, error);
}

static bool transform(BtWork *work, const BtRecord *args, GError **error)
{
    return apply_map(work, args, bt_record_affine(args, "matrix"), error);
}

#define ORIGIN_PARAM(help_text) \
    { \
        .name = "origin", .label = N_("Origin"), .help = (help_text), .element = BT_ELEMENT_VECTOR, \
        .quantity = BT_QUANTITY_POSITION \
    }

static const BtParam translate_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "by",
     .label = N_("By"),
     .help = N_("How far to move along x, y and z."),
     .element = BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_LENGTH,
     .presence = BT_PRESENCE_REQUIRED},
};

static const BtParam rotate_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "angle",
     .label = N_("Angle"),
     .help = N_("Anticlockwise, seen from the tip of the axis."),
     .quantity = BT_QUANTITY_ANGLE,
     .presence = BT_PRESENCE_REQUIRED,
     .fallback = {90}},
    {.name = "axis",
     .label = N_("Axis"),
     .help = N_("The direction of the line to turn about."),
     .element = BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_DIRECTION,
     .fallback = {0, 0, 1}},
    ORIGIN_PARAM(N_("A point on the line to turn about.")),
};

/* The factors are no vector, whose z would be 0 when left out. */
static const BtParam scale_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "by",
     .label = N_("Factors"),
     .help = N_("The factors along x, y and z."),
     .layout = BT_LAYOUT_LIST,
     .length = 3,
     .spreads = true,
     .presence = BT_PRESENCE_REQUIRED,
     .fallback = {1, 1, 1}},
    ORIGIN_PARAM(N_("The point that stays in place.")),
};

static const BtParam mirror_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "normal",
     .label = N_("Normal"),
     .help = N_("The direction at right angles to the mirror."),
     .element = BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_DIRECTION,
     .presence = BT_PRESENCE_REQUIRED,
     .fallback = {1, 0, 0}},
    ORIGIN_PARAM(N_("A point on the mirror.")),
};

static const BtParam transform_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "matrix",
     .label = N_("Matrix"),
     .help = N_("A 3×4 matrix, row by row; its last column is the translation."),
     .layout = BT_LAYOUT_LIST,
     .length = 12,
     .presence = BT_PRESENCE_REQUIRED},
};

static const BtOperation operations[] = {
    {.name = "translate",
     .label = N_("Translate"),
     .help = N_("Move objects without turning them."),
     .menu = BT_MENU_TRANSFORM,
     .example = "translate objects=rail,ball by=10,0,0",
     .schema = BT_SCHEMA(NULL, translate_params),
     .apply = translate},
    {.name = "rotate",
     .label = N_("Rotate"),
     .help = N_("Turn objects about a line."),
     .menu = BT_MENU_TRANSFORM,
     .example = "rotate objects=sheet angle=30 axis=1,0,0",
     .schema = BT_SCHEMA(NULL, rotate_params),
     .apply = rotate},
    {.name = "scale",
     .label = N_("Scale"),
     .help = N_("Stretch or shrink objects, evenly or along each axis."),
     .menu = BT_MENU_TRANSFORM,
     .example = "scale objects=ball by=2,1,1",
     .schema = BT_SCHEMA(NULL, scale_params),
     .apply = scale},
    {.name = "mirror",
     .label = N_("Mirror"),
     .help = N_("Reflect objects in a plane; surfaces still face outward."),
     .menu = BT_MENU_TRANSFORM,
     .example = "mirror objects=sheet normal=1,0,0 origin=50,0,0",
     .schema = BT_SCHEMA(NULL, mirror_params),
     .apply = mirror},
    {.name = "transform",
     .label = N_("Transform by Matrix"),
     .help = N_("Apply any affine map to objects, such as a shear."),
     .menu = BT_MENU_TRANSFORM,
     .example = "transform objects=rail matrix=1,0.5,0,0,0,1,0,0,0,0,1,10",
     .schema = BT_SCHEMA(NULL, transform_params),
     .apply = transform},
};

const BtFamily bt_transform_family = BT_FAMILY(operations);
