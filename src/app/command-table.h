/* Every command that a user can choose: the window's own, the tools and the operations. The menus, the
 * palette, the keys and the shortcuts window are all made from this list. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef enum {
    BT_SECTION_FILE,
    BT_SECTION_EDIT,
    BT_SECTION_SELECT,
    BT_SECTION_TOOLS,
    BT_SECTION_SNAP,
    BT_SECTION_ADD,
    BT_SECTION_CONSTRUCT,
    BT_SECTION_TRANSFORM,
    BT_SECTION_ARRANGE,
    BT_SECTION_CURVE,
    BT_SECTION_SURFACE,
    BT_SECTION_SHAPE,
    BT_SECTION_FAIR,
    BT_SECTION_LOOK,
    BT_SECTION_VIEW,
    BT_SECTION_EXPLAIN,
    BT_SECTION_GENERAL,
    BT_N_SECTIONS,
} BtSection;

/* The texts are translated. */
typedef struct {
    BtSection section;
    const char *action, *target; /* the target is a string, or NULL */
    const char *label;
    const char *shortcut;    /* alternatives are separated by "|"; may be NULL */
    const char *help, *icon; /* may be NULL */
    bool starts_group;       /* a menu draws a line above it */
    struct {
        const char *section, *label, *help;
    } english; /* bt_commands_list() keeps the texts as the manual has them */
} BtCommand;

/* An array of BtCommand, in menu order. */
GArray *bt_commands_list(void);
/* Those of one section that have a shortcut. */
GArray *bt_commands_with_keys(BtSection section);
const char *bt_section_label(BtSection section);

/* The first of the command's shortcuts, in GTK's notation or for people to read; NULL if it has none. */
char *bt_command_accelerator(const BtCommand *command);
char *bt_command_shortcut_label(const BtCommand *command);
void bt_command_activate(const BtCommand *command, GtkWidget *from);

/* A controller for the window. It sees a key only after the focused widget, so entries keep their letters. */
GtkEventController *bt_commands_key_controller(void);
