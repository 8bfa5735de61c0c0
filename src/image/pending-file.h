/* A file beside its target, removed unless it has been renamed to it. Pictures are streamed into one, since
 * g_file_set_contents() would need them whole in memory. Private to this layer. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    char *target, *path;
    FILE *stream;
} BtPendingFile;

/* These two set errno when they fail. `file` starts as all zero. */
bool bt_pending_file_open(BtPendingFile *file, const char *path);
bool bt_pending_file_commit(BtPendingFile *file);
void bt_pending_file_clear(BtPendingFile *file);
