/* Where light comes from. */
#pragma once

/* The sources that are no one light. The others go by their lights' indices. */
enum {
    BT_SOURCE_ENVIRONMENT = -2,
    BT_SOURCE_AMBIENT,
};

/* Shadow rays go this share of the way, which keeps a light that lies in a surface from being hidden by it.
 */
#define BT_SHADOW_REACH (1 - 1e-6)
