/* Mirroring the selection in a line, or turning it about one, that is given by two clicks. */
#pragma once

#include "tools/tool.h"

void bt_editor_mirror_in_line(BtEditor *editor);
void bt_editor_rotate_about_line(BtEditor *editor);
