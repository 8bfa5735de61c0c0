#include "output/render.h"

#include <glib/gi18n-lib.h>

/* Sooner than this, the pace says little. */
#define SETTLING_SECONDS 1.0

double bt_progress_fraction(const BtProgress *progress)
{
    gint64 total = progress->n_pixels;
    return total > 0 ? (double)progress->pixels_done / (double)total : 0;
}

static char *duration_text(double seconds)
{
    int count = (int)ceil(seconds);
    if (count < 90)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d second", "%d seconds", count), count);
    count = (int)round(seconds / 60);
    if (count < 120)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d minute", "%d minutes", count), count);
    count = (int)round(seconds / 3600);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d hour", "%d hours", count), count);
}

char *bt_progress_text(const BtProgress *progress)
{
    double done = bt_progress_fraction(progress);
    double spent = (double)(g_get_monotonic_time() - progress->started) / G_USEC_PER_SEC;
    if (done == 0 || done == 1 || spent < SETTLING_SECONDS)
        return g_strdup_printf(_("%d%%"), (int)(100 * done));
    g_autofree char *left = duration_text(fmin(spent * (1 - done) / done, G_MAXINT));
    return g_strdup_printf(_("%d%%, about %s left"), (int)(100 * done), left);
}
