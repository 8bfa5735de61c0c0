#include "model/nodes.h"

#include <glib/gi18n-lib.h>

const BtChoice bt_node_choices[] = {
    {"corner", N_("Corner")}, {"smooth", N_("Smooth")}, {"symmetric", N_("Symmetric")}, {NULL}};
