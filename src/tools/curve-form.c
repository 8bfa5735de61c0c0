#include "tools/curve-form.h"

#include "geom/chain-sorting.h"
#include "geom/closure.h"
#include "geom/corners.h"
#include "geom/knots.h"
#include "geom/rows.h"
#include "model/nodes.h"
#include "ops/targets.h"
#include "view/grid.h"

/* A suggested length is halved at most this often in search of one that works. */
#define MOST_TRIES 8
#define LINES_ROUND_TUBE 24

GPtrArray *bt_curve_form_targets(const BtEditor *editor, const BtRecord *args)
{
    const BtScene *scene = editor->committed;
    GPtrArray *results = g_ptr_array_new_with_free_func((GDestroyNotify)bt_result_unref);
    g_autoptr(GArray) named = bt_targets_find(scene, args, BT_LOCKS_IGNORE, NULL);
    g_autofree bool *chosen = named ? bt_targets_with_members(scene, named) : NULL;
    for (int i = 0; chosen && i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        if (chosen[i] && result->n_shapes == 1 && (result->shapes[0].curve || result->object->type->plain))
            g_ptr_array_add(results, bt_result_ref(result));
    }
    return results;
}

static const BtShape *shape_at(const GPtrArray *targets, guint index)
{
    return ((const BtResult *)targets->pdata[index])->shapes;
}

static bool are_all_flat(const GPtrArray *targets)
{
    BtVec3 normal;
    for (guint i = 0; i < targets->len; i++)
        if (!shape_at(targets, i)->curve ||
            bt_curve_flatness(shape_at(targets, i)->curve, &normal) != BT_FLATNESS_FLAT)
            return false;
    return true;
}

bool bt_curve_form_asks_for(const BtOperation *operation, const GPtrArray *targets, const BtParam *param)
{
    if (g_str_equal(param->name, "near"))
        return !bt_schema_find(&operation->schema, "at");
    if (g_str_equal(param->name, "normal"))
        return !are_all_flat(targets);
    bool has_surface = false, has_control_points = false;
    for (guint i = 0; i < targets->len; i++) {
        has_surface |= shape_at(targets, i)->surface != NULL;
        has_control_points |= ((const BtResult *)targets->pdata[i])->object->type != &bt_interpolate_type &&
                              shape_at(targets, i)->curve && !bt_curve_is_closed(shape_at(targets, i)->curve);
    }
    if (g_str_equal(param->name, "smooth"))
        return has_control_points;
    return has_surface || !(g_str_equal(param->name, "direction") || g_str_has_suffix(param->name, "-v"));
}

typedef struct {
    const BtEditor *editor;
    const BtOperation *operation;
    BtRecord *args;
    const GPtrArray *targets;
    const BtProjection *view;
    const BtShape *first;
    double size; /* of the targets, or of the view if they overflow it */
} Form;

static void put(const Form *form, const char *name, double number)
{
    bt_record_take(form->args, name, bt_value_new_number(number));
}

static double round_up(double length)
{
    return bt_grid_spacing(length).step;
}

static bool works(const Form *form)
{
    g_autoptr(BtOutcome) outcome =
        bt_operation_apply(form->operation, form->editor->committed, form->args, NULL);
    return outcome;
}

static const BtBasis *first_basis(const Form *form)
{
    if (form->first->curve)
        return &form->first->curve->basis;
    bool along_v = bt_schema_find(&form->operation->schema, "direction") &&
                   g_str_equal(bt_record_word(form->args, "direction"), "v");
    return &form->first->surface->basis[along_v ? BT_V : BT_U];
}

static void go_along_v_if(const Form *form, bool condition)
{
    if (condition)
        bt_record_take(form->args, "direction", bt_value_new_word("v"));
}

/* The middle of the widest span, and of those the most central. */
static double roomiest_place(const BtBasis *basis)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(basis);
    double center = bt_interval_at(bt_basis_domain(basis), 0.5), best = -INFINITY, place = center;
    for (guint k = 1; k < breaks->len; k++) {
        BtInterval span = {bt_break(breaks, k - 1)->at, bt_break(breaks, k)->at};
        double middle = bt_interval_at(span, 0.5),
               merit = bt_interval_width(span) - 1e-6 * fabs(middle - center);
        place = merit > best ? middle : place;
        best = fmax(best, merit);
    }
    return place;
}

static bool start_insert_knot(const Form *form)
{
    put(form, "at", roomiest_place(first_basis(form)));
    return true;
}

static bool start_insert_point(const Form *form)
{
    double u = roomiest_place(first_basis(form));
    const BtSurface *surface = form->first->surface;
    bt_record_take(
        form->args, "near",
        bt_value_new_vector(surface ? bt_surface_point(surface, u, roomiest_place(&surface->basis[BT_V]))
                                    : bt_curve_point(form->first->curve, u)));
    return true;
}

static bool start_at_knot(const Form *form)
{
    go_along_v_if(form, form->first->surface && !first_basis(form)->periodic &&
                            first_basis(form)->count == first_basis(form)->degree + 1);
    g_autoptr(GArray) breaks = bt_basis_breaks(first_basis(form));
    double knot = bt_break(breaks, (int)(breaks->len - 1) / 2)->at;
    put(form, "at", knot);
    if (bt_schema_find(&form->operation->schema, "to"))
        put(form, "to", knot);
    return true;
}

/* Whether the selected points of the first surface lie in more rows along u than along v. */
static bool runs_along_u(const Form *form)
{
    const BtResult *result = form->targets->pdata[0];
    const BtSelected *selected = bt_selection_find(form->editor->selection, result->object->id);
    const BtSurface *net = form->first->surface;
    int n_rows[2] = {0};
    for (BtDirection d = BT_U; selected && d <= BT_V; d++) {
        g_autofree bool *seen = g_new0(bool, net->basis[d].count);
        for (guint i = 0; i < selected->points->len; i++) {
            int row = bt_net_step_of(net, d, bt_selected_point(selected, i));
            n_rows[d] += !seen[row];
            seen[row] = true;
        }
    }
    return n_rows[BT_U] > n_rows[BT_V];
}

static bool start_delete_rows(const Form *form)
{
    go_along_v_if(form, form->first->surface && runs_along_u(form));
    return form->first->surface && bt_record_value(form->args, "points");
}

static bool start_make_periodic(const Form *form)
{
    const BtSurface *surface = form->first->surface;
    go_along_v_if(form, surface && (surface->basis[BT_U].periodic || (!bt_surface_is_closed(surface, BT_U) &&
                                                                      bt_surface_is_closed(surface, BT_V))));
    return true;
}

static bool start_split(const Form *form)
{
    bt_record_take(form->args, "near", NULL);
    if (bt_record_value(form->args, "points")) {
        go_along_v_if(form, form->first->surface && runs_along_u(form));
        return form->first->surface;
    }
    put(form, "at", bt_interval_at(bt_basis_domain(first_basis(form)), 0.5));
    return true;
}

/* Curves that meet are joined at once. Otherwise the form offers to close the narrowest gap. */
static bool start_join(const Form *form)
{
    g_autoptr(GPtrArray) curves = g_ptr_array_new();
    for (guint i = 0; i < form->targets->len; i++)
        if (shape_at(form->targets, i)->curve && !bt_curve_is_closed(shape_at(form->targets, i)->curve))
            g_ptr_array_add(curves, shape_at(form->targets, i)->curve);
    double gap;
    g_autoptr(GArray) chains = bt_curves_sort_into_chains(curves, 1e-7 * form->size, &gap);
    if (chains->len < 2)
        return false;
    put(form, "tolerance",
        round_up(chains->len == curves->len ? fmax(gap, form->size / 100) : form->size / 100));
    return true;
}

static bool start_extend(const Form *form)
{
    put(form, "length", round_up(form->size / 10));
    go_along_v_if(form, form->first->surface && !works(form));
    return true;
}

static bool start_offset(const Form *form)
{
    put(form, "distance", round_up(form->size / 50));
    bt_record_take(form->args, "normal", NULL);
    if (!are_all_flat(form->targets))
        bt_record_take(form->args, "normal",
                       bt_value_new_vector(bt_vec3_sub(bt_vec3(0, 0, 0), form->view->ahead)));
    return true;
}

static bool start_round_corners(const Form *form)
{
    double radius = round_up(form->size / 30);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        put(form, "radius", radius);
        if (works(form))
            return true;
        radius = round_up(radius / 2.6);
    }
    put(form, "radius", round_up(form->size / 30));
    return true;
}

static bool start_close(const Form *form)
{
    put(form, "smooth",
        first_basis(form)->degree > 1 &&
            bt_nodes_of(((const BtResult *)form->targets->pdata[0])->object).count == 0);
    return true;
}

static bool start_with_tolerance(const Form *form)
{
    put(form, "tolerance", round_up(form->size / 1000));
    return true;
}

static bool start_rebuild(const Form *form)
{
    put(form, "degree", 3);
    const BtSurface *surface = form->first->surface;
    if (form->targets->len == 1)
        put(form, "periodic",
            surface ? bt_surface_is_loop(surface, BT_U) || bt_surface_is_loop(surface, BT_V)
                    : bt_curve_is_loop(form->first->curve));
    if (form->targets->len > 1 || !surface ||
        bt_surface_is_loop(surface, BT_U) == bt_surface_is_loop(surface, BT_V))
        return start_with_tolerance(form);
    /* A tube is rebuilt for the sake of even lines round it, and its profile should stay as it was drawn. */
    BtDirection round = bt_surface_is_loop(surface, BT_U) ? BT_U : BT_V;
    bt_record_take(form->args, "direction", bt_value_new_word(round == BT_U ? "u" : "v"));
    put(form, "count", MAX(LINES_ROUND_TUBE, surface->basis[round].count));
    return true;
}

bool bt_curve_form_start(const BtEditor *editor, const BtOperation *operation, BtRecord *args,
                         const BtProjection *view)
{
    static const struct {
        const char *name;
        bool (*start)(const Form *form);
        bool takes_surfaces;
    } starts[] = {
        {"insert-point", start_insert_point, true},
        {"insert-knot", start_insert_knot, true},
        {"remove-knot", start_at_knot, true},
        {"move-knot", start_at_knot, true},
        {"delete-rows", start_delete_rows, true},
        {"make-periodic", start_make_periodic, true},
        {"split", start_split, true},
        {"join", start_join},
        {"extend", start_extend, true},
        {"offset", start_offset},
        {"round-corners", start_round_corners},
        {"close", start_close},
        {"rebuild", start_rebuild, true},
        {"to-bspline", start_with_tolerance},
        {"fair", start_with_tolerance, true},
    };
    g_autoptr(GPtrArray) targets = bt_curve_form_targets(editor, args);
    BtBox hull = bt_box_empty();
    for (guint i = 0; i < targets->len; i++)
        hull = bt_box_union(hull, bt_shape_hull(shape_at(targets, i)));
    double in_view = view->pixel * hypot(view->width, view->height), size = bt_box_size(hull);
    Form form = {editor,
                 operation,
                 args,
                 targets,
                 view,
                 targets->len > 0 ? shape_at(targets, 0) : NULL,
                 size > 0 ? fmin(size, in_view) : in_view};

    if (g_str_has_prefix(operation->name, "fit")) {
        BtBox selected = bt_selection_box(editor->selection, editor->committed);
        form.size =
            editor->selection->n_points == 0 && bt_box_size(selected) > 0 ? bt_box_size(selected) : form.size;
        return start_with_tolerance(&form);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        if (!g_str_equal(starts[i].name, operation->name))
            continue;
        if (form.first && (form.first->curve || starts[i].takes_surfaces))
            return starts[i].start(&form);
        /* The operation is about to say what to select, and should not stumble over a length first. */
        for (int p = 0; p < operation->schema.n_params; p++)
            if (operation->schema.params[p].range == BT_RANGE_POSITIVE)
                put(&form, operation->schema.params[p].name, 1);
        return false;
    }
    return targets->len > 0;
}

void bt_curve_form_settle(const BtRecord *before, BtRecord *after)
{
    const BtSchema *schema = bt_record_schema(after);
    if (!bt_schema_find(schema, "count") || !bt_schema_find(schema, "tolerance") ||
        !bt_record_value(after, "tolerance"))
        return;
    const BtValue *count_v = bt_schema_find(schema, "count-v") ? bt_record_value(after, "count-v") : NULL;
    if (count_v && bt_record_value(before, "count-v"))
        bt_record_take(after, "count-v", NULL);
    else if (count_v && !bt_record_value(after, "count"))
        bt_record_take(after, "count", bt_value_ref(count_v));
    if (bt_record_value(after, "count"))
        bt_record_take(after, bt_record_value(before, "count") ? "count" : "tolerance", NULL);
}
