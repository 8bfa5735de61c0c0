/* Labelled fields for a record's parameters, made from their declarations.
 *
 * It emits "edited" with a BtFormEdit, and "confirmed" when Enter is pressed in a field. */
#pragma once

#include <adwaita.h>

#include "model/document.h"

#define BT_TYPE_FORM (bt_form_get_type())
G_DECLARE_FINAL_TYPE(BtForm, bt_form, BT, FORM, AdwBin)

typedef struct {
    const BtParam *param;
    const BtValue *value; /* NULL to leave the parameter out */
    bool continuous;      /* one of a run, as from a slider */
} BtFormEdit;

typedef bool (*BtParamFilter)(const BtParam *param);

/* Shows the parameters that `filter` passes, or all if it is NULL. The fields are kept, and keep the focus,
 * for as long as the schema is the same. With a NULL record the form is empty. */
void bt_form_show(BtForm *self, const BtRecord *record, BtParamFilter filter, BtUnits units);
/* The same for the parameters of these names, which end with NULL, in their order. */
void bt_form_show_named(BtForm *self, const BtRecord *record, const char *const *names, BtUnits units);
/* Shows or hides a field, if the form has it. */
void bt_form_reveal(BtForm *self, const char *name, bool shown);
/* Marks the input that the next pick goes to; NULL for none. */
void bt_form_await(BtForm *self, const BtParam *param);
/* Gives the focus to the first field that takes typing. False if there is none. */
bool bt_form_focus_values(BtForm *self);
/* A live form emits "edited" at each keystroke that makes sense. */
void bt_form_set_live(BtForm *self);
