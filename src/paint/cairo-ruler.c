#include "paint/cairo-ruler.h"

#include "geom/number.h"
#include "view/grid.h"

#define LABEL_GAP 10

/* Sets the label of `value` and returns its width. */
static int lay_out_number(PangoLayout *layout, double value)
{
    int width;
    pango_layout_set_text(layout, bt_number_rounded(value, 14).text, -1);
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

void bt_cairo_paint_ruler(const BtCairoPainter *painter, bool upright, double thickness)
{
    cairo_t *cr = painter->cr;
    const BtProjection *projection = painter->projection;
    double length = upright ? projection->height : projection->width;
    double middle = bt_vec3_dot(projection->eye, upright ? projection->up : projection->right);
    double start = middle - projection->pixel * length / 2;
    BtGridSpacing spacing = bt_grid_spacing_for_pixel(projection->pixel, 0);
    double step_pixels = spacing.step / projection->pixel;

    /* Start a whole major step early, for the label that is partly scrolled off. */
    double first = floor(start / spacing.step / spacing.major) * spacing.major;
    int count = (int)(length / step_pixels) + spacing.major + 2;
    int widest = MAX(lay_out_number(painter->layout, first * spacing.step),
                     lay_out_number(painter->layout, (first + spacing.major) * spacing.step));
    double label_steps = spacing.major * ceil((widest + LABEL_GAP) / (step_pixels * spacing.major));

    cairo_save(cr);
    if (upright) {
        cairo_translate(cr, 0, length);
        cairo_rotate(cr, -G_PI / 2);
    }
    bt_cairo_set_color(cr, painter->theme->text);
    for (int i = 0; i < count; i++) {
        double index = first + i;
        double exact = (index * spacing.step - start) / projection->pixel;
        /* The same row or column of pixels as the grid line. */
        double at = upright ? length - 1 - bt_sharp_pixel(length - exact) : bt_sharp_pixel(exact);
        double tick = fmod(index, spacing.major) == 0 ? thickness * 0.6 : 3;
        cairo_rectangle(cr, at, thickness - round(tick), 1, round(tick));
        cairo_fill(cr);
        if (fmod(index, label_steps) == 0) {
            lay_out_number(painter->layout, index * spacing.step);
            cairo_move_to(cr, at + 3, 1);
            pango_cairo_show_layout(cr, painter->layout);
            cairo_new_path(cr);
        }
    }
    cairo_restore(cr);
}
