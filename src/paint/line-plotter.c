#include "paint/line-plotter.h"

#define CLIP_MARGIN 8 /* logical pixels, more than any pen's reach */
/* A line clears a surface whose depth grows by this many pixels for each pixel across the picture. */
#define SURFACE_SLOPE 3
/* On a plane the slope is known, and is followed up to this. */
#define MAX_PLANE_SLOPE 64
#define DEPTH_ROUNDING 4e-7
#define FADE_STEPS 32 /* across the grid */

/* A plane that lines may lie in. */
typedef struct {
    BtVec3 origin, normal;
    double slope; /* remoteness per pixel */
} Floor;

/* The largest disc within the grid's lines. */
typedef struct {
    BtVec3 center, normal;
    double radius; /* 0 with no grid */
} Disc;

typedef struct {
    BtLinePlot *plot;
    const BtFramePass *pass;
    BtFrustum frustum;
    GArray *floors;
    Disc grid;
    /* Of the mark being drawn: */
    const BtPen *pen;
    double floor_slope;
} Plotter;

BtLinePlot *bt_line_plot_new(void)
{
    BtLinePlot *plot = g_new(BtLinePlot, 1);
    *plot = (BtLinePlot){g_array_new(FALSE, FALSE, sizeof(BtLineRun)),
                         g_array_new(FALSE, FALSE, sizeof(BtRibbonPoint)), bt_polyline_cache_new()};
    return plot;
}

void bt_line_plot_free(BtLinePlot *plot)
{
    g_array_unref(plot->runs);
    g_array_unref(plot->points);
    bt_polyline_cache_free(plot->polylines);
    g_free(plot);
}

static bool is_grid(BtStyle style)
{
    return style == BT_STYLE_GRID || style == BT_STYLE_GRID_MAJOR;
}

static bool is_axis(BtStyle style)
{
    return style == BT_STYLE_AXIS_X || style == BT_STYLE_AXIS_Y || style == BT_STYLE_AXIS_Z;
}

static Disc find_grid(const BtDisplayList *list)
{
    BtBox box = bt_box_empty();
    for (guint i = 0; i < list->marks->len; i++) {
        const BtMark *mark = &g_array_index(list->marks, BtMark, i);
        if (mark->kind == BT_MARK_POLYLINE && is_grid(mark->style))
            box = bt_box_union(box, bt_box_of_points(bt_display_list_points(list, mark), mark->count));
    }
    if (bt_box_is_empty(box))
        return (Disc){0};
    BtVec3 size = bt_vec3_sub(box.max, box.min);
    int flat = 2;
    for (int axis = 0; axis < 2; axis++)
        if (bt_vec3_get(size, axis) < bt_vec3_get(size, flat))
            flat = axis;
    double narrower = fmin(bt_vec3_get(size, (flat + 1) % 3), bt_vec3_get(size, (flat + 2) % 3));
    return (Disc){bt_box_center(box), bt_vec3_axis(flat), narrower / 2};
}

static void add_floor(Plotter *plotter, BtVec3 origin, BtVec3 normal)
{
    BtDepthRamp ramp;
    if (bt_depth_ramp_init(&ramp, &plotter->frustum.projection, origin, normal)) {
        Floor floor = {origin, normal, hypot(ramp.slope.x, ramp.slope.y)};
        g_array_append_val(plotter->floors, floor);
    }
}

/* The steepest slope of the floors that the points lie in, or 0. */
static double floor_slope(const Plotter *plotter, const BtVec3 *points, int count)
{
    double slope = 0, tolerance = 1e-9 * bt_vec3_distance(points[0], plotter->frustum.projection.eye);
    for (guint f = 0; f < plotter->floors->len; f++) {
        const Floor *floor = &g_array_index(plotter->floors, Floor, f);
        int i = 0;
        while (i < count &&
               fabs(bt_vec3_dot(floor->normal, bt_vec3_sub(points[i], floor->origin))) <= tolerance)
            i++;
        if (i == count)
            slope = fmax(slope, floor->slope);
    }
    return slope;
}

/* The points that belong to no run yet. */
static guint count_loose(const BtLinePlot *plot)
{
    const BtLineRun *last =
        plot->runs->len > 0 ? &g_array_index(plot->runs, BtLineRun, plot->runs->len - 1) : NULL;
    return plot->points->len - (last ? last->first + last->count : 0);
}

static void end_run(const Plotter *plotter)
{
    BtLinePlot *plot = plotter->plot;
    BtLineRun run = {plotter->pen, plot->points->len - count_loose(plot), count_loose(plot)};
    if (run.count > 1)
        g_array_append_val(plot->runs, run);
    else
        g_array_set_size(plot->points, run.first);
}

static void extend_run(const Plotter *plotter, BtVec3 point, double opacity)
{
    const BtProjection *projection = &plotter->frustum.projection;
    GArray *run = plotter->plot->points;
    BtRibbonPoint next = {.opacity = opacity};
    if (!bt_projection_to_pixel(projection, point, &next.pixel))
        return;
    if (count_loose(plotter->plot) > 0 &&
        bt_vec2_distance(g_array_index(run, BtRibbonPoint, run->len - 1).pixel, next.pixel) < 0.01)
        return;

    double remoteness = bt_remoteness(projection, bt_projection_depth(projection, point));
    double pixel_deep = projection->parallel ? projection->pixel : -remoteness * projection->pixel;
    double slope = CLAMP(plotter->floor_slope, SURFACE_SLOPE * pixel_deep, MAX_PLANE_SLOPE * pixel_deep);
    /* The half pixel is for the spread of the samples and the deviation of the mesh. */
    double lift = slope * (bt_ribbon_reach(plotter->pen, plotter->pass->frame->scale) + 0.5);
    BtInterval range = plotter->pass->range;
    next.depth = (remoteness - lift - range.min) / (range.max - range.min) - DEPTH_ROUNDING;
    g_array_append_val(run, next);
}

/* Continues from the last segment, unless that ended the run. */
static void plot_segment(const Plotter *plotter, BtVec3 from, BtVec3 to, BtInterval opacity)
{
    BtInterval inside = bt_frustum_clip(&plotter->frustum, from, to);
    if (inside.min <= inside.max) {
        if (count_loose(plotter->plot) == 0)
            extend_run(plotter, bt_vec3_lerp(from, to, inside.min), bt_interval_at(opacity, inside.min));
        extend_run(plotter, bt_vec3_lerp(from, to, inside.max), bt_interval_at(opacity, inside.max));
    }
    if (inside.max < 1)
        end_run(plotter);
}

/* Grid lines also fade where they are seen so flat that they would crowd together. */
static double fade(const Plotter *plotter, BtStyle style, BtVec3 point)
{
    const BtProjection *projection = &plotter->frustum.projection;
    const Disc *grid = &plotter->grid;
    double opacity = bt_smoothstep(grid->radius, grid->radius / 4, bt_vec3_distance(point, grid->center));
    if (!is_grid(style))
        return opacity;
    BtVec3 sight =
        projection->parallel ? projection->ahead : bt_vec3_unit(bt_vec3_sub(point, projection->eye));
    return opacity *
           bt_smoothstep(0, style == BT_STYLE_GRID ? 0.35 : 0.12, fabs(bt_vec3_dot(sight, grid->normal)));
}

static void plot_fading_segment(const Plotter *plotter, BtStyle style, BtVec3 from, BtVec3 to)
{
    /* Only the stretch beside the disc can show. */
    const Disc *grid = &plotter->grid;
    BtRay line = {from, bt_vec3_unit(bt_vec3_sub(to, from))};
    double nearest = bt_vec3_dot(bt_vec3_sub(grid->center, from), line.direction);
    BtInterval stretch = {fmax(nearest - grid->radius, 0),
                          fmin(nearest + grid->radius, bt_vec3_distance(from, to))};
    if (stretch.min >= stretch.max)
        return;

    BtVec3 start = bt_ray_at(line, stretch.min);
    BtInterval opacity = {.max = fade(plotter, style, start)};
    for (int i = 1; i <= FADE_STEPS; i++) {
        BtVec3 end = bt_ray_at(line, bt_interval_at(stretch, (double)i / FADE_STEPS));
        opacity = (BtInterval){opacity.max, fade(plotter, style, end)};
        if (opacity.min > 0 || opacity.max > 0)
            plot_segment(plotter, start, end, opacity);
        else
            end_run(plotter);
        start = end;
    }
    end_run(plotter);
}

static void plot_polyline(Plotter *plotter, BtStyle style, const BtVec3 *points, int count)
{
    if (count < 2)
        return;
    plotter->pen = &plotter->pass->theme->pens[style];
    plotter->floor_slope = floor_slope(plotter, points, count);
    bool fades = plotter->grid.radius > 0 && (is_grid(style) || is_axis(style));
    for (int i = 1; i < count; i++) {
        if (fades)
            plot_fading_segment(plotter, style, points[i - 1], points[i]);
        else
            plot_segment(plotter, points[i - 1], points[i], (BtInterval){1, 1});
    }
    end_run(plotter);
}

static void plot_list(BtLinePlot *plot, const BtFramePass *pass, const BtDisplayList *list)
{
    g_autoptr(GArray) floors = g_array_new(FALSE, FALSE, sizeof(Floor));
    Plotter plotter = {
        .plot = plot,
        .pass = pass,
        .frustum =
            bt_frustum_new(&pass->frame->projection, pass->frustum.region, CLIP_MARGIN * pass->frame->scale),
        .floors = floors,
        .grid = find_grid(list),
    };
    if (plotter.grid.radius > 0)
        add_floor(&plotter, plotter.grid.center, plotter.grid.normal);
    for (guint i = 0; i < pass->planes->len; i++) {
        const BtShape *plane = g_array_index(pass->planes, BtSeenPlane, i).shape;
        add_floor(&plotter, plane->origin, plane->normal);
    }

    for (guint i = 0; i < list->marks->len && !g_cancellable_is_cancelled(pass->frame->cancellable); i++) {
        const BtMark *mark = &g_array_index(list->marks, BtMark, i);
        if (mark->kind == BT_MARK_POLYLINE) {
            plot_polyline(&plotter, mark->style, bt_display_list_points(list, mark), mark->count);
        } else if (mark->kind == BT_MARK_CURVE && bt_frustum_meets(&plotter.frustum, mark->curve->hull)) {
            int count = 0;
            const BtVec3 *points = bt_polyline_cache_get(plot->polylines, mark->curve, &plotter.frustum,
                                                         pass->frame->coarse, &count);
            plot_polyline(&plotter, mark->style, points, count);
        }
    }
}

void bt_line_plot_update(BtLinePlot *plot, const BtFramePass *pass)
{
    g_array_set_size(plot->runs, 0);
    g_array_set_size(plot->points, 0);
    if (pass->frame->lines)
        plot_list(plot, pass, pass->frame->lines);
    if (!g_cancellable_is_cancelled(pass->frame->cancellable))
        bt_polyline_cache_sweep(plot->polylines);
}
