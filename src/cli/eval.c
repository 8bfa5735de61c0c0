#include "cli/command.h"
#include "geom/number.h"

static bool check_domain(const char *name, const BtBasis *basis, double at, GError **error)
{
    BtInterval domain = bt_basis_domain(basis);
    return basis->periodic || (at >= domain.min && at <= domain.max) ||
           bt_fail(error, _("%s = %s is outside the domain [%s, %s]"), name, bt_number_text(at).text,
                   bt_number_text(domain.min).text, bt_number_text(domain.max).text);
}

static void print_frame(BtVec3 point, const char *direction_name, BtVec3 direction)
{
    g_print("{\"point\": ");
    bt_print_vector(point);
    g_print(", \"%s\": ", direction_name);
    bt_print_vector(direction);
}

static bool print_curve(const BtCurve *curve, const double *at, int count, GError **error)
{
    if (count != 1)
        return bt_fail(error, _("a curve has one parameter, so give U alone"));
    if (!check_domain("U", &curve->basis, at[0], error))
        return false;
    print_frame(bt_curve_point(curve, at[0]), "tangent", bt_curve_tangent(curve, at[0]));
    g_print(", \"curvature\": %s}\n", bt_number_text(bt_curve_curvature(curve, at[0])).text);
    return true;
}

static bool print_surface(const BtShape *shape, const double *at, int count, GError **error)
{
    const BtSurface *surface = shape->surface;
    if (count != 2)
        return bt_fail(error, _("a surface has two parameters, so give U and V"));
    double u = at[BT_U], v = at[BT_V];
    if (!check_domain("U", &surface->basis[BT_U], u, error) ||
        !check_domain("V", &surface->basis[BT_V], v, error))
        return false;

    double outward = shape->flipped ? -1 : 1;
    BtSurfaceCurvature curvature = bt_surface_curvature(surface, u, v);
    print_frame(bt_surface_point(surface, u, v), "normal",
                bt_vec3_scale(bt_surface_normal(surface, u, v), outward));
    g_print(", \"gaussian\": %s, \"mean\": %s}\n", bt_number_text(curvature.gaussian + 0.0).text,
            bt_number_text(curvature.mean * outward + 0.0).text);
    return true;
}

static bool print_result(const BtResult *result, const double *at, int count, GError **error)
{
    if (result->failure)
        return bt_fail(error, "%s", result->failure);
    if (result->n_shapes != 1 || result->shapes[0].kind == BT_SHAPE_PLANE)
        return bt_fail(error, _("it is not a single curve or surface, so it has no parameters"));
    const BtShape *shape = &result->shapes[0];
    return shape->kind == BT_SHAPE_CURVE ? print_curve(shape->curve, at, count, error)
                                         : print_surface(shape, at, count, error);
}

static bool eval(const BtCall *call, GError **error)
{
    g_auto(GStrv) arguments = bt_call_parse(call, (const GOptionEntry[]){G_OPTION_ENTRY_NULL}, NULL, error);
    if (!arguments)
        return false;
    const char *path = arguments[0], *id = arguments[1];
    double at[2] = {0};
    int count = arguments[3] ? 2 : 1;
    g_auto(BtModel) model = {0};
    if (!bt_call_read_number("U", arguments[2], &at[BT_U], error) ||
        (count == 2 && !bt_call_read_number("V", arguments[3], &at[BT_V], error)) ||
        !bt_model_load(&model, path, error))
        return false;

    const BtItem *item = bt_scene_find(model.scene, id);
    if (!item)
        return bt_fail(error, _("%s: there is no object “%s”"), path, id);
    if (print_result(item->result, at, count, error))
        return true;
    g_prefix_error(error, _("%s: object “%s”: "), path, id);
    return false;
}

const BtCliCommand bt_eval_command = {
    .name = "eval",
    .usage = "IN ID U [V]",
    .summary = N_("Print a point of a curve or surface, with its direction and curvature"),
    .details = N_("Prints JSON in world coordinates: “point”, “tangent” and “curvature” for a curve at U;\n"
                  "“point”, “normal”, “gaussian” and “mean” for a surface at U and V.\n"
                  "Parameters are knot values, inside the domain unless it is periodic.\n\n"
                  "Example:\n  batten-cli eval vase.batten profile 0.5\n"),
    .min_arguments = 3,
    .max_arguments = 4,
    .run = eval,
};
