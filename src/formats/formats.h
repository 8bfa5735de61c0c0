/* Opening and writing model files of every format. Every message names the file. */
#pragma once

#include "model/scene.h"
#include "model/views.h"

/* For reading and for writing, so that whatever is saved opens again. */
#define BT_MAX_FILE_MEGABYTES 500

typedef struct {
    BtDocument *document;
    BtViews views;
    bool native;         /* a .batten file, which Save may overwrite */
    GPtrArray *warnings; /* translated strings: what was repaired or skipped */
} BtLoaded;

void bt_loaded_free(BtLoaded *loaded);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtLoaded, bt_loaded_free)

typedef struct {
    const char *label;          /* marked with N_() */
    const char *const *endings; /* lower case, without the dot, ending with NULL */
    /* Fills `loaded` from the file's bytes. NULL if the format is only written. */
    bool (*read)(GBytes *bytes, BtLoaded *loaded, GError **error);
    /* NULL if the format is only read. */
    GBytes *(*write)(const BtDocument *document, const BtViews *views, GError **error);
} BtFormat;

/* Every format, the model file first, ending with NULL. */
const BtFormat *const *bt_formats(void);
/* By the ending of `path`, in any letter case; NULL if it is unknown. */
const BtFormat *bt_format_for_path(const char *path);

BtLoaded *bt_formats_load(const char *path, GError **error);
/* The same for bytes in memory; `name` picks the format and stands in messages. */
BtLoaded *bt_formats_load_bytes(const char *name, GBytes *bytes, GError **error);
/* Atomic: on failure an existing file is as it was. Keeps its permissions and follows symbolic links. */
bool bt_formats_replace_file(const char *path, GBytes *bytes, GError **error);
/* The same for a model. `views` may be NULL. */
bool bt_formats_save(const char *path, const BtDocument *document, const BtViews *views, GError **error);
