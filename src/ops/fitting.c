/* Operations that make a fair shape from measured points. */
#include "geom/fit-cloud.h"
#include "ops/family.h"
#include "ops/points.h"
#include "ops/shares.h"
#include "ops/subject.h"

#define MOST_FITTED_DEGREE 9

static bool read_goal(const BtRecord *args, BtFitGoal *goal, GError **error)
{
    *goal = (BtFitGoal){bt_record_integer(args, "degree"), false, (int)bt_args_number_or(args, "count", 0),
                        bt_args_number_or(args, "tolerance", 0)};
    if ((goal->count > 0) == (goal->tolerance > 0))
        return bt_fail(error, _("give either “count” or “tolerance”"));
    return goal->count == 0 || bt_basis_check(&(BtBasis){goal->degree, goal->count}, 0, error);
}

/* In the world. */
static const BtValue *measured_points(const BtResult *result, GError **error)
{
    if (result->handles && (bt_result_points(result) || result->object->type == &bt_interpolate_type))
        return result->handles;
    g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                _("“%s” is neither points nor a curve through points; use Rebuild for other shapes"),
                result->object->id);
    return NULL;
}

/* The points stay, as an object of points, so that the fit can be compared with them. */
static bool add_fitted(BtWork *work, const BtObject *source, const BtShape *shape, GError **error)
{
    const BtObjectType *type = shape->curve ? &bt_curve_type : &bt_surface_type;
    g_autofree char *stem = g_strconcat(source->id, "-fit", NULL), *id = bt_edit_unique_id(work->edit, stem);
    g_autoptr(BtRecord) fields = bt_record_new(&type->schema);
    bt_record_take(fields, "id", bt_value_new_word(id));
    if (shape->surface && work->scene->document->n_materials > 0)
        bt_record_take(fields, "material",
                       bt_value_ref(bt_record_value(work->scene->document->materials[0], "id")));
    bt_fields_set_shape(fields, shape);
    g_autoptr(BtObject) object = bt_object_new(type, fields, error);
    if (!object)
        return false;
    bt_edit_add(work->edit, object);
    g_ptr_array_add(work->created, g_steal_pointer(&id));
    return true;
}

static bool fit_one(BtWork *work, const BtRecord *args, int index, const bool *corners, int *n_points,
                    double *deviation, GError **error)
{
    const BtResult *result = work->scene->items[index].result;
    const BtValue *points = measured_points(result, error);
    BtFitGoal goal;
    if (!points || !read_goal(args, &goal, error))
        return false;
    bool is_through = result->object->type == &bt_interpolate_type;
    g_autoptr(GArray) run = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    g_autoptr(GArray) turns = g_array_new(FALSE, TRUE, sizeof(bool));
    g_array_append_vals(run, points->numbers, points->count);
    if (corners)
        g_array_append_vals(turns, corners, points->count);
    if (is_through && bt_record_flag(result->object->fields, "closed")) {
        g_array_append_vals(run, points->numbers, 1);
        goal.periodic = !corners;
    }
    g_array_set_size(turns, run->len);
    double reached = 0;
    g_auto(BtShape) shape = {BT_SHAPE_CURVE,
                             bt_curve_fit_measured((const BtVec3 *)run->data, (const bool *)turns->data,
                                                   (int)run->len, goal, &reached, error)};
    if (!shape.curve)
        return bt_target_blame(result->object, error);
    *deviation = fmax(*deviation, reached);
    *n_points += shape.curve->basis.count;
    return add_fitted(work, result->object, &shape, error) &&
           (!is_through ||
            bt_work_replace(work, index,
                            bt_object_with(result->object, "hidden", bt_value_new_number(true), error)));
}

/* The indices (int) of the named objects, with their groups' members in place of the groups. */
static GArray *find_sources(const BtScene *scene, const BtRecord *args, GError **error)
{
    g_autoptr(GArray) targets = bt_targets_find(scene, args, BT_LOCKS_IGNORE, error);
    if (!targets)
        return NULL;
    g_autofree bool *chosen = bt_targets_with_members(scene, targets);
    g_array_set_size(targets, 0);
    for (int i = 0; i < scene->n_items; i++)
        if (chosen[i] && bt_scene_object(scene, i)->type != &bt_group_type)
            g_array_append_val(targets, i);
    return targets->len > 0 || bt_fail(error, _("there are no points to fit")) ? g_steal_pointer(&targets)
                                                                               : NULL;
}

static bool fit(BtWork *work, const BtRecord *args, GError **error)
{
    g_autoptr(GArray) sources = find_sources(work->scene, args, error);
    bool has_corners = bt_record_value(args, "points");
    g_autoptr(GPtrArray) corners =
        sources && has_corners ? bt_points_find_flags(work->scene, args, error) : NULL;
    if (!sources || (has_corners && !corners))
        return false;
    int n_points = 0;
    double deviation = 0;
    for (guint i = 0; i < sources->len; i++) {
        int index = g_array_index(sources, int, i);
        if (!fit_one(work, args, index, corners ? corners->pdata[index] : NULL, &n_points, &deviation, error))
            return false;
    }
    bt_work_remark(work, _("Control points: %d."), n_points);
    bt_work_note_deviation(work, deviation);
    return true;
}

static bool fit_surface(BtWork *work, const BtRecord *args, GError **error)
{
    BtFitGoal goal;
    g_autoptr(GArray) sources = find_sources(work->scene, args, error),
                      cloud = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    if (!sources || !read_goal(args, &goal, error))
        return false;
    for (guint i = 0; i < sources->len; i++) {
        const BtValue *points =
            measured_points(work->scene->items[g_array_index(sources, int, i)].result, error);
        if (!points)
            return false;
        g_array_append_vals(cloud, points->numbers, points->count);
    }
    double deviation = 0;
    g_auto(BtShape) shape = {BT_SHAPE_SURFACE,
                             .surface = bt_surface_fit_cloud((const BtVec3 *)cloud->data, (int)cloud->len,
                                                             goal, &deviation, error)};
    if (!shape.surface)
        return false;
    bt_work_remark(work, _("Control points: %d × %d."), shape.surface->basis[BT_U].count,
                   shape.surface->basis[BT_V].count);
    bt_work_note_deviation(work, deviation);
    return add_fitted(work, bt_scene_object(work->scene, g_array_index(sources, int, 0)), &shape, error);
}

/* clang-format off */
#define FIT_PARAMS(count_help, most) \
    BT_PARAM_TOLERANCE(N_("Use as few control points as keep every point within this distance."), BT_RANGE_POSITIVE), \
    {"count", N_("Points"), count_help, BT_ELEMENT_INTEGER, .presence = BT_PRESENCE_OPTIONAL, \
     .range = BT_RANGE_BETWEEN, .min = 2, .max = (most)}, \
    {"degree", N_("Degree"), N_("A higher one needs fewer points for a smooth shape."), BT_ELEMENT_INTEGER, \
     .fallback = {3}, .range = BT_RANGE_BETWEEN, .min = 1, .max = MOST_FITTED_DEGREE}
/* clang-format on */

static const BtParam fit_params[] = {
    BT_PARAM_OBJECTS,
    BT_PARAM_POINTS(BT_PRESENCE_OPTIONAL),
    FIT_PARAMS(N_("How many control points to use. Give this or a tolerance."), BT_MAX_FIT_POINTS),
};

static const BtParam fit_surface_params[] = {
    BT_PARAM_OBJECTS,
    FIT_PARAMS(N_("How many control points to use along the longer side. Give this or a tolerance."),
               BT_MAX_FITTED_SIDE),
};

static const BtOperation operations[] = {
    {.name = "fit",
     .label = N_("Fit Curve to Points"),
     .help = N_("Add a curve with few control points near a run of points. Selected points become corners."),
     .menu = BT_MENU_FAIR,
     .example = "fit objects=scan tolerance=0.5",
     .schema = BT_SCHEMA(NULL, fit_params),
     .apply = fit},
    {.name = "fit-surface",
     .label = N_("Fit Surface to Points"),
     .help = N_("Add a sheet with few control points near points in any order."),
     .menu = BT_MENU_FAIR,
     .example = "fit-surface objects=scan tolerance=0.5",
     .schema = BT_SCHEMA(NULL, fit_surface_params),
     .apply = fit_surface},
};

const BtFamily bt_fitting_family = BT_FAMILY(operations);
