/* How a document's objects nest in groups. */
#pragma once

#include "model/document.h"

/* The innermost group that holds a construction and all its inputs, in whose coordinates it is built; −1 if
 * there is none. */
int bt_document_input_group(const BtDocument *document, int index);
