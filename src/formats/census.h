/* Quick counts over a file's text, which refuse one that is past a limit before parsing spends time and
 * memory on it. Private to this layer. */
#pragma once

#include "model/document.h"

#include <glib.h>
#include <stdbool.h>

/* The numbers and lines of another program's file. */
bool bt_census_foreign(GBytes *bytes, GError **error);
/* The elements and attributes of an XML file. */
bool bt_census_xml(const char *text, size_t length, GError **error);
/* The rows and cells of a table. */
bool bt_census_table(const char *text, size_t length, GError **error);
/* The objects, points and values of a model file. */
bool bt_census_model(const char *text, size_t length, GError **error);
/* The part of that which can be counted before the text is written. */
bool bt_census_document(const BtDocument *document, GError **error);
