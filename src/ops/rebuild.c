/* Operations that give a shape another representation. */
#include "geom/closure.h"
#include "geom/corners.h"
#include "geom/fit.h"
#include "geom/rebase.h"
#include "geom/refit-surface.h"
#include "geom/simplify.h"
#include "ops/bake.h"
#include "ops/known-nodes.h"
#include "ops/subject.h"

/* Beyond this many points, trying each knot in turn takes far longer than fitting and gains little. */
#define FEW_POINTS 2000

/* The number for this direction, or 0. */
static int read_number(const BtRecord *args, BtDirection direction, const char *name, const char *name_for_v)
{
    double number = bt_args_number_or(args, name, 0);
    return (int)(direction == BT_V ? bt_args_number_or(args, name_for_v, number) : number);
}

static bool read_goal(const BtRecord *args, BtDirection direction, bool periodic, BtFitGoal *goal,
                      GError **error)
{
    int degree = read_number(args, direction, "degree", "degree-v");
    *goal = (BtFitGoal){degree > 0 ? degree : 3, periodic, read_number(args, direction, "count", "count-v"),
                        bt_args_number_or(args, "tolerance", 0)};
    if ((goal->count > 0) == (goal->tolerance > 0))
        return bt_fail(error, _("give either “count” or “tolerance”"));
    if (goal->count == 0)
        return true;
    if (goal->periodic)
        return goal->count >= 3 || bt_fail(error, _("a loop needs at least 3 different points"));
    if (degree == 0)
        goal->degree = MIN(goal->degree, goal->count - 1);
    return bt_basis_check(&(BtBasis){goal->degree, goal->count}, 0, error);
}

/* A curve that is economical already may do with fewer of its own knots than a fresh fit needs. */
static BtCurve *fewest_points(const BtCurve *curve, BtFitGoal goal, double *deviation, GError **error)
{
    bool suits = goal.count == 0 && curve->basis.degree == goal.degree && !curve->weights;
    g_autoptr(BtCurve) fitted = bt_curve_fit_curve(curve, goal, deviation, suits ? NULL : error);
    if (!suits || (fitted && curve->basis.count > FEW_POINTS && fitted->basis.count < curve->basis.count))
        return g_steal_pointer(&fitted);

    double reached;
    g_autoptr(BtCurve) thinned = bt_curve_simplify(curve, goal.tolerance, &reached);
    if (thinned->basis.periodic != goal.periodic) {
        g_autoptr(BtCurve) other = thinned;
        thinned = goal.periodic ? bt_curve_loop(other) : bt_curve_clamp(other);
    }
    if (fitted && (fitted->basis.count == thinned->basis.count ? *deviation < reached
                                                               : fitted->basis.count < thinned->basis.count))
        return g_steal_pointer(&fitted);
    *deviation = reached;
    return g_steal_pointer(&thinned);
}

/* Along both directions, `periodic` is for those in which the surface is closed. */
static bool read_surface_goal(const BtSurface *surface, const BtRecord *args, BtSurfaceGoal *goal,
                              GError **error)
{
    bool said = bt_record_value(args, "periodic"), wanted = said && bt_record_flag(args, "periodic");
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        if (!bt_args_go_along(args, d))
            continue;
        bool periodic = said ? wanted && bt_surface_is_closed(surface, d) : bt_surface_is_loop(surface, d);
        if (!read_goal(args, d, periodic, &goal->along[d], error))
            return false;
    }
    return !wanted || goal->along[BT_U].periodic || goal->along[BT_V].periodic ||
           bt_fail(error,
                   _("it is not closed in that direction; choose the other, or use Make Periodic first"));
}

static bool rebuild_surface(BtSubject *subject, const BtRecord *args, GError **error)
{
    BtSurfaceGoal goal = {.keeps_pace = subject->trim};
    BtAffine from_world;
    if (!bt_subject_inverse(subject, &from_world, error) ||
        !read_surface_goal(subject->net, args, &goal, error))
        return false;
    g_autoptr(BtSurface) in_world = bt_surface_transform(subject->net, &subject->world);
    g_autoptr(BtSurface) rebuilt = bt_surface_refit(in_world, &goal, &subject->deviation, error);
    if (!rebuilt)
        return false;
    bt_subject_count(subject, rebuilt);
    return bt_subject_put_net(subject, bt_surface_transform(rebuilt, &from_world), error);
}

static bool rebuild_one(BtSubject *subject, const BtRecord *args, GError **error)
{
    const BtCurve *curve = subject->curve_in_world;
    if (!curve)
        return rebuild_surface(subject, args, error);
    BtDirection direction;
    BtFitGoal goal;
    bool periodic = bt_args_number_or(args, "periodic", bt_curve_is_loop(curve)) != 0;
    if (!bt_subject_direction(subject, args, &direction, error) ||
        !read_goal(args, direction, periodic, &goal, error))
        return false;
    if (bt_box_size(curve->hull) == 0)
        return bt_fail(error, _("the curve has no length"));
    bool needs_closing = goal.periodic && !bt_curve_is_closed(curve);
    g_autoptr(BtCurve) source = needs_closing ? bt_curve_close(curve, true) : bt_curve_ref(curve);
    BtCurve *rebuilt = fewest_points(source, goal, &subject->deviation, error);
    if (rebuilt)
        subject->new_count = rebuilt->basis.count;
    g_clear_pointer(&subject->nodes, g_array_unref);
    return bt_subject_put_world_curve(subject, rebuilt, error);
}

static bool to_beziers_one(BtSubject *subject, G_GNUC_UNUSED const BtRecord *args, GError **error)
{
    g_autoptr(BtCurve) pieces = bt_curve_to_beziers(subject->curve);
    int count = pieces->basis.count;
    g_autofree BtVec3 *points = g_memdup2(pieces->points, count * sizeof *points);
    if (bt_curve_is_closed(subject->curve))
        points[count - 1] = points[0];
    subject->nodes = subject->nodes ? subject->nodes : bt_known_nodes_new();
    return bt_subject_put_curve(subject, bt_curve_new(&pieces->basis, points, pieces->weights), error);
}

static bool to_bspline_one(BtSubject *subject, const BtRecord *args, GError **error)
{
    BtCurve *simple = bt_curve_simplify(subject->curve_in_world, bt_args_number_or(args, "tolerance", 0),
                                        &subject->deviation);
    subject->new_count = simple->basis.count;
    g_clear_pointer(&subject->nodes, g_array_unref);
    return bt_subject_put_world_curve(subject, simple, error);
}

BT_DEFINE_CHANGE(rebuild, BT_TAKES_SPLINES, rebuild_one)
BT_DEFINE_CHANGE(to_beziers, BT_TAKES_CURVES, to_beziers_one)
BT_DEFINE_CHANGE(to_bspline, BT_TAKES_CURVES, to_bspline_one)

#define WHOLE_PARAM(key, label_text, help_text, least, most) \
    { \
        .name = (key), .label = (label_text), .help = (help_text), .element = BT_ELEMENT_INTEGER, \
        .presence = BT_PRESENCE_OPTIONAL, .range = BT_RANGE_BETWEEN, .min = (least), .max = (most) \
    }

static const BtParam rebuild_params[] = {
    BT_PARAM_OBJECTS,
    BT_PARAM_DIRECTIONS,
    WHOLE_PARAM("count", N_("Points"),
                N_("How many control points to use along the direction. Give this or a tolerance."), 2,
                BT_MAX_FIT_POINTS),
    WHOLE_PARAM("count-v", N_("Points Along V"),
                N_("Another number for a surface’s v. Left out, it is the same."), 2, BT_MAX_FIT_POINTS),
    BT_PARAM_TOLERANCE(N_("Use as few points as stay within this distance of the shape."), BT_RANGE_POSITIVE),
    WHOLE_PARAM("degree", N_("Degree"), N_("The new degree. Left out, it is 3 if there are enough points."),
                1, BT_MAX_DEGREE),
    WHOLE_PARAM("degree-v", N_("Degree Along V"),
                N_("Another degree for a surface’s v. Left out, it is the same."), 1, BT_MAX_DEGREE),
    {"periodic", N_("Periodic"),
     N_("Makes a loop with no seam, of a closed surface or of a curve, which is closed if need be. Left out, "
        "a loop stays one."),
     BT_ELEMENT_FLAG, .presence = BT_PRESENCE_OPTIONAL},
};

static const BtParam objects_params[] = {BT_PARAM_OBJECTS};

static const BtParam bspline_params[] = {
    BT_PARAM_OBJECTS,
    BT_PARAM_TOLERANCE(N_("How far the shape may move. Left out, it stays as it is."), BT_RANGE_NOT_NEGATIVE),
};

static const BtParam bake_params[] = {
    {"objects", N_("Objects"), N_("The objects to act on. Left out, all of them."), BT_ELEMENT_OBJECT,
     BT_LAYOUT_LIST, .presence = BT_PRESENCE_OPTIONAL},
    {"hide-inputs", N_("Hide Inputs"),
     N_("Hides the curves that their surfaces were made from, unless something else still is."),
     BT_ELEMENT_FLAG},
};

static const BtOperation operations[] = {
    {.name = "rebuild",
     .label = N_("Rebuild"),
     .help = N_("Fit a fresh curve or net to the shape, with so many points or within a tolerance."),
     .menu = BT_MENU_CURVE,
     .starts_group = true,
     .example = "rebuild objects=hoop count=8",
     .schema = BT_SCHEMA(NULL, rebuild_params),
     .apply = rebuild},
    {.name = "to-bezier",
     .label = N_("Convert to Bézier Pieces"),
     .help = N_("Give a curve nodes and handles, as the pen does, without changing its shape."),
     .menu = BT_MENU_CURVE,
     .example = "to-bezier objects=rail",
     .schema = BT_SCHEMA(NULL, objects_params),
     .apply = to_beziers},
    {.name = "to-bspline",
     .label = N_("Convert to B-Spline"),
     .help = N_("Take out every knot that the shape can do without."),
     .menu = BT_MENU_CURVE,
     .example = "to-bspline objects=rail tolerance=5",
     .schema = BT_SCHEMA(NULL, bspline_params),
     .apply = to_bspline},
    {.name = "bake",
     .label = N_("Make Editable"),
     .help = N_("Turn circles, spheres and other constructions into plain curves and surfaces, in world "
                "coordinates."),
     .menu = BT_MENU_SHAPE,
     .example = "bake objects=ball",
     .schema = BT_SCHEMA(NULL, bake_params),
     .apply = bt_work_bake},
};

const BtFamily bt_rebuild_family = BT_FAMILY(operations);
