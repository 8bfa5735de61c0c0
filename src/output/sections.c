#include "output/sections.h"

#include "geom/bounds.h"
#include "geom/chain.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/estimates.h"
#include "geom/net.h"
#include "geom/number.h"
#include "geom/root.h"
#include "geom/tidy.h"
#include "model/edit.h"
#include "model/face-types.h"
#include "model/inputs.h"
#include "model/units.h"
#include "output/convert.h"
#include "output/draw.h"
#include "view/grid.h"

#include <glib/gi18n.h>

#define USUAL_COLUMNS 12
#define MOST_COLUMNS 1000
/* Between sections, in millimetres: room for a label, and for a saw. */
#define SPACING 25
/* Of the reference lines, likewise. */
#define OVERHANG 8

/* The curves of one plane, laid in xy. */
typedef struct {
    char *label;
    double place; /* along the normal */
    int axis;     /* that is nearest to it */
    GPtrArray *curves;
    BtBox box;
    BtVec3 datum; /* where its family's reference lines cross */
} Section;

static void section_clear(Section *section)
{
    g_free(section->label);
    g_ptr_array_unref(section->curves);
}

/* Upright, as the right, front or top view shows it. Its z is the distance along the normal. */
static BtAffine flattening(BtVec3 normal, int *axis)
{
    *axis = fabs(normal.z) >= fmax(fabs(normal.x), fabs(normal.y)) ? 2 : fabs(normal.y) >= fabs(normal.x);
    normal = bt_vec3_scale(normal, copysign(1, bt_vec3_get(normal, *axis)));
    BtVec3 right = bt_vec3_scale(bt_vec3_unit(bt_vec3_cross(bt_vec3_axis(*axis == 2 ? 1 : 2), normal)),
                                 *axis == 1 ? -1 : 1);
    const BtVec3 rows[] = {right, bt_vec3_scale(bt_vec3_cross(normal, right), *axis == 1 ? -1 : 1), normal};
    BtAffine map = {0};
    for (int i = 0; i < 9; i++)
        map.m[i / 3][i % 3] = bt_vec3_get(rows[i / 3], i % 3);
    return map;
}

static void add_sections(const BtResult *result, GArray *sections)
{
    BtAffine placing = bt_result_parameter_map(result),
             squash = bt_affine_scaling(bt_vec3(0, 0, 0), bt_vec3(1, 1, 0));
    int axis;
    BtAffine map = flattening(bt_affine_normal(&placing, bt_record_vector(result->object->fields, "normal")),
                              &axis),
             flat = bt_affine_then(&map, &squash);
    double size = bt_box_size(result->hull);
    guint first = sections->len;
    BtBox all = bt_box_empty();
    for (int k = 0; k < result->n_shapes; k++) {
        double place = bt_affine_point(&map, bt_curve_start(result->shapes[k].curve)).z,
               step = pow(10, floor(log10(size)) - 5);
        if (k == 0 || fabs(place - g_array_index(sections, Section, sections->len - 1).place) > step) {
            place = bt_number_tidy(step * round(place / step), size) + 0.0;
            Section section = {g_strdup_printf("%c %s", "xyz"[axis], bt_number_rounded(place, 9).text), place,
                               axis, bt_curves_new(), bt_box_empty()};
            g_array_append_val(sections, section);
        }
        Section *section = &g_array_index(sections, Section, sections->len - 1);
        BtCurve *curve = bt_curve_transform(result->shapes[k].curve, &flat);
        section->box = bt_box_union(section->box, bt_curve_bounds(curve));
        g_ptr_array_add(section->curves, curve);
        all = bt_box_union(all, section->box);
    }
    for (guint i = first; i < sections->len; i++)
        g_array_index(sections, Section, i).datum =
            bt_point_tidy(bt_vec3(CLAMP(0, all.min.x, all.max.x), CLAMP(0, all.min.y, all.max.y), 0), size);
}

static bool add_curve(BtEdit *edit, const char *name, const BtCurve *given, BtVec3 shift, GError **error)
{
    BtAffine move = bt_affine_translation(shift);
    g_autoptr(BtCurve) curve = bt_curve_transform(given, &move);
    g_autofree char *id = bt_edit_unique_id(edit, name);
    g_autoptr(BtRecord) fields = bt_record_new(&bt_curve_type.schema);
    bt_record_take(fields, "id", bt_value_new_word(id));
    bt_fields_set_curve(fields, curve);
    g_autoptr(BtObject) object = bt_object_new(&bt_curve_type, fields, error);
    if (object)
        bt_edit_add(edit, object);
    return object;
}

/* Round the section and its reference lines. */
static BtBox room_for(const Section *section, BtUnits units)
{
    double overhang = OVERHANG * bt_units_ratio(BT_UNITS_MM, units);
    BtBox box = bt_box_add(section->box, section->datum);
    return (BtBox){{box.min.x - overhang, box.min.y - overhang},
                   {box.max.x + overhang, box.max.y + overhang}};
}

static bool add_section(BtEdit *edit, const Section *section, BtBox room, BtVec3 shift, GError **error)
{
    for (guint i = 0; i < section->curves->len; i++) {
        g_autofree char *name =
            i == 0 ? g_strdup(section->label) : g_strdup_printf("%s (%u)", section->label, i + 1);
        if (!add_curve(edit, name, section->curves->pdata[i], shift, error))
            return false;
    }
    BtVec3 datum = section->datum;
    const BtVec3 ends[2][2] = {{{datum.x, room.min.y}, {datum.x, room.max.y}},
                               {{room.min.x, datum.y}, {room.max.x, datum.y}}};
    const char axes[] = {section->axis == 0 ? 'y' : 'x', section->axis == 2 ? 'y' : 'z'};
    for (int i = 0; i < 2; i++) {
        g_autoptr(BtCurve) line = bt_curve_new_polyline(ends[i], 2);
        g_autofree char *name = g_strdup_printf("%s %c %s", section->label, axes[i],
                                                bt_number_rounded(bt_vec3_get(datum, i), 6).text);
        if (!add_curve(edit, name, line, shift, error))
            return false;
    }
    return true;
}

/* In rows from the top left, on a sheet that is somewhat wider than high. */
static BtScene *lay_out(const GArray *list, BtUnits units, GError **error)
{
    const Section *sections = (const Section *)list->data;
    double gap = SPACING * bt_units_ratio(BT_UNITS_MM, units), area = 0, x = 0, top = 0, height = 0;
    for (guint i = 0; i < list->len; i++) {
        BtBox room = room_for(&sections[i], units);
        area += (room.max.x - room.min.x + gap) * (room.max.y - room.min.y + gap);
    }
    g_autoptr(BtDocument) empty = bt_document_new();
    g_autoptr(BtEdit) edit = bt_edit_new(empty);
    bt_edit_set_units(edit, units);
    for (guint i = 0; i < list->len; i++) {
        BtBox room = room_for(&sections[i], units);
        BtVec3 extent = bt_vec3_sub(room.max, room.min);
        if (x > 0 && x + extent.x > sqrt(2 * area)) {
            top -= height + gap;
            x = height = 0;
        }
        if (!add_section(edit, &sections[i], room, bt_vec3(x - room.min.x, top - room.max.y, 0), error))
            return NULL;
        x += extent.x + gap;
        height = fmax(height, extent.y);
    }
    g_autoptr(BtDocument) document = bt_edit_finish(edit, error);
    return document ? bt_scene_new(document, NULL) : NULL;
}

static bool write_sheet(const BtScene *flat, const char *path, GError **error)
{
    BtBox box = bt_scene_bounds(flat);
    double margin = SPACING * bt_units_ratio(BT_UNITS_MM, flat->document->units);
    BtSheetPlan plan = {
        .sheet.view.window = {box.min.x - margin, box.min.y - margin, box.max.x + margin, box.max.y + margin},
        .has_window = true,
        .scale = 1};
    plan.sheet.shows[BT_SHOW_NAMES] = true;
    return bt_draw_to_file(flat, &plan, &(BtOverlays){0}, path, error);
}

typedef struct {
    const BtCurve *curve;
    double level;
} Crossing;

static double height_over(gconstpointer data, double at)
{
    return bt_curve_point(((const Crossing *)data)->curve, at).y - ((const Crossing *)data)->level;
}

/* The greatest x at which the section has this y, or −INFINITY. */
static double breadth_at(const Section *section, double level, double noise)
{
    double widest = -INFINITY;
    for (guint c = 0; c < section->curves->len; c++) {
        Crossing crossing = {section->curves->pdata[c], level};
        g_autoptr(GArray) samples =
            bt_basis_samples(&crossing.curve->basis, 64 + crossing.curve->basis.count);
        const double *at = (const double *)samples->data;
        double heights[2] = {0};
        for (guint i = 0; i < samples->len; i++, heights[0] = heights[1]) {
            heights[1] = height_over(&crossing, at[i]);
            if (fabs(heights[1]) <= noise)
                widest = fmax(widest, bt_curve_point(crossing.curve, at[i]).x);
            else if (heights[0] * heights[1] < 0)
                widest =
                    fmax(widest, bt_curve_point(crossing.curve, bt_root(height_over, &crossing,
                                                                        (BtInterval){at[i - 1], at[i]},
                                                                        heights, 1e-12 * (at[i] - at[i - 1])))
                                     .x);
        }
    }
    return widest;
}

static bool write_offsets(const GArray *list, BtUnits units, double step, const char *path, GError **error)
{
    const Section *sections = (const Section *)list->data;
    BtBox box = bt_box_empty();
    for (guint i = 0; i < list->len; i++) {
        if (sections[i].axis != sections[0].axis)
            return bt_fail(error,
                           _("a table of offsets holds sections that face one way; choose one family"));
        box = bt_box_union(box, sections[i].box);
    }
    double size = bt_box_size(box), noise = 1e-7 * size, digit = pow(10, floor(log10(size)) - 5);
    step = step > 0 ? step : bt_grid_spacing(fmax(box.max.y - box.min.y, noise) / USUAL_COLUMNS).step;
    double first = ceil((box.min.y - noise) / step), count = floor((box.max.y + noise) / step) - first + 1;
    if (count > MOST_COLUMNS)
        return bt_fail(error, _("that step gives more columns than the limit of %d"), MOST_COLUMNS);
    GString *out = g_string_new(NULL);
    g_string_printf(out, "%c (%s)", "xyz"[sections[0].axis], bt_units_choices[units].word);
    for (int k = 0; k < (int)count; k++)
        g_string_append_printf(out, ",%c %s", sections[0].axis == 2 ? 'y' : 'z',
                               bt_number_rounded((first + k) * step, 9).text);
    for (guint i = 0; i < list->len; i++) {
        g_string_append_printf(out, "\n%s", bt_number_rounded(sections[i].place, 9).text);
        for (int k = 0; k < (int)count; k++) {
            double breadth = breadth_at(&sections[i], (first + k) * step, noise);
            g_string_append_printf(
                out, ",%s",
                isfinite(breadth) ? bt_number_rounded(digit * round(breadth / digit), 9).text : "");
        }
    }
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append_c(out, '\n'));
    return bt_formats_replace_file(path, bytes, error);
}

bool bt_sections_to_file(const BtScene *scene, const bool *chosen, double step, const char *path,
                         GError **error)
{
    g_autofree char *ending = g_ascii_strdown(strrchr(path, '.') ?: "", -1);
    if (!g_strv_contains((const char *[]){".svg", ".pdf", ".dxf", ".csv", NULL}, ending))
        return bt_fail(error, _("sections are written with the ending .svg, .pdf, .dxf or .csv"));
    g_autoptr(GArray) sections = g_array_new(FALSE, FALSE, sizeof(Section));
    g_array_set_clear_func(sections, (GDestroyNotify)section_clear);
    for (int i = 0; i < scene->n_items; i++)
        if (scene->items[i].result->object->type == &bt_sections_type &&
            (chosen ? chosen[i] : !scene->items[i].hidden))
            add_sections(scene->items[i].result, sections);
    if (sections->len == 0)
        return bt_fail(error, _("there are no sections to write; add Sections to a surface first"));
    if (g_str_equal(ending, ".csv"))
        return write_offsets(sections, scene->document->units, step, path, error);
    g_autoptr(BtScene) flat = lay_out(sections, scene->document->units, error);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    double tolerance = BT_SECTION_MILLIMETRES * bt_units_ratio(BT_UNITS_MM, scene->document->units);
    return flat && (g_str_equal(ending, ".dxf")
                        ? bt_convert_to_file(path, "labeled", flat, NULL, tolerance, warnings, error)
                        : write_sheet(flat, path, error));
}
