#include "model/inputs.h"

#include "geom/error.h"
#include "geom/face-curves.h"
#include "geom/net.h"
#include "model/budget.h"

#include <glib/gi18n-lib.h>

/* A chain of symmetries doubles its parts at each step. */
#define MOST_PARTS 10000
#define MOST_POINTS 5000000

static const BtParam construction_params[] = {
    {"frame", N_("Coordinate Frame"),
     N_("A 3×4 matrix, row by row, from the coordinates that it is built in to those of its inputs. "
        "Mirroring or stretching it together with its inputs sets this. Left out, they are the same."),
     BT_ELEMENT_NUMBER, BT_LAYOUT_LIST, .length = 12, .presence = BT_PRESENCE_OPTIONAL},
    {"flipped", N_("Inside Out"), N_("Its surfaces face the other way."), BT_ELEMENT_FLAG},
};

const BtSchema bt_construction_schema = BT_SCHEMA(&bt_object_schema, construction_params);

const BtChoice bt_direction_choices[] = {[BT_U] = {"u", N_("U")}, [BT_V] = {"v", N_("V")}, {NULL}};

const BtChoice bt_edge_choices[] = {
    {"u0", N_("Start of u")},
    {"u1", N_("End of u")},
    {"v0", N_("Start of v")},
    {"v1", N_("End of v")},
    {NULL},
};

static bool pick_edge(const BtResult *result, BtReference reference, GArray *shapes, GError **error)
{
    if (reference.part == 0 && result->n_shapes > 1)
        return bt_fail(error, _("“%s” has %d parts, so its edge needs a “part”"), reference.id,
                       result->n_shapes);
    const BtShape *shape = result->n_shapes > 0 ? &result->shapes[MAX(reference.part, 1) - 1] : NULL;
    if (!shape || !shape->surface)
        return bt_fail(error, _("“%s” is not a surface, so it has no edge"), reference.id);
    BtDirection fixed = bt_edge_fixed(reference.edge);
    BtInterval domain = bt_basis_domain(&shape->surface->basis[fixed]);
    g_autoptr(BtTrimTree) kept = bt_trim_tree_new(shape->trim, shape->surface);
    g_autoptr(GPtrArray) parts = bt_kept_isocurves(shape->surface, kept, fixed,
                                                   bt_edge_is_last(reference.edge) ? domain.max : domain.min);
    for (guint i = 0; i < parts->len; i++)
        bt_shapes_add_curve(shapes, bt_curve_ref(parts->pdata[i]), 0);
    return parts->len > 0 ||
           bt_fail(error, _("edge %s of “%s” is trimmed away; use an edge curve of the surface"),
                   bt_edge_choices[reference.edge - 1].word, reference.id);
}

bool bt_result_pick(const BtResult *result, BtReference reference, GArray *shapes, GError **error)
{
    if (reference.part > result->n_shapes)
        return bt_fail(error, _("“%s” has no part %d"), reference.id, reference.part);
    if (reference.edge != BT_EDGE_NONE)
        return pick_edge(result, reference, shapes, error);
    for (int i = 0; i < result->n_shapes; i++)
        if (reference.part == 0 || reference.part == i + 1)
            g_array_append_vals(shapes, (BtShape[]){bt_shape_copy(&result->shapes[i])}, 1);
    return true;
}

/* The index among the inputs of the parameter's first. */
static int first_input(const BtRecord *fields, const BtParam *param)
{
    int first = 0;
    for (const BtParam *each = bt_record_schema(fields)->params; each != param; each++) {
        const BtValue *ids = each->element == BT_ELEMENT_OBJECT ? bt_record_value(fields, each->name) : NULL;
        first += ids ? ids->count : 0;
    }
    return first;
}

static bool check_kind(const BtParam *param, const GArray *shapes, guint first, const char *id,
                       GError **error)
{
    bool suits = shapes->len > first;
    for (guint i = first; i < shapes->len; i++) {
        const BtShape *shape = &g_array_index(shapes, BtShape, i);
        suits = suits && ((shape->curve && param->input != BT_INPUT_SURFACES) ||
                          (shape->surface && param->input != BT_INPUT_CURVES));
    }
    return suits || bt_fail(error,
                            param->input == BT_INPUT_CURVES     ? _("“%s” is not a curve")
                            : param->input == BT_INPUT_SURFACES ? _("“%s” is not a surface")
                                                                : _("“%s” is not a curve or surface"),
                            id);
}

static bool check_limit(const BtParam *param, const GArray *shapes, GError **error)
{
    return shapes->len <= MOST_PARTS ||
           bt_fail(error, _("“%s” has more than %d parts in all"), param->name, MOST_PARTS);
}

static bool check_points(const BtParam *param, const GArray *shapes, GError **error)
{
    return bt_shapes_count_points((const BtShape *)shapes->data, (int)shapes->len) <= MOST_POINTS ||
           bt_fail(error, _("“%s” has more than %d control points in all"), param->name, MOST_POINTS);
}

static bool check_count(const BtParam *param, int count, GError **error)
{
    int least = MAX(1, (int)param->min), most = param->layout == BT_LAYOUT_ONE ? 1 : (int)param->max;
    if (count < least)
        return bt_fail(error, _("“%s” needs at least %d, but has %d"), param->name, least, count);
    if (most == 1 && count > 1)
        return bt_fail(
            error, _("“%s” takes one curve or surface, but has %d parts; pick one, as in {of:name,part:1}"),
            param->name, count);
    return most == 0 || count <= most ||
           bt_fail(error, _("“%s” takes at most %d, but has %d"), param->name, most, count);
}

GArray *bt_inputs_shapes(const BtRecord *fields, const BtInputs *inputs, const char *name, GError **error)
{
    const BtParam *param = bt_schema_find(bt_record_schema(fields), name);
    const BtValue *ids = bt_record_value(fields, name);
    g_autoptr(GArray) shapes = bt_shapes_new();
    for (int i = 0, first = first_input(fields, param); ids && i < ids->count; i++) {
        guint before = shapes->len;
        if (!bt_result_pick(inputs->results[first + i], bt_value_reference(ids, i), shapes, error) ||
            !check_kind(param, shapes, before, ids->words[i], error) || !check_limit(param, shapes, error))
            return NULL;
    }
    return check_count(param, (int)shapes->len, error) && check_points(param, shapes, error)
               ? g_steal_pointer(&shapes)
               : NULL;
}

GPtrArray *bt_inputs_curves(const BtRecord *fields, const BtInputs *inputs, const char *name, GError **error)
{
    g_autoptr(GArray) shapes = bt_inputs_shapes(fields, inputs, name, error);
    if (!shapes)
        return NULL;
    GPtrArray *curves = bt_curves_new();
    for (guint i = 0; i < shapes->len; i++)
        g_ptr_array_add(curves, bt_curve_ref(g_array_index(shapes, BtShape, i).curve));
    return curves;
}

BtCurve *bt_inputs_curve(const BtRecord *fields, const BtInputs *inputs, const char *name, GError **error)
{
    g_autoptr(GPtrArray) curves = bt_inputs_curves(fields, inputs, name, error);
    return curves ? bt_curve_ref(curves->pdata[0]) : NULL;
}

BtAffine bt_result_parameter_map(const BtResult *result)
{
    return bt_affine_then(&result->object->frame, &result->world);
}
