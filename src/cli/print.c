#include "cli/print.h"

#include "explain/inspection.h"
#include "geom/number.h"

#include <glib/gi18n-lib.h>

void bt_print_warnings(const GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++)
        g_printerr(_("batten-cli: warning: %s\n"), (const char *)warnings->pdata[i]);
}

void bt_print_notes(const GPtrArray *notes)
{
    for (guint n = 0; n < notes->len; n++) {
        const BtNote *note = notes->pdata[n];
        g_autofree char *table = bt_note_table(note, NULL);
        const char *const parts[] = {note->title, note->text, table};
        g_print("%s", n > 0 ? "\n" : "");
        for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
            if (parts[i] && *parts[i])
                g_print("%s\n", parts[i]);
    }
}

void bt_print_vector(BtVec3 vector)
{
    /* Adding zero turns −0 into 0. */
    g_print("[%s, %s, %s]", bt_number_text(vector.x + 0.0).text, bt_number_text(vector.y + 0.0).text,
            bt_number_text(vector.z + 0.0).text);
}
