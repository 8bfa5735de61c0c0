#include "formats/iges/file.h"

#include "formats/codecs.h"
#include "formats/scanning.h"
#include "geom/error.h"
#include "geom/number.h"

#include <glib/gi18n-lib.h>

#define ROW_LENGTH 80
#define SECTION_COLUMN 72
#define PARAMETER_COLUMNS 64
#define FIELD_WIDTH 8

/* The global parameters, counted from 1. */
enum {
    GLOBAL_SCALE = 13,
    GLOBAL_UNIT = 14,
    GLOBAL_UNIT_NAME = 15,
};

/* A parameter's text, and where the next starts. */
typedef struct {
    const char *text;
    size_t length;
    bool is_string, is_last, is_mended;
    const char *next;
} Token;

static Token next_token(const BtIges *file, const char *at)
{
    const char ends[] = {file->delimiter, file->terminator, '\0'};
    /* Tokens are too short for strspn() to pay. */
    while (*at == ' ')
        at++;
    size_t n_digits = 0;
    while (g_ascii_isdigit(at[n_digits]))
        n_digits++;
    Token token = {at, .is_string = n_digits > 0 && (at[n_digits] == 'H' || at[n_digits] == 'h')};
    const char *end = at;
    while (*end && *end != file->delimiter && *end != file->terminator)
        end++;
    token.length = end - at;
    if (token.is_string) {
        token.text = at + n_digits + 1;
        size_t length = strnlen(token.text, g_ascii_strtoull(at, NULL, 10));
        const char *after = token.text + length + strspn(token.text + length, " ");
        token.is_mended = !*after || !strchr(ends, *after);
        end = token.is_mended ? end : after;
        token.length = token.is_mended ? (size_t)(end - token.text) : length;
    }
    token.is_last = *end != file->delimiter;
    token.next = end + (*end != '\0');
    return token;
}

/* The first two parameters may name other delimiters. */
static const char *read_delimiters(BtIges *file, const char *at)
{
    char *const delimiters[] = {&file->delimiter, &file->terminator};
    for (int i = 0; i < 2; i++) {
        at += strspn(at, " ");
        if (g_ascii_strncasecmp(at, "1H", 2) == 0 && at[2]) {
            *delimiters[i] = at[2];
            at += 3 + strspn(at + 3, " ");
        }
        at += *at == file->delimiter;
    }
    return at;
}

static void read_global(BtIges *file, const char *text, int line)
{
    static const struct {
        const char *name;
        double millimetres;
    } units[] = {{"IN", 25.4}, {"MM", 1},        {"INCH", 25.4}, {"FT", 304.8}, {"MI", 1609344}, {"M", 1000},
                 {"KM", 1e6},  {"MIL", 25.4e-3}, {"UM", 1e-3},   {"CM", 10},    {"UIN", 25.4e-6}};
    double flag = 0, scale = 1, millimetres = 0;
    Token token = {.next = read_delimiters(file, text)};
    for (int index = 3; index <= GLOBAL_UNIT_NAME && !token.is_last; index++) {
        token = next_token(file, token.next);
        g_autofree char *value = g_strstrip(g_strndup(token.text, token.length));
        if (token.is_mended)
            bt_intake_repair(file->intake, line, _("wrong length of a string in the header"));
        if (index == GLOBAL_SCALE || index == GLOBAL_UNIT)
            bt_text_number(value, index == GLOBAL_SCALE ? &scale : &flag);
        for (guint i = 0; i < G_N_ELEMENTS(units) && index == GLOBAL_UNIT_NAME; i++)
            millimetres = g_ascii_strcasecmp(value, units[i].name) == 0 ? units[i].millimetres : millimetres;
    }
    /* The flag 3 leaves it to the name. */
    if (flag >= 1 && bt_whole_number(flag) <= (int)G_N_ELEMENTS(units) && flag != 3)
        millimetres = units[(int)flag - 1].millimetres;
    if (millimetres > 0)
        file->scale = bt_intake_set_unit(file->intake, millimetres);
    else
        g_ptr_array_add(file->intake->warnings,
                        g_strdup(_("its header names no unit, so its numbers were kept")));
    if (scale != 1 && scale > 0)
        g_ptr_array_add(file->intake->warnings,
                        g_strdup_printf(_("its header gives a model scale of %s, which was not applied"),
                                        bt_number_text(scale).text));
}

static int field_of(const char *row, int index)
{
    char field[FIELD_WIDTH + 1] = "";
    double number = 0;
    memcpy(field, row + (size_t)index * FIELD_WIDTH, FIELD_WIDTH);
    bt_text_number(field, &number);
    return bt_whole_number(number);
}

static void add_entity(BtIges *file, const char *first, const char *second, int line)
{
    char status[FIELD_WIDTH + 1] = "";
    memcpy(status, first + (size_t)8 * FIELD_WIDTH, FIELD_WIDTH);
    g_strdelimit(status, " ", '0');
    BtIgesEntity entity = {field_of(first, 0),
                           field_of(second, 4),
                           line,
                           field_of(first, 6),
                           field_of(second, 2),
                           status[1] == '1',
                           status[3] == '1' || status[3] == '3',
                           status[5] - '0',
                           .first_row = field_of(first, 1),
                           field_of(second, 3)};
    memcpy(entity.label, second + (size_t)7 * FIELD_WIDTH, FIELD_WIDTH);
    g_strstrip(entity.label);
    g_array_append_val(file->entities, entity);
}

/* Rows have line endings, or else simply follow each other. */
static const char *cut_row(char **at, char **rest)
{
    if (strnlen(*rest, SECTION_COLUMN + 1) <= SECTION_COLUMN) {
        *rest = bt_cut_line(at);
        if (!*rest)
            return NULL;
    }
    const char *row = *rest;
    *rest += strnlen(row, ROW_LENGTH);
    return row;
}

static bool read_rows(BtIges *file, GError **error)
{
    g_autoptr(GString) global = g_string_new(NULL);
    char *at = file->text, *rest = at + strlen(at);
    const char *first = NULL;
    int line = 1, global_line = 0;
    char section = '\0';
    for (const char *row; section != 'T' && (row = cut_row(&at, &rest)); line++) {
        if (!row[strspn(row, " \t\x1A")])
            continue;
        bool is_short = strnlen(row, SECTION_COLUMN + 1) <= SECTION_COLUMN;
        if (is_short && !*at && section == 'P')
            break;
        section = (char)(is_short ? '?' : row[SECTION_COLUMN]);
        if (section == 'B' || section == 'C')
            return bt_fail(error, _("this is binary or compressed IGES; save it in the usual form"));
        if (!strchr("SGDPT", section))
            return bt_fail(error, _("line %d has no IGES section letter in column 73"), line);
        if (section == 'G') {
            global_line = global_line ?: line;
            g_string_append_len(global, row, SECTION_COLUMN);
        } else if (section == 'D') {
            if (first)
                add_entity(file, first, row, line - 1);
            first = first ? NULL : row;
        } else if (section == 'P') {
            g_ptr_array_add(file->rows, (char *)row);
        }
    }
    if (section != 'T')
        g_ptr_array_add(file->intake->warnings,
                        g_strdup(_("the file is cut short, so its last entities may be wrong or missing")));
    read_global(file, global->str, global_line);
    return true;
}

static void entity_clear(BtIgesEntity *entity)
{
    g_free(entity->numbers);
    g_free(entity->text);
    g_clear_pointer(&entity->shapes, g_array_unref);
}

bool bt_iges_open(BtIges *file, BtIntake *intake, GBytes *bytes, GError **error)
{
    *file = (BtIges){intake,
                     bt_text_copy(bytes, error),
                     g_ptr_array_new(),
                     g_array_new(FALSE, FALSE, sizeof(BtIgesEntity)),
                     ',',
                     ';',
                     1};
    g_array_set_clear_func(file->entities, (GDestroyNotify)entity_clear);
    return file->text && read_rows(file, error);
}

void bt_iges_clear(BtIges *file)
{
    g_free(file->text);
    g_clear_pointer(&file->rows, g_ptr_array_unref);
    g_clear_pointer(&file->entities, g_array_unref);
}

BtIgesEntity *bt_iges_entity(const BtIges *file, double pointer)
{
    bool is_there = pointer >= 1 && pointer < 2.0 * file->entities->len && fmod(pointer, 2) == 1;
    return is_there ? &g_array_index(file->entities, BtIgesEntity, (int)pointer / 2) : NULL;
}

static void read_parameters(const BtIges *file, BtIgesEntity *entity)
{
    g_autoptr(GString) text = g_string_new(NULL);
    /* The count of rows may be wrong, so they are taken up to the one that points to another entity. */
    int pointer = 2 * (int)(entity - (BtIgesEntity *)file->entities->data) + 1;
    for (int row = entity->first_row - 1; row >= 0 && row < (int)file->rows->len; row++) {
        int owner = field_of(file->rows->pdata[row], 8);
        if (owner != pointer && (owner != 0 || row - entity->first_row + 1 >= entity->n_rows))
            break;
        g_string_append_len(text, file->rows->pdata[row], PARAMETER_COLUMNS);
    }
    GArray *numbers = g_array_sized_new(FALSE, FALSE, sizeof(double), 16);
    Token token = next_token(file, text->str);
    while (!token.is_last) {
        token = next_token(file, token.next);
        const char *end = token.text;
        double number = NAN;
        if (token.is_string && !entity->text)
            entity->text = g_strndup(token.text, token.length);
        if (!token.is_string && token.length > 0)
            entity->is_damaged |=
                !bt_scan_number(&end, &number) || end + strspn(end, " ") < token.text + token.length;
        g_array_append_val(numbers, number);
    }
    entity->is_damaged |= token.next == text->str || token.next[-1] != file->terminator;
    entity->n_numbers = (int)numbers->len;
    entity->numbers = (double *)g_array_free(numbers, FALSE);
}

BtIgesCursor bt_iges_cursor(const BtIges *file, BtIgesEntity *entity)
{
    if (!entity->numbers)
        read_parameters(file, entity);
    return (BtIgesCursor){file, entity, 0, entity->is_damaged};
}

double bt_iges_number(BtIgesCursor *cursor)
{
    double number = cursor->next < cursor->entity->n_numbers ? cursor->entity->numbers[cursor->next++] : 0;
    return isnan(number) ? 0 : number;
}

int bt_iges_integer(BtIgesCursor *cursor)
{
    return bt_whole_number(bt_iges_number(cursor));
}

BtVec3 bt_iges_point(BtIgesCursor *cursor)
{
    double x = bt_iges_number(cursor), y = bt_iges_number(cursor);
    return bt_vec3(x, y, bt_iges_number(cursor));
}

bool bt_iges_has(BtIgesCursor *cursor, double count)
{
    cursor->failed |= count < 0 || count > cursor->entity->n_numbers - cursor->next;
    return !cursor->failed;
}

int bt_iges_count(BtIgesCursor *cursor, int each)
{
    int count = bt_iges_integer(cursor);
    return bt_iges_has(cursor, (double)count * each) ? count : 0;
}

void bt_iges_numbers(BtIgesCursor *cursor, int count, GArray *numbers)
{
    for (int i = 0; i < count; i++)
        g_array_append_vals(numbers, &(double){bt_iges_number(cursor)}, 1);
}

BtIgesEntity *bt_iges_part(BtIgesCursor *cursor)
{
    double pointer = bt_iges_number(cursor);
    BtIgesEntity *part = bt_iges_entity(cursor->file, pointer);
    cursor->failed |= !part && pointer != 0;
    if (part)
        part->is_used = true;
    return part;
}

bool bt_iges_check(const BtIgesCursor *cursor, bool is_whole, GError **error)
{
    return (is_whole && !cursor->failed) ||
           bt_fail(error, _("the parameters of an entity %d are damaged"), cursor->entity->type);
}

BtAffine bt_iges_map(const BtIges *file, const BtIgesEntity *entity, const BtAffine *outer)
{
    BtAffine map = bt_affine_identity();
    for (int depth = 0; entity->matrix != 0 && bt_intake_goes_on(file->intake, depth); depth++) {
        BtIgesEntity *matrix = bt_iges_entity(file, entity->matrix);
        BtIgesCursor cursor = matrix ? bt_iges_cursor(file, matrix) : (BtIgesCursor){.failed = true};
        if (cursor.failed || !matrix || matrix->type != BT_IGES_MATRIX || !bt_iges_has(&cursor, 11)) {
            bt_intake_skip(file->intake, entity->line, _("transform that cannot be read"));
            break;
        }
        BtAffine own;
        for (int i = 0; i < 12; i++)
            own.m[i / 4][i % 4] = bt_iges_number(&cursor);
        map = bt_affine_then(&map, &own);
        entity = matrix;
    }
    return outer ? bt_affine_then(&map, outer) : map;
}
