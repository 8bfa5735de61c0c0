/* Fresh names, and the references that follow an object to its new name. */
#pragma once

#include "model/object.h"

/* A set of names that hands out unused ones. */
typedef struct BtNames BtNames;

BtNames *bt_names_new(void);
void bt_names_free(BtNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtNames, bt_names_free)

/* NULL is ignored. */
void bt_names_add(BtNames *names, const char *name);
/* Adds the first unused one of `stem`, "stem2", "stem3"… and returns the set's own copy. */
const char *bt_names_claim(BtNames *names, const char *stem);
/* Claims "lid-copy" or the like for a copy of "lid", and of "lid-copy2" as well. */
const char *bt_name_copy(BtNames *names, const char *id);

/* `fields` with each reference that is a key of `new_ids` replaced by its value; NULL if there is none. */
BtRecord *bt_references_rewrite(const BtRecord *fields, GHashTable *new_ids);
