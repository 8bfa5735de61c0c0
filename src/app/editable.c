#include "app/editable.h"

void bt_editable_deselect(GtkEditable *editable)
{
    if (!gtk_editable_get_selection_bounds(editable, NULL, NULL))
        return;
    gtk_editable_select_region(editable, 0, 0);
    g_usleep(2 * G_TIME_SPAN_MILLISECOND);
}

void bt_editable_set_text(GtkEditable *editable, const char *text)
{
    bt_editable_deselect(editable);
    gtk_editable_set_text(editable, text);
}
