/* What a reader of another program's file is told. All zero is the default. */
#pragma once

#include "model/document.h"
#include "model/views.h"

#include <gio/gio.h>

/* What one file may make, with every copy that it places counted. */
#define BT_MAX_READ_OBJECTS 500000
#define BT_MAX_READ_POINTS 10000000
#define BT_MAX_READ_NESTING 64

/* Shared with the thread that reads. */
typedef struct {
    GCancellable *cancellable; /* may be NULL */
    _Atomic int percent;
} BtWatch;

typedef struct {
    BtUnits units;  /* of a file that names none */
    BtPlane plane;  /* that a flat file lies on */
    bool as_points; /* a table gives points, and not curves through them */
    BtWatch *watch; /* may be NULL */
} BtReadOptions;
