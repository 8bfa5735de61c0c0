/* The commands of batten-cli, one source file each, and what they share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "cli/model.h"
#include "cli/print.h"
#include "geom/error.h"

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
    bt_seams_command, bt_analyze_command, bt_sections_command, bt_eval_command, bt_convert_command,
    bt_run_command, bt_ops_command, bt_thumbnail_command;

#define bt_misuse(error, ...) (g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, __VA_ARGS__), false)

/* Reads the options and returns the other arguments. `data` goes to the entries' callbacks. Entries take text
 * as G_OPTION_ARG_FILENAME, which GLib does not convert from the locale's encoding. */
GStrv bt_call_parse(const BtCall *call, const GOptionEntry *entries, gpointer data, GError **error);
/* `name` stands in the message. */
bool bt_call_read_number(const char *name, const char *text, double *number, GError **error);
/* Greater than 0. Left out, `length` stays as it is. */
bool bt_call_read_length(const char *option, const char *text, double *length, GError **error);
/* Reads `count` whole numbers from `min` to `max`, with one of `separators` between each two. */
bool bt_call_read_integers(const char *text, const char *separators, int min, int max, int *numbers,
                           guint count);
/* From 1 to `max`. Left out, `count` stays as it is. */
bool bt_call_read_count(const char *option, const char *text, int max, int *count, GError **error);

/* Left out, it is the first. */
bool bt_call_read_choice(const char *option, const char *text, const BtChoice *choices, int *choice,
                         GError **error);
