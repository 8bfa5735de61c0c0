#include "formats/intake.h"

#include "formats/intake-entry.h"
#include "geom/error.h"
#include "geom/number.h"
#include "model/budget.h"
#include "model/units.h"

#include <glib/gi18n-lib.h>

#define MOST_STEPS (20 * (gint64)BT_MAX_READ_OBJECTS)
#define MOST_KINDS 12
#define LONGEST_KIND 160
#define LONGEST_NAME 200
#define LONGEST_CHARACTER 4

typedef struct {
    char *what;
    bool is_repair;
    int count, line;
} Tally;

static void entry_clear(BtEntry *entry)
{
    bt_shape_clear(&entry->shape);
    g_clear_pointer(&entry->points, bt_value_unref);
}

static void tally_clear(Tally *tally)
{
    g_free(tally->what);
}

BtIntake bt_intake_new(const BtReadOptions *reading, const char *stem, GPtrArray *warnings)
{
    BtIntake intake = {reading,
                       stem,
                       reading->units,
                       .surface_stem = "surface",
                       warnings,
                       g_array_new(FALSE, FALSE, sizeof(BtEntry)),
                       g_array_new(FALSE, FALSE, sizeof(Tally)),
                       g_string_chunk_new(4096)};
    g_array_set_clear_func(intake.entries, (GDestroyNotify)entry_clear);
    g_array_set_clear_func(intake.tallies, (GDestroyNotify)tally_clear);
    return intake;
}

void bt_intake_clear(BtIntake *intake)
{
    g_array_unref(intake->entries);
    g_array_unref(intake->tallies);
    g_string_chunk_free(intake->names);
    g_clear_error(&intake->halt);
}

double bt_intake_set_unit(BtIntake *intake, double millimetres)
{
    for (BtUnits units = 0; bt_units_choices[units].word; units++) {
        intake->units = units;
        if (fabs(millimetres / bt_units_ratio(units, BT_UNITS_MM) - 1) < 1e-12)
            return 1;
    }
    bool imperial = fabs(remainder(millimetres / 25.4e-6, 1)) < 1e-3 || fabs(millimetres - 304.8) < 1;
    intake->units = imperial            ? (millimetres < 300 ? BT_UNITS_IN : BT_UNITS_FT)
                    : millimetres < 100 ? BT_UNITS_MM
                                        : BT_UNITS_M;
    g_ptr_array_add(intake->warnings, g_strdup_printf(_("its unit of %s mm was converted to %s"),
                                                      bt_number_rounded(millimetres, 9).text,
                                                      bt_units_choices[intake->units].word));
    return millimetres * bt_units_ratio(BT_UNITS_MM, intake->units);
}

static char *printable(const char *text, int longest)
{
    g_autofree char *valid =
        g_utf8_make_valid(text, (gssize)strnlen(text, (size_t)LONGEST_CHARACTER * longest));
    char *shown = g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), longest));
    for (char *c = shown; *c; c++)
        *c = g_ascii_iscntrl(*c) ? ' ' : *c;
    return g_strstrip(shown);
}

static int add_entry(BtIntake *intake, BtEntry entry, gint64 n_points)
{
    g_autofree char *name = entry.tag.name ? printable(entry.tag.name, LONGEST_NAME) : NULL;
    entry.tag.name = name && *name ? g_string_chunk_insert_const(intake->names, name) : NULL;
    g_array_append_val(intake->entries, entry);
    intake->n_points += n_points;
    if (!intake->halt && intake->entries->len > BT_MAX_READ_OBJECTS)
        g_set_error(&intake->halt, BT_ERROR, BT_ERROR_INVALID,
                    _("line %d: the file makes more objects than the limit of %d"), entry.tag.line,
                    BT_MAX_READ_OBJECTS);
    if (!intake->halt && intake->n_points > BT_MAX_READ_POINTS)
        g_set_error(&intake->halt, BT_ERROR, BT_ERROR_INVALID,
                    _("line %d: the file makes more control points than the limit of %d"), entry.tag.line,
                    BT_MAX_READ_POINTS);
    return (int)intake->entries->len;
}

int bt_intake_add_group(BtIntake *intake, BtTag tag)
{
    return add_entry(intake, (BtEntry){tag, &bt_group_type}, 0);
}

void bt_intake_add_shape(BtIntake *intake, BtTag tag, const BtShape *shape, const BtAffine *map)
{
    if (intake->halt)
        return;
    if (shape->curve && bt_vec3_equal(shape->curve->hull.min, shape->curve->hull.max)) {
        bt_intake_skip(intake, tag.line, _("curve with no length"));
        return;
    }
    BtEntry entry = {tag, shape->curve ? &bt_curve_type : &bt_surface_type, bt_shape_copy(shape)};
    if (map)
        bt_shape_transform(&entry.shape, map);
    if (entry.shape.flipped)
        bt_shape_reverse(&entry.shape, BT_U);
    add_entry(intake, entry, bt_shapes_count_points(shape, 1));
}

void bt_intake_add_curve(BtIntake *intake, BtTag tag, const BtCurve *curve, const BtAffine *map)
{
    g_assert(curve);
    bt_intake_add_shape(intake, tag, &(BtShape){BT_SHAPE_CURVE, (BtCurve *)curve}, map);
}

void bt_intake_add_points(BtIntake *intake, BtTag tag, const BtObjectType *type, const BtVec3 *points,
                          int count)
{
    add_entry(intake, (BtEntry){tag, type, .points = bt_value_new_vectors(points, count)}, count);
}

static Tally *find_tally(BtIntake *intake, const char *what, bool is_repair)
{
    for (guint i = 0; i < intake->tallies->len; i++) {
        Tally *tally = &g_array_index(intake->tallies, Tally, i);
        if (tally->is_repair == is_repair && g_str_equal(tally->what, what))
            return tally;
    }
    return NULL;
}

static void count(BtIntake *intake, int line, const char *what, bool is_repair)
{
    Tally *tally = find_tally(intake, what, is_repair);
    g_autofree char *kind = tally ? NULL : printable(what, LONGEST_KIND);
    tally = tally ?: find_tally(intake, kind, is_repair);
    const char *listed = intake->tallies->len < MOST_KINDS ? kind : _("others");
    tally = tally ?: find_tally(intake, listed, is_repair);
    if (tally)
        tally->count++;
    else
        g_array_append_vals(intake->tallies, &(Tally){g_strdup(listed), is_repair, 1, line}, 1);
}

void bt_intake_skip(BtIntake *intake, int line, const char *what)
{
    count(intake, line, what, false);
}

void bt_intake_repair(BtIntake *intake, int line, const char *what)
{
    count(intake, line, what, true);
}

void bt_intake_refuse(BtIntake *intake, int line, const char *what, const GError *cause)
{
    g_autofree char *both = g_strdup_printf("%s: %s", what, cause->message);
    count(intake, line, both, false);
}

bool bt_intake_spend(BtIntake *intake, gint64 n_steps)
{
    intake->n_steps += n_steps;
    if (!intake->halt && intake->n_steps > MOST_STEPS)
        g_set_error(&intake->halt, BT_ERROR, BT_ERROR_INVALID,
                    _("its copies expand past the limit of %d objects or %d control points"),
                    BT_MAX_READ_OBJECTS, BT_MAX_READ_POINTS);
    return !intake->halt;
}

bool bt_intake_goes_on(BtIntake *intake, int depth)
{
    if (intake->halt)
        return false;
    if (depth > BT_MAX_READ_NESTING)
        return bt_fail(&intake->halt, _("its parts are nested deeper than the limit of %d"),
                       BT_MAX_READ_NESTING);
    if (depth > 0 && !bt_intake_spend(intake, 1))
        return false;
    return !intake->reading->watch ||
           !g_cancellable_set_error_if_cancelled(intake->reading->watch->cancellable, &intake->halt);
}

void bt_intake_set_progress(BtIntake *intake, double fraction)
{
    if (intake->reading->watch)
        intake->reading->watch->percent = MAX(intake->reading->watch->percent, (int)(100 * fraction));
}

static char *describe(const Tally *tally)
{
    if (tally->count == 1)
        /* Translators: %s is a kind of thing in a file, such as "MTEXT". */
        return g_strdup_printf(_("1 × %s (line %d)"), tally->what, tally->line);
    return g_strdup_printf(_("%d × %s (the first at line %d)"), tally->count, tally->what, tally->line);
}

BtDocument *bt_intake_finish(BtIntake *intake, GError **error)
{
    g_autoptr(BtDocument) document = intake->halt ? NULL : bt_entries_build(intake, error);
    if (intake->halt)
        g_propagate_error(error, g_steal_pointer(&intake->halt));
    if (!document)
        return NULL;

    g_autoptr(GString) held = g_string_new(NULL);
    for (guint i = 0; i < intake->tallies->len; i++) {
        const Tally *tally = &g_array_index(intake->tallies, Tally, i);
        g_autofree char *text = describe(tally);
        g_ptr_array_add(intake->warnings,
                        g_strdup_printf(tally->is_repair ? _("repaired %s") : _("skipped %s"), text));
        if (!tally->is_repair)
            g_string_append_printf(held, held->len > 0 ? _("; %s") : "%s", text);
    }
    if (document->n_objects > 0)
        return g_steal_pointer(&document);
    if (held->len > 0)
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("there is no curve or surface that Batten can use; the file holds %s"), held->str);
    else
        g_set_error_literal(error, BT_ERROR, BT_ERROR_INVALID, _("the file holds no curve or surface"));
    return NULL;
}
