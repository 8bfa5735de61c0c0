#include "ops/transform.h"

#include "ops/mapping.h"
#include "ops/points.h"
#include "ops/targets.h"

static bool shear_map(const BtRecord *args, BtAffine *map, GError **error)
{
    BtVec3 along = bt_vec3_unit(bt_record_vector(args, "along"));
    BtVec3 across = bt_vec3_unit(bt_record_vector(args, "across"));
    across = bt_vec3_across(across, along);
    if (bt_vec3_length(across) < 1e-9)
        return bt_fail(error, _("“along” and “across” must not be parallel"));
    *map = bt_affine_shear(bt_record_vector(args, "origin"), along, across, bt_record_number(args, "by"));
    return true;
}

static bool check_own_params(const BtRecord *args, GError **error)
{
    const BtSchema *schema = bt_record_schema(args);
    for (int i = 0; i < bt_schema_count(schema); i++) {
        const BtParam *param = bt_schema_param(schema, i);
        const BtValue *value = bt_record_value(args, param->name);
        if (value && bt_transform_param_is_own(param) && !bt_param_check(param, value, error))
            return false;
    }
    return true;
}

bool bt_transform_map(BtTransformKind kind, const BtRecord *args, BtAffine *map, GError **error)
{
    if (!check_own_params(args, error))
        return false;
    switch (kind) {
    case BT_TRANSFORM_TRANSLATE:
        *map = bt_affine_translation(bt_record_vector(args, "by"));
        return true;
    case BT_TRANSFORM_ROTATE:
        *map = bt_affine_rotation(bt_record_vector(args, "origin"), bt_record_vector(args, "axis"),
                                  bt_record_number(args, "angle"));
        return true;
    case BT_TRANSFORM_SCALE:
        *map =
            bt_affine_scaling(bt_record_vector(args, "origin"),
                              bt_vec3(bt_record_number_at(args, "by", 0), bt_record_number_at(args, "by", 1),
                                      bt_record_number_at(args, "by", 2)));
        return true;
    case BT_TRANSFORM_MIRROR:
        *map = bt_affine_reflection(bt_record_vector(args, "origin"), bt_record_vector(args, "normal"));
        return true;
    case BT_TRANSFORM_SHEAR:
        return shear_map(args, map, error);
    default:
        *map = bt_record_affine(args, "matrix");
        return true;
    }
}

static bool apply(BtWork *work, const BtRecord *args, GError **error)
{
    BtAffine map;
    return bt_transform_map(bt_transform_kind(work->operation), args, &map, error) &&
           bt_work_apply_map(work, args, &map, error);
}

static const BtChoice axes_choices[] = {
    [BT_AXES_WORLD] = {"world", N_("World")},
    [BT_AXES_OWN] = {"own", N_("Each Object’s Own")},
    {NULL},
};

/* They follow the map's own parameters, so that a form starts with those. */
#define SHARED_PARAMS \
    {.name = "axes", \
     .label = N_("Axes"), \
     .help = \
         N_("The axes that places and directions are given in. Own axes start from each object’s middle."), \
     .element = BT_ELEMENT_CHOICE, \
     .choices = axes_choices}, \
        {.name = "copy", \
         .label = N_("Copy"), \
         .help = N_("Leave the objects as they are, and transform copies."), \
         .element = BT_ELEMENT_FLAG}, \
        BT_PARAM_POINTS(BT_PRESENCE_OPTIONAL), BT_PARAM_NET_LINES, BT_PARAM_WELD, BT_PARAM_SMOOTH, \
        BT_PARAM_FALLOFF

bool bt_transform_param_is_own(const BtParam *param)
{
    static const BtParam shared[] = {BT_PARAM_OBJECTS, SHARED_PARAMS};
    static const BtSchema schema = BT_SCHEMA(NULL, shared);
    return !bt_schema_find(&schema, param->name);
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
    SHARED_PARAMS,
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
    SHARED_PARAMS,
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
    SHARED_PARAMS,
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
    SHARED_PARAMS,
};

static const BtParam shear_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "by",
     .label = N_("Factor"),
     .help = N_("How far a point slides for each unit that it lies across: the tangent of the slant."),
     .presence = BT_PRESENCE_REQUIRED,
     .fallback = {0.5}},
    {.name = "along",
     .label = N_("Along"),
     .help = N_("The direction in which points slide."),
     .element = BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_DIRECTION,
     .fallback = {1, 0, 0}},
    {.name = "across",
     .label = N_("Across"),
     .help = N_("The direction in which the slide grows; only its part at right angles to the slide counts."),
     .element = BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_DIRECTION,
     .fallback = {0, 1, 0}},
    ORIGIN_PARAM(N_("A point that stays in place.")),
    SHARED_PARAMS,
};

static const BtParam transform_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "matrix",
     .label = N_("Matrix"),
     .help = N_("A 3×4 matrix, row by row; its last column is the translation."),
     .layout = BT_LAYOUT_LIST,
     .length = 12,
     .presence = BT_PRESENCE_REQUIRED},
    SHARED_PARAMS,
};

static const BtOperation operations[BT_N_TRANSFORMS] = {
    {.name = "translate",
     .label = N_("Translate"),
     .help = N_("Move objects or points without turning them."),
     .menu = BT_MENU_TRANSFORM,
     .starts_group = true,
     .example = "translate objects=rail,ball by=10,0,0",
     .schema = BT_SCHEMA(NULL, translate_params),
     .apply = apply},
    {.name = "rotate",
     .label = N_("Rotate"),
     .help = N_("Turn objects or points about a line."),
     .menu = BT_MENU_TRANSFORM,
     .example = "rotate objects=sheet angle=30 axis=1,0,0",
     .schema = BT_SCHEMA(NULL, rotate_params),
     .apply = apply},
    {.name = "scale",
     .label = N_("Scale"),
     .help = N_("Stretch or shrink objects or points, evenly or along each axis."),
     .menu = BT_MENU_TRANSFORM,
     .example = "scale objects=ball by=2,1,1",
     .schema = BT_SCHEMA(NULL, scale_params),
     .apply = apply},
    {.name = "mirror",
     .label = N_("Mirror"),
     .help = N_("Reflect objects or points in a plane; surfaces still face outward."),
     .menu = BT_MENU_TRANSFORM,
     .example = "mirror objects=sheet normal=1,0,0 origin=50,0,0",
     .schema = BT_SCHEMA(NULL, mirror_params),
     .apply = apply},
    {.name = "shear",
     .label = N_("Shear"),
     .help = N_("Slant objects or points, as italics slant letters."),
     .menu = BT_MENU_TRANSFORM,
     .example = "shear objects=rail by=0.25 along=1,0,0 across=0,1,0",
     .schema = BT_SCHEMA(NULL, shear_params),
     .apply = apply},
    {.name = "transform",
     .label = N_("Transform by Matrix"),
     .help = N_("Apply any affine map to objects or points."),
     .menu = BT_MENU_TRANSFORM,
     .example = "transform objects=rail matrix=1,0.5,0,0,0,1,0,0,0,0,1,10",
     .schema = BT_SCHEMA(NULL, transform_params),
     .apply = apply},
};

const BtFamily bt_transform_family = BT_FAMILY(operations);

int bt_transform_kind(const BtOperation *operation)
{
    return operation->apply == apply ? (int)(operation - operations) : -1;
}

const BtOperation *bt_transform_operation(BtTransformKind kind)
{
    return &operations[kind];
}
