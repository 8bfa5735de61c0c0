#include "tools/aids.h"

BtAids bt_aids_default(void)
{
    return (BtAids){0};
}
