#include "formats/iges-text.h"

#include <glib.h>
#include <string.h>

char *bt_test_iges_text(const char *global, const char *entities)
{
    g_auto(GStrv) lists = g_strsplit(entities, " ", -1);
    g_autoptr(GString) rows = g_string_new(NULL);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%72sS      1\r\n%-72sG      1\r\n", "", global);
    for (int i = 0, n_rows = 0; lists[i]; i++) {
        const char *end = strchrnul(lists[i], ';');
        end += *end == ';';
        int first = n_rows + 1, type = (int)g_ascii_strtoll(lists[i], NULL, 10),
            extra = *end ? (int)g_ascii_strtoll(end + 1, NULL, 10) : 0;
        for (const char *at = lists[i]; at < end; at += MIN(64, end - at))
            g_string_append_printf(rows, "%-64.*s%8dP%7d\r\n", (int)MIN(64, end - at), at, 2 * i + 1,
                                   ++n_rows);
        g_string_append_printf(text, "%8d%8d%32s%8d%16sD%7d\r\n%8d%16d%8d%8d%32sD%7d\r\n", type, first, "",
                               *end == 'm' ? extra : 0, "", 2 * i + 1, type, *end == 'c' ? extra : 0,
                               n_rows - first + 1, *end == 'f' ? extra : 0, "", 2 * i + 2);
    }
    g_string_append_printf(text, "%s%72sT      1\r\n", rows->str, "");
    return g_string_free(text, FALSE);
}
