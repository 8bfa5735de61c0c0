/* What a reader finds in another program's file, and what it skips or repairs. It becomes a document at the
 * end, so that a file past a limit is refused before that work. Private to this layer. */
#pragma once

#include "formats/formats.h"
#include "model/shape.h"

/* A set bit above the 24 of an sRGB colour. */
#define BT_HAS_COLOR 0x1000000

typedef struct {
    const char *name; /* may be NULL, empty or not UTF-8 */
    int group;        /* as bt_intake_add_group() gave it, or 0 */
    bool hidden;
    guint32 color; /* or 0 */
    int line;      /* for the report */
} BtTag;

struct BtIntake {
    const BtReadOptions *reading;
    const char *stem; /* the file's name without its folder and ending */
    BtUnits units;
    bool may_be_flat;         /* it is a drawing if every z is 0 */
    const char *surface_stem; /* for those that have no name */
    GPtrArray *warnings;
    /* Private: */
    GArray *entries, *tallies;
    GStringChunk *names;
    gint64 n_points, n_steps;
    GError *halt;
};

BtIntake bt_intake_new(const BtReadOptions *reading, const char *stem, GPtrArray *warnings);
void bt_intake_clear(BtIntake *intake);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtIntake, bt_intake_clear)

/* For a file whose unit is this many millimetres. Takes the model unit that suits, and returns the factor
 * into it. */
double bt_intake_set_unit(BtIntake *intake, double millimetres);

/* One with no members is dropped, and one with a single member passes its name on. */
int bt_intake_add_group(BtIntake *intake, BtTag tag);
/* These share what they are given. `map` may be NULL. */
void bt_intake_add_shape(BtIntake *intake, BtTag tag, const BtShape *shape, const BtAffine *map);
void bt_intake_add_curve(BtIntake *intake, BtTag tag, const BtCurve *curve, const BtAffine *map);
/* An object of a type that has only `points`, which are copied. */
void bt_intake_add_points(BtIntake *intake, BtTag tag, const BtObjectType *type, const BtVec3 *points,
                          int count);

/* These count one more of a kind for the report. `what` is translated. */
void bt_intake_skip(BtIntake *intake, int line, const char *what);
void bt_intake_repair(BtIntake *intake, int line, const char *what);
/* The same for one that is damaged. */
void bt_intake_refuse(BtIntake *intake, int line, const char *what, const GError *cause);

/* Call once for each thing visited, `depth` references down. False once the reading is cancelled or past a
 * limit. */
bool bt_intake_goes_on(BtIntake *intake, int depth);
/* The same limit holds for the work that a copy costs again, in steps of about one visit or control point. */
bool bt_intake_spend(BtIntake *intake, gint64 n_steps);
void bt_intake_set_progress(BtIntake *intake, double fraction);

/* Writes the report to the warnings. Fails, saying what the file held, if nothing could be used. */
BtDocument *bt_intake_finish(BtIntake *intake, GError **error);
