#include "formats/stamp.h"

#include <glib/gstdio.h>
#include <stdint.h>

BtStamp bt_stamp_of(const char *path)
{
    BtStamp stamp = {""};
    GStatBuf status;
    if (g_stat(path, &status) == 0)
        g_snprintf(stamp.text, sizeof stamp.text, "%jd.%09ld %jd %ju", (intmax_t)status.st_mtim.tv_sec,
                   status.st_mtim.tv_nsec, (intmax_t)status.st_size, (uintmax_t)status.st_ino);
    return stamp;
}

bool bt_stamp_is_outdated(const BtStamp *stamp, const char *path)
{
    BtStamp now = bt_stamp_of(path);
    return now.text[0] && !g_str_equal(now.text, stamp->text);
}
