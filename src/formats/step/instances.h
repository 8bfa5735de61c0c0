/* The data section of a STEP file. Each function returns the number of the instance that it writes. */
#pragma once

#include "formats/cargo.h"

typedef struct {
    const BtCargo *cargo;
    GString *out;
    int count;
    GHashTable *styles;   /* BtMaterial → its instance */
    GArray *styled_items; /* int */
} BtStepFile;

int bt_step_add(BtStepFile *file, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* In apostrophes. */
char *bt_step_string(const char *text);
/* In brackets, of an array of int. */
char *bt_step_list(const GArray *instances);

int bt_step_point(BtStepFile *file, BtVec3 point);
int bt_step_curve(BtStepFile *file, const char *name, const BtCurve *curve);
int bt_step_surface(BtStepFile *file, const BtSurface *surface);
/* Gives a face its item's colour, if that has one. */
void bt_step_color(BtStepFile *file, int face, const BtItem *item);
/* Appends the instance of each closed shell, as a solid, and of each open one. */
void bt_step_shells(BtStepFile *file, GArray *solids, GArray *open_shells);
