/* Opening and writing model files of every format. Every message names the file. */
#pragma once

#include "formats/cargo.h"
#include "formats/model-mesh.h"
#include "formats/reading.h"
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

/* What a writer of meshes is told, and what it makes. */
typedef struct {
    const char *stem;    /* the file's name without its folder and ending, as UTF-8 */
    GPtrArray *warnings; /* translated strings */
    GBytes *bytes;
    char *companion_name; /* of a second file to go beside it, or NULL */
    GBytes *companion;
} BtWritten;

typedef struct BtIntake BtIntake;

/* Any of its functions may be NULL. */
typedef struct {
    const char *label;          /* marked with N_() */
    const char *const *endings; /* lower case, without the dot, ending with NULL */
    /* The model file's own reader and writer. */
    bool (*read)(GBytes *bytes, BtLoaded *loaded, GError **error);
    GBytes *(*write)(const BtDocument *document, const BtViews *views, GError **error);
    void (*write_mesh)(const BtModelMesh *mesh, BtWritten *written);
    const char *help; /* on what it writes, marked with N_() */
    /* Reads another program's file. */
    bool (*take)(BtIntake *intake, GBytes *bytes, GError **error);
    GBytes *(*write_shapes)(const BtCargo *cargo, GError **error);
    BtHolding holds;
    bool needs_tolerance; /* for its shapes */
    const char *variant;  /* its word, where one ending is written in several ways */
} BtFormat;

/* Every format, the model file first. `count` may be NULL. */
const BtFormat *bt_formats(int *count);
/* By the ending of `path`, in any letter case; NULL if it is unknown. */
const BtFormat *bt_format_for_path(const char *path);
const BtFormat *bt_format_for_reading(const char *path, GError **error);
/* With no `variant`, the usual one. */
const BtFormat *bt_format_for_writing(const char *path, const char *variant, GError **error);
GStrv bt_formats_endings(bool writing);

BtLoaded *bt_formats_load(const char *path, GError **error);
BtLoaded *bt_formats_load_as(const char *path, const BtReadOptions *reading, GError **error);
/* The same for bytes in memory; `name` picks the format and stands in messages. */
BtLoaded *bt_formats_load_bytes(const char *name, GBytes *bytes, GError **error);
/* Atomic: on failure an existing file is as it was. Keeps its permissions and follows symbolic links. */
bool bt_formats_replace_file(const char *path, GBytes *bytes, GError **error);
/* The same for a model. `views` may be NULL. */
bool bt_formats_save(const char *path, const BtDocument *document, const BtViews *views, GError **error);
/* The same for a format that has `write_mesh`. Appends to `warnings` what the format itself loses. */
bool bt_formats_save_mesh(const char *path, const BtModelMesh *mesh, GPtrArray *warnings, GError **error);
/* The bytes of a format that has `write_shapes`. `path` gives the model its name. Appends to `warnings` what
 * is approximated or left out. */
GBytes *bt_formats_write_shapes(const BtFormat *format, const char *path, const BtScene *scene,
                                double tolerance, GPtrArray *warnings, GError **error);
