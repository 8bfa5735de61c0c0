/* The stock dialogs. Newer GTKs replace each of them, so no other file names their types. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

/* Called only if the user chose a file. */
typedef void (*BtFileChosen)(GtkWindow *parent, GFile *file);

typedef struct {
    const char *title;
    const char *kind;           /* what the filter calls the files */
    const char *const *endings; /* without the dot, ending with NULL */
    GFile *folder;              /* may be NULL */
    const char *name;           /* suggested for saving */
} BtFileQuestion;

void bt_dialog_open(GtkWindow *parent, const BtFileQuestion *question, BtFileChosen chosen);
/* A name with none of the endings gets the first, and the user is asked before that replaces a file. */
void bt_dialog_save(GtkWindow *parent, const BtFileQuestion *question, BtFileChosen chosen);
/* Hands `file` on if the user agrees to replace the file of that `name`. */
void bt_dialog_replace(GtkWindow *parent, const char *name, GFile *file, BtFileChosen chosen);

typedef enum {
    BT_ANSWER_CANCEL,
    BT_ANSWER_DESTROY,
    BT_ANSWER_KEEP, /* the default */
    BT_N_ANSWERS,
} BtAnswer;

/* On what becomes of some work. */
typedef struct {
    const char *heading, *body;
    const char *labels[BT_N_ANSWERS];
} BtQuestion;

typedef void (*BtAnswered)(GtkWindow *parent, BtAnswer answer);
void bt_dialog_ask(GtkWindow *parent, const BtQuestion *question, BtAnswered answered);
void bt_dialog_error(GtkWindow *parent, const char *heading, const char *cause);
/* Closes one of our dialogs, and says in its parent what it has done. Warnings stay until they are closed. */
void bt_dialog_conclude(GtkWindow *dialog, const char *done, const GPtrArray *warnings);
void bt_dialog_about(GtkWindow *parent);

/* In any letter case. */
bool bt_name_has_ending(const char *name, GStrv endings);
/* The file's path or, for a remote file that has none, its address, for the error that will name it. */
char *bt_file_path(GFile *file);
