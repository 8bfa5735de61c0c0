#include "formats/json-trims.h"

#include "geom/error.h"
#include "geom/net.h"
#include "geom/number.h"
#include "model/object.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const char *const curve_keys[] = {"degree", "points", "weights", "knots", NULL};

static bool read_curve_fields(BtRecord *fields, const BtJson *json, GError **error)
{
    if (!bt_json_is(json, BT_JSON_OBJECT))
        return bt_fail(error, _("expected keys and values in curly brackets"));
    for (int i = 0; i < bt_json_n_keys(json); i++) {
        const char *key = bt_json_key(json, i);
        const BtJson *member = bt_json_member(json, i);
        if (!g_strv_contains(curve_keys, key))
            return bt_fail(error, _("unknown key “%s”; the keys here are %s"), key,
                           "degree, points, weights, knots");
        BtValue *value = bt_json_read_value(bt_schema_find(&bt_curve_type.schema, key), member, error);
        if (!value)
            return false;
        bt_record_take(fields, key, value);
    }
    return bt_record_check(fields, error) && bt_curve_type.check(fields, error);
}

static bool add_curve(GPtrArray *loop, const BtJson *json, GError **error)
{
    g_autoptr(BtRecord) fields = bt_record_new(&bt_curve_type.schema);
    g_autoptr(GArray) shapes = bt_shapes_new();
    if (!read_curve_fields(fields, json, error) ||
        !bt_curve_type.evaluate(fields, &(BtInputs){0}, shapes, error))
        return false;
    const BtCurve *curve = g_array_index(shapes, BtShape, 0).curve;
    if (curve->hull.min.z != 0 || curve->hull.max.z != 0)
        return bt_fail(error, _("its points must be [u, v]"));
    g_ptr_array_add(loop, bt_curve_ref(curve));
    return true;
}

static bool add_loops(GPtrArray *loops, const char *name, const BtJson *json, GError **error)
{
    if (!bt_json_is(json, BT_JSON_LIST))
        return bt_fail(error, _("“%s” must be a list of loops, each a list of curves"), name);
    for (int i = 0; i < bt_json_length(json); i++) {
        const BtJson *curves = bt_json_item(json, i);
        if (bt_json_length(curves) == 0)
            return bt_fail(error, _("“%s[%d]” must be a loop: a list of one or more curves"), name, i);
        GPtrArray *loop = bt_curves_new();
        g_ptr_array_add(loops, loop);
        for (int k = 0; k < bt_json_length(curves); k++) {
            if (!add_curve(loop, bt_json_item(curves, k), error)) {
                g_prefix_error(error, "“%s[%d][%d]”: ", name, i, k);
                return false;
            }
        }
    }
    return true;
}

BtValue *bt_json_read_trims(const BtParam *param, const BtJson *json, GError **error)
{
    g_autoptr(GPtrArray) loops = bt_loops_new();
    if (!add_loops(loops, param->name, json, error))
        return NULL;
    g_autoptr(BtTrim) trim = bt_trim_new(loops);
    return bt_value_new_trim(trim);
}

static int deeper(int indent)
{
    return indent == BT_JSON_ONE_LINE ? indent : indent + BT_JSON_INDENT_STEP;
}

static void write_numbers(GString *out, const double *numbers, int count)
{
    g_string_append_c(out, '[');
    for (int i = 0; i < count; i++) {
        bt_json_begin_item(out, i, BT_JSON_ONE_LINE);
        g_string_append(out, bt_number_text(numbers[i]).text);
    }
    g_string_append_c(out, ']');
}

static void write_list(GString *out, const char *key, const double *numbers, int count, int indent)
{
    bt_json_begin_item(out, 1, indent);
    g_string_append_printf(out, "\"%s\": ", key);
    write_numbers(out, numbers, count);
}

static void write_curve(GString *out, const BtCurve *curve, int indent)
{
    const BtBasis *basis = &curve->basis;
    g_string_append_c(out, '{');
    bt_json_begin_item(out, 0, indent);
    g_string_append_printf(out, "\"degree\": %d", basis->degree);
    bt_json_begin_item(out, 1, indent);
    g_string_append(out, "\"points\": [");
    /* The file has no periodic trims: their first points are written again. */
    int count = bt_basis_n_functions(basis);
    g_autofree double *weights = g_new0(double, count);
    for (int i = 0; i < count; i++) {
        int point = bt_basis_point_of(basis, i);
        bt_json_begin_item(out, i, deeper(indent));
        write_numbers(out, (double[]){curve->points[point].x, curve->points[point].y}, 2);
        weights[i] = bt_curve_weight(curve, point);
    }
    bt_json_end_items(out, count, deeper(indent), ']');
    if (curve->weights)
        write_list(out, "weights", weights, count, indent);
    if (basis->periodic || !bt_basis_has_default_knots(basis))
        write_list(out, "knots", basis->knots, bt_basis_n_knots(basis), indent);
    bt_json_end_items(out, 1, indent, '}');
}

void bt_json_write_trims(GString *out, const BtTrim *trim, int indent)
{
    g_string_append_c(out, '[');
    for (int i = 0; i < trim->n_loops; i++) {
        const BtLoop *loop = &trim->loops[i];
        bt_json_begin_item(out, i, indent);
        g_string_append_c(out, '[');
        for (int k = 0; k < loop->n_curves; k++) {
            bt_json_begin_item(out, k, deeper(indent));
            write_curve(out, loop->curves[k], deeper(deeper(indent)));
        }
        bt_json_end_items(out, loop->n_curves, deeper(indent), ']');
    }
    bt_json_end_items(out, trim->n_loops, indent, ']');
}

bool bt_text_scan_trims(const BtParam *param, const char *text, BtJson *json, GError **error)
{
    g_autoptr(GRegex) key = g_regex_new("([a-z]+)\\s*:", 0, 0, NULL);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *quoted = g_regex_replace(key, valid, -1, 0, "\"\\1\":", 0, NULL);
    bool parsed = bt_json_parse(quoted, strlen(quoted), json, error);
    g_prefix_error(error, _("“%s”: "), param->name);
    return parsed;
}
