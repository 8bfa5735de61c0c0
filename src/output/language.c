#include "output/language.h"

#include <glib/gi18n.h>
#include <locale.h>

void bt_language_init(void)
{
    setlocale(LC_ALL, "");
    setlocale(LC_NUMERIC, "C");
    const char *uninstalled = g_getenv("BATTEN_LOCALEDIR");
    bindtextdomain(GETTEXT_PACKAGE, uninstalled ? uninstalled : BT_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
