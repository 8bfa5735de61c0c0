#include "ops/net-lines.h"

#include "ops/moves.h"
#include "ops/targets.h"

typedef struct {
    gint64 first, last, step;
} Range;

/* Leaves `number` as it is if none stands there. */
static bool scan_integer(const char **text, gint64 *number)
{
    if (!g_ascii_isdigit((*text)[**text == '-']))
        return false;
    char *end;
    *number = g_ascii_strtoll(*text, &end, 10);
    *text = end;
    return true;
}

static bool skip(const char **text, const char *word)
{
    bool found = g_str_has_prefix(*text, word);
    *text += found ? strlen(word) : 0;
    return found;
}

static bool scan_range(const char *text, Range *range)
{
    *range = (Range){0, -1, 1};
    if (!skip(&text, "all")) {
        bool has_first = scan_integer(&text, &range->first);
        if (!skip(&text, "..")) {
            range->last = range->first;
            return has_first && !*text;
        }
        scan_integer(&text, &range->last);
    }
    return (!skip(&text, "/") || scan_integer(&text, &range->step)) && range->step > 0 && !*text;
}

static bool mark_range(const char *name, const char *text, int count, bool periodic, bool *marks,
                       GError **error)
{
    Range range;
    if (!scan_range(text, &range))
        return bt_fail(error, _("“%s” takes such as 3, -1, 2..5, all or 1../4, but has “%s”"), name, text);
    if (MIN(range.first, range.last) < -count || MAX(range.first, range.last) >= count)
        return bt_fail(error, _("“%s” run from 0 to %d, which does not hold “%s”"), name, count - 1, text);
    gint64 first = (range.first + count) % count, last = (range.last + count) % count;
    if (first > last && !periodic)
        return bt_fail(error, _("“%s” has “%s”, which ends before it starts"), name, text);
    for (gint64 k = 0; k <= (last - first + count) % count; k += range.step)
        marks[(first + k) % count] = true;
    return true;
}

static bool mark_lines(const BtRecord *args, const char *name, int count, bool periodic, bool *marks,
                       GError **error)
{
    const BtValue *ranges = bt_record_value(args, name);
    if (!ranges)
        return mark_range(name, "all", count, periodic, marks, error);
    for (int i = 0; i < ranges->count; i++)
        if (!mark_range(name, ranges->words[i], count, periodic, marks, error))
            return false;
    return true;
}

bool bt_param_names_lines(const BtParam *param)
{
    return param && param->element == BT_ELEMENT_WORD &&
           (g_str_equal(param->name, "rows") || g_str_equal(param->name, "columns"));
}

bool bt_args_name_lines(const BtRecord *args)
{
    return bt_param_names_lines(bt_schema_find(bt_record_schema(args), "rows")) &&
           (bt_record_value(args, "rows") || bt_record_value(args, "columns"));
}

void bt_result_net_size(const BtResult *result, BtBasis net[2])
{
    const BtSurface *surface = bt_result_plain_surface(result);
    const BtCurve *curve = result->n_shapes > 0 ? result->shapes[0].curve : NULL;
    net[BT_U] =
        (BtBasis){.count = result->handles->n_rows, .periodic = surface && surface->basis[BT_U].periodic};
    net[BT_V] =
        (BtBasis){.count = result->handles->count / result->handles->n_rows,
                  .periodic = surface ? surface->basis[BT_V].periodic : curve && curve->basis.periodic};
}

bool bt_net_lines_find(const BtScene *scene, int item, const BtRecord *args, GArray *refs, GError **error)
{
    const BtResult *result = scene->items[item].result;
    BtBasis net[2];
    bt_result_net_size(result, net);
    g_autofree bool *rows = g_new0(bool, net[BT_U].count), *columns = g_new0(bool, net[BT_V].count);
    if (!mark_lines(args, "rows", net[BT_U].count, net[BT_U].periodic, rows, error) ||
        !mark_lines(args, "columns", net[BT_V].count, net[BT_V].periodic, columns, error))
        return bt_target_blame(result->object, error);
    for (BtPointRef ref = {item, 0}; ref.point < result->handles->count; ref.point++)
        if (rows[bt_net_line_of(net, BT_U, ref.point)] && columns[bt_net_line_of(net, BT_V, ref.point)])
            g_array_append_val(refs, ref);
    return true;
}
