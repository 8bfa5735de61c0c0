/* Operations that give a shape another representation. */
#include "ops/bake.h"
#include "ops/subject.h"

static const BtParam bake_params[] = {
    {"objects", N_("Objects"), N_("The objects to act on. Left out, all of them."), BT_ELEMENT_OBJECT,
     BT_LAYOUT_LIST, .presence = BT_PRESENCE_OPTIONAL},
};

static const BtOperation operations[] = {
    {.name = "bake",
     .label = N_("Make Editable"),
     .help = N_("Turn circles, spheres and other constructions into plain curves and surfaces, in world "
                "coordinates."),
     .menu = BT_MENU_SHAPE,
     .example = "bake objects=ball",
     .schema = BT_SCHEMA(NULL, bake_params),
     .apply = bt_work_bake},
};

const BtFamily bt_rebuild_family = BT_FAMILY(operations);
