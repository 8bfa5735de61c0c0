#include "view/drawing.h"

#include "view/grid.h"

/* Sizes in pixels. On paper, each is this many millimetres. */
#define ON_PAPER 0.24
#define TEXT_SIZE 12
#define TEXT_OFFSET 5
#define POINT_SIZE 5
#define LEAST_GRID_STEP 14

typedef enum {
    LAYER_GRID,
    LAYER_MAJOR_GRID,
    LAYER_AXIS,
    LAYER_ISOCURVE,
    LAYER_EDGE,
    LAYER_CURVE,
    LAYER_NET,
    LAYER_POINT,
    LAYER_FRAME,
} Layer;

typedef struct {
    BtDrawing *drawing;
    const BtSheet *sheet;
    BtLens lens;
    double pixel; /* in the page's units */
} Drafter;

/* Makes a stroke of the steps that have been added since the last. */
static void end_stroke(const Drafter *drafter, Layer layer, const char *id)
{
    static const BtStroke kinds[] = {
        [LAYER_GRID] = {.kind = "grid", .ink = {0.75, 0.1}},
        [LAYER_MAJOR_GRID] = {.kind = "grid", .ink = {0.75, 0.22}},
        [LAYER_AXIS] = {.kind = "axis", .ink = {1, 0.55}},
        [LAYER_ISOCURVE] = {.kind = "isocurve", .ink = {0.75, 0.55}},
        [LAYER_EDGE] = {.kind = "edge", .ink = {1.5, 1}},
        [LAYER_CURVE] = {.kind = "curve", .ink = {1.5, 1}},
        [LAYER_NET] = {.kind = "net", .ink = {1, 0.65, .dash = 3}},
        [LAYER_POINT] = {.kind = "point", .ink = {1, 1, .hollow = true}},
        [LAYER_FRAME] = {.kind = "frame", .ink = {1, 1}},
    };
    GArray *strokes = drafter->drawing->strokes;
    const BtStroke *last = strokes->len > 0 ? &g_array_index(strokes, BtStroke, strokes->len - 1) : NULL;
    BtStroke stroke = kinds[layer];
    stroke.id = id;
    stroke.ink.width *= drafter->pixel;
    stroke.ink.dash *= drafter->pixel;
    stroke.first = last ? last->first + last->count : 0;
    stroke.count = drafter->drawing->steps->len - stroke.first;
    if (stroke.count > 0)
        g_array_append_val(strokes, stroke);
}

static void add_rect(const Drafter *drafter, BtRect rect)
{
    const BtStep steps[] = {
        {BT_STEP_MOVE, .to = rect.min},  {BT_STEP_LINE, .to = {rect.max.x, rect.min.y}},
        {BT_STEP_LINE, .to = rect.max},  {BT_STEP_LINE, .to = {rect.min.x, rect.max.y}},
        {BT_STEP_CLOSE, .to = rect.min},
    };
    g_array_append_vals(drafter->drawing->steps, steps, G_N_ELEMENTS(steps));
}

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
static void add_grid(const Drafter *drafter, Layer layer)
{
    BtVec2 scale = drafter->lens.scale;
    BtGridSpacing spacing = bt_grid_spacing(LEAST_GRID_STEP * drafter->pixel / MIN(scale.x, scale.y));
    for (int upright = 0; upright < 2; upright++) {
        BtInterval range = window_range(drafter, upright);
        double first = ceil(range.min / spacing.step);
        int count = (int)(floor(range.max / spacing.step) - first) + 1;
        for (int i = 0; i < count; i++)
            if ((fmod(first + i, spacing.major) == 0) == (layer == LAYER_MAJOR_GRID))
                add_rule(drafter, upright, (first + i) * spacing.step);
    }
    end_stroke(drafter, layer, NULL);
}

static void add_axes(const Drafter *drafter)
{
    for (int upright = 0; upright < 2; upright++) {
        BtInterval range = window_range(drafter, upright);
        if (range.min <= 0 && range.max >= 0)
            add_rule(drafter, upright, 0);
    }
    end_stroke(drafter, LAYER_AXIS, NULL);
}

static void add_marks(const Drafter *drafter, const BtDisplayList *list, BtStyle style, Layer layer,
                      const char *id)
{
    for (guint i = 0; i < list->marks->len; i++) {
        const BtMark *mark = &g_array_index(list->marks, BtMark, i);
        if (mark->style != style)
            continue;
        if (mark->kind == BT_MARK_CURVE)
            bt_path_add_curve(drafter->drawing->steps, &drafter->lens, mark->curve);
        else if (mark->kind == BT_MARK_POLYLINE)
            bt_path_add_polyline(drafter->drawing->steps, &drafter->lens, bt_display_list_points(list, mark),
                                 mark->count);
        end_stroke(drafter, layer, id);
    }
}

static void add_points(const Drafter *drafter, const BtResult *result)
{
    BtVec2 place, size = {POINT_SIZE * drafter->pixel, POINT_SIZE * drafter->pixel};
    for (int i = 0; result->handles && i < result->handles->count; i++) {
        if (bt_lens_place(&drafter->lens, bt_value_vectors(result->handles)[i], &place)) {
            add_rect(drafter, bt_rect_about(place, size));
            end_stroke(drafter, LAYER_POINT, result->object->id);
        }
    }
}

/* Beside the highest end of the steps from `first` on. */
static void add_name(const Drafter *drafter, const char *id, guint first)
{
    const GArray *steps = drafter->drawing->steps;
    if (first == steps->len)
        return;
    BtVec2 top = g_array_index(steps, BtStep, first).to;
    for (guint i = first; i < steps->len; i++)
        if (g_array_index(steps, BtStep, i).to.y < top.y)
            top = g_array_index(steps, BtStep, i).to;
    double offset = TEXT_OFFSET * drafter->pixel, size = drafter->drawing->text_size;
    BtCaption caption = {id, {top.x + offset, MAX(top.y - offset, drafter->lens.clip.min.y + size)}};
    g_array_append_val(drafter->drawing->captions, caption);
}

static bool is_drawn(const BtItem *item)
{
    return !item->hidden && item->result->n_shapes > 0 && item->result->shapes[0].kind != BT_SHAPE_PLANE;
}

static void add_object(const Drafter *drafter, const BtResult *result, BtWireCache *wires)
{
    static const BtWireStyles styles = {BT_STYLE_CURVE, BT_STYLE_EDGE, BT_STYLE_ISOCURVE};
    const bool *shows = drafter->sheet->shows;
    const char *id = result->object->id;
    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_wires_add(wires, list, result, styles, &drafter->lens.projection);
    guint first = drafter->drawing->steps->len;
    if (shows[BT_SHOW_ISOCURVES])
        add_marks(drafter, list, styles.isocurve, LAYER_ISOCURVE, id);
    add_marks(drafter, list, styles.edge, LAYER_EDGE, id);
    add_marks(drafter, list, styles.curve, LAYER_CURVE, id);
    if (shows[BT_SHOW_NAMES])
        add_name(drafter, id, first);
    if (shows[BT_SHOW_NET]) {
        bt_wires_add_net(list, result);
        add_marks(drafter, list, BT_STYLE_NET, LAYER_NET, id);
    }
    if (shows[BT_SHOW_POINTS])
        add_points(drafter, result);
}

BtDrawing *bt_drawing_new(const BtScene *scene, const BtSheet *sheet, BtWireCache *wires)
{
    BtDrawing *drawing = g_new(BtDrawing, 1);
    const Drafter drafter = {drawing, sheet, bt_lens_new(sheet), sheet->page.is_paper ? ON_PAPER : 1};
    *drawing = (BtDrawing){
        .scene = bt_scene_ref(scene),
        .page = sheet->page,
        .strokes = g_array_new(FALSE, FALSE, sizeof(BtStroke)),
        .steps = g_array_new(FALSE, FALSE, sizeof(BtStep)),
        .captions = g_array_new(FALSE, FALSE, sizeof(BtCaption)),
        .text_size = TEXT_SIZE * drafter.pixel,
    };
    if (sheet->shows[BT_SHOW_GRID]) {
        add_grid(&drafter, LAYER_GRID);
        add_grid(&drafter, LAYER_MAJOR_GRID);
    }
    if (sheet->shows[BT_SHOW_AXES])
        add_axes(&drafter);
    for (int i = 0; i < scene->n_items; i++)
        if (is_drawn(&scene->items[i]))
            add_object(&drafter, scene->items[i].result, wires);
    if (sheet->shows[BT_SHOW_FRAME]) {
        add_rect(&drafter, drafter.lens.clip);
        end_stroke(&drafter, LAYER_FRAME, NULL);
    }
    return drawing;
}

void bt_drawing_free(BtDrawing *drawing)
{
    bt_scene_unref(drawing->scene);
    g_array_unref(drawing->strokes);
    g_array_unref(drawing->steps);
    g_array_unref(drawing->captions);
    g_free(drawing);
}
