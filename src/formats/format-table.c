#include "formats/codecs.h"
#include "geom/error.h"

#include <glib/gi18n-lib.h>

#define ENDINGS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SHAPES (BT_HOLDS_CURVES | BT_HOLDS_SURFACES)

/* Of those with one ending, the first that can read it or write it is the default. */
static const BtFormat table[] = {
    {N_("Batten models"), ENDINGS("batten"), bt_batten_read, bt_batten_write},
    {N_("STL"), ENDINGS("stl"), .write_mesh = bt_stl_write, .help = N_("For 3D printers, in millimetres")},
    {N_("OBJ"), ENDINGS("obj"), .write_mesh = bt_obj_write,
     .help = N_("With normals, and materials in an .mtl file"), .variant = "mesh"},
    {N_("glTF"), ENDINGS("glb"), .write_mesh = bt_gltf_write,
     .help = N_("For the web and games, in metres with y up")},
    {N_("IGES"), ENDINGS("igs", "iges"),
     .help = N_("Exact curves and trimmed surfaces, with names and colours"), bt_iges_read, bt_iges_write,
     SHAPES},
    {N_("STEP"), ENDINGS("step", "stp"), .help = N_("Exact curves and faces; closed shells become solids"),
     NULL, bt_step_write, SHAPES},
    {N_("OBJ free-form"), ENDINGS("obj"), .help = N_("Exact curves and trimmed surfaces"), bt_obj_read,
     bt_obj_write_free_form, SHAPES, .variant = "free-form"},
    {N_("DXF splines"), ENDINGS("dxf"), .help = N_("Exact curves, each on a layer of its name"), bt_dxf_read,
     bt_dxf_write, BT_HOLDS_CURVES, .variant = "splines"},
    {N_("DXF polylines"), ENDINGS("dxf"), .help = N_("Short lines, for laser and plasma cutters"), NULL,
     bt_dxf_write_polylines, BT_HOLDS_CURVES, true, "polylines"},
    {N_("DXF with labels"), ENDINGS("dxf"), .help = N_("Polylines, each with its name as text"), NULL,
     bt_dxf_write_labeled, BT_HOLDS_CURVES, true, "labeled"},
    {N_("SVG"), ENDINGS("svg"), .help = N_("Flat curves at their true size"), bt_svg_read,
     bt_svg_write_curves, BT_HOLDS_CURVES, true},
    {N_("Bézier patches"), ENDINGS("bpt"), .help = N_("Patches with no weights or trims"), bt_patches_read,
     bt_patches_write, BT_HOLDS_SURFACES, true},
    {N_("CSV control points"), ENDINGS("csv"), .help = N_("A row for each control point, with its weight"),
     bt_table_read, bt_table_write_control_points, SHAPES | BT_HOLDS_POINTS, .variant = "control-points"},
    {N_("CSV sampled points"), ENDINGS("csv"), .help = N_("Points that lie on the shapes"), NULL,
     bt_table_write_samples, SHAPES | BT_HOLDS_POINTS, true, "samples"},
    {N_("Bézier patches"), ENDINGS("bez"), .take = bt_patches_read},
    {N_("Tables of points"), ENDINGS("tsv", "xyz", "pts"), .take = bt_table_read},
    {N_("Airfoils"), ENDINGS("dat"), .take = bt_dat_read},
    {N_("Text"), ENDINGS("txt"), .take = bt_txt_read},
};

const BtFormat *bt_formats(int *count)
{
    if (count)
        *count = G_N_ELEMENTS(table);
    return table;
}

static bool suits(const BtFormat *format, const char *path)
{
    const char *dot = strrchr(path, '.');
    for (const char *const *ending = format->endings; dot && *ending; ending++)
        if (g_ascii_strcasecmp(dot + 1, *ending) == 0)
            return true;
    return false;
}

const BtFormat *bt_format_for_path(const char *path)
{
    for (guint i = 0; i < G_N_ELEMENTS(table); i++)
        if (suits(&table[i], path))
            return &table[i];
    return NULL;
}

static bool serves(const BtFormat *format, bool writing)
{
    return writing ? format->write || format->write_mesh || format->write_shapes
                   : format->read || format->take;
}

GStrv bt_formats_endings(bool writing)
{
    GPtrArray *endings = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; i < G_N_ELEMENTS(table); i++)
        for (const char *const *ending = table[i].endings; *ending && serves(&table[i], writing); ending++)
            if (!g_ptr_array_find_with_equal_func(endings, *ending, g_str_equal, NULL))
                g_ptr_array_add(endings, g_strdup(*ending));
    return (GStrv)g_ptr_array_free(endings, FALSE);
}

static char *list_endings(bool writing)
{
    g_auto(GStrv) endings = bt_formats_endings(writing);
    g_autofree char *joined = g_strjoinv(", .", endings);
    return g_strconcat(".", joined, NULL);
}

const BtFormat *bt_format_for_reading(const char *path, GError **error)
{
    for (guint i = 0; i < G_N_ELEMENTS(table); i++)
        if (suits(&table[i], path) && serves(&table[i], false))
            return &table[i];
    const BtFormat *written = bt_format_for_path(path);
    g_autofree char *endings = list_endings(false);
    if (written && written->write_shapes)
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("Batten writes %s but does not read it; export IGES from the other program"),
                    _(written->label));
    else
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("Batten cannot read a file with this ending; it reads %s"), endings);
    return NULL;
}

const BtFormat *bt_format_for_writing(const char *path, const char *variant, GError **error)
{
    g_autoptr(GString) variants = g_string_new(NULL);
    bool is_known = false;
    for (guint i = 0; i < G_N_ELEMENTS(table); i++) {
        if (!suits(&table[i], path) || !serves(&table[i], true))
            continue;
        if (!variant || g_strcmp0(variant, table[i].variant) == 0)
            return &table[i];
        is_known = true;
        if (table[i].variant)
            bt_words_append(variants, table[i].variant);
    }
    g_autofree char *endings = list_endings(true);
    if (variants->len > 0)
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("this format is written as one of %s, not as “%s”"),
                    variants->str, variant);
    else if (is_known)
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("this format is written in only one way, not as “%s”"), variant);
    else
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("Batten cannot write a model with this ending; it writes %s"), endings);
    return NULL;
}
