/* A file beside its target, removed unless it has been renamed to it, so the target is always whole. Unlike
 * g_file_set_contents(), it takes a stream, follows links and keeps the owner and the permissions. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Of its name. A kill may leave such a file behind. */
#define BT_PENDING_PREFIX ".batten-"

typedef struct {
    char *target, *path;
    FILE *stream;
} BtPendingFile;

/* These two set errno when they fail. `file` starts as all zero. */
bool bt_pending_file_open(BtPendingFile *file, const char *path);
bool bt_pending_file_commit(BtPendingFile *file);
void bt_pending_file_clear(BtPendingFile *file);
