#include "formats/obj/words.h"

#include <stdbool.h>

/* A name is one word of one line: a space would split it, # start a comment and \ join the next line. */
char *bt_obj_word(const char *name)
{
    GString *word = g_string_new(NULL);
    for (const char *c = name; *c; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        bool breaks = g_unichar_isspace(character) || g_unichar_iscntrl(character) || *c == '#' || *c == '\\';
        g_string_append_unichar(word, breaks ? '_' : character);
    }
    return g_string_free(word, FALSE);
}

const char *bt_obj_claim_word(GHashTable *taken, const char *name)
{
    g_autofree char *stem = bt_obj_word(name);
    char *word = g_strdup(stem);
    for (guint n = g_hash_table_size(taken); g_hash_table_contains(taken, word); n++) {
        g_free(word);
        word = g_strdup_printf("%s_%u", stem, n);
    }
    g_hash_table_add(taken, word);
    return word;
}
