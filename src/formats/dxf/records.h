/* A DXF file as records: each starts at a group code 0, and holds the pairs up to the next. */
#pragma once

#include "formats/intake.h"

typedef struct {
    int code;
    const char *value; /* without the blanks round it */
} BtDxfPair;

typedef struct {
    const char *type;
    int line;
    const BtDxfPair *pairs;
    int n_pairs;
} BtDxfRecord;

typedef struct {
    char *text;
    GArray *pairs;
    GArray *records; /* BtDxfRecord. The first has no type, and holds what comes before any other. */
} BtDxf;

bool bt_dxf_parse(BtDxf *dxf, GBytes *bytes, GError **error);
void bt_dxf_clear(BtDxf *dxf);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtDxf, bt_dxf_clear)

static inline bool bt_dxf_is(const BtDxfRecord *record, const char *type)
{
    return g_ascii_strcasecmp(record->type, type) == 0;
}

/* Each of these reads the first pair with the code. */
const char *bt_dxf_text(const BtDxfRecord *record, int code, const char *otherwise);
double bt_dxf_number(const BtDxfRecord *record, int code, double otherwise);
int bt_dxf_integer(const BtDxfRecord *record, int code, int otherwise);
/* y and z have the codes 10 and 20 higher. */
BtVec3 bt_dxf_point(const BtDxfRecord *record, int code, BtVec3 otherwise);
/* These append all that there are, to an array of double or of BtVec3. */
void bt_dxf_numbers(const BtDxfRecord *record, int code, GArray *numbers);
void bt_dxf_points(const BtDxfRecord *record, int code, GArray *points);
/* Fails on a pair that should hold a number and does not. */
bool bt_dxf_check(const BtDxfRecord *record, GError **error);
/* From the object coordinate system, by the arbitrary axis algorithm. */
BtAffine bt_dxf_to_world(const BtDxfRecord *record);

/* The curve of an entity. A POLYLINE's vertices follow it, before `end`. NULL with no error for any other
 * kind of entity. */
BtCurve *bt_dxf_curve(BtIntake *intake, const BtDxfRecord *record, const BtDxfRecord *end, GError **error);
