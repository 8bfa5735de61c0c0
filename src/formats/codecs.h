/* The readers and writers behind the table of formats. Private to this layer. A reader's messages and
 * warnings leave out the file's name. */
#pragma once

#include "formats/file-version.h"
#include "formats/intake.h"

bool bt_batten_read(GBytes *bytes, BtLoaded *loaded, GError **error);
GBytes *bt_batten_write(const BtDocument *document, const BtViews *views, GError **error);

bool bt_patches_read(BtIntake *intake, GBytes *bytes, GError **error);
bool bt_svg_read(BtIntake *intake, GBytes *bytes, GError **error);
bool bt_dxf_read(BtIntake *intake, GBytes *bytes, GError **error);
bool bt_iges_read(BtIntake *intake, GBytes *bytes, GError **error);
bool bt_obj_read(BtIntake *intake, GBytes *bytes, GError **error);
bool bt_table_read(BtIntake *intake, GBytes *bytes, GError **error);
/* An airfoil or a table; and either of those, or patches. */
bool bt_dat_read(BtIntake *intake, GBytes *bytes, GError **error);
bool bt_txt_read(BtIntake *intake, GBytes *bytes, GError **error);

GBytes *bt_patches_write(const BtCargo *cargo, GError **error);
GBytes *bt_svg_write_curves(const BtCargo *cargo, GError **error);
GBytes *bt_dxf_write(const BtCargo *cargo, GError **error);
GBytes *bt_dxf_write_polylines(const BtCargo *cargo, GError **error);
GBytes *bt_dxf_write_labeled(const BtCargo *cargo, GError **error);
GBytes *bt_iges_write(const BtCargo *cargo, GError **error);
GBytes *bt_step_write(const BtCargo *cargo, GError **error);
GBytes *bt_obj_write_free_form(const BtCargo *cargo, GError **error);
GBytes *bt_table_write_control_points(const BtCargo *cargo, GError **error);
GBytes *bt_table_write_samples(const BtCargo *cargo, GError **error);

void bt_stl_write(const BtModelMesh *mesh, BtWritten *written);
void bt_obj_write(const BtModelMesh *mesh, BtWritten *written);
void bt_gltf_write(const BtModelMesh *mesh, BtWritten *written);

/* The bytes as text without a byte order mark, not ending with a zero; NULL if they are empty or no text. */
const char *bt_text_of_bytes(GBytes *bytes, size_t *length, GError **error);
/* The same, ending with a zero. */
char *bt_text_copy(GBytes *bytes, GError **error);
