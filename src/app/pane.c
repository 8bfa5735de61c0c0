#include "app/pane.h"

#include "paint/cairo-drawing.h"
#include "tools/depict.h"
#include "tools/describe.h"
#include "tools/explaining.h"

const char *bt_pane_word(BtPane pane)
{
    static const char *const words[BT_N_PANES] = {"canvas", "viewport", "render", "top", "front", "right"};
    return words[pane];
}

BtVec2 bt_pane_size(GtkWidget *area)
{
    /* A pane that has not been shown yet frames the model as a pane of a usual size would. */
    int width = gtk_widget_get_width(area), height = gtk_widget_get_height(area);
    return width > 0 && height > 0 ? bt_vec2(width, height) : bt_vec2(480, 400);
}

const BtTheme *bt_pane_theme(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    bool dark = adw_style_manager_get_dark(style);
    return adw_style_manager_get_high_contrast(style) ? bt_theme_get_high_contrast(dark) : bt_theme_get(dark);
}

void bt_pane_show_cursor(GtkWidget *area, const BtEditor *editor)
{
    static const char *const names[] = {[BT_CURSOR_ARROW] = "default", [BT_CURSOR_CROSS] = "crosshair"};
    GdkCursor *current = gtk_widget_get_cursor(area);
    const char *name = names[editor->tool->cursor];
    if (!current || !g_str_equal(gdk_cursor_get_name(current), name))
        gtk_widget_set_cursor_from_name(area, name);
}

void bt_pane_tell_selection(GtkWidget *area, const BtEditor *editor, BtChange change)
{
    if (!(change & (BT_CHANGED_SELECTION | BT_CHANGED_HISTORY)))
        return;
    g_autofree char *text = bt_describe_selection(editor->selection, editor->committed);
    gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

cairo_surface_t *bt_clear_image_new(int width, int height, int scale)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
    cairo_surface_set_device_scale(image, scale, scale);
    return image;
}

BtCairoPainter bt_pane_painter(GtkWidget *area, cairo_t *cr, const BtProjection *projection)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(area, NULL);
    return (BtCairoPainter){cr, projection, bt_pane_theme(), layout, gtk_widget_get_scale_factor(area)};
}

void bt_pane_painter_clear(BtCairoPainter *painter)
{
    g_clear_object(&painter->layout);
}

void bt_pane_paint_underlay(const BtCairoPainter *painter, const BtEditor *editor, BtPane pane)
{
    const BtLesson *lesson = bt_editor_lesson_in(editor, pane);
    if (lesson)
        bt_cairo_paint_signs(painter->cr, painter->projection, lesson->under, painter->theme);
    if (editor->inspection)
        bt_cairo_paint_signs(painter->cr, painter->projection, editor->inspection->under, painter->theme);
}

/* What GTK gives a widget to draw on has no pixels. */
static void paint_through_image(const BtCairoPainter *painter, const BtDisplayList *list)
{
    cairo_surface_t *image =
        bt_clear_image_new((int)painter->projection->width, (int)painter->projection->height, painter->scale);
    BtCairoPainter direct = *painter;
    direct.cr = cairo_create(image);
    bt_cairo_paint(&direct, list);
    cairo_destroy(direct.cr);
    cairo_save(painter->cr);
    cairo_set_source_surface(painter->cr, image, 0, 0);
    cairo_paint(painter->cr);
    cairo_restore(painter->cr);
    cairo_surface_destroy(image);
}

void bt_pane_paint_overlay(const BtCairoPainter *painter, const BtEditor *editor, BtPane pane)
{
    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_depict_overlay(editor, pane, painter->projection, list);
    if (cairo_surface_get_type(cairo_get_target(painter->cr)) == CAIRO_SURFACE_TYPE_IMAGE)
        bt_cairo_paint(painter, list);
    else if (list->marks->len > 0)
        paint_through_image(painter, list);
    const BtLesson *lesson = bt_editor_lesson_in(editor, pane);
    if (lesson)
        bt_cairo_paint_signs(painter->cr, painter->projection, lesson->over, painter->theme);
    if (editor->inspection)
        bt_cairo_paint_signs(painter->cr, painter->projection, editor->inspection->over, painter->theme);
}
