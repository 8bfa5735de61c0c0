/* The canvas's earlier views, to step back and forth through. */
#pragma once

#include "model/views.h"

/* Plain data; all zero is empty. */
typedef struct {
    int count;
} BtViewTrail;
