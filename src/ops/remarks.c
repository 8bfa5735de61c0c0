#include "ops/remarks.h"

#include "geom/number.h"

#include <glib/gi18n-lib.h>

void bt_work_remark(BtWork *work, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *before = work->note;
    work->note =
        before ? g_strdup_printf(C_("two sentences", "%s %s"), before, sentence) : g_steal_pointer(&sentence);
}

char *bt_work_length_text(const BtWork *work, double length)
{
    return g_strjoin(" ", bt_number_rounded(length, 4).text,
                     bt_units_choices[work->scene->document->units].word, NULL);
}

void bt_work_note_deviation(BtWork *work, double deviation)
{
    g_autofree char *length = bt_work_length_text(work, deviation);
    if (deviation > 0)
        bt_work_remark(work, _("Deviation: %s."), length);
    else
        bt_work_remark(work, "%s", _("No deviation."));
}
