#include "app/mapping-steps.h"

#include <glib/gi18n.h>

#include "geom/number.h"

#define N_MATRICES (1 + BT_N_MAPPING_FACTORS)
#define DIGITS 5

struct _BtMappingSteps {
    GtkGrid parent;
    GtkLabel *entries[N_MATRICES][3][3];
};

G_DEFINE_FINAL_TYPE(BtMappingSteps, bt_mapping_steps, GTK_TYPE_GRID)

void bt_mapping_steps_show(BtMappingSteps *self, const BtMapping *mapping)
{
    BtMatrix3 matrices[N_MATRICES] = {bt_mapping_matrix(mapping)};
    bt_mapping_factors(mapping, matrices + 1);
    for (int m = 0; m < N_MATRICES; m++)
        for (int i = 0; i < 9; i++)
            gtk_label_set_text(self->entries[m][i / 3][i % 3],
                               bt_number_rounded(matrices[m].rows[i / 3][i % 3], DIGITS).text);
}

static GtkWidget *add_label(GtkGrid *grid, const char *text, const char *style, int column, int row)
{
    GtkWidget *label = gtk_label_new(text);
    gtk_widget_add_css_class(label, style);
    gtk_grid_attach(grid, label, column, row, 1, 1);
    return label;
}

/* The entries that can change are coloured, and have room kept for them so that nothing shifts during a drag.
 */
static GtkWidget *matrix_new(GtkLabel *entries[3][3], const char *style, bool scales, bool moves)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "bracketed");
    gtk_widget_add_css_class(GTK_WIDGET(grid), "numeric");
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            bool varies = row < 2 && (column == 2 ? moves : scales && row == column);
            entries[row][column] = GTK_LABEL(add_label(grid, "", varies ? style : "dim-label", column, row));
            gtk_label_set_width_chars(entries[row][column], varies ? DIGITS + 2 : 2);
        }
    }
    return GTK_WIDGET(grid);
}

static void bt_mapping_steps_class_init(G_GNUC_UNUSED BtMappingStepsClass *class)
{
}

static void bt_mapping_steps_init(BtMappingSteps *self)
{
    static const struct {
        const char *sign, *caption, *style;
        bool scales, moves;
    } parts[N_MATRICES] = {
        {"", N_("World to device"), "of-both", true, true},
        {"=", N_("3. Move to the viewport"), "of-viewport", false, true},
        {"·", N_("2. Scale, and turn y down"), "of-both", true, false},
        {"·", N_("1. Centre the window"), "of-window", false, true},
    };
    GtkGrid *grid = GTK_GRID(self);
    g_object_set(self, "column-spacing", 8, "row-spacing", 4, NULL);
    for (int m = 0; m < N_MATRICES; m++) {
        if (m > 0)
            add_label(grid, parts[m].sign, "title-3", 2 * m - 1, 0);
        gtk_grid_attach(grid, matrix_new(self->entries[m], parts[m].style, parts[m].scales, parts[m].moves),
                        2 * m, 0, 1, 1);
        add_label(grid, _(parts[m].caption), "caption", 2 * m, 1);
    }
}
