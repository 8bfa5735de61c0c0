/* Where the grips of each kind of parameter stand. */
#include "model/inputs.h"
#include "model/match-types.h"
#include "tools/grips.h"
#include "tools/input-list.h"
#include "tools/lineage.h"

/* In pixels: clear of the shape, and of the box of handles round it. */
#define CLEARANCE 44.0
#define LONG_CLEARANCE 64.0 /* past the handle that rotates, too */
#define FAR_CLEARANCE 128.0 /* from the middle of a shape: past the arrows that move it */
#define KNOB_CLEARANCE 20.0
#define LEAST_CLEARANCE 12.0
#define MOST_SCALE 50.0 /* a larger one would be outside any pane */
/* The sine of the least angle between a slide and the line of sight. */
#define LEAST_SLANT 0.2

/* Places and ways are the parameters' own until add() maps them. */
typedef struct {
    BtGrips *grips;
    const BtRecord *fields;
    BtAffine map, from_world;
    const BtScene *scene;
    BtAffine from_inputs;
    GArray *inputs; /* the BtShapes of the first parameter */
} Layout;

static const BtParam *param_of(const Layout *layout, const char *name)
{
    const BtParam *param = bt_schema_find(bt_record_schema(layout->fields), name);
    return param && (param->presence == BT_PRESENCE_DEFAULTED || bt_record_value(layout->fields, name))
               ? param
               : NULL;
}

static GArray *shapes_of(const Layout *layout, const BtParam *param)
{
    GArray *shapes = bt_input_shapes(layout->scene, layout->fields, param);
    for (guint i = 0; i < shapes->len; i++)
        bt_shape_transform(&g_array_index(shapes, BtShape, i), &layout->from_inputs);
    return shapes;
}

static double pixels_at(const Layout *layout, BtVec3 place, double count)
{
    const BtProjection *view = layout->grips->view;
    double size =
        bt_projection_pixel_size(view, bt_projection_depth(view, bt_affine_point(&layout->map, place)));
    return count * fabs(size) * bt_vec3_length(bt_affine_vector(&layout->from_world, view->right));
}

static bool is_in_pane(const Layout *layout, BtVec3 place)
{
    const BtProjection *view = layout->grips->view;
    BtVec2 pixel;
    return bt_projection_to_pixel(view, bt_affine_point(&layout->map, place), &pixel) &&
           fmin(fmin(pixel.x, view->width - pixel.x), fmin(pixel.y, view->height - pixel.y)) >= 8;
}

/* `pixels` from `place` along the unit vector `way`, or fewer if the pane ends there. */
static BtVec3 stand_off(const Layout *layout, BtVec3 place, BtVec3 way, double pixels)
{
    for (int count = (int)pixels;; count -= 4) {
        BtVec3 knob = bt_vec3_add_scaled(place, way, pixels_at(layout, place, count));
        if (count <= LEAST_CLEARANCE || is_in_pane(layout, knob))
            return knob;
    }
}

static bool shows_slide(const BtProjection *view, const BtGrip *grip)
{
    BtVec3 sight = view->parallel ? view->ahead : bt_vec3_unit(bt_vec3_sub(grip->at, view->eye));
    return bt_vec3_length(bt_vec3_cross(sight, bt_vec3_unit(grip->way))) >= LEAST_SLANT;
}

static void add(Layout *layout, const char *name, BtGrip grip)
{
    BtGrips *grips = layout->grips;
    grip.param = param_of(layout, name);
    grip.map = layout->map;
    grip.from = bt_affine_point(&layout->map, grip.from);
    grip.at = bt_affine_point(&layout->map, grip.at);
    grip.way = bt_affine_vector(&layout->map, grip.way);
    bool in_any_view =
        grip.kind == BT_GRIP_ANGLE || grip.kind == BT_GRIP_AXIS || grip.kind == BT_GRIP_FRACTION;
    if (grip.kind == BT_GRIP_ANGLE && bt_affine_determinant(&layout->map) < 0)
        grip.way = bt_vec3_scale(grip.way, -1);
    if (grip.kind == BT_GRIP_AXIS)
        grip.way = bt_vec3_unit(grip.way);
    if (grip.param && grips->count < BT_MOST_GRIPS && (in_any_view || shows_slide(grips->view, &grip)))
        grips->grips[grips->count++] = grip;
}

static void add_to_outline(Layout *layout, BtVec3 place)
{
    layout->grips->outline[layout->grips->n_outline++] = bt_affine_point(&layout->map, place);
}

/* Returns the knob's place, which is `from` if there is no such length. */
static BtVec3 add_length(Layout *layout, const char *name, int index, BtVec3 from, BtVec3 way)
{
    if (!param_of(layout, name))
        return from;
    BtVec3 at = bt_vec3_add_scaled(from, way, bt_record_number_at(layout->fields, name, index));
    add(layout, name, (BtGrip){.index = index, .kind = BT_GRIP_LENGTH, .from = from, .at = at, .way = way});
    return at;
}

/* The unit vector at right angles to `axis` that is nearest to `wish`. */
static BtVec3 across(BtVec3 axis, BtVec3 wish)
{
    wish = bt_vec3_unit(wish);
    BtVec3 rest = bt_vec3_across(wish, axis);
    return bt_vec3_length(rest) > 1e-6 ? bt_vec3_unit(rest) : bt_vec3_perpendicular(axis);
}

static BtVec3 direction_of(const Layout *layout, const char *name, BtVec3 otherwise)
{
    return param_of(layout, name) ? bt_vec3_unit(bt_record_vector(layout->fields, name)) : otherwise;
}

static void lay_out_primitive(Layout *layout, BtVec3 anchor)
{
    const BtProjection *view = layout->grips->view;
    BtVec3 axis = direction_of(layout, "axis", bt_vec3_axis(2));
    BtVec3 side = bt_vec3_cross(bt_affine_vector(&layout->from_world, view->ahead), axis);
    BtVec3 right = bt_affine_vector(&layout->from_world, view->right);
    side = across(axis, bt_vec3_length(side) > LEAST_SLANT * bt_vec3_length(right) ? side : right);
    BtVec3 rim = add_length(layout, "radius", 0, anchor, side);
    add_length(layout, "tube-radius", 0, rim, side);
    BtVec3 top = add_length(layout, "height", 0, anchor, axis);
    /* It stands off, since at nought it would hide the knob of the height. */
    if (param_of(layout, "top-radius")) {
        double reach =
            bt_record_number(layout->fields, "top-radius") + pixels_at(layout, top, KNOB_CLEARANCE);
        add(layout, "top-radius",
            (BtGrip){.kind = BT_GRIP_LENGTH,
                     .from = top,
                     .at = bt_vec3_add_scaled(top, side, reach),
                     .way = side,
                     .stands_off = true});
    }
    BtVec3 x = across(axis, direction_of(layout, "x-axis", bt_vec3_axis(0)));
    const BtVec3 edges[] = {x, bt_vec3_cross(axis, x), axis};
    for (int i = 0; i < 3; i++)
        add_length(layout, "size", i, anchor, bt_vec3_scale(edges[i], i == 1 ? -0.5 : 0.5));
}

/* The knobs keep clear of the control points, which can be dragged too. */
static void lay_out_turn(Layout *layout, const BtCurve *profile)
{
    BtVec3 origin = bt_record_vector(layout->fields, "origin");
    BtVec3 axis = bt_vec3_unit(bt_record_vector(layout->fields, "axis"));
    BtVec3 hub = origin, spoke = {0, 0, 0};
    BtInterval levels = {0, 0};
    for (int i = 0; i < profile->basis.count; i++) {
        BtVec3 offset = bt_vec3_sub(profile->points[i], origin);
        double level = bt_vec3_dot(offset, axis);
        BtVec3 out = bt_vec3_add_scaled(offset, axis, -level);
        levels = (BtInterval){fmin(levels.min, level), fmax(levels.max, level)};
        if (bt_vec3_length(out) > bt_vec3_length(spoke)) {
            spoke = out;
            hub = bt_vec3_add_scaled(origin, axis, level);
        }
    }
    BtVec3 foot =
        stand_off(layout, bt_vec3_add_scaled(origin, axis, levels.min), bt_vec3_scale(axis, -1), CLEARANCE);
    BtVec3 head = stand_off(layout, bt_vec3_add_scaled(origin, axis, levels.max), axis, LONG_CLEARANCE);
    add_to_outline(layout, foot);
    add_to_outline(layout, head);
    add(layout, "origin", (BtGrip){.kind = BT_GRIP_AXIS, .from = foot, .at = foot, .way = axis});
    add(layout, "axis", (BtGrip){.kind = BT_GRIP_DIRECTION, .from = origin, .at = head, .way = axis});
    BtAffine turn = bt_affine_rotation(hub, axis, bt_record_number(layout->fields, "angle"));
    BtVec3 start = stand_off(layout, bt_vec3_add(hub, spoke), bt_vec3_unit(spoke), CLEARANCE);
    if (bt_vec3_length(spoke) > 0)
        add(layout, "angle",
            (BtGrip){.kind = BT_GRIP_ANGLE, .from = hub, .at = bt_affine_point(&turn, start), .way = axis});
}

static void lay_out_slide(Layout *layout, const BtCurve *profile)
{
    BtInterval domain = bt_basis_domain(&profile->basis);
    BtVec3 by = bt_record_vector(layout->fields, "by");
    BtVec3 from = bt_curve_point(profile, (domain.min + domain.max) / 2);
    add(layout, "by",
        (BtGrip){.kind = BT_GRIP_VECTOR, .from = from, .at = bt_vec3_add(from, by), .way = bt_vec3_unit(by)});
}

static void lay_out_rail_end(Layout *layout)
{
    g_autoptr(GArray) rails = shapes_of(layout, param_of(layout, "rail"));
    const BtCurve *rail = rails->len > 0 ? g_array_index(rails, BtShape, 0).curve : NULL;
    if (!rail)
        return;
    double last = bt_basis_domain(&rail->basis).max;
    BtVec3 end = bt_curve_point(rail, last), ahead = bt_curve_tangent(rail, last);
    if (bt_vec3_length(ahead) == 0)
        return;
    BtVec3 up = across(ahead, bt_affine_vector(&layout->from_world, layout->grips->view->up));
    BtAffine turn = bt_affine_rotation(end, ahead, bt_record_number(layout->fields, "twist"));
    BtVec3 knob = bt_affine_point(&turn, stand_off(layout, end, up, LONG_CLEARANCE));
    add(layout, "twist", (BtGrip){.kind = BT_GRIP_ANGLE, .from = end, .at = knob, .way = ahead});
    BtVec3 unit = bt_vec3_scale(ahead, pixels_at(layout, end, CLEARANCE));
    knob = stand_off(layout, end, ahead,
                     CLEARANCE * (0.5 + fmin(bt_record_number(layout->fields, "scale"), MOST_SCALE)));
    add(layout, "scale",
        (BtGrip){.kind = BT_GRIP_LENGTH, .from = end, .at = knob, .way = unit, .stands_off = true});
}

static void lay_out_fraction(Layout *layout, const BtSurface *surface)
{
    BtDirection fixed = bt_record_choice(layout->fields, "direction"), other = fixed == BT_U ? BT_V : BT_U;
    g_autoptr(BtCurve) track =
        bt_surface_isocurve(surface, other, bt_interval_at(bt_basis_domain(&surface->basis[other]), 0.5));
    BtInterval domain = bt_basis_domain(&track->basis);
    BtGrip grip = {.kind = BT_GRIP_FRACTION};
    grip.at = bt_curve_point(track, bt_interval_at(domain, bt_record_number(layout->fields, "fraction")));
    for (int i = 0; i <= BT_GRIP_TRACK_STEPS; i++)
        grip.track[i] = bt_affine_point(
            &layout->map, bt_curve_point(track, bt_interval_at(domain, (double)i / BT_GRIP_TRACK_STEPS)));
    add(layout, "fraction", grip);
}

/* A place on the outline, off the axes where other handles stand; drawn in if the pane shows none. */
static BtVec3 find_rim(const Layout *layout, BtVec3 middle, const BtVec3 sides[2])
{
    for (int tenths = 10; tenths > 0; tenths--) {
        for (int i = 0; i < 4; i++) {
            BtVec3 out = bt_vec3_add_scaled(sides[i / 2], sides[1 - i / 2], 0.5);
            BtVec3 rim = bt_vec3_add_scaled(middle, out, (i % 2 ? -0.1 : 0.1) * tenths);
            BtVec3 way = bt_vec3_unit(bt_affine_vector(&layout->map, sides[i / 2]));
            if (is_in_pane(layout, rim) && fabs(bt_vec3_dot(way, layout->grips->view->ahead)) < 0.9)
                return rim;
        }
    }
    return bt_vec3_add(middle, sides[0]);
}

static void lay_out_plane(Layout *layout, BtBox hull)
{
    BtVec3 normal = bt_vec3_unit(bt_record_vector(layout->fields, "normal"));
    BtVec3 middle = bt_box_center(hull), extent = bt_vec3_sub(hull.max, middle);
    middle = bt_vec3_add_scaled(
        middle, normal, bt_vec3_dot(bt_vec3_sub(bt_record_vector(layout->fields, "origin"), middle), normal));
    BtVec3 sides[2] = {across(normal, bt_vec3_axis(fabs(normal.z) > 0.9 ? 0 : 2))};
    sides[1] = bt_vec3_cross(normal, sides[0]);
    for (int i = 0; i < 2; i++)
        sides[i] =
            bt_vec3_scale(sides[i], fabs(sides[i].x * extent.x) + fabs(sides[i].y * extent.y) +
                                        fabs(sides[i].z * extent.z) + pixels_at(layout, middle, CLEARANCE));
    static const BtVec2 corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}};
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++)
        add_to_outline(layout, bt_vec3_add_scaled(bt_vec3_add_scaled(middle, sides[0], corners[i].x),
                                                  sides[1], corners[i].y));
    BtVec3 rim = find_rim(layout, middle, sides);
    BtVec3 tip = stand_off(layout, middle, normal, FAR_CLEARANCE);
    add(layout, "origin", (BtGrip){.kind = BT_GRIP_PLANE, .from = rim, .at = rim, .way = normal});
    add(layout, "normal", (BtGrip){.kind = BT_GRIP_DIRECTION, .from = middle, .at = tip, .way = normal});
}

/* A wall or an offset is often thinner than its knob, which therefore stands off the surface. */
static void lay_out_depth(Layout *layout, const BtParam *param, const BtShape *shape)
{
    const BtProjection *view = layout->grips->view;
    BtVec3 right = bt_vec3_unit(bt_affine_vector(&layout->from_world, view->right));
    BtInterval us = bt_basis_domain(&shape->surface->basis[BT_U]);
    BtInterval vs = bt_basis_domain(&shape->surface->basis[BT_V]);
    BtGrip grip = {.kind = BT_GRIP_LENGTH, .stands_off = true};
    double best = -INFINITY;
    /* From the middle outward, to the place that faces right best: there the knob is beside the outline. */
    static const double shares[] = {0.5, 0.25, 0.75, 0.375, 0.625, 0.125, 0.875, 0};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(shares); i++) {
        double u = us.min + (us.max - us.min) * (i % 2 ? 0.5 : shares[i / 2]);
        double v = vs.min + (vs.max - vs.min) * (i % 2 ? shares[i / 2] : 0.5);
        BtVec3 normal = bt_vec3_scale(bt_surface_normal(shape->surface, u, v), shape->flipped ? -1 : 1);
        if (bt_vec3_dot(normal, right) > best + 0.1) {
            best = bt_vec3_dot(normal, right);
            grip.from = bt_surface_point(shape->surface, u, v);
            grip.way = normal;
        }
    }
    double reach = bt_record_number(layout->fields, param->name) + pixels_at(layout, grip.from, CLEARANCE);
    grip.at = bt_vec3_add_scaled(grip.from, grip.way, reach);
    add(layout, param->name, grip);
}

/* Each knob stands where its side's tangent leads, about at the blend's inner control points. */
static void lay_out_bulges(Layout *layout)
{
    BtVec3 middles[2], ways[2];
    for (int side = 0; side < 2; side++) {
        g_autoptr(GArray) shapes = shapes_of(layout, bt_joint_input(bt_record_schema(layout->fields), side));
        if (shapes->len != 1)
            return;
        g_autoptr(BtSurface) net = bt_shape_net_ref((const BtShape *)shapes->data);
        middles[side] = bt_brink_middle((BtBrink){net, bt_joint_edge(layout->fields, side)}, &ways[side]);
    }
    for (int side = 0; side < 2 && bt_record_choice(layout->fields, "continuity") > 0; side++) {
        BtVec3 way = bt_vec3_scale(ways[side], bt_vec3_distance(middles[0], middles[1]) / 3);
        add(layout, "bulge",
            (BtGrip){
                .index = side,
                BT_GRIP_LENGTH,
                middles[side],
                bt_vec3_add_scaled(middles[side], way, bt_record_number_at(layout->fields, "bulge", side)),
                way,
                true});
    }
}

static void lay_out_construction(Layout *layout)
{
    BtBox hull = bt_box_empty();
    for (guint i = 0; i < layout->inputs->len; i++)
        hull = bt_box_union(hull, bt_shape_hull(&g_array_index(layout->inputs, BtShape, i)));
    const BtShape *first = &g_array_index(layout->inputs, BtShape, 0);
    const BtParam *depth = param_of(layout, "thickness") ?: param_of(layout, "distance");
    if (bt_box_is_empty(hull))
        return;
    if (first->curve && param_of(layout, "axis"))
        lay_out_turn(layout, first->curve);
    else if (param_of(layout, "bulge"))
        lay_out_bulges(layout);
    else if (param_of(layout, "rail"))
        lay_out_rail_end(layout);
    else if (first->surface && param_of(layout, "fraction"))
        lay_out_fraction(layout, first->surface);
    else if (first->curve && param_of(layout, "by"))
        lay_out_slide(layout, first->curve);
    else if (first->surface && depth)
        lay_out_depth(layout, depth, first);
    else if (param_of(layout, "origin") && param_of(layout, "normal") && !param_of(layout, "curves"))
        lay_out_plane(layout, hull);
}

BtGrips bt_grips(const BtScene *scene, const BtRecord *fields, const BtResult *result,
                 const BtProjection *view)
{
    BtGrips grips = {fields, view};
    Layout layout = {&grips, fields, result ? bt_result_parameter_map(result) : bt_affine_identity(),
                     .scene = scene, .from_inputs = bt_affine_identity()};
    const BtSchema *schema = bt_record_schema(fields);
    if (schema->n_params == 0 || !bt_affine_invert(&layout.map, &layout.from_world))
        return grips;
    /* The construction's own transform moves its result away from the inputs, and the grips go with it. */
    if (result) {
        BtAffine seen = bt_result_input_map(result);
        bt_affine_invert(&seen, &layout.from_inputs);
    }
    g_autoptr(GArray) inputs = shapes_of(&layout, &schema->params[0]);
    layout.inputs = inputs;
    const BtParam *anchor = param_of(&layout, "center") ?: param_of(&layout, "base");
    if (inputs->len > 0)
        lay_out_construction(&layout);
    else if (anchor)
        lay_out_primitive(&layout, bt_record_vector(fields, anchor->name));
    return grips;
}

bool bt_fields_have_grips(const BtRecord *fields)
{
    static const char *const names[] = {"center",   "base",      "axis",     "by",     "rail",
                                        "fraction", "thickness", "distance", "normal", "bulge"};
    const Layout layout = {.fields = fields};
    for (guint i = 0; i < G_N_ELEMENTS(names) && !param_of(&layout, "curves"); i++)
        if (param_of(&layout, names[i]))
            return true;
    return false;
}
