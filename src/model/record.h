/* Values for the parameters of one schema: an object's fields, a material, a light, an operation's arguments.
 * A record is filled while it has one owner and is immutable once shared. Unknown names are programmer
 * errors. */
#pragma once

#include "model/param.h"

typedef struct BtRecord BtRecord;

BtRecord *bt_record_new(const BtSchema *schema);
/* A record to change, which shares the values of `record`. */
BtRecord *bt_record_copy(const BtRecord *record);
BtRecord *bt_record_ref(const BtRecord *record);
void bt_record_unref(BtRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtRecord, bt_record_unref)

const BtSchema *bt_record_schema(const BtRecord *record);
bool bt_record_equal(const BtRecord *a, const BtRecord *b);
/* Checks that each required value is there and that each value passes bt_param_check(). */
bool bt_record_check(const BtRecord *record, GError **error);

/* Takes over `value`; NULL leaves the parameter out. */
void bt_record_take(BtRecord *record, const char *name, BtValue *value);

/* The value as given, or NULL if it was left out. */
const BtValue *bt_record_value(const BtRecord *record, const char *name);

/* These give the default for a value that was left out. */
double bt_record_number(const BtRecord *record, const char *name);
int bt_record_integer(const BtRecord *record, const char *name);
bool bt_record_flag(const BtRecord *record, const char *name);
/* Element `index` of a list of numbers, integers or flags. */
double bt_record_number_at(const BtRecord *record, const char *name, int index);
BtVec3 bt_record_vector(const BtRecord *record, const char *name);
/* The identity if left out. */
BtAffine bt_record_affine(const BtRecord *record, const char *name);
/* NULL for an optional word that was left out. */
const char *bt_record_word(const BtRecord *record, const char *name);
/* The index of a choice among its parameter's choices. */
int bt_record_choice(const BtRecord *record, const char *name);

/* The records, borrowed, with `record` in place of the one at `index` or after the last; with NULL, without
 * that one. */
GPtrArray *bt_records_splice(const BtRecord *const *records, int count, int index, const BtRecord *record);
