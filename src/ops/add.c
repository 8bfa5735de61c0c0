/* Operations that add an object: one for each type, and flat nets to start a surface from. */
#include "ops/add.h"

#include "model/inputs.h"
#include "model/primitive-types.h"
#include "model/views.h"
#include "ops/targets.h"

#define MAX_NET_SIDE 2000
#define MAX_GRID_SIDE 500

static const BtParam naming_params[] = {
    {.name = "id",
     .label = N_("Name"),
     .help = N_("The new object’s name; by default a free one is made from its type."),
     .element = BT_ELEMENT_WORD,
     .presence = BT_PRESENCE_OPTIONAL},
    {.name = "material",
     .label = N_("Material"),
     .help = N_("The material’s name; by default a plain grey."),
     .element = BT_ELEMENT_MATERIAL,
     .presence = BT_PRESENCE_OPTIONAL},
};
const BtSchema bt_naming_schema = BT_SCHEMA(NULL, naming_params);

/* The fields of the new object, with the values that `args` gives for the parameters of `schema`. */
static BtRecord *fields_from(const BtWork *work, const BtRecord *args, const BtSchema *schema)
{
    BtRecord *fields = bt_record_new(&work->operation->adds->schema);
    for (int i = 0; i < bt_schema_count(schema); i++) {
        const char *name = bt_schema_param(schema, i)->name;
        const BtValue *value = bt_record_value(args, name);
        if (value)
            bt_record_take(fields, name, bt_value_ref(value));
    }
    return fields;
}

BtRecord *bt_work_new_fields(const BtWork *work, const BtRecord *args)
{
    return fields_from(work, args, &bt_naming_schema);
}

bool bt_work_add(BtWork *work, BtRecord *fields, const char *stem, GError **error)
{
    const BtObjectType *type = work->operation->adds;
    const BtValue *id = bt_record_value(fields, "id");
    if (!id) {
        g_autofree char *fresh = bt_edit_unique_id(work->edit, stem);
        bt_record_take(fields, "id", bt_value_new_word(fresh));
    } else if (bt_document_find(work->scene->document, id->words[0]) >= 0) {
        return bt_fail(error, _("there is already an object “%s”"), id->words[0]);
    }

    g_autoptr(BtObject) object = bt_object_new(type, fields, error);
    if (!object)
        return false;
    bt_edit_add(work->edit, object);
    g_ptr_array_add(work->created, g_strdup(object->id));
    return true;
}

/* An object that gives only one of its parts or edges stays in sight. */
static bool replace_inputs(BtWork *work, BtRecord *fields, GError **error)
{
    const BtValue *ids = bt_record_value(fields, work->operation->adds->schema.params[0].name);
    for (int i = 0; i < ids->count; i++) {
        int index = bt_target_find(work->scene, ids->words[i], BT_LOCKS_IGNORE, error);
        if (index < 0)
            return false;
        const BtObject *input = bt_scene_object(work->scene, index);
        for (const char *const *name = (const char *const[]){"material", "shell", NULL}; *name; name++)
            if (bt_record_value(input->fields, *name) && !bt_record_value(fields, *name))
                bt_record_take(fields, *name, bt_value_ref(bt_record_value(input->fields, *name)));
        BtReference reference = bt_value_reference(ids, i);
        if (reference.edge == BT_EDGE_NONE &&
            (reference.part == 0 || work->scene->items[index].result->n_shapes == 1) &&
            !bt_work_replace(work, index, bt_object_with(input, "hidden", bt_value_new_number(true), error)))
            return false;
    }
    return true;
}

static bool add_of_type(BtWork *work, const BtRecord *args, GError **error)
{
    g_autoptr(BtRecord) fields = fields_from(work, args, &work->operation->schema);
    return (!work->operation->adds->replaces_input || replace_inputs(work, fields, error)) &&
           bt_work_add(work, fields, work->operation->adds->name, error);
}

BtFamily bt_type_family_new(void)
{
    static const char *const first_of_groups[] = {"sphere", "cap", "edge", "match", NULL};
    GArray *operations = g_array_new(FALSE, FALSE, sizeof(BtOperation));
    for (const BtObjectType *const *types = bt_object_types(); *types; types++) {
        const BtObjectType *type = *types;
        bool suits_a_form = type->evaluate && !type->plain && !type->drawn;
        BtOperation operation = {.name = type->name,
                                 .label = type->label,
                                 .help = type->help,
                                 .menu = type->schema.base == &bt_construction_schema ? BT_MENU_CONSTRUCT
                                         : suits_a_form                               ? BT_MENU_ADD
                                                                                      : BT_MENU_NONE,
                                 .starts_group = g_strv_contains(first_of_groups, type->name),
                                 .example = type->example,
                                 .schema = type->schema,
                                 .icon = type->icon,
                                 .adds = type,
                                 .apply = add_of_type};
        g_array_append_val(operations, operation);
    }
    int count = operations->len;
    return (BtFamily){(const BtOperation *)g_array_free(operations, FALSE), count};
}

static bool add_flat_net(BtWork *work, const BtRecord *args, const BtBasis basis[2], GError **error)
{
    BtPlane plane = bt_record_choice(args, "plane");
    BtVec3 along_u = bt_vec3_axis(plane == BT_PLANE_RIGHT ? 1 : 0);
    BtVec3 along_v = bt_vec3_axis(plane == BT_PLANE_TOP ? 1 : 2);
    double width = bt_record_number_at(args, "size", BT_U), height = bt_record_number_at(args, "size", BT_V);
    BtVec3 center = bt_record_vector(args, "center");

    int rows = basis[BT_U].count, columns = basis[BT_V].count;
    g_autofree BtVec3 *points = g_new(BtVec3, rows * columns);
    for (int i = 0; i < rows; i++) {
        BtVec3 middle = bt_vec3_add_scaled(center, along_u, width * (2 * i - (rows - 1)) / (2 * (rows - 1)));
        for (int j = 0; j < columns; j++)
            points[i * columns + j] =
                bt_vec3_add_scaled(middle, along_v, height * (2 * j - (columns - 1)) / (2 * (columns - 1)));
    }

    g_autoptr(BtRecord) fields = bt_work_new_fields(work, args);
    bt_record_take(fields, "degree",
                   bt_value_new_numbers((double[]){basis[BT_U].degree, basis[BT_V].degree}, 2));
    bt_record_take(fields, "points", bt_value_new_grid((const double *)points, 3, rows, columns));
    return bt_work_add(work, fields, work->operation->adds->name, error);
}

static bool add_bezier_patch(BtWork *work, const BtRecord *args, GError **error)
{
    BtBasis basis[2];
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        int degree = (int)bt_record_number_at(args, "degree", d);
        basis[d] = (BtBasis){.degree = degree, .count = degree + 1};
    }
    return add_flat_net(work, args, basis, error);
}

static bool add_counted_net(BtWork *work, const BtRecord *args, GError **error)
{
    BtBasis basis[2];
    for (BtDirection d = BT_U; d <= BT_V; d++)
        basis[d] = (BtBasis){.degree = (int)bt_record_number_at(args, "degree", d),
                             .count = (int)bt_record_number_at(args, "count", d)};
    return add_flat_net(work, args, basis, error);
}

#define DEGREE_PARAM \
    { \
        .name = "degree", .label = N_("Degree"), .help = N_("The degree along u and along v."), \
        .element = BT_ELEMENT_INTEGER, .layout = BT_LAYOUT_LIST, .length = 2, .spreads = true, \
        .fallback = {3, 3}, .range = BT_RANGE_BETWEEN, .min = 1, .max = BT_MAX_DEGREE \
    }
#define CENTER_PARAM \
    { \
        .name = "center", .label = N_("Centre"), .help = N_("The middle of the net."), \
        .element = BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_POSITION \
    }
#define SIZE_PARAM \
    { \
        .name = "size", .label = N_("Size"), .help = N_("The net’s extent along u and along v."), \
        .layout = BT_LAYOUT_LIST, .length = 2, .spreads = true, .quantity = BT_QUANTITY_LENGTH, \
        .presence = BT_PRESENCE_REQUIRED, .range = BT_RANGE_POSITIVE \
    }
#define PLANE_PARAM \
    { \
        .name = "plane", .label = N_("Plane"), .help = N_("The view that the net faces."), \
        .element = BT_ELEMENT_CHOICE, .choices = bt_plane_choices \
    }

static const BtParam bezier_params[] = {DEGREE_PARAM, CENTER_PARAM, SIZE_PARAM, PLANE_PARAM};

static const BtParam bspline_params[] = {
    DEGREE_PARAM,
    {.name = "count",
     .label = N_("Points"),
     .help = N_("The number of control points along u and along v, each more than the degree."),
     .element = BT_ELEMENT_INTEGER,
     .layout = BT_LAYOUT_LIST,
     .length = 2,
     .spreads = true,
     .fallback = {6, 6},
     .range = BT_RANGE_BETWEEN,
     .min = 2,
     .max = MAX_NET_SIDE},
    CENTER_PARAM,
    SIZE_PARAM,
    PLANE_PARAM,
};

static const BtParam grid_params[] = {
    DEGREE_PARAM,
    {.name = "count",
     .label = N_("Points"),
     .help = N_("The number of points along u and along v."),
     .element = BT_ELEMENT_INTEGER,
     .layout = BT_LAYOUT_LIST,
     .length = 2,
     .spreads = true,
     .fallback = {5, 5},
     .range = BT_RANGE_BETWEEN,
     .min = 2,
     .max = MAX_GRID_SIDE},
    CENTER_PARAM,
    SIZE_PARAM,
    PLANE_PARAM,
};

static const BtOperation operations[] = {
    {.name = "bezier-patch",
     .label = N_("Bézier Patch"),
     .help = N_("Add a flat Bézier patch, whose every control point shapes the whole of it."),
     .menu = BT_MENU_ADD,
     .starts_group = true,
     .icon = "bt-patch-symbolic",
     .example = "bezier-patch id=roof degree=3,2 size=60,40 center=0,0,30",
     .schema = BT_SCHEMA(&bt_naming_schema, bezier_params),
     .adds = &bt_surface_type,
     .apply = add_bezier_patch},
    {.name = "bspline-surface",
     .label = N_("B-Spline Surface"),
     .help = N_("Add a flat B-spline surface, whose control points each shape the part near them."),
     .menu = BT_MENU_ADD,
     .icon = "bt-surface-symbolic",
     .example = "bspline-surface id=sail count=8,5 size=100,60 plane=front",
     .schema = BT_SCHEMA(&bt_naming_schema, bspline_params),
     .adds = &bt_surface_type,
     .apply = add_counted_net},
    {.name = "flat-grid-surface",
     .label = N_("Surface Through Points"),
     .help = N_("Add a flat surface that passes through a grid of points, wherever they are then moved."),
     .menu = BT_MENU_ADD,
     .icon = "bt-grid-surface-symbolic",
     .example = "flat-grid-surface id=land count=6,4 size=100,60",
     .schema = BT_SCHEMA(&bt_naming_schema, grid_params),
     .adds = &bt_grid_surface_type,
     .apply = add_counted_net},
};

const BtFamily bt_net_family = BT_FAMILY(operations);
