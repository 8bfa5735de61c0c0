/* What each fuzz target defines, and the checks that they share. A target aborts when it finds a fault. */
#pragma once

#include "formats/formats.h"

/* `data` ends with a NUL, after its `size` bytes. */
void bt_fuzz_one(const char *data, size_t size);

/* Exactly one of a result and an error came back, and the error's message can be shown. Clears `error` and
 * returns `succeeded`. */
bool bt_fuzz_check_answer(bool succeeded, GError **error);
/* It has bounds, and its document is saved and loaded again unchanged. */
void bt_fuzz_check_scene(const BtScene *scene);
/* Reads the bytes as a file with this name, and checks what comes of it. */
void bt_fuzz_open(const char *name, const char *data, size_t size);
