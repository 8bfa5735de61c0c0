/* Turning what an intake has gathered into objects. Private to it. */
#pragma once

#include "formats/intake.h"
#include "model/object.h"

typedef struct {
    BtTag tag;
    const BtObjectType *type;
    BtShape shape;   /* of a curve or a surface */
    BtValue *points; /* of any other type but a group */
} BtEntry;

/* It may have no objects. Sets the intake's `halt` if it is cancelled. */
BtDocument *bt_entries_build(BtIntake *intake, GError **error);
