#include "formats/dxf/records.h"

#include "formats/codecs.h"
#include "formats/scanning.h"
#include "geom/error.h"

#include <glib/gi18n-lib.h>

#define COMMENT 999

bool bt_dxf_parse(BtDxf *dxf, GBytes *bytes, GError **error)
{
    static const char binary[] = "AutoCAD Binary DXF";
    *dxf = (BtDxf){NULL, g_array_new(FALSE, FALSE, sizeof(BtDxfPair)),
                   g_array_new(FALSE, FALSE, sizeof(BtDxfRecord))};
    if (g_bytes_get_size(bytes) >= strlen(binary) &&
        memcmp(g_bytes_get_data(bytes, NULL), binary, strlen(binary)) == 0)
        return bt_fail(error, _("this is binary DXF; save it as ASCII DXF"));
    char *at = dxf->text = bt_text_copy(bytes, error);
    if (!at)
        return false;

    g_array_append_vals(dxf->records, &(BtDxfRecord){"", 1}, 1);
    int line = 1;
    for (char *first; (first = bt_cut_line(&at)); line++) {
        double code;
        if (!*g_strstrip(first))
            continue;
        if (!bt_text_number(first, &code) || code != floor(code))
            return bt_fail(error, _("line %d should hold a DXF group code"), line);
        char *value = bt_cut_line(&at);
        BtDxfPair pair = {bt_whole_number(code), g_strstrip(value ?: at)};
        if (pair.code == 0) {
            g_array_append_vals(dxf->records, &(BtDxfRecord){pair.value, line + 1}, 1);
            if (g_str_equal(pair.value, "EOF"))
                break;
        } else if (pair.code != COMMENT) {
            g_array_append_val(dxf->pairs, pair);
            g_array_index(dxf->records, BtDxfRecord, dxf->records->len - 1).n_pairs++;
        }
        line++;
    }
    for (guint i = 0, first = 0; i < dxf->records->len && dxf->pairs->len > 0; i++) {
        BtDxfRecord *record = &g_array_index(dxf->records, BtDxfRecord, i);
        record->pairs = &g_array_index(dxf->pairs, BtDxfPair, first);
        first += record->n_pairs;
    }
    return true;
}

void bt_dxf_clear(BtDxf *dxf)
{
    g_free(dxf->text);
    g_clear_pointer(&dxf->pairs, g_array_unref);
    g_clear_pointer(&dxf->records, g_array_unref);
}

const char *bt_dxf_text(const BtDxfRecord *record, int code, const char *otherwise)
{
    for (int i = 0; i < record->n_pairs; i++)
        if (record->pairs[i].code == code)
            return record->pairs[i].value;
    return otherwise;
}

double bt_dxf_number(const BtDxfRecord *record, int code, double otherwise)
{
    double number;
    return bt_text_number(bt_dxf_text(record, code, ""), &number) ? number : otherwise;
}

int bt_dxf_integer(const BtDxfRecord *record, int code, int otherwise)
{
    return bt_whole_number(bt_dxf_number(record, code, otherwise));
}

BtVec3 bt_dxf_point(const BtDxfRecord *record, int code, BtVec3 otherwise)
{
    return bt_vec3(bt_dxf_number(record, code, otherwise.x), bt_dxf_number(record, code + 10, otherwise.y),
                   bt_dxf_number(record, code + 20, otherwise.z));
}

void bt_dxf_numbers(const BtDxfRecord *record, int code, GArray *numbers)
{
    double number;
    for (int i = 0; i < record->n_pairs; i++)
        if (record->pairs[i].code == code && bt_text_number(record->pairs[i].value, &number))
            g_array_append_val(numbers, number);
}

void bt_dxf_points(const BtDxfRecord *record, int code, GArray *points)
{
    for (const BtDxfPair *pair = record->pairs; pair < record->pairs + record->n_pairs; pair++) {
        if (pair->code == code)
            g_array_append_vals(points, &(BtVec3){0}, 1);
        BtVec3 *point = points->len > 0 ? &g_array_index(points, BtVec3, points->len - 1) : NULL;
        if (point && (pair->code == code || pair->code == code + 10 || pair->code == code + 20))
            bt_text_number(pair->value, pair->code == code        ? &point->x
                                        : pair->code == code + 10 ? &point->y
                                                                  : &point->z);
    }
}

bool bt_dxf_check(const BtDxfRecord *record, GError **error)
{
    for (const BtDxfPair *pair = record->pairs; pair < record->pairs + record->n_pairs; pair++)
        if (((pair->code >= 10 && pair->code < 80) || (pair->code >= 210 && pair->code < 240)) &&
            !bt_text_number(pair->value, &(double){0}))
            return bt_fail(error, _("group %d holds no usable number"), pair->code);
    return true;
}

BtAffine bt_dxf_to_world(const BtDxfRecord *record)
{
    BtVec3 normal = bt_vec3_unit(bt_dxf_point(record, 210, bt_vec3_axis(2)));
    normal = bt_vec3_length(normal) > 0 ? normal : bt_vec3_axis(2);
    BtVec3 x = bt_vec3_unit(
        bt_vec3_cross(bt_vec3_axis(fabs(normal.x) < 1.0 / 64 && fabs(normal.y) < 1.0 / 64 ? 1 : 2), normal));
    return bt_affine_from_frame(bt_vec3(0, 0, 0), x, bt_vec3_cross(normal, x), normal);
}
