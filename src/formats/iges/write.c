/* IGES 5.3: rational B-splines, and trimmed surfaces whose loops are given both in (u, v) and in space. */
#include "formats/codecs.h"
#include "formats/iges/file.h"
#include "geom/border-curve.h"
#include "geom/closure.h"
#include "geom/corners.h"
#include "geom/net.h"
#include "geom/rebase.h"

#define TEXT_COLUMNS 72
#define PARAMETER_COLUMNS 64

/* Blank, subordinate and use flags. */
#define ALONE "000000"
#define PART "000100"
#define PATH "000105"
#define DEFINITION "000002"

typedef struct {
    const BtCargo *cargo;
    GString *directory, *parameters;
    int n_directory_rows, n_parameter_rows;
    GPtrArray *words;   /* of the entity to come */
    GHashTable *colors; /* BtMaterial → its entity */
} Writer;

static void put_integer(const Writer *writer, int number)
{
    g_ptr_array_add(writer->words, g_strdup_printf("%d", number));
}

static void put_real(const Writer *writer, double number)
{
    g_ptr_array_add(writer->words, g_strdup(bt_real_text(number).text));
}

static void put_point(const Writer *writer, BtVec3 point)
{
    for (int axis = 0; axis < 3; axis++)
        put_real(writer, bt_vec3_get(point, axis));
}

static void put_string(const Writer *writer, const char *text)
{
    char *word = g_strdup_printf("%zuH%s", strlen(text), text);
    for (char *c = word; *c; c++)
        *c = g_ascii_iscntrl(*c) ? ' ' : *c;
    g_ptr_array_add(writer->words, word);
}

/* Only a string may run over a row's end. Empties the words. */
static GString *take_rows(const Writer *writer, gsize columns)
{
    GString *rows = g_string_new(NULL);
    for (guint i = 0; i < writer->words->len; i++) {
        gsize length = strlen(writer->words->pdata[i]) + 1, left = columns - rows->len % columns;
        g_string_append_printf(
            rows, "%*s%s%c",
            length > left && left < columns && (length <= columns || left < 8) ? (int)left : 0, "",
            (const char *)writer->words->pdata[i], i + 1 < writer->words->len ? ',' : ';');
    }
    g_string_append_printf(rows, "%*s", (int)((columns - rows->len % columns) % columns), "");
    g_ptr_array_set_size(writer->words, 0);
    return rows;
}

/* Of the words that have been put. Returns its pointer. */
static int end_entity(Writer *writer, int type, int form, const char *status, int color)
{
    int pointer = writer->n_directory_rows + 1, first = writer->n_parameter_rows + 1;
    g_ptr_array_insert(writer->words, 0, g_strdup_printf("%d", type));
    g_autoptr(GString) rows = take_rows(writer, PARAMETER_COLUMNS);
    for (gsize at = 0; at < rows->len; at += PARAMETER_COLUMNS)
        g_string_append_printf(writer->parameters, "%.*s%8dP%7d\n", PARAMETER_COLUMNS, rows->str + at,
                               pointer, ++writer->n_parameter_rows);
    g_string_append_printf(writer->directory,
                           "%8d%8d%8d%8d%8d%8d%8d%8d%s00D%7d\n%8d%8d%8d%8d%8d%24s%8dD%7d\n", type, first, 0,
                           0, 0, 0, 0, 0, status, pointer, type, 0, -color,
                           writer->n_parameter_rows - first + 1, form, "", 0, pointer + 1);
    writer->n_directory_rows += 2;
    return pointer;
}

/* An entity's name and colour, which are entities themselves; 0 for none. */
typedef struct {
    int name, color;
} Labels;

static Labels write_labels(Writer *writer, const BtParcel *parcel)
{
    Labels labels = {.color = GPOINTER_TO_INT(g_hash_table_lookup(writer->colors, parcel->item->material))};
    BtVec3 color;
    if (!labels.color && bt_item_color(parcel->item, &color)) {
        put_point(writer, bt_vec3_scale(color, 100));
        labels.color = end_entity(writer, BT_IGES_COLOR, 0, DEFINITION, 0);
        g_hash_table_insert(writer->colors, (BtMaterial *)parcel->item->material,
                            GINT_TO_POINTER(labels.color));
    }
    put_integer(writer, 1);
    put_string(writer, parcel->name);
    labels.name = end_entity(writer, BT_IGES_PROPERTY, BT_IGES_NAME, PART, 0);
    return labels;
}

static int end_labelled(Writer *writer, int type, const char *status, Labels labels)
{
    for (int i = 0; i < 3 && labels.name; i++)
        put_integer(writer, i < 2 ? i : labels.name);
    return end_entity(writer, type, 0, status, labels.color);
}

/* From the knots to the ranges. */
static void put_net(const Writer *writer, const BtSurface *net)
{
    int n_directions = bt_net_is_strip(net) ? 1 : 2, along = net->basis[BT_U].count;
    for (int d = 0; d < n_directions; d++)
        for (int i = 0; i < bt_basis_n_knots(&net->basis[d]); i++)
            put_real(writer, net->basis[d].knots[i]);
    for (int k = 0; k < bt_surface_n_points(net); k++)
        put_real(writer, bt_net_weight(net, bt_net_index(net->basis, BT_U, k % along, k / along)));
    for (int k = 0; k < bt_surface_n_points(net); k++)
        put_point(writer, net->points[bt_net_index(net->basis, BT_U, k % along, k / along)]);
    for (int end = 0; end < 2 * n_directions; end++)
        put_real(writer, bt_interval_at(bt_basis_domain(&net->basis[end / 2]), end % 2));
}

static int write_curve(Writer *writer, const BtCurve *given, const char *status, Labels labels)
{
    g_autoptr(BtCurve) curve = bt_curve_clamp(given);
    BtSurface strip = bt_curve_as_strip(curve);
    BtVec3 normal = {0};
    bool is_flat = bt_curve_flatness(curve, &normal) == BT_FLATNESS_FLAT;
    const int head[] = {curve->basis.count - 1,    curve->basis.degree, is_flat,
                        bt_curve_is_closed(curve), !curve->weights,     0};
    for (guint i = 0; i < G_N_ELEMENTS(head); i++)
        put_integer(writer, head[i]);
    put_net(writer, &strip);
    put_point(writer, is_flat ? normal : bt_vec3(0, 0, 0));
    return end_labelled(writer, BT_IGES_SPLINE_CURVE, status, labels);
}

static int write_surface(Writer *writer, const BtSurface *given, const char *status, Labels labels)
{
    g_autoptr(BtSurface) surface = bt_surface_clamped(given);
    const BtBasis *u = &surface->basis[BT_U], *v = &surface->basis[BT_V];
    const int head[] = {u->count - 1,
                        v->count - 1,
                        u->degree,
                        v->degree,
                        bt_surface_is_closed(surface, BT_U),
                        bt_surface_is_closed(surface, BT_V),
                        !surface->weights,
                        0,
                        0};
    for (guint i = 0; i < G_N_ELEMENTS(head); i++)
        put_integer(writer, head[i]);
    put_net(writer, surface);
    return end_labelled(writer, BT_IGES_SPLINE_SURFACE, status, labels);
}

/* With no `surface`, in (u, v). In space, what collapses to a pole is left out. */
static int write_composite(Writer *writer, const GPtrArray *loop, const BtSurface *surface)
{
    double tolerance = bt_cargo_edge_tolerance(writer->cargo);
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < loop->len; i++) {
        const BtCurve *path = loop->pdata[i];
        g_autoptr(BtCurve) curve =
            surface ? bt_border_curve(surface, path, bt_basis_domain(&path->basis), tolerance, NULL)
                    : bt_curve_ref(path);
        if (!surface || bt_box_size(curve->hull) > tolerance)
            g_array_append_vals(members,
                                &(int){write_curve(writer, curve, surface ? PART : PATH, (Labels){0})}, 1);
    }
    put_integer(writer, (int)members->len);
    for (guint i = 0; i < members->len; i++)
        put_integer(writer, g_array_index(members, int, i));
    return end_entity(writer, BT_IGES_COMPOSITE, 0, surface ? PART : PATH, 0);
}

static void write_region(Writer *writer, const BtParcel *parcel, const GPtrArray *region)
{
    int surface = write_surface(writer, parcel->shape.surface, PART, (Labels){0});
    g_autofree int *loops = g_new0(int, region->len);
    for (guint i = 0; i < region->len; i++) {
        int in_domain = write_composite(writer, region->pdata[i], NULL),
            in_space = write_composite(writer, region->pdata[i], parcel->shape.surface);
        /* The last says to prefer the paths, which are exact. */
        const int fields[] = {0, surface, in_domain, in_space, 1};
        for (guint k = 0; k < G_N_ELEMENTS(fields); k++)
            put_integer(writer, fields[k]);
        loops[i] = end_entity(writer, BT_IGES_CURVE_ON_SURFACE, 0, PART, 0);
    }
    Labels labels = write_labels(writer, parcel);
    put_integer(writer, surface);
    put_integer(writer, 1);
    put_integer(writer, (int)region->len - 1);
    for (guint i = 0; i < region->len; i++)
        put_integer(writer, loops[i]);
    end_labelled(writer, BT_IGES_TRIMMED, ALONE, labels);
}

static void put_global(const Writer *writer)
{
    static const struct {
        int flag;
        const char *name;
    } units[] = {[BT_UNITS_MM] = {2, "MM"},
                 [BT_UNITS_CM] = {10, "CM"},
                 [BT_UNITS_M] = {6, "M"},
                 [BT_UNITS_IN] = {1, "INCH"},
                 [BT_UNITS_FT] = {4, "FT"}};
    static const int precisions[] = {32, 38, 6, 308, 15};
    const BtCargo *cargo = writer->cargo;
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *date = g_date_time_format(now, "%Y%m%d.%H%M%S");
    const char *const names[] = {",", ";", cargo->stem, cargo->stem, "Batten", "Batten"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        put_string(writer, names[i]);
    for (guint i = 0; i < G_N_ELEMENTS(precisions); i++)
        put_integer(writer, precisions[i]);
    put_string(writer, cargo->stem);
    put_real(writer, 1);
    put_integer(writer, units[cargo->scene->document->units].flag);
    put_string(writer, units[cargo->scene->document->units].name);
    put_integer(writer, 1); /* line weights */
    put_real(writer, 1);
    put_string(writer, date);
    put_real(writer, 10 * bt_cargo_edge_tolerance(cargo));
    put_real(writer, fmax(bt_vec3_length(cargo->hull.min), bt_vec3_length(cargo->hull.max)));
    for (int i = 0; i < 2; i++)
        g_ptr_array_add(writer->words, g_strdup("")); /* the author and the organisation */
    put_integer(writer, 11);                          /* version 5.3 */
    put_integer(writer, 0);
    put_string(writer, date);
}

GBytes *bt_iges_write(const BtCargo *cargo, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GString) directory = g_string_new(NULL), parameters = g_string_new(NULL);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) colors = g_hash_table_new(NULL, NULL);
    Writer writer = {cargo, directory, parameters, .words = words, colors};
    for (guint i = 0; i < cargo->parcels->len; i++) {
        const BtParcel *parcel = bt_cargo_parcel(cargo, i);
        g_autoptr(GPtrArray) regions =
            parcel->shape.trim ? bt_face_regions((BtFace[]){bt_shape_face(&parcel->shape)}) : NULL;
        if (parcel->shape.curve)
            write_curve(&writer, parcel->shape.curve, ALONE, write_labels(&writer, parcel));
        else if (!regions)
            write_surface(&writer, parcel->shape.surface, ALONE, write_labels(&writer, parcel));
        for (guint k = 0; regions && k < regions->len; k++)
            write_region(&writer, parcel, regions->pdata[k]);
    }

    put_global(&writer);
    g_autoptr(GString) global = take_rows(&writer, TEXT_COLUMNS);
    GString *out = g_string_new(NULL);
    int n_global_rows = 0;
    g_string_append_printf(out, "%-*sS%7d\n", TEXT_COLUMNS, "Batten", 1);
    for (gsize at = 0; at < global->len; at += TEXT_COLUMNS)
        g_string_append_printf(out, "%.*sG%7d\n", TEXT_COLUMNS, global->str + at, ++n_global_rows);
    g_string_append(g_string_append(out, directory->str), parameters->str);
    g_string_append_printf(out, "S%7dG%7dD%7dP%7d%40sT%7d\n", 1, n_global_rows, writer.n_directory_rows,
                           writer.n_parameter_rows, "", 1);
    return g_string_free_to_bytes(out);
}
