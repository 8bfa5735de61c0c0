#include "ops/copies.h"

#include <string.h>

const char *bt_name_copy(BtNames *names, const char *id)
{
    const char *mark = g_strrstr(id, "-copy");
    const char *number = mark ? mark + strlen("-copy") : NULL;
    bool is_copy = number && number[strspn(number, "0123456789")] == '\0';
    g_autofree char *stem = is_copy ? g_strndup(id, number - id) : g_strconcat(id, "-copy", NULL);
    return bt_names_claim(names, stem);
}
