#include "view/drafting.h"

#include "view/grid.h"
#include "view/scan.h"

/* In pixels. */
#define TEXT_OFFSET 5
#define POINT_SIZE 5
#define LEAST_GRID_STEP 14

typedef struct {
    BtDrawing *drawing;
    const BtSheet *sheet;
    BtLens lens;
} Drafter;

/* The line across the window on which its x, or else its y, has this value. */
static void add_rule(const Drafter *drafter, bool upright, double value)
{
    BtMapping mapping = bt_sheet_mapping(drafter->sheet);
    BtVec2 at = bt_mapping_to_device(&mapping, bt_vec2(value, value));
    BtRect frame = drafter->lens.clip;
    const BtStep steps[] = {
        {BT_STEP_MOVE, .to = upright ? bt_vec2(at.x, frame.min.y) : bt_vec2(frame.min.x, at.y)},
        {BT_STEP_LINE, .to = upright ? bt_vec2(at.x, frame.max.y) : bt_vec2(frame.max.x, at.y)},
    };
    g_array_append_vals(drafter->drawing->steps, steps, G_N_ELEMENTS(steps));
}

static BtInterval window_range(const Drafter *drafter, bool of_x)
{
    const BtWindow *window = &drafter->sheet->view.window;
    return of_x ? (BtInterval){window->left, window->right} : (BtInterval){window->bottom, window->top};
}

/* Its cells are square in the world, so a stretch shows in them. */
static void add_grid(const Drafter *drafter, bool major)
{
    BtVec2 scale = drafter->lens.scale;
    BtGridSpacing spacing =
        bt_grid_spacing(LEAST_GRID_STEP * drafter->drawing->pixel / MIN(scale.x, scale.y));
    for (int upright = 0; upright < 2; upright++) {
        BtInterval range = window_range(drafter, upright);
        double first = ceil(range.min / spacing.step);
        int count = (int)(floor(range.max / spacing.step) - first) + 1;
        for (int i = 0; i < count; i++)
            if ((fmod(first + i, spacing.major) == 0) == major)
                add_rule(drafter, upright, (first + i) * spacing.step);
    }
    bt_drawing_end_stroke(drafter->drawing, "grid", (BtInk){0.75, major ? 0.22 : 0.1}, NULL);
}

void bt_draft_backing(BtDrawing *drawing, const BtSheet *sheet)
{
    const Drafter drafter = {drawing, sheet, bt_lens_new(sheet)};
    for (int major = 0; major < 2 && sheet->shows[BT_SHOW_GRID]; major++)
        add_grid(&drafter, major);
    for (int upright = 0; upright < 2 && sheet->shows[BT_SHOW_AXES]; upright++) {
        BtInterval range = window_range(&drafter, upright);
        if (range.min <= 0 && range.max >= 0)
            add_rule(&drafter, upright, 0);
    }
    bt_drawing_end_stroke(drawing, "axis", (BtInk){1, 0.55}, NULL);
}

void bt_draft_frame(BtDrawing *drawing, const BtSheet *sheet)
{
    if (sheet->shows[BT_SHOW_FRAME])
        bt_drawing_add_rect(drawing, bt_lens_new(sheet).clip);
    bt_drawing_end_stroke(drawing, "frame", (BtInk){1, 1}, NULL);
}

static void add_fill(const Drafter *drafter, const BtScene *scene)
{
    g_autoptr(GPtrArray) outlines = bt_scene_outlines(scene, &drafter->lens);
    for (guint i = 0; i < outlines->len; i++) {
        const GArray *outline = outlines->pdata[i];
        bt_drawing_add_polygon(drafter->drawing, (const BtVec2 *)outline->data, outline->len);
    }
    BtInside inside = drafter->sheet->scan.rule == BT_FILL_EVEN_ODD ? BT_INSIDE_EVEN_ODD : BT_INSIDE_NON_ZERO;
    bt_drawing_end_stroke(drafter->drawing, "fill", (BtInk){.darkness = 1, .inside = inside}, NULL);
}

static void add_pixels(const Drafter *drafter, const BtScene *scene, const GArray *lines)
{
    g_auto(BtScan) scan = bt_scan(drafter->sheet, scene, lines);
    bt_scan_fill_rows(&scan, scan.coverage.height);
    for (guint i = 0; i < scan.lines->len; i++)
        bt_scan_draw_line(&scan, i, G_MAXINT);
    g_autoptr(GArray) runs = bt_coverage_runs(&scan.coverage);
    for (guint i = 0; i < runs->len; i++) {
        const BtPixelRun *run = &g_array_index(runs, BtPixelRun, i);
        bt_drawing_add_rect(drafter->drawing,
                            (BtRect){{run->span.from, run->row}, {run->span.to, run->row + 1}});
        if (i + 1 == runs->len || run[1].value != run->value)
            bt_drawing_end_stroke(drafter->drawing, "pixels",
                                  (BtInk){.darkness = run->value / 255.0, .inside = BT_INSIDE_NON_ZERO},
                                  NULL);
    }
}

static void add_line(const Drafter *drafter, const BtSceneLine *line, const char *id)
{
    static const BtDrawnStroke kinds[] = {
        [BT_LINE_HIDDEN] = {.kind = "hidden", .ink = {1, 0.75, .dash = 4}},
        [BT_LINE_ISOCURVE] = {.kind = "isocurve", .ink = {0.75, 0.55}},
        [BT_LINE_EDGE] = {.kind = "edge", .ink = {1.5, 1}},
        [BT_LINE_SILHOUETTE] = {.kind = "silhouette", .ink = {1.5, 1}},
        [BT_LINE_CURVE] = {.kind = "curve", .ink = {1.5, 1}},
    };
    bt_path_add_curve(drafter->drawing->steps, &drafter->lens, line->curve);
    bt_drawing_end_stroke(drafter->drawing, kinds[line->kind].kind, kinds[line->kind].ink, id);
}

static void add_net(const Drafter *drafter, const BtResult *result)
{
    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_wires_add_net(list, result);
    for (guint i = 0; i < list->marks->len; i++) {
        const BtMark *mark = &g_array_index(list->marks, BtMark, i);
        bt_path_add_polyline(drafter->drawing->steps, &drafter->lens, bt_display_list_points(list, mark),
                             mark->count);
        bt_drawing_end_stroke(drafter->drawing, "net", (BtInk){1, 0.65, .dash = 3}, result->object->id);
    }
}

static void add_points(const Drafter *drafter, const BtResult *result)
{
    double side = POINT_SIZE * drafter->drawing->pixel;
    BtVec2 place;
    for (int i = 0; result->handles && i < result->handles->count; i++) {
        if (bt_lens_place(&drafter->lens, bt_value_vectors(result->handles)[i], &place)) {
            bt_drawing_add_rect(drafter->drawing, bt_rect_about(place, bt_vec2(side, side)));
            bt_drawing_end_stroke(drafter->drawing, "point", (BtInk){1, 1, .inside = BT_INSIDE_PAPER},
                                  result->object->id);
        }
    }
}

/* Beside the highest end of the pieces of its lines. */
static void add_name(const Drafter *drafter, const char *id, const BtSceneLine *lines, guint count)
{
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(BtStep));
    for (guint i = 0; i < count; i++)
        bt_path_add_curve(steps, &drafter->lens, lines[i].curve);
    if (steps->len == 0)
        return;
    BtVec2 top = g_array_index(steps, BtStep, 0).to;
    for (guint i = 1; i < steps->len; i++)
        if (g_array_index(steps, BtStep, i).to.y < top.y)
            top = g_array_index(steps, BtStep, i).to;
    double offset = TEXT_OFFSET * drafter->drawing->pixel, size = drafter->drawing->text_size;
    bt_drawing_add_caption(
        drafter->drawing,
        (BtCaption){id, {top.x + offset, MAX(top.y - offset, drafter->lens.clip.min.y + size)}});
}

void bt_draft_model(BtDrawing *drawing, const BtSheet *sheet, const BtScene *scene, const GArray *lines)
{
    const Drafter drafter = {drawing, sheet, bt_lens_new(sheet)};
    if (sheet->is_raster)
        add_pixels(&drafter, scene, lines);
    else if (sheet->scan.fills)
        add_fill(&drafter, scene);

    const BtSceneLine *all = (const BtSceneLine *)lines->data;
    guint next = 0;
    for (int i = 0; i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        guint first = next;
        for (; next < lines->len && all[next].item == i; next++)
            if (!sheet->is_raster)
                add_line(&drafter, &all[next], result->object->id);
        if (!scene->items[i].hidden && bt_result_points(result))
            add_points(&drafter, result);
        if (scene->items[i].hidden || result->n_shapes == 0 || result->shapes[0].kind == BT_SHAPE_PLANE)
            continue;
        if (sheet->shows[BT_SHOW_NAMES] && next > first)
            add_name(&drafter, result->object->id, all + first, next - first);
        if (sheet->shows[BT_SHOW_NET])
            add_net(&drafter, result);
        if (sheet->shows[BT_SHOW_POINTS])
            add_points(&drafter, result);
    }
}
