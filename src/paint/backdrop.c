#include "paint/backdrop.h"

#include "view/wedge.h"

#define SLACK_PIXELS 0.02
/* A picture that is scaled by more is no likeness. */
#define MOST_GROWTH 32.0

struct BtBackdrop {
    cairo_surface_t *image, *spare;
    BtProjection view;
    int scale;
    BtColor paper;
    cairo_region_t *stale;
    int next_row;
    /* From a change of view to the end of that frame, `spare` holds the picture in this view. */
    bool has_moved;
    BtProjection earlier;
};

BtBackdrop *bt_backdrop_new(void)
{
    BtBackdrop *backdrop = g_new0(BtBackdrop, 1);
    backdrop->stale = cairo_region_create();
    return backdrop;
}

void bt_backdrop_free(BtBackdrop *backdrop)
{
    cairo_surface_destroy(backdrop->image);
    cairo_surface_destroy(backdrop->spare);
    cairo_region_destroy(backdrop->stale);
    g_free(backdrop);
}

static cairo_rectangle_int_t whole_of(const BtBackdrop *backdrop)
{
    return (cairo_rectangle_int_t){0, 0, (int)backdrop->view.width, (int)backdrop->view.height};
}

/* Makes one that is missing or of another size. */
static void fit_image(const BtBackdrop *backdrop, cairo_surface_t **image)
{
    int width = (int)backdrop->view.width * backdrop->scale,
        height = (int)backdrop->view.height * backdrop->scale;
    if (!*image || cairo_image_surface_get_width(*image) != width ||
        cairo_image_surface_get_height(*image) != height) {
        cairo_surface_destroy(*image);
        *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    }
    cairo_surface_set_device_scale(*image, backdrop->scale, backdrop->scale);
}

static bool face_alike(const BtProjection *a, const BtProjection *b)
{
    return bt_vec3_equal(a->right, b->right) && bt_vec3_equal(a->up, b->up);
}

/* Where the top left corner of one view lies in another. */
static BtVec2 corner_in(const BtProjection *of, const BtProjection *in)
{
    BtVec2 middle = {0, 0};
    bt_projection_to_pixel(in, of->eye, &middle);
    return bt_vec2_sub(middle, bt_vec2_scale(bt_vec2(of->width, of->height), of->pixel / in->pixel / 2));
}

/* Whether the picture fits `view` once it is moved by a whole number of pixels. */
static bool find_shift(const BtProjection *kept, const BtProjection *view, BtVec2 *shift)
{
    if (!face_alike(kept, view) || kept->width != view->width || kept->height != view->height)
        return false;
    BtVec2 corner = corner_in(kept, view);
    *shift = bt_vec2(round(corner.x), round(corner.y));
    double stretch = fabs(kept->pixel / view->pixel - 1) * 2 * MAX(view->width, view->height);
    return bt_vec2_distance(corner, *shift) + stretch <= SLACK_PIXELS && fabs(shift->x) < view->width &&
           fabs(shift->y) < view->height;
}

static void copy_image(cairo_surface_t *from, cairo_surface_t *to, BtVec2 shift)
{
    cairo_t *cr = cairo_create(to);
    cairo_set_source_surface(cr, from, shift.x, shift.y);
    cairo_paint(cr);
    cairo_destroy(cr);
}

static void change_view(BtBackdrop *backdrop, const BtProjection *view)
{
    cairo_surface_t *old = backdrop->image;
    backdrop->image = backdrop->spare;
    backdrop->spare = old;
    backdrop->earlier = backdrop->view;
    backdrop->view = *view;
    backdrop->has_moved = true;
    fit_image(backdrop, &backdrop->image);
}

static void shift_view(BtBackdrop *backdrop, BtVec2 shift)
{
    BtProjection view = backdrop->view;
    view.eye = bt_vec3_add_scaled(bt_vec3_add_scaled(view.eye, view.right, -shift.x * view.pixel), view.up,
                                  shift.y * view.pixel);
    change_view(backdrop, &view);
    copy_image(backdrop->spare, backdrop->image, shift);

    cairo_rectangle_int_t whole = whole_of(backdrop);
    cairo_region_xor_rectangle(backdrop->stale, &whole);
    cairo_region_translate(backdrop->stale, (int)shift.x, (int)shift.y);
    cairo_region_intersect_rectangle(backdrop->stale, &whole);
    cairo_region_xor_rectangle(backdrop->stale, &whole);
}

const BtProjection *bt_backdrop_begin(BtBackdrop *backdrop, const BtProjection *view, int scale,
                                      BtColor paper)
{
    BtVec2 shift;
    backdrop->paper = paper;
    if (scale != backdrop->scale || !find_shift(&backdrop->view, view, &shift)) {
        backdrop->scale = scale;
        change_view(backdrop, view);
        cairo_rectangle_int_t whole = whole_of(backdrop);
        cairo_region_intersect_rectangle(backdrop->stale, &whole);
        cairo_region_union_rectangle(backdrop->stale, &whole);
    } else if (shift.x != 0 || shift.y != 0) {
        shift_view(backdrop, shift);
    }
    return &backdrop->view;
}

static cairo_rectangle_int_t pixels_of(BtRect rect)
{
    int left = (int)floor(rect.min.x), top = (int)floor(rect.min.y);
    return (cairo_rectangle_int_t){left, top, (int)ceil(rect.max.x) - left, (int)ceil(rect.max.y) - top};
}

void bt_backdrop_spoil(BtBackdrop *backdrop, BtBox box)
{
    if (bt_box_is_empty(box))
        return;
    BtVec2 low = {0, 0}, high = {0, 0};
    bt_projection_to_pixel(&backdrop->view, box.min, &low);
    bt_projection_to_pixel(&backdrop->view, box.max, &high);
    BtRect rect = bt_rect_grow(bt_rect_between(low, high), BT_WIRE_REACH),
           pane = bt_projection_rect(&backdrop->view);
    if (!bt_rect_overlaps(rect, pane))
        return;
    cairo_rectangle_int_t pixels =
        pixels_of((BtRect){{MAX(rect.min.x, 0), MAX(rect.min.y, 0)},
                           {MIN(rect.max.x, pane.max.x), MIN(rect.max.y, pane.max.y)}});
    cairo_region_union_rectangle(backdrop->stale, &pixels);
}

bool bt_backdrop_next(const BtBackdrop *backdrop, BtRect *rect)
{
    int count = cairo_region_num_rectangles(backdrop->stale);
    /* They are sorted by their rows, and the first is taken last. */
    for (int i = 0; i <= count && count > 0; i++) {
        cairo_rectangle_int_t part;
        cairo_region_get_rectangle(backdrop->stale, i % count, &part);
        if (i == count || part.y + part.height > backdrop->next_row) {
            int top = i == count ? part.y : MAX(part.y, backdrop->next_row);
            *rect = (BtRect){{part.x, top}, {part.x + part.width, part.y + part.height}};
            return true;
        }
    }
    return false;
}

static cairo_t *clear_region(const BtBackdrop *backdrop, const cairo_region_t *region)
{
    cairo_t *cr = cairo_create(backdrop->image);
    for (int i = 0; i < cairo_region_num_rectangles(region); i++) {
        cairo_rectangle_int_t part;
        cairo_region_get_rectangle(region, i, &part);
        cairo_rectangle(cr, part.x, part.y, part.width, part.height);
    }
    cairo_clip(cr);
    bt_cairo_set_color(cr, backdrop->paper);
    cairo_paint(cr);
    return cr;
}

cairo_t *bt_backdrop_paint(BtBackdrop *backdrop, BtRect rect)
{
    cairo_rectangle_int_t pixels = pixels_of(rect);
    cairo_region_t *region = cairo_region_create_rectangle(&pixels);
    cairo_t *cr = clear_region(backdrop, region);
    cairo_region_subtract(backdrop->stale, region);
    cairo_region_destroy(region);
    backdrop->next_row = cairo_region_is_empty(backdrop->stale) ? 0 : pixels.y + pixels.height;
    return cr;
}

static void fill_in_likeness(const BtBackdrop *backdrop)
{
    cairo_t *cr = clear_region(backdrop, backdrop->stale);
    const BtProjection *earlier = &backdrop->earlier;
    double growth = earlier->pixel / backdrop->view.pixel;
    if (backdrop->spare && face_alike(earlier, &backdrop->view) && growth < MOST_GROWTH &&
        growth > 1 / MOST_GROWTH) {
        BtVec2 corner = corner_in(earlier, &backdrop->view);
        cairo_translate(cr, corner.x, corner.y);
        cairo_scale(cr, growth, growth);
        cairo_set_source_surface(cr, backdrop->spare, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
        cairo_paint(cr);
    }
    cairo_destroy(cr);
}

cairo_surface_t *bt_backdrop_end(BtBackdrop *backdrop)
{
    if (backdrop->has_moved && !cairo_region_is_empty(backdrop->stale))
        fill_in_likeness(backdrop);
    backdrop->has_moved = false;
    /* A new one each time: cairo would copy the last before it could be changed, for GTK's recording. */
    cairo_surface_t *copy = NULL;
    fit_image(backdrop, &copy);
    copy_image(backdrop->image, copy, bt_vec2(0, 0));
    return copy;
}
