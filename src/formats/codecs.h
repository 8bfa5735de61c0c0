/* The readers and writers behind the table of formats. Private to this layer. A reader's messages and
 * warnings leave out the file's name. */
#pragma once

#include "formats/formats.h"

#define BT_FILE_VERSION 1

bool bt_batten_read(GBytes *bytes, BtLoaded *loaded, GError **error);
GBytes *bt_batten_write(const BtDocument *document, const BtViews *views, GError **error);

bool bt_patches_read(GBytes *bytes, BtLoaded *loaded, GError **error);

void bt_stl_write(const BtModelMesh *mesh, BtWritten *written);
void bt_obj_write(const BtModelMesh *mesh, BtWritten *written);
void bt_gltf_write(const BtModelMesh *mesh, BtWritten *written);

/* The bytes as text without a byte order mark, not ending with a zero; NULL if they are empty or no text. */
const char *bt_text_of_bytes(GBytes *bytes, size_t *length, GError **error);
