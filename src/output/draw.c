#include "output/draw.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>

#include "formats/formats.h"
#include "geom/error.h"
#include "image/image-file.h"
#include "output/surface-rows.h"
#include "output/svg.h"
#include "paint/cairo-drawing.h"

/* A large picture is painted in bands of about this many pixels, so that it is not in memory twice. */
#define BAND_PIXELS (1 << 24)
#define POINTS_A_MILLIMETRE (72 / 25.4)
#define PIXELS_A_MILLIMETRE (300 / 25.4)

typedef bool (*Writer)(const BtDrawing *drawing, const char *path, GError **error);

static bool write_svg(const BtDrawing *drawing, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = bt_svg_write(drawing);
    return bt_formats_replace_file(path, bytes, error);
}

/* The surface has `scale` units to one of the page's, and starts `top` of them down the page. */
static cairo_status_t paint(const BtDrawing *drawing, cairo_surface_t *surface, double scale, int top)
{
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, 0, -top);
    cairo_scale(cr, scale, scale);
    bt_cairo_paint_drawing(cr, drawing, &BT_LOOK_OF_PAPER);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return status;
}

static bool check_status(cairo_status_t status, const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    return status == CAIRO_STATUS_SUCCESS ||
           bt_fail(error, _("%s: cannot make the drawing: %s"), name, cairo_status_to_string(status));
}

static cairo_status_t collect(void *string, const unsigned char *data, unsigned length)
{
    g_string_append_len(string, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

static bool write_pdf(const BtDrawing *drawing, const char *path, GError **error)
{
    double scale = drawing->page.is_paper ? POINTS_A_MILLIMETRE : 1;
    GString *out = g_string_new(NULL);
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(collect, out, drawing->page.size.x * scale,
                                                                   drawing->page.size.y * scale);
    /* With no date in it, the same drawing gives the same bytes. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_status_t painted = paint(drawing, surface, scale, 0);
    cairo_surface_finish(surface);
    cairo_status_t finished = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(out);
    return check_status(painted, path, error) && check_status(finished, path, error) &&
           bt_formats_replace_file(path, bytes, error);
}

static bool write_png(const BtDrawing *drawing, const char *path, GError **error)
{
    double scale = drawing->page.is_paper ? PIXELS_A_MILLIMETRE : 1;
    int width = (int)lround(drawing->page.size.x * scale), height = (int)lround(drawing->page.size.y * scale);
    if (MAX(width, height) > BT_MAX_PICTURE_SIDE)
        return bt_fail(error,
                       _("at 300 pixels an inch this page is %d×%d pixels, and a side can have at most %d; "
                         "write SVG or PDF"),
                       width, height, BT_MAX_PICTURE_SIDE);
    g_autoptr(BtImage) image = bt_image_new(width, height);
    int rows = BAND_PIXELS / image->width;
    for (int top = 0; top < image->height; top += rows) {
        cairo_surface_t *band =
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, image->width, MIN(rows, image->height - top));
        cairo_status_t status = paint(drawing, band, scale, top);
        if (status == CAIRO_STATUS_SUCCESS)
            bt_image_put_surface(image, top, band);
        cairo_surface_destroy(band);
        if (!check_status(status, path, error))
            return false;
    }
    return bt_image_write(image, path, NULL, error);
}

static Writer find_writer(const char *path)
{
    static const struct {
        const char *ending;
        Writer write;
    } writers[] = {{".svg", write_svg}, {".pdf", write_pdf}, {".png", write_png}};

    const char *ending = strrchr(path, '.');
    for (gsize i = 0; ending && i < G_N_ELEMENTS(writers); i++)
        if (g_ascii_strcasecmp(ending, writers[i].ending) == 0)
            return writers[i].write;
    return NULL;
}

bool bt_draw_to_file(const BtScene *scene, const BtSheetPlan *plan, const BtOverlays *overlays,
                     const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    Writer write = find_writer(path);
    if (!write)
        return bt_fail(error, _("%s: a drawing’s name must end in .svg, .pdf or .png"), name);

    BtSheet sheet;
    if (!bt_sheet_lay_out(plan, scene, &sheet, error))
        return false;
    if (write == write_png && sheet.scan.fills && !sheet.page.is_paper && !sheet.is_raster) {
        sheet.is_raster = true;
        sheet.scan.outlines = false;
    }
    g_autoptr(BtDrawing) drawing =
        bt_compose(scene, &sheet, overlays, bt_theme_get(false), NULL, NULL, error);
    return drawing && write(drawing, path, error);
}
