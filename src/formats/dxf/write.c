/* DXF as AutoCAD 2000 has it, with the least of tables, blocks and objects that AutoCAD itself opens. Each
 * curve lies on a layer with its name. */
#include "formats/codecs.h"
#include "geom/bounds.h"
#include "geom/corners.h"
#include "geom/polyline.h"
#include "geom/rebase.h"
#include "model/units.h"

#include <glib/gi18n-lib.h>

#define LONGEST_LAYER 200
#define LABEL_LAYER "labels"
#define LABEL_MILLIMETRES 5

/* The handles of what every file has. */
enum {
    MODEL_SPACE = 1,
    PAPER_SPACE,
    ROOT_DICTIONARY,
    GROUP_DICTIONARY,
    STYLE_DICTIONARY,
    NORMAL_STYLE,
    FIRST_FREE,
};

typedef struct {
    GString *out;
    int next_handle;
} Writer;

static void put(const Writer *writer, int code, const char *text)
{
    g_string_append_printf(writer->out, "%3d\n%s\n", code, text);
}

static void put_number(const Writer *writer, int code, double number)
{
    put(writer, code, bt_number_text(number + 0.0).text);
}

static void put_integer(const Writer *writer, int code, int number)
{
    g_string_append_printf(writer->out, "%3d\n%d\n", code, number);
}

static void put_handle(const Writer *writer, int code, int handle)
{
    g_string_append_printf(writer->out, "%3d\n%X\n", code, (unsigned)handle);
}

static void put_point(const Writer *writer, int code, BtVec3 point)
{
    for (int axis = 0; axis < 3; axis++)
        put_number(writer, code + 10 * axis, bt_vec3_get(point, axis));
}

/* With a `handle` of 0 it takes the next. Returns the one that it has. */
static int begin(Writer *writer, const char *type, int handle, int owner)
{
    handle = handle ?: writer->next_handle++;
    put(writer, 0, type);
    put_handle(writer, 5, handle);
    put_handle(writer, 330, owner);
    return handle;
}

static int begin_entity(Writer *writer, const char *type, int owner, const char *layer, const char *subclass)
{
    int handle = begin(writer, type, 0, owner);
    put(writer, 100, "AcDbEntity");
    put(writer, 8, layer);
    if (subclass)
        put(writer, 100, subclass);
    return handle;
}

static void begin_section(const Writer *writer, const char *name)
{
    put(writer, 0, "SECTION");
    put(writer, 2, name);
}

static void write_table(Writer *writer, const char *type, const char *subclass, const char *const *names)
{
    int table = writer->next_handle++;
    put(writer, 0, "TABLE");
    put(writer, 2, type);
    put_handle(writer, 5, table);
    put(writer, 100, "AcDbSymbolTable");
    put_integer(writer, 70, (int)g_strv_length((char **)names));
    if (g_str_equal(type, "DIMSTYLE"))
        put(writer, 100, "AcDbDimStyleTable");
    for (int i = 0; names[i]; i++) {
        begin(writer, type, g_str_equal(type, "BLOCK_RECORD") ? MODEL_SPACE + i : 0, table);
        put(writer, 100, "AcDbSymbolTableRecord");
        put(writer, 100, subclass);
        put(writer, 2, names[i]);
        if (!g_str_equal(type, "BLOCK_RECORD"))
            put_integer(writer, 70, 0);
        if (g_str_equal(type, "LAYER")) {
            put_integer(writer, 62, 7);
            put(writer, 6, "Continuous");
            put_handle(writer, 390, NORMAL_STYLE);
        }
    }
    put(writer, 0, "ENDTAB");
}

static void write_definitions(Writer *writer, const char *const *layers)
{
    static const char *const none[] = {NULL}, *const spaces[] = {"*Model_Space", "*Paper_Space", NULL};
    begin_section(writer, "TABLES");
    write_table(writer, "VPORT", NULL, none);
    write_table(writer, "LTYPE", "AcDbLinetypeTableRecord",
                (const char *[]){"ByBlock", "ByLayer", "Continuous", NULL});
    write_table(writer, "LAYER", "AcDbLayerTableRecord", layers);
    write_table(writer, "STYLE", "AcDbTextStyleTableRecord", (const char *[]){"Standard", NULL});
    write_table(writer, "VIEW", NULL, none);
    write_table(writer, "UCS", NULL, none);
    write_table(writer, "APPID", "AcDbRegAppTableRecord", (const char *[]){"ACAD", NULL});
    write_table(writer, "DIMSTYLE", NULL, none);
    write_table(writer, "BLOCK_RECORD", "AcDbBlockTableRecord", spaces);
    put(writer, 0, "ENDSEC");
    begin_section(writer, "BLOCKS");
    for (int i = 0; spaces[i]; i++) {
        begin_entity(writer, "BLOCK", MODEL_SPACE + i, "0", "AcDbBlockBegin");
        put(writer, 2, spaces[i]);
        put_integer(writer, 70, 0);
        put_point(writer, 10, bt_vec3(0, 0, 0));
        put(writer, 3, spaces[i]);
        begin_entity(writer, "ENDBLK", MODEL_SPACE + i, "0", "AcDbBlockEnd");
    }
    put(writer, 0, "ENDSEC");
}

static void write_objects(Writer *writer)
{
    begin_section(writer, "OBJECTS");
    begin(writer, "DICTIONARY", ROOT_DICTIONARY, 0);
    put(writer, 100, "AcDbDictionary");
    put(writer, 3, "ACAD_GROUP");
    put_handle(writer, 350, GROUP_DICTIONARY);
    put(writer, 3, "ACAD_PLOTSTYLENAME");
    put_handle(writer, 350, STYLE_DICTIONARY);
    begin(writer, "DICTIONARY", GROUP_DICTIONARY, ROOT_DICTIONARY);
    put(writer, 100, "AcDbDictionary");
    begin(writer, "ACDBDICTIONARYWDFLT", STYLE_DICTIONARY, ROOT_DICTIONARY);
    put(writer, 100, "AcDbDictionary");
    put(writer, 3, "Normal");
    put_handle(writer, 350, NORMAL_STYLE);
    put(writer, 100, "AcDbDictionaryWithDefault");
    put_handle(writer, 340, NORMAL_STYLE);
    begin(writer, "ACDBPLACEHOLDER", NORMAL_STYLE, STYLE_DICTIONARY);
    put(writer, 0, "ENDSEC");
}

/* Unlike the others in any letter case. */
static char *layer_name(const char *name, GHashTable *taken)
{
    GString *layer = g_string_new(NULL);
    for (const char *c = name; *c && layer->len < LONGEST_LAYER; c = g_utf8_next_char(c)) {
        bool is_barred = g_ascii_iscntrl(*c) || strchr("<>/\\\":;?*|,=`^", *c);
        g_string_append_unichar(layer, is_barred ? '_' : g_utf8_get_char(c));
    }
    while (!g_hash_table_add(taken, g_utf8_strup(layer->str, -1)))
        g_string_append_printf(layer, "_%u", g_hash_table_size(taken));
    return g_string_free(layer, FALSE);
}

static void write_spline(Writer *writer, const char *layer, const BtCurve *given)
{
    g_autoptr(BtCurve) curve = bt_curve_clamp(given);
    bool is_flat = curve->hull.min.z == curve->hull.max.z;
    begin_entity(writer, "SPLINE", MODEL_SPACE, layer, "AcDbSpline");
    if (is_flat)
        put_point(writer, 210, bt_vec3_axis(2));
    put_integer(writer, 70, (curve->weights ? 4 : 0) | (is_flat ? 8 : 0));
    put_integer(writer, 71, curve->basis.degree);
    put_integer(writer, 72, bt_basis_n_knots(&curve->basis));
    put_integer(writer, 73, curve->basis.count);
    put_integer(writer, 74, 0);
    for (int i = 0; i < bt_basis_n_knots(&curve->basis); i++)
        put_number(writer, 40, curve->basis.knots[i]);
    for (int i = 0; i < curve->basis.count; i++) {
        put_point(writer, 10, curve->points[i]);
        if (curve->weights)
            put_number(writer, 41, curve->weights[i]);
    }
}

static void write_polyline(Writer *writer, const char *layer, const BtCurve *curve, double tolerance)
{
    g_autoptr(GArray) corners = bt_curve_polyline(curve, tolerance);
    const BtVec3 *points = (const BtVec3 *)corners->data;
    bool closed = bt_curve_is_closed(curve) && corners->len > 2;
    int count = (int)corners->len - closed;
    if (curve->hull.min.z == curve->hull.max.z) {
        begin_entity(writer, "LWPOLYLINE", MODEL_SPACE, layer, "AcDbPolyline");
        put_integer(writer, 90, count);
        put_integer(writer, 70, closed);
        put_number(writer, 38, curve->hull.min.z);
        for (int i = 0; i < count; i++) {
            put_number(writer, 10, points[i].x);
            put_number(writer, 20, points[i].y);
        }
        return;
    }
    int owner = begin_entity(writer, "POLYLINE", MODEL_SPACE, layer, "AcDb3dPolyline");
    put_integer(writer, 66, 1);
    put_point(writer, 10, bt_vec3(0, 0, 0));
    put_integer(writer, 70, 8 | closed);
    for (int i = 0; i < count; i++) {
        begin_entity(writer, "VERTEX", owner, layer, "AcDbVertex");
        put(writer, 100, "AcDb3dPolylineVertex");
        put_point(writer, 10, points[i]);
        put_integer(writer, 70, 32);
    }
    begin_entity(writer, "SEQEND", owner, layer, NULL);
}

/* Above its top left corner. TEXT takes %% and ^ for codes, and has one line. */
static void write_label(Writer *writer, const char *name, const BtCurve *curve, double height)
{
    g_autoptr(GString) text = g_string_new(name);
    g_string_replace(text, "%", "%%%", 0);
    g_string_replace(text, "^", "^ ", 0);
    g_string_replace(text, "\\", "\\U+005C", 0);
    BtBox box = bt_curve_bounds(curve);
    begin_entity(writer, "TEXT", MODEL_SPACE, LABEL_LAYER, "AcDbText");
    put_point(writer, 10, bt_vec3(box.min.x, box.max.y + height / 2, box.max.z));
    put_number(writer, 40, height);
    put(writer, 1, g_strdelimit(text->str, "\r\n", ' '));
    put(writer, 100, "AcDbText");
}

static char *header_of(const BtCargo *cargo, const Writer *body)
{
    static const int codes[] = {
        [BT_UNITS_MM] = 4, [BT_UNITS_CM] = 5, [BT_UNITS_M] = 6, [BT_UNITS_IN] = 1, [BT_UNITS_FT] = 2};
    BtUnits units = cargo->scene->document->units;
    Writer writer = {g_string_new(NULL)};
    begin_section(&writer, "HEADER");
    put(&writer, 9, "$ACADVER");
    /* More programs read the version of 2000, but UTF-8 came with that of 2007. */
    put(&writer, 1, g_str_is_ascii(body->out->str) ? "AC1015" : "AC1021");
    put(&writer, 9, "$DWGCODEPAGE");
    put(&writer, 3, "ANSI_1252");
    put(&writer, 9, "$INSUNITS");
    put_integer(&writer, 70, codes[units]);
    put(&writer, 9, "$MEASUREMENT");
    put_integer(&writer, 70, units != BT_UNITS_IN && units != BT_UNITS_FT);
    put(&writer, 9, "$HANDSEED");
    put_handle(&writer, 5, body->next_handle);
    put(&writer, 0, "ENDSEC");
    return g_string_free(writer.out, FALSE);
}

static GBytes *write_file(const BtCargo *cargo, bool as_polylines, bool is_labeled)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) layers = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_ptr_array_add(layers, layer_name("0", taken));
    g_autofree char *labels = is_labeled ? layer_name(LABEL_LAYER, taken) : NULL;
    for (guint i = 0; i < cargo->parcels->len; i++)
        g_ptr_array_add(layers, layer_name(bt_cargo_parcel(cargo, i)->name, taken));
    if (labels)
        g_ptr_array_add(layers, g_steal_pointer(&labels));
    BtAffine flat;
    bool lays_flat = as_polylines && bt_cargo_lay_flat(cargo, &flat) && flat.m[1][1] == 0;
    if (lays_flat)
        g_ptr_array_add(
            cargo->warnings,
            g_strdup(_("The curves are laid flat in the xy plane, where a cutter expects them.")));

    Writer writer = {g_string_new(NULL), FIRST_FREE};
    write_definitions(&writer, (const char *const *)layers->pdata);
    begin_section(&writer, "ENTITIES");
    int n_fitted = 0;
    for (guint i = 0; i < cargo->parcels->len; i++) {
        const BtCurve *given = bt_cargo_parcel(cargo, i)->shape.curve;
        g_autoptr(BtCurve) curve = lays_flat ? bt_curve_transform(given, &flat) : bt_curve_ref(given);
        n_fitted += as_polylines && curve->basis.degree > 1;
        if (as_polylines || curve->basis.degree == 1)
            write_polyline(&writer, layers->pdata[i + 1], curve, cargo->tolerance);
        else
            write_spline(&writer, layers->pdata[i + 1], curve);
        if (is_labeled)
            write_label(&writer, bt_cargo_parcel(cargo, i)->name, curve,
                        LABEL_MILLIMETRES * bt_units_ratio(BT_UNITS_MM, cargo->scene->document->units));
    }
    put(&writer, 0, "ENDSEC");
    write_objects(&writer);
    put(&writer, 0, "EOF");
    bt_cargo_warn_of_fit(cargo, n_fitted);
    g_autofree char *header = header_of(cargo, &writer);
    return g_string_free_to_bytes(g_string_prepend(writer.out, header));
}

GBytes *bt_dxf_write(const BtCargo *cargo, G_GNUC_UNUSED GError **error)
{
    return write_file(cargo, false, false);
}

GBytes *bt_dxf_write_polylines(const BtCargo *cargo, G_GNUC_UNUSED GError **error)
{
    return write_file(cargo, true, false);
}

GBytes *bt_dxf_write_labeled(const BtCargo *cargo, G_GNUC_UNUSED GError **error)
{
    return write_file(cargo, true, true);
}
