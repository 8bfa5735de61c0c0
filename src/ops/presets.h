/* Ready-made finishes for materials, and ready-made lighting. */
#pragma once

#include "model/edit.h"

/* Each ends with a NULL word, and its indices stand for the presets below. */
extern const BtChoice bt_finish_choices[], bt_lighting_choices[];

/* Sets a material's colour and finish, and leaves its name and textures. */
void bt_preset_finish(BtRecord *material, int finish);
/* Replaces the lights, and the render settings that belong to them. */
void bt_preset_lighting(BtEdit *edit, const BtDocument *document, int lighting);
