/* What tells one state of a file on disk from another. */
#pragma once

#include <stdbool.h>

typedef struct {
    char text[72]; /* empty if there is no such file */
} BtStamp;

BtStamp bt_stamp_of(const char *path);

/* Whether the file holds something that was not there at `stamp`. One that has gone holds nothing. */
bool bt_stamp_is_outdated(const BtStamp *stamp, const char *path);
