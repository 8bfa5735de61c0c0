#include "ops/paste.h"

#include "formats/formats.h"
#include "formats/point-table.h"
#include "model/nodes.h"
#include "ops/excerpt.h"
#include "ops/targets.h"

#include <glib/gstdio.h>

#define USUAL_DEGREE 3

bool bt_text_is_model(const char *text)
{
    return g_regex_match_simple("^(\xEF\xBB\xBF)?\\s*\\{\\s*\"", text, G_REGEX_RAW, 0);
}

bool bt_object_has_point_table(const BtObject *object)
{
    return object->type->handles &&
           bt_schema_find(&object->type->schema, object->type->handles)->layout != BT_LAYOUT_ONE;
}

static bool read_file(const char *path, char **text, GError **error)
{
    GStatBuf status;
    size_t length;
    if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return bt_fail(error, _("there is no file “%s”"), path);
    if (status.st_size > (gint64)BT_MAX_FILE_MEGABYTES * 1000 * 1000)
        return bt_fail(error, _("the file is larger than the limit of %d MB"), BT_MAX_FILE_MEGABYTES);
    return g_file_get_contents(path, text, &length, error) &&
           (strlen(*text) == length || bt_fail(error, _("the file is not plain text; save it as UTF-8")));
}

/* The caller frees `text` whatever happens. */
static bool read_input(const BtRecord *args, char **text, GError **error)
{
    const char *path = bt_record_word(args, "file"), *given = bt_record_word(args, "text");
    if (!path == !given)
        return bt_fail(error, _("give either “text” or “file”"));
    *text = g_strdup(given);
    return given || read_file(path, text, error);
}

static BtPointTable *read_table(BtWork *work, const BtRecord *args, const char *text, BtColumn single,
                                GError **error)
{
    BtTableOptions options = {work->scene->document->units, bt_record_value(args, "columns"),
                              bt_record_choice(args, "plane"), single};
    BtPointTable *table = bt_point_table_read(text, &options, error);
    if (table)
        work->note = g_strdup(table->summary);
    return table;
}

static bool all_are_one(const double *weights, int count)
{
    for (int i = 0; weights && i < count; i++)
        if (weights[i] != 1)
            return false;
    return true;
}

/* Measured points have no weights, and control points that were copied do. */
static bool add_curve(BtWork *work, const BtPointTable *table, GError **error)
{
    if (table->count < 2 || bt_point_table_count_axes(table) < 2)
        return bt_fail(error, _("a curve needs at least two rows of two numbers"));
    const double *weights = table->columns[BT_COLUMN_WEIGHT];
    const BtObjectType *type = weights ? &bt_curve_type : &bt_interpolate_type;
    g_autofree BtVec3 *points = g_new(BtVec3, table->count);
    for (int i = 0; i < table->count; i++)
        points[i] = bt_point_table_point(table, i, bt_vec3(0, 0, 0));

    char *id = bt_edit_unique_id(work->edit, bt_curve_type.name);
    g_ptr_array_add(work->created, id);
    g_autoptr(BtRecord) fields = bt_record_new(&type->schema);
    bt_record_take(fields, "id", bt_value_new_word(id));
    bt_record_take(fields, "points", bt_value_new_vectors(points, table->count));
    if (weights)
        bt_record_take(fields, "degree", bt_value_new_number(MIN(USUAL_DEGREE, table->count - 1)));
    if (!all_are_one(weights, table->count))
        bt_record_take(fields, "weights", bt_value_new_numbers(weights, table->count));
    g_autoptr(BtObject) curve = bt_object_new(type, fields, error);
    if (curve)
        bt_edit_add(work->edit, curve);
    return curve;
}

static bool add_model(BtWork *work, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(BtLoaded) loaded = g_new0(BtLoaded, 1);
    loaded->warnings = g_ptr_array_new_with_free_func(g_free);
    if (!bt_formats(NULL)->read(bytes, loaded, error)) {
        g_prefix_error(error, _("this is no model that Batten can read: "));
        return false;
    }
    if (loaded->document->n_objects == 0)
        return bt_fail(error, _("the model has no objects to paste"));
    return bt_work_merge(work, loaded->document, error);
}

bool bt_paste(BtWork *work, const BtRecord *args, GError **error)
{
    g_autofree char *text = NULL;
    if (!read_input(args, &text, error))
        return false;
    if (bt_text_is_model(text))
        return add_model(work, text, error);
    g_autoptr(BtPointTable) table = read_table(work, args, text, BT_COLUMN_X, error);
    return table && add_curve(work, table, error);
}

/* An object's points in its own coordinates, as they are to be. */
typedef struct {
    int count;
    BtVec3 *points;
    double *weights;
} Net;

static void net_clear(Net *net)
{
    g_free(net->points);
    g_free(net->weights);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Net, net_clear)

/* What the table lacks stays as it was. A point that is new takes it from the last that there was. */
static void fill_net(Net *net, const BtResult *result, const BtAffine *from_world, const BtPointTable *table,
                     int first)
{
    const BtObject *object = result->object;
    const BtValue *own = bt_record_value(object->fields, object->type->handles);
    const BtValue *weights = object->type->plain ? bt_record_value(object->fields, "weights") : NULL;
    bool renumbered = first == 0 && net->count == table->count && net->count != own->count;
    net->points = g_new(BtVec3, net->count);
    net->weights = g_new(double, net->count);
    for (int i = 0; i < net->count; i++) {
        int row = i - first, old = renumbered ? own->count - 1 : MIN(i, own->count - 1);
        bool pasted = row >= 0 && row < table->count;
        net->points[i] = bt_value_vectors(own)[old];
        net->weights[i] = weights && !renumbered && i == old ? weights->numbers[i] : 1;
        if (pasted && bt_point_table_count_axes(table) > 0)
            net->points[i] = bt_affine_point(
                from_world, bt_point_table_point(table, row, bt_value_vectors(result->handles)[old]));
        if (pasted && table->columns[BT_COLUMN_WEIGHT])
            net->weights[i] = table->columns[BT_COLUMN_WEIGHT][row];
    }
}

/* Knots are kept along a direction whose number of points stays. */
static BtBasis basis_for(const BtBasis *basis, int count)
{
    if (count == basis->count)
        return *basis;
    return (BtBasis){MIN(basis->degree, count - 1), count, basis->periodic};
}

static bool set_spline(BtRecord *fields, const BtObject *object, const Net *net, GError **error)
{
    g_auto(BtShape) old = {0};
    if (!bt_target_spline(object, &old, error))
        return false;
    const double *weights = all_are_one(net->weights, net->count) ? NULL : net->weights;
    if (old.kind == BT_SHAPE_CURVE) {
        BtBasis basis = basis_for(&old.curve->basis, net->count);
        if (!bt_curve_check(&basis, bt_basis_n_knots(&basis), weights, error))
            return bt_target_blame(object, error);
        g_autoptr(BtCurve) curve = bt_curve_new(&basis, net->points, weights);
        BtNodes nodes = bt_nodes_of(object);
        g_autofree BtNode *kinds = basis.knots ? bt_nodes_kinds(&nodes) : NULL;
        bt_fields_set_path(fields, curve, kinds);
        return true;
    }
    int columns = old.surface->basis[BT_V].count;
    if (net->count % columns != 0 || net->count < 2 * columns)
        return bt_fail(error,
                       _("surface “%s” takes two or more whole rows of %d points, but would have %d points"),
                       object->id, columns, net->count);
    if (old.trim && net->count != bt_surface_n_points(old.surface))
        return bt_fail(error,
                       _("surface “%s” is trimmed, so it must keep its number of points; untrim it first"),
                       object->id);
    BtBasis basis[2] = {basis_for(&old.surface->basis[BT_U], net->count / columns), old.surface->basis[BT_V]};
    int n_knots[2] = {bt_basis_n_knots(&basis[BT_U]), bt_basis_n_knots(&basis[BT_V])};
    if (!bt_surface_check(basis, n_knots, weights, error))
        return bt_target_blame(object, error);
    g_autoptr(BtSurface) surface = bt_surface_new(basis, net->points, weights);
    bt_fields_set_surface(fields, surface);
    return true;
}

static bool put_table(BtWork *work, int index, const BtPointTable *table, const BtValue *start,
                      GError **error)
{
    const BtResult *result = work->scene->items[index].result;
    const BtObject *object = result->object;
    int before = result->handles->count, first = start ? (int)start->numbers[0] : 0;
    if (first > before)
        return bt_fail(error, _("object “%s” has %d points, so “first” can be at most %d"), object->id,
                       before, before);
    g_auto(Net) net = {start ? MAX(before, first + table->count) : table->count};
    if (net.count < 2 || (net.count != before && bt_point_table_count_axes(table) < 2))
        return bt_fail(
            error,
            _("object “%s” has %d points; to change their number, the table needs at least two rows "
              "of two coordinates"),
            object->id, before);
    BtAffine from_world;
    if (!bt_target_from_world(work->scene, index, &from_world, error))
        return false;
    fill_net(&net, result, &from_world, table, first);

    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    if (!object->type->plain && !all_are_one(net.weights, net.count))
        return bt_fail(error, _("object “%s” has no weights, but the table has some"), object->id);
    if (!object->type->plain)
        bt_record_take(fields, object->type->handles, bt_value_new_vectors(net.points, net.count));
    else if (!set_spline(fields, object, &net, error))
        return false;
    if (net.count != before) {
        g_autofree char *summary = work->note;
        /* Translators: %s says how a table was read. */
        work->note = g_strdup_printf(object->type->plain ? _("%s; %d points became %d, with even knots")
                                                         : _("%s; %d points became %d"),
                                     summary, before, net.count);
    }
    return bt_work_replace(work, index, bt_object_new(object->type, fields, error));
}

bool bt_paste_points(BtWork *work, const BtRecord *args, GError **error)
{
    const BtValue *ids = bt_record_value(args, "objects");
    if (ids->count != 1)
        return bt_fail(error, _("a table holds the points of one object, but %d are named"), ids->count);
    int index = bt_target_find(work->scene, ids->words[0], BT_LOCKS_REFUSE, error);
    g_autofree char *text = NULL;
    if (index < 0 || !read_input(args, &text, error))
        return false;
    const BtResult *result = work->scene->items[index].result;
    if (!result->handles || !bt_object_has_point_table(result->object))
        return bt_fail(error, _("object “%s” has no list of points"), result->object->id);
    if (bt_text_is_model(text))
        return bt_fail(error, _("this is a model, not a table of points"));
    if (bt_record_choice(args, "column") == BT_COLUMN_INDEX)
        return bt_fail(error, _("“column” must be x, y, z or weight"));
    g_autoptr(BtPointTable) table = read_table(work, args, text, bt_record_choice(args, "column"), error);
    return table && put_table(work, index, table, bt_record_value(args, "first"), error);
}

static const BtParam paste_params[] = {
    {.name = "text",
     .label = N_("Text"),
     .help = N_("What to paste."),
     .element = BT_ELEMENT_WORD,
     .presence = BT_PRESENCE_OPTIONAL},
    {.name = "file",
     .label = N_("File"),
     .help = N_("A file that holds it, in place of the text."),
     .element = BT_ELEMENT_WORD,
     .presence = BT_PRESENCE_OPTIONAL},
    {.name = "columns",
     .label = N_("Columns"),
     .help = N_("What each of a table’s columns is; by default its header or their number tells."),
     .element = BT_ELEMENT_CHOICE,
     .layout = BT_LAYOUT_LIST,
     .presence = BT_PRESENCE_OPTIONAL,
     .choices = bt_column_choices},
    {.name = "plane",
     .label = N_("Plane"),
     .help = N_("Whose axes two unnamed columns are."),
     .element = BT_ELEMENT_CHOICE,
     .choices = bt_plane_choices},
};

static const BtParam paste_points_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "first",
     .label = N_("First"),
     .help = N_("The point that the first row goes to, from 0. Left out, the table replaces all the points."),
     .element = BT_ELEMENT_INTEGER,
     .presence = BT_PRESENCE_OPTIONAL,
     .range = BT_RANGE_NOT_NEGATIVE},
    {.name = "column",
     .label = N_("Column"),
     .help = N_("What a single unnamed column is."),
     .element = BT_ELEMENT_CHOICE,
     .choices = bt_column_choices},
};

const BtSchema bt_paste_schema = BT_SCHEMA(NULL, paste_params);
const BtSchema bt_paste_points_schema = BT_SCHEMA(&bt_paste_schema, paste_points_params);
