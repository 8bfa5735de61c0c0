#include "view/sign-strokes.h"

#include "view/screen-path.h"

/* In pixels. */
#define DASH 4
#define HEAD_LENGTH 9
#define HEAD_WIDTH 3.5
#define TAG_GAP 6
#define HULL_OPACITY 0.16
/* Of a quarter circle's radius. */
#define HANDLE 0.5523

typedef struct {
    BtDrawing *drawing;
    const BtLens *lens;
    const BtTheme *theme;
    GArray *taken; /* BtRect, by tags */
} Drafter;

static BtColor color_of(const Drafter *drafter, BtSignBrush brush)
{
    return bt_color_faded(bt_hue_color(drafter->theme, brush.hue), MAX(1 - brush.fade, 1.0 / 256));
}

static void end_line(const Drafter *drafter, BtSignBrush brush, BtInside inside)
{
    bt_drawing_end_stroke(drafter->drawing, "figure",
                          (BtInk){brush.size, 1, brush.dashed ? DASH : 0, inside, color_of(drafter, brush)},
                          NULL);
}

static void end_area(const Drafter *drafter, BtSignBrush brush)
{
    brush.size = 0;
    end_line(drafter, brush, BT_INSIDE_NON_ZERO);
}

/* Takes over the polygon. */
static void add_polygon(const Drafter *drafter, GArray *polygon)
{
    bt_drawing_add_polygon(drafter->drawing, (const BtVec2 *)polygon->data, polygon->len);
    g_array_unref(polygon);
}

static void add_circles(const Drafter *drafter, const BtVec3 *points, int count, double diameter)
{
    for (int i = 0; i < count; i++) {
        BtVec2 center, out = {diameter * drafter->drawing->pixel / 2, 0};
        if (!bt_lens_place(drafter->lens, points[i], &center))
            continue;
        BtStep steps[6] = {{BT_STEP_MOVE, .to = bt_vec2_add(center, out)}};
        for (int k = 1; k <= 4; k++) {
            BtVec2 next = {-out.y, out.x}, to = bt_vec2_add(center, next);
            steps[k] = (BtStep){BT_STEP_CUBIC,
                                {bt_vec2_add(steps[k - 1].to, bt_vec2_scale(next, HANDLE)),
                                 bt_vec2_add(to, bt_vec2_scale(out, HANDLE))},
                                to};
            out = next;
        }
        steps[5] = (BtStep){BT_STEP_CLOSE, .to = steps[0].to};
        g_array_append_vals(drafter->drawing->steps, steps, G_N_ELEMENTS(steps));
    }
}

/* The way in which a line from one point through another goes on in the picture; zero if it is seen end on.
 */
static BtVec2 heading(const Drafter *drafter, BtVec3 from, BtVec3 through)
{
    BtVec4 a = bt_lens_map(drafter->lens, bt_vec4_weigh(from, 1)),
           b = bt_lens_map(drafter->lens, bt_vec4_weigh(through, 1));
    BtVec2 way = {b.x * a.w - a.x * b.w, b.y * a.w - a.y * b.w};
    double length = hypot(way.x, way.y);
    return bt_vec2_scale(way, length > 1e-3 * fabs(a.w * b.w) ? 1 / length : 0);
}

/* No font is at hand, so this is a guess that errs on the wide side. */
static BtVec2 text_size(const BtDrawing *drawing, const char *text)
{
    double width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        width += g_unichar_iswide(character)                                               ? 1
                 : g_unichar_type(character) == G_UNICODE_OTHER_NUMBER || character == ' ' ? 0.42
                                                                                           : 0.64;
    }
    return bt_vec2(width * drawing->text_size, 1.1 * drawing->text_size);
}

static bool is_free(const Drafter *drafter, BtRect box)
{
    for (guint i = 0; i < drafter->taken->len; i++)
        if (bt_rect_overlaps(box, g_array_index(drafter->taken, BtRect, i)))
            return false;
    return true;
}

/* A tag that the page's edge would cut is slid back in. */
static BtVec2 onto_page(const BtDrawing *drawing, BtVec2 middle, BtVec2 size)
{
    return bt_vec2(fmax(fmin(middle.x, drawing->page.size.x - size.x / 2), size.x / 2),
                   fmax(fmin(middle.y, drawing->page.size.y - size.y / 2), size.y / 2));
}

static void add_tag(const Drafter *drafter, const BtSign *sign, BtVec3 at, BtVec3 away_from)
{
    static const double turns[] = {0, 50, -50, 100, -100, 180};
    BtDrawing *drawing = drafter->drawing;
    BtVec2 place, size = text_size(drawing, sign->text), way = heading(drafter, away_from, at);
    if (!bt_lens_place(drafter->lens, at, &place))
        return;
    bool is_centred = bt_vec3_equal(at, away_from);
    double angle = way.x == 0 && way.y == 0 ? -G_PI / 4 : atan2(way.y, way.x), gap = TAG_GAP * drawing->pixel;
    for (guint i = 0; i < (is_centred ? 1 : G_N_ELEMENTS(turns)); i++) {
        double turned = angle + bt_radians(turns[i]);
        BtVec2 beside = {place.x + cos(turned) * (gap + size.x / 2),
                         place.y + sin(turned) * (gap + size.y / 2)},
               middle = is_centred ? place : onto_page(drawing, beside, size);
        BtRect box = bt_rect_about(middle, size);
        if (is_free(drafter, box)) {
            g_array_append_val(drafter->taken, box);
            bt_drawing_add_caption(drawing, (BtCaption){sign->text,
                                                        {middle.x, middle.y + 0.35 * drawing->text_size},
                                                        true,
                                                        bt_hue_color(drafter->theme, sign->brush.hue)});
            return;
        }
    }
}

static void add_arrow(const Drafter *drafter, const BtSign *sign, BtVec3 from, BtVec3 to)
{
    double pixel = drafter->drawing->pixel;
    if (sign->brush.length > 0)
        to = bt_vec3_add_scaled(from, bt_vec3_unit(bt_vec3_sub(to, from)),
                                sign->brush.length * pixel * bt_lens_unit(drafter->lens, from));
    bt_path_add_polyline(drafter->drawing->steps, drafter->lens, (const BtVec3[]){from, to}, 2);
    end_line(drafter, sign->brush, BT_INSIDE_BARE);

    BtVec2 tip, way = bt_vec2_scale(heading(drafter, from, to), pixel);
    if (bt_lens_place(drafter->lens, to, &tip)) {
        BtVec2 base = bt_vec2_add(tip, bt_vec2_scale(way, 2 - HEAD_LENGTH)),
               aside = {-way.y * HEAD_WIDTH, way.x * HEAD_WIDTH};
        bt_drawing_add_polygon(drafter->drawing,
                               (const BtVec2[]){bt_vec2_add(tip, bt_vec2_scale(way, 2)),
                                                bt_vec2_add(base, aside), bt_vec2_sub(base, aside)},
                               3);
        end_area(drafter, sign->brush);
    }
    if (sign->text)
        add_tag(drafter, sign, to, from);
}

static int from_left(gconstpointer a, gconstpointer b)
{
    const BtVec2 *first = a, *second = b;
    return first->x != second->x ? (first->x > second->x) - (first->x < second->x)
                                 : (first->y > second->y) - (first->y < second->y);
}

/* Andrew's monotone chain. NULL if a point is behind the eye. */
static GArray *hull_of(const BtLens *lens, const BtVec3 *points, int count)
{
    g_autofree BtVec2 *seen = g_new(BtVec2, count), *hull = g_new(BtVec2, 2 * (gsize)count);
    for (int i = 0; i < count; i++) {
        BtVec4 point = bt_lens_map(lens, bt_vec4_weigh(points[i], 1));
        if (point.w <= 0)
            return NULL;
        seen[i] = bt_screen_pixel(point);
    }
    qsort(seen, count, sizeof *seen, from_left);
    int size = 0;
    for (int side = 0; side < 2; side++, size--) {
        for (int i = 0, start = size; i < count; i++) {
            BtVec2 next = seen[side ? count - 1 - i : i];
            while (size > start + 1 &&
                   (hull[size - 1].x - hull[size - 2].x) * (next.y - hull[size - 2].y) <=
                       (hull[size - 1].y - hull[size - 2].y) * (next.x - hull[size - 2].x))
                size--;
            hull[size++] = next;
        }
    }
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(BtVec2)), hull, size);
}

static void add_hull(const Drafter *drafter, BtSignBrush brush, const BtVec3 *points, int count)
{
    g_autoptr(GArray) hull = hull_of(drafter->lens, points, count);
    if (!hull)
        return;
    GArray *inside = g_array_copy(hull);
    bt_clip_polygon(drafter->lens->clip, inside);
    add_polygon(drafter, inside);
    end_area(drafter, (BtSignBrush){brush.hue, .fade = 1 - HULL_OPACITY * (1 - brush.fade)});
    for (guint i = 0; i < hull->len; i++) {
        BtStep steps[] = {{BT_STEP_MOVE, .to = g_array_index(hull, BtVec2, i)},
                          {BT_STEP_LINE, .to = g_array_index(hull, BtVec2, (i + 1) % hull->len)}};
        if (bt_clip_liang_barsky(drafter->lens->clip, &steps[0].to, &steps[1].to, NULL))
            g_array_append_vals(drafter->drawing->steps, steps, 2);
    }
    end_line(drafter, brush, BT_INSIDE_BARE);
}

static void add_sign(const Drafter *drafter, const BtSign *sign, const BtVec3 *points)
{
    GArray *steps = drafter->drawing->steps;
    switch (sign->kind) {
    case BT_SIGN_CURVE:
        bt_path_add_curve(steps, drafter->lens, sign->curve);
        end_line(drafter, sign->brush, BT_INSIDE_BARE);
        break;
    case BT_SIGN_LINE:
        bt_path_add_polyline(steps, drafter->lens, points, sign->count);
        end_line(drafter, sign->brush, BT_INSIDE_BARE);
        break;
    case BT_SIGN_ARROW:
        add_arrow(drafter, sign, points[0], points[1]);
        break;
    case BT_SIGN_DOTS:
        add_circles(drafter, points, sign->count, sign->brush.size);
        end_area(drafter, sign->brush);
        break;
    case BT_SIGN_RINGS:
        add_circles(drafter, points, sign->count, sign->brush.size);
        end_line(drafter, (BtSignBrush){sign->brush.hue, 2, sign->brush.fade}, BT_INSIDE_BARE);
        break;
    case BT_SIGN_AREA:
    case BT_SIGN_TILES:
        for (int first = 0, each = sign->kind == BT_SIGN_AREA ? sign->count : 4; first < sign->count;
             first += each)
            add_polygon(drafter, bt_lens_polygon(drafter->lens, points + first, each));
        end_area(drafter, sign->brush);
        break;
    case BT_SIGN_HULL:
        add_hull(drafter, sign->brush, points, sign->count);
        break;
    case BT_SIGN_TAG:
        add_tag(drafter, sign, points[0], points[1]);
        break;
    }
}

void bt_draft_signs(BtDrawing *drawing, const BtLens *lens, const BtSigns *signs, const BtTheme *theme)
{
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(BtRect));
    for (guint i = 0; i < signs->signs->len; i++) {
        const BtSign *sign = &g_array_index(signs->signs, BtSign, i);
        add_sign(&(Drafter){drawing, lens, theme, taken}, sign,
                 sign->count > 0 ? &g_array_index(signs->points, BtVec3, sign->first) : (const BtVec3[2]){0});
    }
}
