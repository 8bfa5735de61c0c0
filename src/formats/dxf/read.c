#include "formats/codecs.h"
#include "formats/dxf/records.h"
#include "formats/scanning.h"

#include <glib/gi18n-lib.h>

/* Each copy of an entity is searched for its groups again. */
#define BYTES_A_STEP 100

enum {
    LAYER_FROZEN = 1,
    BLOCK_EXTERNAL = 4,
};

typedef struct {
    const BtDxfRecord *record, *end; /* its entities lie between these */
    bool is_open;
} Block;

/* What an entity has given, so that a block's are read and reported once. */
typedef struct {
    bool is_read;
    BtCurve *curve;
} Memo;

typedef struct {
    BtIntake *intake;
    const BtDxfRecord *first, *end;
    Memo *memos;
    char *charset;                                     /* NULL for UTF-8 */
    GHashTable *blocks, *hidden_layers, *layer_groups; /* by their names in upper case */
    BtAffine scaling;
} Reader;

static void add_entities(Reader *reader, const BtDxfRecord *first, const BtDxfRecord *end,
                         const BtAffine *map, int group, int depth);

static char *decode(const Reader *reader, const char *text)
{
    g_autofree char *converted =
        reader->charset ? g_convert(text, -1, "UTF-8", reader->charset, NULL, NULL, NULL) : NULL;
    GString *name = g_string_new(NULL);
    for (const char *at = converted ?: text; *at; at++) {
        g_autofree char *digits = g_str_has_prefix(at, "\\U+") ? g_strndup(at + 3, 4) : NULL;
        guint64 code;
        if (digits && strlen(digits) == 4 && g_ascii_string_to_unsigned(digits, 16, 1, 0xFFFF, &code, NULL)) {
            g_string_append_unichar(name, (gunichar)code);
            at += 6;
        } else {
            g_string_append_c(name, *at);
        }
    }
    return g_string_free(name, FALSE);
}

static char *key_of(const BtDxfRecord *record, int code)
{
    return g_ascii_strup(bt_dxf_text(record, code, "0"), -1);
}

static void read_header(Reader *reader, const BtDxfRecord *header)
{
    static const double millimetres[] = {
        0,    25.4, 304.8, 1609344, 1,   10,  1000, 1e6, 25.4e-6, 25.4e-3, 914.4,
        1e-7, 1e-6, 1e-3,  100,     1e4, 1e5, 1e12, 0,   0,       0,       1200000.0 / 3937};
    const char *page = "", *version = "";
    for (int i = 0; i + 1 < header->n_pairs; i++) {
        const char *name = header->pairs[i].value, *value = header->pairs[i + 1].value;
        double unit;
        page = g_str_equal(name, "$DWGCODEPAGE") ? value : page;
        version = g_str_equal(name, "$ACADVER") ? value : version;
        if (!g_str_equal(name, "$INSUNITS") || !bt_text_number(value, &unit) || unit == 0)
            continue;
        if (unit < 1 || bt_whole_number(unit) >= (int)G_N_ELEMENTS(millimetres) ||
            millimetres[(int)unit] == 0) {
            bt_intake_skip(reader->intake, header->line, _("unit that Batten does not know"));
            continue;
        }
        double factor = bt_intake_set_unit(reader->intake, millimetres[(int)unit]);
        reader->scaling = bt_affine_scaling(bt_vec3(0, 0, 0), bt_vec3(factor, factor, factor));
    }
    if (strcmp(version, "AC1021") < 0 && g_ascii_strncasecmp(page, "ANSI_", 5) == 0 && !reader->charset)
        reader->charset = g_strconcat("CP", page + 5, NULL);
}

static void add_insert(Reader *reader, const BtDxfRecord *record, const BtAffine *outer, BtTag tag, int depth)
{
    g_autofree char *key = key_of(record, 2), *name = decode(reader, bt_dxf_text(record, 2, ""));
    Block *block = g_hash_table_lookup(reader->blocks, key);
    g_autoptr(GError) error = NULL;
    if (!bt_dxf_check(record, &error)) {
        bt_intake_refuse(reader->intake, record->line, "INSERT", error);
        return;
    }
    if (!block || block->is_open || bt_dxf_integer(block->record, 70, 0) & BLOCK_EXTERNAL) {
        bt_intake_skip(reader->intake, record->line,
                       block && block->is_open ? _("INSERT of a block within itself")
                                               : _("INSERT of a block that is not in the file"));
        return;
    }
    double factors[3];
    for (int i = 0; i < 3; i++)
        factors[i] = bt_dxf_number(record, 41 + i, 0) != 0 ? bt_dxf_number(record, 41 + i, 0) : 1;
    const BtVec3 origin = {0, 0, 0};
    BtAffine base = bt_affine_translation(bt_vec3_scale(bt_dxf_point(block->record, 10, origin), -1)),
             scaling = bt_affine_scaling(origin, bt_vec3(factors[0], factors[1], factors[2]));
    BtAffine turn = bt_affine_rotation(origin, bt_vec3_axis(2), bt_dxf_number(record, 50, 0)),
             shift = bt_affine_translation(bt_dxf_point(record, 10, origin)), world = bt_dxf_to_world(record);
    BtAffine sized = bt_affine_then(&base, &scaling), placed = bt_affine_then(&turn, &shift);
    placed = bt_affine_then(&placed, &world);
    placed = bt_affine_then(&placed, outer);

    gint64 columns = MAX(bt_dxf_integer(record, 70, 1), 1),
           count = columns * MAX(bt_dxf_integer(record, 71, 1), 1);
    BtVec2 spacing = {bt_dxf_number(record, 44, 0), bt_dxf_number(record, 45, 0)};
    tag.name = *name == '*' ? NULL : name;
    block->is_open = true;
    for (gint64 i = 0; i < count && bt_intake_goes_on(reader->intake, depth + 1); i++) {
        gint64 row = i / columns;
        BtAffine step = bt_affine_translation(
                     bt_vec3((double)(i % columns) * spacing.x, (double)row * spacing.y, 0)),
                 map = bt_affine_then(&sized, &step);
        map = bt_affine_then(&map, &placed);
        add_entities(reader, block->record + 1, block->end, &map, bt_intake_add_group(reader->intake, tag),
                     depth + 1);
    }
    block->is_open = false;
}

static int layer_group(Reader *reader, const BtDxfRecord *record, const char *key)
{
    int group = GPOINTER_TO_INT(g_hash_table_lookup(reader->layer_groups, key));
    if (group == 0 && !g_str_equal(key, "0")) {
        g_autofree char *name = decode(reader, bt_dxf_text(record, 8, ""));
        group = bt_intake_add_group(
            reader->intake,
            (BtTag){name, .hidden = g_hash_table_contains(reader->hidden_layers, key), .line = record->line});
        g_hash_table_insert(reader->layer_groups, g_strdup(key), GINT_TO_POINTER(group));
    }
    return group;
}

static void add_entity(Reader *reader, const BtDxfRecord *record, const BtAffine *map, int group, int depth)
{
    g_autofree char *layer = key_of(record, 8);
    BtTag tag = {.group = depth == 0 ? layer_group(reader, record, layer) : group, .line = record->line};
    /* In a block, layer 0 stands for the INSERT's own. */
    tag.hidden = bt_dxf_integer(record, 60, 0) == 1 || ((depth == 0) == g_str_equal(layer, "0") &&
                                                        g_hash_table_contains(reader->hidden_layers, layer));
    if (bt_dxf_is(record, "INSERT")) {
        add_insert(reader, record, map, tag, depth);
        return;
    }
    Memo *memo = &reader->memos[record - reader->first];
    if (!memo->is_read) {
        g_autoptr(GError) error = NULL;
        *memo = (Memo){true, bt_dxf_curve(reader->intake, record, reader->end, &error)};
        if (error)
            bt_intake_refuse(reader->intake, record->line, record->type, error);
        else if (!memo->curve)
            bt_intake_skip(reader->intake, record->line, record->type);
        else if (bt_dxf_number(record, 39, 0) != 0)
            bt_intake_skip(reader->intake, record->line, _("thickness of a curve"));
    }
    if (memo->curve)
        bt_intake_add_curve(reader->intake, tag, memo->curve, map);
}

static void add_entities(Reader *reader, const BtDxfRecord *first, const BtDxfRecord *end,
                         const BtAffine *map, int group, int depth)
{
    for (const BtDxfRecord *record = first; record < end && bt_intake_goes_on(reader->intake, depth);
         record++) {
        if (depth == 0)
            bt_intake_set_progress(reader->intake, (double)(record - first) / (double)(end - first));
        else if (record + 1 < reader->end)
            bt_intake_spend(reader->intake, (record[1].type - record->type) / BYTES_A_STEP);
        if (bt_dxf_is(record, "VERTEX") || bt_dxf_is(record, "SEQEND"))
            continue;
        if (depth == 0 && bt_dxf_integer(record, 67, 0) == 1)
            bt_intake_skip(reader->intake, record->line, _("entity in paper space"));
        else
            add_entity(reader, record, map, group, depth);
    }
}

static const BtDxfRecord *find_end(const Reader *reader, const BtDxfRecord *record, const char *type)
{
    do
        record++;
    while (record < reader->end && !bt_dxf_is(record, type) && !bt_dxf_is(record, "ENDSEC") &&
           !bt_dxf_is(record, "EOF"));
    return record;
}

/* A file that was written by hand may lack its first “SECTION”. */
static bool starts_section(const BtDxfRecord *record, const char *name)
{
    return (bt_dxf_is(record, "SECTION") || !*record->type) &&
           g_ascii_strcasecmp(bt_dxf_text(record, 2, ""), name) == 0;
}

static void read_definitions(Reader *reader)
{
    for (const BtDxfRecord *record = reader->first; record < reader->end; record++) {
        if (starts_section(record, "HEADER"))
            read_header(reader, record);
        if (bt_dxf_is(record, "LAYER") &&
            (bt_dxf_integer(record, 62, 0) < 0 || bt_dxf_integer(record, 70, 0) & LAYER_FROZEN))
            g_hash_table_add(reader->hidden_layers, key_of(record, 2));
        if (bt_dxf_is(record, "BLOCK")) {
            Block block = {record, find_end(reader, record, "ENDBLK")};
            g_hash_table_insert(reader->blocks, key_of(record, 2), g_memdup2(&block, sizeof block));
            record = block.end - 1;
        }
    }
}

bool bt_dxf_read(BtIntake *intake, GBytes *bytes, GError **error)
{
    g_auto(BtDxf) dxf = {0};
    if (!bt_dxf_parse(&dxf, bytes, error))
        return false;
    g_autoptr(GHashTable) blocks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                          hidden = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                          groups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree Memo *memos = g_new0(Memo, dxf.records->len);
    const BtDxfRecord *first = (const BtDxfRecord *)dxf.records->data;
    Reader reader = {intake, first,  first + dxf.records->len, memos, NULL, blocks,
                     hidden, groups, bt_affine_identity()};
    intake->may_be_flat = true;
    read_definitions(&reader);
    for (const BtDxfRecord *record = first; record < reader.end; record++) {
        if (!starts_section(record, "ENTITIES"))
            continue;
        const BtDxfRecord *end = find_end(&reader, record, "ENDSEC");
        add_entities(&reader, record + 1, end, &reader.scaling, 0, 0);
        if (end == reader.end)
            g_ptr_array_add(
                intake->warnings,
                g_strdup(_("the file is cut short, so its last entities may be wrong or missing")));
        record = end - 1;
    }
    for (guint i = 0; i < dxf.records->len; i++)
        g_clear_pointer(&memos[i].curve, bt_curve_unref);
    g_free(reader.charset);
    return true;
}
