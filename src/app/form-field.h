/* The widgets for one parameter of a form, chosen by the parameter's declaration. */
#pragma once

#include "app/form.h"

typedef struct BtFormField BtFormField;

BtFormField *bt_form_field_new(BtForm *form, const BtParam *param);
void bt_form_field_free(BtFormField *field);

const BtParam *bt_form_field_param(const BtFormField *field);
GtkWidget *bt_form_field_widget(const BtFormField *field);
/* Whether it needs the form's whole width, under its label. */
bool bt_form_field_is_wide(const BtFormField *field);
void bt_form_field_show(BtFormField *field, const BtRecord *record, BtUnits units, bool live);
