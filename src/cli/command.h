/* The commands of batten-cli, one source file each, and what they share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "output/convert.h"

typedef struct BtCliCommand BtCliCommand;

/* One call of a command. */
typedef struct {
    const BtCliCommand *command;
    char **words; /* from the command's name on */
} BtCall;

struct BtCliCommand {
    const char *name;
    const char *usage;             /* what follows the name */
    const char *summary, *details; /* marked with N_() */
    int min_arguments, max_arguments;
    /* An error in the domain G_OPTION_ERROR is bad usage. */
    bool (*run)(const BtCall *call, GError **error);
};

extern const BtCliCommand bt_render_command, bt_draw_command, bt_explain_command, bt_info_command,
    bt_seams_command, bt_analyse_command, bt_sections_command, bt_eval_command, bt_convert_command,
    bt_run_command, bt_ops_command, bt_thumbnail_command;

#define bt_misuse(error, ...) (g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, __VA_ARGS__), false)

/* Reads the options and returns the other arguments. `data` goes to the entries' callbacks. Entries take text
 * as G_OPTION_ARG_FILENAME, which GLib does not convert from the locale's encoding. */
GStrv bt_call_parse(const BtCall *call, const GOptionEntry *entries, gpointer data, GError **error);
/* `name` stands in the message. */
bool bt_call_read_number(const char *name, const char *text, double *number, GError **error);
/* Reads `count` whole numbers from `min` to `max`, with one of `separators` between each two. */
bool bt_call_read_integers(const char *text, const char *separators, int min, int max, int *numbers,
                           guint count);
/* From 1 to `max`. Left out, `count` stays as it is. */
bool bt_call_read_count(const char *option, const char *text, int max, int *count, GError **error);

/* Left out, it is the first. */
bool bt_call_read_choice(const char *option, const char *text, const BtChoice *choices, int *choice,
                         GError **error);
/* The words, with commas between them. */
char *bt_choices_list(const BtChoice *choices);

typedef struct {
    BtScene *scene;
    BtViews views;
} BtModel;

void bt_model_clear(BtModel *model);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtModel, bt_model_clear)

/* Prints the file's warnings. */
bool bt_model_load(BtModel *model, const char *path, GError **error);
/* Fails if an object could not be built. `path` stands in the message. */
bool bt_model_check(const BtModel *model, const char *path, GError **error);
/* Sets keys of `explain` and `analysis` from words such as "u=0.3". `settings` may be NULL. A bad one is bad
 * usage. */
bool bt_model_apply_settings(BtModel *model, GStrv settings, GError **error);
/* As bt_scene_flag_named(), but an unknown id is an error. */
bool bt_model_flag_named(const BtModel *model, GStrv ids, bool **flags, GError **error);
/* An array of BtNote. */
void bt_print_notes(const GPtrArray *notes);
/* In the format of the ending, and prints what that loses. A `tolerance` of 0 stands for the default. */
bool bt_model_write(const BtModel *model, const char *path, const char *variant, double tolerance,
                    GError **error);

/* To standard error. */
void bt_print_warnings(const GPtrArray *warnings);
/* Prints a JSON array. */
void bt_print_vector(BtVec3 vector);
