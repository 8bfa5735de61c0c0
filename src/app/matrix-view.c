#include "app/matrix-view.h"

#include "app/panel.h"
#include "geom/number.h"
#include "tools/matrix-reading.h"

struct _BtMatrixView {
    GtkBox parent;
    GtkGrid *grid;
    GtkCheckButton *in_space;
    GtkLabel *determinant;
    GtkLabel *cells[5][5]; /* the first row and column name the coordinates */
    BtAffine map;
    BtPlane plane;
};

G_DEFINE_FINAL_TYPE(BtMatrixView, bt_matrix_view, GTK_TYPE_BOX)

static void show_entry(GtkLabel *cell, const BtMatrixReading *matrix, int row, int column)
{
    static const char *const classes[] = {[BT_ENTRY_SCALE] = "scales",
                                          [BT_ENTRY_MIX] = "mixes",
                                          [BT_ENTRY_SHIFT] = "shifts",
                                          [BT_ENTRY_FIXED] = "dim-label"};
    g_autofree char *explanation = bt_matrix_explain(matrix, row, column);
    double entry = matrix->entries[row][column];
    gtk_label_set_text(cell, bt_number_rounded(entry, fabs(entry) < 1 ? 3 : 4).text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(cell), explanation);
    gtk_widget_set_css_classes(
        GTK_WIDGET(cell), (const char *[]){"numeric", classes[bt_matrix_role(matrix, row, column)], NULL});
}

static void update(BtMatrixView *self)
{
    bool is_planar = bt_affine_is_planar(&self->map, self->plane);
    BtMatrixReading matrix = bt_matrix_read(
        &self->map, is_planar && !gtk_check_button_get_active(self->in_space) ? &self->plane : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->in_space), is_planar);
    for (int row = 0; row <= 4; row++) {
        for (int column = 0; column <= 4; column++) {
            bool shown = row <= matrix.size && column <= matrix.size;
            gtk_widget_set_visible(GTK_WIDGET(self->cells[row][column]), shown);
            if (shown && row > 0 && column > 0)
                show_entry(self->cells[row][column], &matrix, row - 1, column - 1);
        }
    }
    for (int i = 0; i < matrix.size; i++) {
        bool is_last = i == matrix.size - 1;
        gtk_label_set_text(self->cells[0][i + 1],
                           is_last ? "1" : (const char *[]){"x", "y", "z"}[matrix.axes[i]]);
        gtk_label_set_text(self->cells[i + 1][0],
                           is_last ? "1" : (const char *[]){"x′", "y′", "z′"}[matrix.axes[i]]);
    }
    g_autofree char *determinant = bt_matrix_explain_determinant(&matrix);
    gtk_label_set_text(self->determinant, determinant);
}

void bt_matrix_view_show(BtMatrixView *self, const BtAffine *map, BtPlane plane)
{
    self->map = *map;
    self->plane = plane;
    update(self);
}

static void bt_matrix_view_class_init(BtMatrixViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/matrix-view.ui");
    gtk_widget_class_bind_template_child(widget_class, BtMatrixView, grid);
    gtk_widget_class_bind_template_child(widget_class, BtMatrixView, in_space);
    gtk_widget_class_bind_template_child(widget_class, BtMatrixView, determinant);
    gtk_widget_class_bind_template_callback(widget_class, update);
}

static void bt_matrix_view_init(BtMatrixView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int row = 0; row <= 4; row++) {
        for (int column = 0; column <= 4; column++) {
            GtkWidget *cell = gtk_label_new(NULL);
            if (column > 0)
                g_object_set(cell, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 5, NULL);
            gtk_widget_add_css_class(cell, "dim-label");
            gtk_grid_attach(self->grid, cell, column, row, 1, 1);
            self->cells[row][column] = GTK_LABEL(cell);
        }
    }
}
