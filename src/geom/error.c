#include "geom/error.h"

GQuark bt_error_quark(void)
{
    return g_quark_from_static_string("bt-error");
}
