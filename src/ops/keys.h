/* Words of the form key=value, read into a record. */
#pragma once

#include "ops/family.h"

/* The parameter `fields` of an open-ended operation. */
#define BT_PARAM_FIELDS(help_text) \
    { \
        .name = "fields", .label = N_("Fields"), .help = (help_text), .element = BT_ELEMENT_WORD, \
        .layout = BT_LAYOUT_LIST, .presence = BT_PRESENCE_OPTIONAL \
    }

/* The part before the equals sign, or all of a word that has none. */
char *bt_key_of(const char *word);
/* An empty value leaves its parameter out. Each value is checked, but not the record as a whole. */
bool bt_keys_read(BtRecord *record, const char *const *words, int count, GError **error);
/* A copy of `record` with the `fields` of an open-ended operation's `args` read into it. */
BtRecord *bt_keys_change(const BtRecord *record, const BtRecord *args, GError **error);
