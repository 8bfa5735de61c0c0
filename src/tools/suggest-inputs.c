/* Starting values that suit what a construction is made from. */
#include "geom/bounds.h"
#include "geom/closest.h"
#include "geom/corners.h"
#include "geom/own-axes.h"
#include "model/face-types.h"
#include "model/match-types.h"
#include "model/swept-types.h"
#include "tools/input-list.h"
#include "tools/suggest.h"
#include "view/grid.h"

/* As shares of the inputs' size. */
#define SLIDE 0.3
#define WALL 0.005
#define ON_AXIS 1e-6
#define BESIDE_RAIL 1.5
/* The sine of the least angle between a profile and its rail. */
#define ACROSS_RAIL 0.25

static bool has(const BtRecord *fields, const char *name)
{
    return bt_schema_find(bt_record_schema(fields), name);
}

static void set_round_length(BtRecord *fields, const char *name, double least)
{
    if (has(fields, name) && least > 0)
        bt_record_take(fields, name, bt_value_new_number(bt_grid_spacing(least).step));
}

/* A default is left out, so that the file stays short. */
static void set_vector(BtRecord *fields, const char *name, BtVec3 vector)
{
    g_autoptr(BtValue) value = bt_value_new_vector(vector);
    g_autoptr(BtValue) fallback = bt_param_default(bt_schema_find(bt_record_schema(fields), name));
    bt_record_take(fields, name, bt_value_equal(value, fallback) ? NULL : g_steal_pointer(&value));
}

static int longest_coordinate(BtVec3 a)
{
    return fabs(a.z) >= fmax(fabs(a.x), fabs(a.y)) ? 2 : fabs(a.y) >= fabs(a.x) ? 1 : 0;
}

/* That of the curve's plane, or for a straight line that of the view; its longest coordinate is positive. */
static BtVec3 normal_of(const BtCurve *curve, const BtProjection *view)
{
    BtAffine axes = bt_curve_own_axes(curve);
    BtVec3 normal = bt_affine_column(&axes, 2);
    if (bt_points_dimension(curve->points, curve->basis.count, bt_box_size(curve->hull)) < 2 &&
        fabs(bt_vec3_dot(view->ahead, bt_affine_column(&axes, 0))) < 0.9)
        normal = view->ahead;
    normal = bt_vec3_scale(normal, bt_vec3_get(normal, longest_coordinate(normal)) < 0 ? -1 : 1);
    return bt_vec3_add(bt_vec3(0, 0, 0), bt_round_to_pixel(normal, 1e-9));
}

static bool ends_lie_on(const BtCurve *curve, int across)
{
    BtInterval domain = bt_basis_domain(&curve->basis);
    BtVec3 start = bt_curve_point(curve, domain.min), end = bt_curve_point(curve, domain.max);
    double near = ON_AXIS * bt_box_size(curve->hull);
    return fabs(bt_vec3_get(start, across)) <= near && fabs(bt_vec3_get(end, across)) <= near &&
           bt_vec3_distance(start, end) > near;
}

/* The upright axis of the plane that the profile is drawn in, or the level one if it starts and ends there.
 * Where the profile crosses that axis, the nearer of its sides serves. */
static void suggest_axis(const BtCurve *profile, const BtProjection *view, BtRecord *fields)
{
    BtBox box = bt_curve_bounds(profile);
    int facing = longest_coordinate(normal_of(profile, view));
    int along = facing == 2 ? 1 : 2, across = 3 - facing - along;
    double near = ON_AXIS * bt_box_size(box);
    if (bt_vec3_get(bt_vec3_sub(box.max, box.min), facing) > near)
        return;
    if (ends_lie_on(profile, along) && bt_vec3_get(bt_vec3_sub(box.max, box.min), along) > near) {
        across = along;
        along = 3 - facing - across;
    }
    double low = bt_vec3_get(box.min, across), high = bt_vec3_get(box.max, across);
    double shift = low >= -near || high <= near ? 0 : -low < high ? low : high;
    set_vector(fields, "axis", bt_vec3_axis(along));
    set_vector(fields, "origin",
               bt_vec3_add_scaled(bt_vec3_add_scaled(bt_vec3(0, 0, 0), bt_vec3_axis(across), shift),
                                  bt_vec3_axis(facing), bt_vec3_get(box.min, facing)));
}

static BtBox hull_of(const GArray *shapes)
{
    BtBox hull = bt_box_empty();
    for (guint i = 0; i < shapes->len; i++)
        hull = bt_box_union(hull, bt_shape_hull(&g_array_index(shapes, BtShape, i)));
    return hull;
}

static void suit_inputs(const GArray *inputs, const BtProjection *view, BtRecord *fields)
{
    BtBox hull = hull_of(inputs);
    double size = bt_box_is_empty(hull) ? 0 : bt_box_size(hull);
    if (size == 0)
        return;
    const BtCurve *curve = g_array_index(inputs, BtShape, 0).curve;
    if (curve && has(fields, "by"))
        set_vector(fields, "by", bt_vec3_scale(normal_of(curve, view), bt_grid_spacing(SLIDE * size).step));
    if (curve && has(fields, "axis"))
        suggest_axis(curve, view, fields);
    set_round_length(fields, "thickness", WALL * size);
    set_round_length(fields, "distance", 2 * WALL * size);
}

static void set_plane(BtRecord *fields, int axis, double level)
{
    set_vector(fields, "origin", bt_vec3_add_scaled(bt_vec3(0, 0, 0), bt_vec3_axis(axis), level));
    set_vector(fields, "normal", bt_vec3_axis(axis));
}

static int count_points_at(const GArray *shapes, int axis, double level, double near)
{
    int count = 0;
    for (guint i = 0; i < shapes->len; i++) {
        const BtShape *shape = &g_array_index(shapes, BtShape, i);
        int n_points = shape->curve     ? shape->curve->basis.count
                       : shape->surface ? bt_surface_n_points(shape->surface)
                                        : 0;
        for (int k = 0; k < n_points; k++)
            count +=
                fabs(bt_vec3_get(shape->curve ? shape->curve->points[k] : shape->surface->points[k], axis) -
                     level) <= near;
    }
    return count;
}

/* The side of the halves' box that most points lie on. One through the origin, and an upright one, count
 * more. */
static void suggest_mirror(const GArray *halves, BtRecord *fields)
{
    BtBox hull = hull_of(halves);
    double near = ON_AXIS * bt_box_size(hull), best = 0;
    for (int side = 0; side < 6; side++) {
        int axis = side / 2;
        double level = bt_vec3_get(side % 2 ? hull.max : hull.min, axis);
        double score =
            count_points_at(halves, axis, level, near) * (fabs(level) <= near ? 4 : 1) * (axis < 2 ? 2 : 1);
        if (bt_vec3_get(bt_vec3_sub(hull.max, hull.min), axis) > near && score > best) {
            best = score;
            set_plane(fields, axis, fabs(level) <= near ? 0 : level);
        }
    }
}

/* An open curve gets a direction, so that its sides stay as they are however it is bent. Without curves, the
 * plane passes through the middle, level if the view and the surfaces allow. */
static void suggest_cut(const BtScene *scene, const BtRecord *fields, const GArray *surfaces,
                        const BtProjection *view, BtRecord *values)
{
    const BtValue *ids = bt_record_value(fields, "curves");
    const BtItem *item = ids && ids->count > 0 ? bt_scene_find(scene, ids->words[0]) : NULL;
    g_autoptr(GArray) curves = bt_shapes_new();
    if (item && bt_result_pick(item->result, bt_value_reference(ids, 0), curves, NULL) && curves->len > 0) {
        const BtCurve *curve = g_array_index(curves, BtShape, 0).curve;
        if (curve && !bt_curve_is_closed(curve))
            set_vector(values, "along", normal_of(curve, view));
        return;
    }
    BtBox hull = hull_of(surfaces);
    if (bt_box_size(hull) == 0)
        return;
    BtVec3 extent = bt_vec3_sub(hull.max, hull.min);
    bool level = extent.z > 0.2 * bt_box_size(hull) && fabs(view->ahead.z) < 0.9;
    int axis = level ? 2 : longest_coordinate(extent);
    double step = bt_grid_spacing(0.02 * bt_vec3_get(extent, axis)).step;
    set_plane(values, axis, step * round(bt_vec3_get(bt_box_center(hull), axis) / step));
}

/* Not so a profile that was drawn off to one side, or in the rail's own plane, where it would sweep a smear.
 */
static bool rides_on(const BtCurve *profile, const BtCurve *rail)
{
    BtBox box = bt_curve_bounds(profile);
    BtClosest nearest = bt_curve_closest(rail, bt_box_center(box));
    BtVec3 ahead = bt_curve_tangent(rail, nearest.u), normal;
    BtFlatness flatness = bt_curve_flatness(profile, &normal);
    BtAffine axes = bt_curve_own_axes(profile);
    double slant = flatness == BT_FLATNESS_FLAT ? fabs(bt_vec3_dot(normal, ahead))
                   : flatness == BT_FLATNESS_STRAIGHT
                       ? bt_vec3_length(bt_vec3_cross(bt_affine_column(&axes, 0), ahead))
                       : 1;
    return slant >= ACROSS_RAIL && nearest.distance <= BESIDE_RAIL * bt_box_size(box);
}

static void suggest_place(const BtScene *scene, const BtRecord *fields, const GArray *profiles,
                          BtRecord *values)
{
    g_autoptr(GArray) rails =
        bt_input_shapes(scene, fields, bt_schema_find(bt_record_schema(fields), "rail"));
    const BtCurve *profile = profiles->len > 0 ? g_array_index(profiles, BtShape, 0).curve : NULL;
    const BtCurve *rail = rails->len > 0 ? g_array_index(rails, BtShape, 0).curve : NULL;
    if (profile && rail && !rides_on(profile, rail))
        bt_record_take(values, "place", bt_value_new_number(true));
}

/* That of the surface which it is made from, or else the model's first. */
static BtValue *suggest_material(const BtScene *scene, const BtRecord *fields, const GArray *inputs)
{
    const char *name = bt_record_schema(fields)->params[0].name;
    if (inputs->len > 0 && g_array_index(inputs, BtShape, 0).surface) {
        const BtItem *item = bt_scene_find(scene, bt_record_value(fields, name)->words[0]);
        const char *material = item ? item->result->object->material : NULL;
        return material ? bt_value_new_word(material) : NULL;
    }
    const BtDocument *document = scene->document;
    return document->n_materials > 0 ? bt_value_ref(bt_record_value(document->materials[0], "id")) : NULL;
}

/* The nearest two edges or ends, as smoothly as can be. */
static void suggest_joint(const BtScene *scene, const BtRecord *fields, BtRecord *values)
{
    const BtSchema *schema = bt_record_schema(fields);
    g_autoptr(GArray) own = bt_input_shapes(scene, fields, bt_joint_input(schema, 0)),
                      other = bt_input_shapes(scene, fields, bt_joint_input(schema, 1));
    bt_record_take(values, "continuity", bt_value_new_word("2"));
    if (own->len != 1 || other->len != 1)
        return;
    const BtShape *shapes[2] = {(const BtShape *)own->data, (const BtShape *)other->data};
    g_autoptr(BtSurface) first = bt_shape_net_ref(shapes[0]), second = bt_shape_net_ref(shapes[1]);
    BtEdge edges[2];
    bt_nets_nearest_edges(first, second, edges);
    for (int side = 0; side < 2; side++) {
        const BtParam *param = bt_joint_input(schema, side) + 1;
        bt_record_take(values, param->name, bt_value_new_word(param->choices[edges[side] - BT_EDGE_U0].word));
    }
}

/* About a dozen planes across the greatest length. */
static void suggest_sections(const GArray *inputs, BtRecord *values)
{
    BtBox hull = hull_of(inputs);
    BtVec3 extent = bt_vec3_sub(hull.max, hull.min);
    if (bt_box_is_empty(hull))
        return;
    set_vector(values, "normal", bt_vec3_axis(longest_coordinate(extent)));
    set_round_length(values, "spacing", bt_vec3_get(extent, longest_coordinate(extent)) / 16);
}

static BtRecord *suggest_all(const BtEditor *editor, const BtOperation *operation, const BtProjection *view,
                             const BtRecord *fields)
{
    const BtSchema *schema = &operation->schema;
    BtRecord *values = bt_record_new(schema);
    bool is_primitive = schema->params[0].input == BT_INPUT_NONE;
    for (const BtParam *param = schema->params; param < schema->params + schema->n_params; param++)
        if (param->input == BT_INPUT_NONE && (is_primitive || param->presence == BT_PRESENCE_REQUIRED))
            bt_record_take(values, param->name, bt_suggest(editor, operation, param, view));
    if (is_primitive && has(values, "radius")) {
        set_round_length(values, "height", 1.9 * bt_record_number(values, "radius"));
        set_round_length(values, "tube-radius", 0.19 * bt_record_number(values, "radius"));
    }
    g_autoptr(GArray) inputs = bt_inputs_leading_shapes(editor->committed, fields);
    suit_inputs(inputs, view, values);
    if (operation->adds == &bt_symmetry_type)
        suggest_mirror(inputs, values);
    if (bt_schema_joins_edges(schema))
        suggest_joint(editor->committed, fields, values);
    if (operation->adds == &bt_sections_type)
        suggest_sections(inputs, values);
    if (operation->adds == &bt_sweep_type)
        suggest_place(editor->committed, fields, inputs, values);
    if (operation->adds == &bt_trim_type)
        suggest_cut(editor->committed, fields, inputs, view, values);
    bt_record_take(values, "material", suggest_material(editor->committed, fields, inputs));
    return values;
}

void bt_suggest_for_inputs(const BtEditor *editor, const BtOperation *operation, const BtProjection *view,
                           BtRecord **suggested, BtRecord *fields)
{
    g_autoptr(BtRecord) before = *suggested;
    *suggested = suggest_all(editor, operation, view, fields);
    for (int i = 0; i < bt_schema_count(&operation->schema); i++) {
        const BtParam *param = bt_schema_param(&operation->schema, i);
        const BtValue *value = bt_record_value(*suggested, param->name);
        if (param->input == BT_INPUT_NONE &&
            bt_value_equal(bt_record_value(fields, param->name), bt_record_value(before, param->name)))
            bt_record_take(fields, param->name, value ? bt_value_ref(value) : NULL);
    }
}
